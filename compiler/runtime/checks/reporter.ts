/** Where a checked program is: in which statement, and by way of which calls. */

import { journalOf } from "../../../machine/io.ts";
import type { Message } from "../../messages/table.ts";
import type { Run } from "../run.ts";
import type { CallSite } from "./plan.ts";

/** More than can start in one tick. A moment is `tick * STATEMENTS_PER_TICK + index`. */
const STATEMENTS_PER_TICK = 2 ** 20;
/** Recursion makes no paths beyond these. */
const MAX_PATHS = 20_000;

/** A chain of calls from `main`. The same chain is the same object. */
export interface Path {
  site: CallSite;
  /** One of its calls is in a loop, or it is a recursion. */
  isRepeated: boolean;
  caller?: Path;
  callees: Map<CallSite, Path>;
}

function passesThrough(path: Path | undefined, site: CallSite): boolean {
  return path !== undefined && (path.site === site || passesThrough(path.caller, site));
}

function pathOf(site: CallSite, isRepeated: boolean, caller?: Path): Path {
  return { site, isRepeated, caller, callees: new Map() };
}

export class Reporter {
  /** The start of the statement that is running. */
  moment = 0;
  /** That of the latest call. */
  path: Path = pathOf({ at: 0, text: "", isInLoop: false, isResultUsed: true }, false);
  private readonly warnedLines = new Set<string>();
  private latest = -1;
  private paths = 0;
  private readonly run: Run;
  private readonly clock: { readonly now: number };

  constructor(run: Run) {
    this.run = run;
    this.clock = journalOf(run.io).clock;
    run.findings.statement = () => ({
      tick: Math.floor(this.moment / STATEMENTS_PER_TICK),
      index: this.moment % STATEMENTS_PER_TICK,
    });
  }

  /** A statement starts, at which the debugger could stop. */
  step(): number {
    this.latest = Math.max(this.latest + 1, this.clock.now * STATEMENTS_PER_TICK);
    this.moment = this.latest;
    return this.moment;
  }

  calling(caller: Path, site: CallSite): void {
    let path = caller.callees.get(site);
    if (!path) {
      const isEndless = this.paths++ >= MAX_PATHS || passesThrough(caller, site);
      path = pathOf(site, isEndless || caller.isRepeated || site.isInLoop, caller);
      if (isEndless) path.callees = caller.callees;
      caller.callees.set(site, path);
    }
    this.path = path;
  }

  /** `at` is one of the image's places, or -1 for that of the latest call. */
  warn(at: number, ...message: Message): void {
    this.run.findings.add(at < 0 ? this.run.at : at, "warning", message);
  }

  /** For a mistake that spoils the rest of its expression too. */
  warnOnceOnLine(at: number, ...message: Message): void {
    const { file, line } = this.run.image.places[at < 0 ? this.run.at : at];
    const key = `${message[0]} ${line} ${file.name}`;
    if (!this.warnedLines.has(key)) this.warn(at, ...message);
    this.warnedLines.add(key);
  }

  /** Warns of something that happened at an earlier moment. */
  warnOf(moment: number, at: number, ...message: Message): void {
    const now = this.moment;
    this.moment = moment;
    this.warn(at, ...message);
    this.moment = now;
  }

  /** The line of the latest call. */
  get line(): number {
    return this.run.image.places[this.run.at].line;
  }
}
