/** A gamepad in the standard layout, as arrows and action keys. */

import type { HeldKeys } from "./held-keys.ts";

const BUTTON_KEYS: Record<number, string> = {
  0: "Enter",
  1: "Esc",
  2: "Space",
  9: "Space",
  12: "Up",
  13: "Down",
  14: "Left",
  15: "Right",
};
/** Y and the two shoulder buttons. */
const SPARE_BUTTONS = [3, 4, 5];
const STICK_KEYS = [
  ["Left", "Right"],
  ["Up", "Down"],
];
const DEAD_ZONE = 0.5;

export class GamepadKeys {
  private readonly buttonKeys = { ...BUTTON_KEYS };
  /** Undefined before the first poll: a button held since the last program is not a press in this one. */
  private pressed: Set<string> | undefined;

  /** The first of the program's `keys` that have no button of their own get the spare ones. */
  constructor(keys: readonly string[]) {
    const others = keys.filter((key) => !Object.values(BUTTON_KEYS).includes(key));
    for (const [i, button] of SPARE_BUTTONS.entries()) if (others[i]) this.buttonKeys[button] = others[i];
  }

  /** Holds and releases keys as the gamepads have changed, and says whether any went down. */
  poll(held: HeldKeys): boolean {
    const now = new Set(connected().flatMap((pad) => this.keysOf(pad)));
    const before = this.pressed ?? now;
    this.pressed = now;
    const fresh = [...now].filter((key) => !before.has(key));
    for (const key of before) if (!now.has(key)) held.release(`gamepad ${key}`);
    for (const key of fresh) held.hold(`gamepad ${key}`, key);
    return fresh.length > 0;
  }

  private keysOf({ buttons, axes }: Gamepad): string[] {
    return [
      ...buttons.flatMap(({ pressed }, button) => (pressed && this.buttonKeys[button]) || []),
      ...STICK_KEYS.flatMap((keys, axis) =>
        Math.abs(axes[axis]) > DEAD_ZONE ? keys[axes[axis] > 0 ? 1 : 0] : [],
      ),
    ];
  }
}

/** Only the standard layout says what a button or an axis is: a pedal rests at one end of its axis. */
function connected(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad): pad is Gamepad => pad?.mapping === "standard");
  } catch {
    return []; // an insecure page, or a frame that may not use gamepads
  }
}
