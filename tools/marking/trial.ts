/** Runs a program until there is something to judge, and judges it. */

import { type Machine, TICKS_PER_SECOND } from "../../machine/index.ts";
import { plural } from "../formats/index.ts";
import { comparePictures } from "./compare-pictures.ts";
import { compareTexts, type Task } from "./compare-texts.ts";
import { figureOf } from "./figure.ts";
import { errorSentence, isRight, type Judgement, rank } from "./verdict.ts";
import { type Still, Watcher } from "./watcher.ts";

const SLICE_MS = 100;
/** A program that has looked for a key for this long, and drawn nothing, is waiting for one. */
const POLLING_MS = 4000;
/** One that is still adding to its figure gets this much longer at a time, up to so many times the limit. */
const OVERTIME = { MS: 10_000, FACTOR: 10 };
/** A mode set takes next to no virtual time, so a loop round `initgraph` would not reach the limit for hours. */
const MAX_MODE_SETS = 2000;
/** How often Enter is pressed for a program that pauses where the reference does not. */
const MAX_PRESSES = 5;
/** The frame at which an endless animation is compared. */
const FRAME = 100;

/** `moving` is still drawing at the limit while it looks for a key, and `frame` has reached the frame that was wanted. */
export type Stop = "ended" | "crashed" | "waiting" | "moving" | "endless" | "mode-sets" | "frame";

/** The reference's run on one input. */
export interface Expectation extends Task {
  still: Still;
  /** If it is an endless animation: the frame that `still` shows. */
  frame?: number;
  /** How often it set a graphics mode again after drawing. */
  restarts: number;
}

/** The reference has a `still` unless it is at fault, and `asksMore` if it wants more than an Enter. */
interface ReferenceRun extends Pick<Expectation, "frame" | "restarts"> {
  stop: Stop;
  still?: Still;
  drawsMore?: boolean;
  asksMore?: boolean;
}

export interface Outcome extends Judgement {
  still: Still;
}

export class Trial {
  private readonly machine: Machine;
  private readonly watcher: Watcher;
  private readonly seconds: number;

  /** The machine has its keys typed ahead, and has not run. `seconds` is the limit of virtual time. */
  constructor(machine: Machine, seconds: number) {
    this.machine = machine;
    this.watcher = new Watcher(machine);
    this.seconds = seconds;
  }

  still(): Still {
    return this.watcher.still();
  }

  /** A sentence, with a space before it, that says where a program was that did not finish. */
  whereStopped(): string {
    const { position } = this.watcher;
    return position ? ` It was stopped at line ${position.line} of ${position.file}.` : "";
  }

  /** For the reference. */
  expectation(): ReferenceRun {
    const { watcher } = this;
    watcher.wantedFrames = [FRAME];
    const stop = this.run(Infinity);
    const ran = { stop, restarts: watcher.restarts };
    if (stop === "moving" || stop === "endless") {
      const [still] = watcher.kept;
      if (still?.figure) return { ...ran, still, frame: FRAME };
    }
    if (stop !== "ended" && stop !== "waiting" && stop !== "moving") return ran;
    const still = this.still();
    const { strokes, isReading } = watcher;
    if (stop !== "waiting" || !(still.figure || isReading)) return { ...ran, still };
    const asksMore = this.pressEnter() === "waiting" && isReading && watcher.isReading;
    return { ...ran, still, asksMore, drawsMore: still.figure && watcher.strokes > strokes };
  }

  /** For a student. `onStop` is called when the input has been used up, before any key is added to it. */
  judge(expected: Expectation, onStop: (stop: Stop) => void): Outcome {
    const { frame } = expected;
    // One student moves before drawing, and another after.
    if (frame) this.watcher.wantedFrames = [frame - 1, frame, frame + 1];
    let stop = this.run(frame ? frame + 1 : Infinity);
    onStop(stop);
    let best = this.outcome(stop, expected);
    const isUnread = this.machine.inputs.typist.busy;
    for (let presses = 1; stop === "waiting" && !isRight(best.verdict) && presses <= MAX_PRESSES; presses++) {
      const hadShown = this.watcher.strokes > 0 || !expected.still.figure;
      stop = this.pressEnter(frame ? frame + 1 : Infinity);
      const next = this.outcome(stop, expected);
      const isBetter = rank(next.verdict) < rank(best.verdict);
      if (isBetter || (!hadShown && (this.watcher.strokes > 0 || next.verdict !== "different")))
        best = {
          ...next,
          why: `${next.why} That is after ${plural(presses, "more Enter")} than the input has.`,
        };
    }
    if (best.verdict !== "different") return best;
    const advice =
      stop === "waiting"
        ? " It is still waiting for input: it may ask for more, or in another order."
        : isUnread
          ? " It did not read all of the input."
          : "";
    return { ...best, why: best.why + advice };
  }

