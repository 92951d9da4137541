/** The keyboard along the bottom of the window. */

import { type JSX, render } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { type InputTarget, MODIFIERS } from "../player/held-keys.ts";
import { locksOf } from "../player/host-keyboard.ts";
import { everyFrame } from "../player/pacer.ts";
import { Icon } from "../shared/icons.tsx";
import { keepFocus } from "../shared/keep-focus.ts";
import { t } from "../shared/settings.ts";
import { BLOCKS, type Cap } from "./caps.ts";
import "./dock.css";
import "./room.css";
import { StickyKeys } from "./sticky-keys.ts";
import { WORDS } from "./words.ts";

export interface KeyboardOwner {
  target: InputTarget;
  /** Ends a pause, so that `target` has a machine now or soon. False if there is no program to take a key. */
  wake(): boolean;
}

interface DockProps {
  owner: { readonly current: KeyboardOwner };
  onClose(): void;
}

const DIRECTIONS: Record<string, [across: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export function openDock(owner: DockProps["owner"], onClose: () => void, signal: AbortSignal): void {
  const opener = document.activeElement;
  const host = document.body.appendChild(document.createElement("div"));
  render(<Dock owner={owner} onClose={onClose} />, host);
  document.documentElement.classList.add("keyboard-shown");
  // A click leaves the focus where it was, or at least shows no ring around it.
  if (opener?.matches("button:focus-visible")) host.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
  signal.addEventListener("abort", () => {
    if (host.contains(document.activeElement) && opener instanceof HTMLElement) opener.focus();
    document.documentElement.classList.remove("keyboard-shown");
    render(null, host);
    host.remove();
  });
}

/** The nearest button that lies wholly to that side of `from`. */
function neighbour(
  from: Element,
  buttons: HTMLElement[],
  [across, down]: [number, number],
): HTMLElement | undefined {
  const here = from.getBoundingClientRect();
  function distance(button: HTMLElement): number {
    const { left, right, top, bottom, width } = button.getBoundingClientRect();
    const gapX = across > 0 ? left - here.right : here.left - right;
    const gapY = down > 0 ? top - here.bottom : here.top - bottom;
    const [gap, aside] = across
      ? [gapX, 10 * (top - here.top)]
      : [gapY, (left + right - here.left - here.right) / 20];
    return width > 0 && gap >= 0 ? gap + Math.abs(aside) : Infinity;
  }
  return buttons.filter((button) => distance(button) < Infinity).sort((a, b) => distance(a) - distance(b))[0];
}

function Dock({ owner, onClose }: DockProps): JSX.Element {
  const keys = useMemo(() => new StickyKeys(() => owner.current.target()), []);
  /** The modifiers that are down and the locks that are on, as a text so that the same ones draw nothing. */
  const [litNames, setLit] = useState("");
  const [tabStop, setTabStop] = useState("Esc");
  const [onKeypad, setOnKeypad] = useState(false);
  /** A key that was pressed before the machine was awake. */
  const early = useRef<string | undefined>(undefined);
  const lit = litNames.split(" ");

  useLayoutEffect(() => {
    const closing = new AbortController();
    const { signal } = closing;
    let locks: string[] = [];
    let last = owner.current.target();
    everyFrame(() => {
      const machine = owner.current.target();
      if (last && machine !== last) keys.releaseAll();
      last = machine;
      if (machine) locks = locksOf(machine);
      if (machine && early.current) {
        keys.press(early.current);
        keys.release(early.current);
        early.current = undefined;
      }
      setLit([...keys.stuck, ...locks].join(" "));
    }, signal);
    window.addEventListener("blur", () => keys.releaseAll(), { signal });
    return () => {
      closing.abort();
      keys.releaseAll();
    };
  }, []);

  function press(key: string): void {
    if (!owner.current.wake()) return;
    if (owner.current.target()) keys.press(key);
    else early.current = key;
  }

  function navigate(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const direction = DIRECTIONS[event.key];
    if (event.key === "Escape") onClose();
    else if (direction && event.target instanceof Element)
      neighbour(event.target, [...event.currentTarget.querySelectorAll("button")], direction)?.focus();
    else return;
    event.preventDefault();
  }

  function capButton({ key, face, shifted, cursor, width }: Cap): JSX.Element {
    const release = (): void => keys.release(key);
    const upper = keys.has("Shift") !== (lit.includes("CapsLock") && /[a-z]/.test(key));
    const moves = keys.has("Shift") === lit.includes("NumLock") && !keys.has("Alt");
    const shown = (upper && shifted) || (moves && cursor) || face;
    return (
      <button
        type="button"
        key={key}
        class={shifted ? "cap" : shown.length > 1 ? "cap grey worded" : "cap grey"}
        style={{ "--width": width }}
        data-cap={key}
        tabIndex={key === tabStop ? 0 : -1}
        aria-label={shifted ? shown : key.replace(/([a-z])([A-Z\d])/, "$1 $2")}
        aria-pressed={MODIFIERS.includes(key) || key.endsWith("Lock") ? lit.includes(key) : undefined}
        onFocus={() => setTabStop(key)}
        onPointerDown={({ button }) => button === 0 && press(key)}
        onPointerUp={release}
        onPointerCancel={release}
        onPointerLeave={release}
        onClick={({ detail }) => {
          // A keyboard or a screen reader clicks with no pointer.
          if (detail !== 0) return;
          press(key);
          release();
        }}
      >
        {shown}
      </button>
    );
  }

  return (
    <section
      class={onKeypad ? "dock on-keypad" : "dock"}
      aria-label={t(WORDS.keyboard)}
      aria-description={t(WORDS.byKeyboard)}
      onKeyDown={navigate}
      onMouseDown={keepFocus}
      onContextMenu={(event) => event.preventDefault()}
    >
      <div class="dock-bar">
        <p>{t(WORDS.hint)}</p>
        <button
          type="button"
          class="dock-switch"
          aria-pressed={onKeypad}
          onClick={() => setOnKeypad(!onKeypad)}
        >
          {t(WORDS.keypad)}
        </button>
        <button type="button" aria-label={t(WORDS.close)} title={t(WORDS.close)} onClick={onClose}>
          <Icon name="close" />
        </button>
      </div>
      {Object.entries(BLOCKS).map(([name, rows]) => (
        <div key={name} class={`dock-block dock-${name}`}>
          {rows.map((row, i) => (
            <div key={i} class="dock-row">
              {row.map(capButton)}
            </div>
          ))}
        </div>
      ))}
    </section>
  );
}
