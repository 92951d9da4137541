/** Waiting measured on the 8254's channel 0, whatever rate and mode the program has given it. */

import { type Io, Port, type Task } from "../machine/io.ts";

const LATCH_COUNT = 0x00;
const READ_BACK_STATUS = 0xe2;
const Status = { ACCESS: 0x30, LOW_THEN_HIGH: 0x30, SQUARE_WAVE: 0x06, BCD: 0x01 } as const;

/** A reading is two port reads, and each takes a tick. */
const READING_TICKS = 2;
/** This many readings in a row are enough to get past a reload of the counter. */
const CROSSING = 3;
/** How long to idle without the counter's guidance, when it is stopped or reloads too often. */
const BLIND_TICKS = 256;

function readCount(io: Io): number {
  io.outb(Port.PIT_CONTROL, LATCH_COUNT);
  return io.inb(Port.PIT_CHANNEL_0) | (io.inb(Port.PIT_CHANNEL_0) << 8);
}

/**
 * The reload value cannot be read, so the time across a reload cannot be worked out from two counts.
 * This idles only up to the next reload, and crosses it by readings, whose own duration is known.
 */
export function* waitOnTimer(io: Io, ticks: number): Task {
  io.outb(Port.PIT_CONTROL, READ_BACK_STATUS);
  const status = io.inb(Port.PIT_CHANNEL_0);
  let left = ticks - 1;
  const isReadable = (status & (Status.ACCESS | Status.BCD)) === Status.LOW_THEN_HIGH;
  if (isReadable && left > READING_TICKS) {
    // A square wave counts down in twos, once for each half of its period.
    const shift = (status & Status.SQUARE_WAVE) === Status.SQUARE_WAVE ? 1 : 0;
    let count = readCount(io) >> shift;
    let readings = 0;
    left -= READING_TICKS;
    while (left > READING_TICKS) {
      const span = ++readings > CROSSING ? BLIND_TICKS : count - 1;
      const idle = Math.max(0, Math.min(left, span) - READING_TICKS);
      if (idle > 0) {
        readings = 0;
        yield idle;
      }
      const before = count;
      count = readCount(io) >> shift;
      // Interrupt handlers can make an idle last longer than was asked. The counter tells.
      left -= Math.max(idle + READING_TICKS, before - count);
    }
    if (left <= 0) return;
  }
  yield Math.max(0, left);
}