  private pressEnter(lastFrame = Infinity): Stop {
    this.machine.keyboard.type("{Enter}");
    return this.run(lastFrame);
  }

  private outcome(stop: Stop, expected: Expectation): Outcome {
    const { error } = this.machine;
    if (stop === "frame") {
      const [best] = this.watcher.kept
        .map((still) => this.compared(expected, still))
        .sort((a, b) => rank(a.verdict) - rank(b.verdict));
      return { ...best, why: `${best.why} That is at frame ${expected.frame} of the animation.` };
    }
    const compared = this.compared(expected, this.still());
    const soFar = isRight(compared.verdict) ? " What it shows until then is right." : "";
    if (error) return { ...compared, verdict: "crashed", why: errorSentence(error.message) + soFar };
    if (stop !== "endless" && stop !== "mode-sets") return compared;
    const why =
      stop === "endless"
        ? `It is still running after ${Math.round(this.machine.ticks / TICKS_PER_SECOND)} virtual seconds, and is not waiting for a key.`
        : `It has set the screen's mode ${plural(MAX_MODE_SETS, "time")}: is initgraph inside a loop?`;
    return { ...compared, verdict: "unfinished", why: why + this.whereStopped() + soFar };
  }

  private compared(expected: Expectation, still: Still): Outcome {
    const outcome = { ...compare(expected, still), still };
    const { restarts } = this.watcher;
    // Each mode set wipes what was drawn before it.
    if (outcome.verdict === "different" && expected.still.figure && restarts > expected.restarts)
      outcome.why += ` It has wiped its drawing ${plural(restarts, "time")} by setting a graphics mode: is initgraph inside a loop?`;
    return outcome;
  }

  private run(lastFrame: number): Stop {
    const { machine, watcher } = this;
    let limit = this.seconds * 1000;
    let [changedAt, polledAt, ink] = [0, -Infinity, 0];
    for (let ms = SLICE_MS; ; ms += SLICE_MS) {
      const { strokes, polls } = watcher;
      if (machine.runMsOrUntilIdle(SLICE_MS))
        return machine.error ? "crashed" : machine.exit ? "ended" : "waiting";
      if (watcher.frames >= lastFrame) return "frame";
      if (watcher.modeSets > MAX_MODE_SETS) return "mode-sets";
      if (watcher.strokes > strokes || machine.inputs.typist.busy) changedAt = ms;
      if (watcher.polls > polls) polledAt = ms;
      if (polledAt - changedAt >= POLLING_MS) return "waiting";
      if (ms < limit && ms + OVERTIME.MS >= limit && ink === 0) ink = this.ink() + 1;
      if (ms < limit) continue;
      const grown = this.ink() + 1;
      if (grown <= ink || ms >= this.seconds * 1000 * OVERTIME.FACTOR)
        return ms - polledAt < POLLING_MS ? "moving" : "endless";
      [ink, limit] = [grown, limit + OVERTIME.MS];
    }
  }

  private ink(): number {
    const { figure } = this.still();
    return figure ? figureOf(figure).inked.length : 0;
  }
}

function compare(expected: Expectation, { screen, figure, rows }: Still): Judgement {
  const { still } = expected;
  if (still.figure && figure) return comparePictures({ ...still, figure: still.figure }, { screen, figure });
  if (still.rows && rows) return compareTexts(still.rows, rows, expected);
  const why = still.figure ? "It draws no figure." : "It shows graphics, and the reference a text screen.";
  return { verdict: "different", why };
}
