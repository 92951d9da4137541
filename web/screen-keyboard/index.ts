/** The on-screen keyboard, for the keys that a browser keeps or a device lacks. Its code is loaded on first use. */

import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { because, notify } from "../shared/notices.ts";
import { SHARED_WORDS } from "../shared/words.ts";
import type { KeyboardOwner } from "./dock.tsx";
import { WORDS } from "./words.ts";

export const KEYBOARD_NAME = WORDS.keyboard;
export const keyboardShown = signal(false);

export function toggleKeyboard(): void {
  keyboardShown.value = !keyboardShown.value;
}

/** While the keyboard is shown, it works the calling component's machine. */
export function useScreenKeyboard(owner: KeyboardOwner): void {
  const latest = useRef(owner);
  latest.current = owner;
  const shown = keyboardShown.value;
  useLayoutEffect(() => {
    if (!shown) return;
    const closing = new AbortController();
    import("./dock.tsx").then(
      ({ openDock }) => closing.signal.aborted || openDock(latest, toggleKeyboard, closing.signal),
      (error) => {
        keyboardShown.value = false;
        notify(because(SHARED_WORDS.cannotLoad, error));
      },
    );
    return () => closing.abort();
  }, [shown]);
}
