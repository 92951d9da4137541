/** Runs a machine for as long as the options say, in steps that report their progress. */

import { type Machine, TICKS_PER_SECOND, type Work } from "../../machine/index.ts";
import { numberOption, type Values } from "./arguments.ts";
import { Failure } from "./failure.ts";

export const DEFAULT_SECONDS = 60;
const MAX_SECONDS = 1000 * 3600;
const STEP_MS = 250;
const STEP_FRAMES = 15;

export type Length = { frames: number } | { seconds: number } | undefined;
/** Why a run stopped. */
export type Ending = "ended" | "crashed" | "waiting" | "limit" | "length" | "recording" | "timeout";

export function lengthOf(values: Values): Length {
  const frames = numberOption(values, "frames", MAX_SECONDS * 60, true);
  const seconds = numberOption(values, "seconds", MAX_SECONDS);
  if (frames !== undefined && seconds !== undefined)
    throw new Failure("give --frames or --seconds, not both");
  if (frames !== undefined) return { frames };
  return seconds === undefined ? undefined : { seconds };
}

export function* runFor(machine: Machine, length: Length): Work<Ending> {
  const inFrames = length !== undefined && "frames" in length;
  const total = inFrames ? length.frames : (length?.seconds ?? DEFAULT_SECONDS) * 1000;
  const step = inFrames ? STEP_FRAMES : STEP_MS;
  for (let done = 0; done < total && !machine.error; done += step) {
    const slice = Math.min(step, total - done);
    if (inFrames) machine.runFrames(slice);
    else if (length) machine.runMs(slice);
    else if (machine.runMsOrUntilIdle(slice) && !machine.error) return machine.exit ? "ended" : "waiting";
    yield (done + slice) / total;
  }
  if (machine.error) return "crashed";
  return length ? "length" : "limit";
}

/** The sentence that says why a run stopped. */
export function describeEnding(machine: Machine, stop: Ending): string {
  const when = `${(machine.ticks / TICKS_PER_SECOND).toFixed(2)} virtual seconds (${machine.frames} frames)`;
  const status = machine.exit ? `has exited with code ${machine.exit.code}` : `is ${machine.status}`;
  if (machine.error) return `The program crashed: ${machine.error.message}`;
  switch (stop) {
    case "ended":
      return `The program ended with code ${machine.exit?.code} after ${when}.`;
    case "waiting":
      return `The program is waiting for a key after ${when}.`;
    case "limit":
      return `The program is still ${machine.status} at the limit of ${DEFAULT_SECONDS} virtual seconds; --seconds sets another.`;
    case "timeout":
      return `The program was stopped after ${when}, having used up this computer's time for it; --timeout gives more.`;
    case "recording":
      return `The recording ended after ${when}; the program ${status}.`;
    default:
      return `Ran ${when}; the program ${status}.`;
  }
}
