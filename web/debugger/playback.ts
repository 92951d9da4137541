/** Moves the cursor against the wall clock, with sound. */

import { ticksFromMs } from "../../machine/index.ts";
import type { Session, Stop, Watch } from "../../tools/debug/index.ts";
import { Speaker } from "../player/speaker.ts";
import { volume } from "../shared/settings.ts";
import { within } from "./jobs.ts";

/** Of each refresh of the display, this much may go to running. A heavier program slows down. */
const RUN_MS = 30;
const FLAT_OUT_TICKS = ticksFromMs(600_000);

export class Playback {
  /** The end of a step that is waiting for the user's keys. */
  stepEnds: Watch | undefined = undefined;
  readonly speaker = new Speaker();
  private readonly session: Session;

  constructor(session: Session) {
    this.session = session;
  }

  /** Plays what is owed for `ms`, no further than a tick. It gives a result only if the run is to pause. */
  play(ms: number, speed: number, lastTick: number): { stop: Stop } | undefined {
    const { session, speaker, stepEnds } = this;
    const { cursor } = session;
    const end = Math.min(
      cursor.tick + (speed === Infinity ? FLAT_OUT_TICKS : ticksFromMs(ms * speed)),
      lastTick,
    );
    let stop: Stop;
    let stepEnded = false;
    const ends: Watch = (event, reader) => {
      stepEnded = stepEnds?.(event, reader) ?? false;
      return stepEnded;
    };
    const run = (): void => {
      stop = within(
        RUN_MS,
        session.runTo(end, () => session.ended, stepEnds && ends),
      );
    };
    speaker.volume = volume.peek();
    if (speed === Infinity) run();
    else speaker.play(cursor.hardware, run, speed);
    return stop || stepEnded || (cursor.tick >= lastTick && session.atHead) ? { stop } : undefined;
  }
}
