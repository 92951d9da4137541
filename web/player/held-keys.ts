/** Keeps count of the keys that a keyboard, fingers or a gamepad hold down, so that none can stick. */

import type { Machine } from "../../machine/index.ts";

/** The machine that takes input now. There is none while it is paused. */
export type InputTarget = () => Machine | undefined;

const SHIFTS = ["Shift", "RightShift"];
export const MODIFIERS = [...SHIFTS, "Ctrl", "RightCtrl", "Alt", "RightAlt"];

/** A holder is whatever holds a key: a physical key's code, a finger, a gamepad's button. */
export class HeldKeys {
  private readonly target: InputTarget;
  private readonly holders = new Map<string, string>();
  /** The keys that the machine has as down. */
  private readonly down = new Map<string, Machine>();
  /** While a character is held, it decides the modifiers: French digits need Shift, US ones must not have it. */
  private character: { holder: string; shift: boolean } | undefined;

  constructor(target: InputTarget) {
    this.target = target;
  }

  /** Holds a key, named as `keyboard.down` takes it. */
  hold(holder: string, key: string): void {
    if (!this.target() || this.holders.has(holder)) return;
    if (!SHIFTS.includes(key)) this.character = undefined;
    this.holders.set(holder, key);
    this.update();
  }

  /** Holds the key and the Shift state that give a character. */
  holdStroke(holder: string, { name, shift }: { name: string; shift: boolean }): void {
    if (!this.target() || this.holders.has(holder)) return;
    this.character = { holder, shift };
    this.holders.set(holder, name);
    this.update();
  }

  has(holder: string): boolean {
    return this.holders.has(holder);
  }

  release(holder: string): void {
    if (!this.holders.delete(holder)) return;
    if (this.character?.holder === holder) this.character = undefined;
    this.update();
  }

  releaseAll(): void {
    this.holders.clear();
    this.character = undefined;
    this.update();
  }

  private update(): void {
    const held = [...this.holders.values()];
    let modifiers = held.filter((key) => MODIFIERS.includes(key));
    if (this.character) {
      modifiers = this.character.shift ? [modifiers.find((key) => SHIFTS.includes(key)) ?? "Shift"] : [];
    }
    const wanted = [...modifiers, ...held.filter((key) => !MODIFIERS.includes(key))];
    for (const [key, machine] of [...this.down].reverse()) {
      if (wanted.includes(key)) continue;
      machine.keyboard.up(key);
      this.down.delete(key);
    }
    const machine = this.target();
    for (const key of wanted) {
      if (!machine || this.down.has(key)) continue;
      machine.keyboard.down(key);
      this.down.set(key, machine);
    }
  }
}
