/**
 * How long a poll such as `kbhit` idles when it finds nothing new. A long idle spares the host, but a program
 * that follows the beam would sleep through the retrace, so its polls are as quick as a real PC's.
 */

import type { Hardware } from "./hardware.ts";
import { TICKS_PER_SECOND } from "./wiring.ts";

/** 1 ms and 10 µs. The retrace begins some 350 µs after the picture has ended. */
const Ticks = { IDLE: 1193, QUICK: 12 } as const;
/** A program follows the beam for this long after it has polled the VGA's status: a little over a frame. */
const FOLLOWING_TICKS = TICKS_PER_SECOND / 50;
/** Between two writes to the attribute controller, this many reads of the status only reset its flip-flop. */
const FLIP_FLOP_READS = 2;

export class Polling {
  private readonly hardware: Hardware;
  private polledAt = -Infinity;
  private reads = 0;

  constructor(hardware: Hardware) {
    this.hardware = hardware;
  }

  statusRead(): void {
    if (++this.reads > FLIP_FLOP_READS) this.polledAt = this.hardware.clock.now;
  }

  attributeWritten(): void {
    this.reads = 0;
  }

  get ticks(): number {
    const { clock, has } = this.hardware;
    return has.quickPollsForBeam && clock.now - this.polledAt < FOLLOWING_TICKS ? Ticks.QUICK : Ticks.IDLE;
  }
}
