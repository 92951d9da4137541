/** Chords for one pointer: Shift, Ctrl and Alt stay down until the next key has come up, or they are pressed again. */

import { HeldKeys, type InputTarget, MODIFIERS } from "../player/held-keys.ts";

export class StickyKeys {
  /** The modifiers that are down. */
  readonly stuck = new Set<string>();
  private readonly held: HeldKeys;

  constructor(target: InputTarget) {
    this.held = new HeldKeys(target);
  }

  press(key: string): void {
    if (this.stuck.delete(key)) this.held.release(key);
    else {
      // With Ctrl, the keyboard's Pause key sends Break.
      this.held.hold(key, key === "Pause" && this.has("Ctrl") ? "Break" : key);
      if (MODIFIERS.includes(key) && this.held.has(key)) this.stuck.add(key);
    }
  }

  release(key: string): void {
    if (MODIFIERS.includes(key) || !this.held.has(key)) return;
    this.held.release(key);
    // Alt waits for all the digits of a character's number.
    if (this.has("Alt") && /^Keypad\d$/.test(key)) return;
    for (const modifier of this.stuck) this.held.release(modifier);
    this.stuck.clear();
  }

  releaseAll(): void {
    this.held.releaseAll();
    this.stuck.clear();
  }

  /** Whether the left or the right one is down. */
  has(modifier: "Shift" | "Ctrl" | "Alt"): boolean {
    return this.stuck.has(modifier) || this.stuck.has(`Right${modifier}`);
  }
}
