/** Listens for the host's keys and pastes on behalf of a screen. */

import type { HeldKeys, InputTarget } from "./held-keys.ts";
import { HostKeyboard } from "./host-keyboard.ts";
import { type Host, meaningOf } from "./key-map.ts";

/** A recording keeps all that is pasted, so a paste is cut off here. */
const MAX_PASTE = 65_536;

export interface KeyboardOptions extends Pick<Host, "takeTab"> {
  /** Stops the listening. */
  signal: AbortSignal;
}

/**
 * Sends the keys pressed in `element`, which must be focusable and must not be editable:
 * input methods then leave the keys alone. Every key is released when the focus goes.
 */
export function captureKeyboard(
  element: HTMLElement,
  target: InputTarget,
  { takeTab, signal }: KeyboardOptions,
): HeldKeys {
  const keyboard = new HostKeyboard(target);
  const isMac = navigator.platform.startsWith("Mac");
  const releaseAll = (): void => keyboard.releaseAll();

  function listen(type: "keydown" | "keypress" | "keyup", take: (event: KeyboardEvent) => boolean): void {
    element.addEventListener(type, (event) => take(event) && event.preventDefault(), { signal });
  }

  function keyDown(event: KeyboardEvent): boolean {
    // A Ctrl+V that is still held from a paste elsewhere would paste here too.
    if (event.repeat && (event.ctrlKey || event.metaKey) && event.key === "v") return true;
    const hasSelection = getSelection()?.isCollapsed === false;
    return !event.defaultPrevented && keyboard.down(event, { takeTab, isMac, hasSelection });
  }

  /** A paste belongs to whatever had the focus as it began, and to nothing else. */
  function paste(event: ClipboardEvent): void {
    if (!target() || !element.matches(":focus")) return;
    event.preventDefault();
    event.stopPropagation();
    releaseAll();
    keyboard.type(event.clipboardData?.getData("text/plain").slice(0, MAX_PASTE) ?? "");
  }

  listen("keydown", keyDown);
  listen("keypress", (event) => keyboard.character(event));
  listen("keyup", (event) => keyboard.up(event));
  element.addEventListener("blur", releaseAll, { signal });
  window.addEventListener("blur", releaseAll, { signal });
  // The browser's menu takes the releases, and the focus stays where it is.
  window.addEventListener("contextmenu", (event) => event.defaultPrevented || releaseAll(), { signal });
  // Captured, so that no other handler can have moved the focus yet.
  window.addEventListener("paste", paste, { capture: true, signal });
  signal.addEventListener("abort", releaseAll);
  return keyboard.held;
}

/** Whether a key press ends a pause. A modifier does not, nor does a chord, which is then the browser's. */
export function isProgramKey(event: KeyboardEvent): boolean {
  const { kind } = meaningOf(event);
  return kind === "character" || (kind !== "browser" && !event.ctrlKey && !event.altKey);
}
