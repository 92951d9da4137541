/** A button that opens a list. It needs no Popover API, which Chrome 109 and Firefox 115 lack. */

import { type ComponentChildren, createPortal, type JSX, type RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Phrase, t } from "./settings.ts";

/** Between the list and its button, and between the list and the window's edges. */
const GAP = 8;
const CHOICES = "button:enabled, a[href], input:enabled";

interface MenuProps {
  label: Phrase;
  /** The list's class, besides `menu`. */
  class?: string;
  /** Draws the button, which has to be given `opener` as attributes. */
  button(opener: { "aria-expanded": boolean; onClick(event: MouseEvent): void }): JSX.Element;
  /** The list's `<li>`s. They exist only while it is open. */
  children(close: () => void): ComponentChildren;
  /** After a choice or Esc, this places the focus. By default it goes back to the button. */
  onDone?(): void;
}

/** It closes at Esc, and when a click or the focus goes elsewhere. The arrows move through it. */
export function Menu(props: MenuProps): JSX.Element {
  const [opener, setOpener] = useState<HTMLElement | undefined>(undefined);
  const list = useRef<HTMLUListElement>(null);

  function close(): void {
    setOpener(undefined);
    if (props.onDone) props.onDone();
    else opener?.focus();
  }

  useLayoutEffect(() => {
    if (!opener || !list.current) return;
    const listening = new AbortController();
    const { signal } = listening;
    function closeIfOutside({ target }: Event): void {
      if (![opener, list.current].some((part) => part?.contains(target as Node))) setOpener(undefined);
    }
    function onKey(event: KeyboardEvent): void {
      if (event.key === "Escape") close();
      else if (!moveFocus(list, event, close)) return;
      event.preventDefault();
    }
    const follow = (): void => place(list.current, opener);
    follow();
    (list.current.querySelector<HTMLElement>(CHOICES) ?? list.current).focus({ preventScroll: true });
    document.addEventListener("pointerdown", closeIfOutside, { signal });
    document.addEventListener("focusin", closeIfOutside, { signal });
    document.addEventListener("keydown", onKey, { signal });
    window.addEventListener("resize", follow, { signal });
    window.addEventListener("scroll", follow, { signal });
    return () => listening.abort();
  }, [opener]);

  return (
    <>
      {props.button({
        "aria-expanded": opener !== undefined,
        onClick: ({ currentTarget }) => (opener ? close() : setOpener(currentTarget as HTMLElement)),
      })}
      {opener &&
        createPortal(
          // In the body, where no ancestor clips it or lies over it.
          <ul ref={list} class={`menu ${props.class ?? ""}`} aria-label={t(props.label)} tabIndex={-1}>
            {props.children(close)}
          </ul>,
          document.body,
        )}
    </>
  );
}

/** Says whether the key was one for the list. A Tab past either end leaves it. */
function moveFocus(list: RefObject<HTMLElement | null>, event: KeyboardEvent, leave: () => void): boolean {
  const choices = [...(list.current?.querySelectorAll<HTMLElement>(CHOICES) ?? [])];
  const at = choices.indexOf(document.activeElement as HTMLElement);
  if (event.key === "ArrowDown") choices[(at + 1) % choices.length]?.focus();
  else if (event.key === "ArrowUp") choices.at(Math.max(at, 0) - 1)?.focus();
  else if (event.key === "Tab" && !choices[at + (event.shiftKey ? -1 : 1)]) leave();
  else return false;
  return true;
}

/** On the side of its button that has more room, and inside the window. */
function place(list: HTMLElement | null, button: HTMLElement): void {
  if (!list) return;
  const { clientWidth, clientHeight } = document.documentElement;
  const { left, top, bottom } = button.getBoundingClientRect();
  const below = clientHeight - bottom >= top;
  list.style.left = `${Math.max(Math.min(left, clientWidth - list.offsetWidth - GAP), GAP)}px`;
  list.style.top = below ? `${bottom + GAP}px` : "auto";
  list.style.bottom = below ? "auto" : `${clientHeight - top + GAP}px`;
  list.style.maxHeight = `${(below ? clientHeight - bottom : top) - 2 * GAP}px`;
}
