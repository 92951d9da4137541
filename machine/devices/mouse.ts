/**
 * A mouse card of our own on IRQ 5. It reports where the pointer is in screen pixels, as a tablet does,
 * so that the guest's pointer stays under the host's.
 */

import { Port } from "../wiring.ts";
import type { IrqLine } from "./pic.ts";

export interface MouseReport {
  x: number;
  y: number;
  /** Bit 0 is left, bit 1 right, bit 2 middle. */
  buttons: number;
}

export interface MouseState {
  /** What the ports show. */
  current: MouseReport;
  queue: MouseReport[];
}

/** While nothing reads the card, it keeps only the latest reports. */
const MAX_REPORTS = 64;

export class Mouse {
  state: MouseState = { current: { x: 320, y: 240, buttons: 0 }, queue: [] };
  private readonly irq: IrqLine;

  constructor(irq: IrqLine) {
    this.irq = irq;
  }

  latest(): MouseReport {
    return this.state.queue.at(-1) ?? this.state.current;
  }

  report(x: number, y: number, buttons: number): void {
    if (this.state.queue.push({ x, y, buttons }) > MAX_REPORTS) this.state.queue.shift();
    this.irq.raise();
  }

  read(port: number): number {
    const register = port - Port.MOUSE;
    const { state } = this;
    if (register === 0) {
      state.current = state.queue.shift() ?? state.current;
      if (state.queue.length > 0) this.irq.raise();
      else this.irq.lower();
    }
    const { buttons, x, y } = state.current;
    return [buttons, x, x >> 8, y, y >> 8][register] & 0xff;
  }
}
