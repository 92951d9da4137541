/** Long runs, in steps that let a host show progress and cancel. */

import { ticksFromMs } from "./io.ts";
import type { Machine } from "./machine.ts";

/**
 * Anything that may take long is a generator that yields how far it has come, from 0 to 1. The host
 * decides when to go on, shows the progress, and cancels by not going on: all is in order at every yield.
 */
export type Work<Result = void> = Generator<number, Result, void>;

const SLICE_TICKS = ticksFromMs(100);

/** Does all of the work now. */
export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** Runs `work` as one step of a larger job. At each of its yields, this reports the job's progress, `share`. */
export function* partOf<Result>(share: number, work: Work<Result>): Work<Result> {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    yield share;
  }
}

/** Runs a machine to a tick, and yields after each slice. */
export function* runTo(machine: Machine, tick: number, sliceTicks = SLICE_TICKS): Work {
  const from = machine.reached;
  while (machine.reached < tick) {
    machine.runToTick(Math.min(machine.reached + sliceTicks, tick));
    yield (machine.reached - from) / (tick - from);
  }
}
