/** Types ahead without limit: each step waits until the program has taken the key before it. */

import { BusEvent } from "../events.ts";
import type { Hardware } from "../hardware.ts";
import type { Processor } from "../processor.ts";
import { Memory } from "../wiring.ts";
import type { TypingStep } from "./script.ts";

export class Typist {
  /** The end of a `{Wait}` that is under way, or Infinity. */
  resumeAt = Infinity;
  private steps: TypingStep[] = [];
  private next = 0;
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

  /** Takes the next step if its turn has come, and says whether it did anything. */
  step(): boolean {
    const { clock, ram } = this.hardware;
    const { keyboard, mouse } = this.hardware.devices;
    if (this.resumeAt !== Infinity) {
      if (clock.now < this.resumeAt) return false;
      this.resumeAt = Infinity;
      return true;
    }
    if (ram[Memory.KEY_HEAD] !== ram[Memory.KEY_TAIL] || !keyboard.isQuiet()) return false;
    const step = this.steps[this.next++];
    const { x, y, buttons } = mouse.latest();
    switch (step.kind) {
      case "keys":
        for (const byte of step.bytes) this.processor.signal(BusEvent.KEY_BYTE, byte);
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
    return true;
  }
}
