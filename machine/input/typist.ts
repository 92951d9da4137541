/**
 * Types ahead without limit: each step waits until the program has taken the key before it. A program that
 * watches port 60h takes a key by seeing it there, and for it each key stays down for a moment.
 */

import { BusEvent } from "../events.ts";
import type { Hardware } from "../hardware.ts";
import type { Processor } from "../processor.ts";
import { Memory } from "../wiring.ts";
import { MOMENT, type Stroke, type TypingStep } from "./script.ts";

export class Typist {
  /** The end of a `{Wait}` or `{Hold}` that is under way, or Infinity. */
  resumeAt = Infinity;
  private steps: TypingStep[] = [];
  private next = 0;
  /** The keys of that `{Hold}`. */
  private held: number[] = [];
  /** Whether the program has looked at port 60h since the last key went down. */
  private watched = false;
  private readonly hardware: Hardware;
  private readonly processor: Processor;

  constructor(hardware: Hardware, processor: Processor) {
    this.hardware = hardware;
    this.processor = processor;
  }

  get busy(): boolean {
    return this.next < this.steps.length || this.resumeAt !== Infinity;
  }

  add(steps: TypingStep[]): void {
    if (this.next === this.steps.length) {
      this.steps = [];
      this.next = 0;
    }
    for (const step of steps) this.steps.push(step);
  }

  /** The program has read port 60h, and not because a byte was waiting there. */
  portWatched(): void {
    this.watched = this.hardware.has.typingFollowsPort;
  }

  /** Takes the next step if its turn has come, and says whether it did anything. */
  step(): boolean {
    const { clock, ram, devices } = this.hardware;
    if (this.resumeAt !== Infinity) {
      if (clock.now < this.resumeAt) return false;
      this.resumeAt = Infinity;
      for (const key of this.held.toReversed()) this.processor.signal(BusEvent.KEY_UP, key);
      this.held = [];
      return true;
    }
    const isTaken = this.watched || ram[Memory.KEY_HEAD] === ram[Memory.KEY_TAIL];
    if (!isTaken || !devices.keyboard.isQuiet()) return false;
    this.take(this.steps[this.next++]);
    return true;
  }

  private take(step: TypingStep): void {
    const { clock, devices } = this.hardware;
    const { x, y, buttons } = devices.mouse.latest();
    switch (step.kind) {
      case "keys":
        this.send(step.press);
        if (!this.watched) this.send(step.release);
        else this.steps.splice(this.next, 0, MOMENT, { kind: "release", release: step.release }, MOMENT);
        this.watched = false;
        break;
      case "release":
        this.send(step.release);
        break;
      case "hold":
        for (const key of step.keys) this.processor.signal(BusEvent.KEY_DOWN, key);
        this.held = step.keys;
        this.resumeAt = clock.now + step.ticks;
        this.watched = false;
        break;
      case "wait":
        this.resumeAt = clock.now + step.ticks;
        break;
      case "move":
        this.processor.signal(BusEvent.MOUSE, step.x, step.y, buttons);
        break;
      case "button":
        this.processor.signal(BusEvent.MOUSE, x, y, step.down ? buttons | 1 : buttons & ~1);
    }
  }

  private send(strokes: Stroke[]): void {
    const { keyboard } = this.hardware.devices;
    for (const { key, down } of strokes) {
      for (const byte of keyboard.bytesOf(key, down)) this.processor.signal(BusEvent.KEY_BYTE, byte);
    }
  }
}
