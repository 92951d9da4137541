/** Watches the calls of the library in a checked run. */

import type { Task } from "../../../machine/io.ts";
import type { Message } from "../../messages/table.ts";
import type { LibraryChecks } from "../native.ts";
import type { Run } from "../run.ts";
import { watchFlood } from "./flood-leak.ts";
import { type Books, LibraryCall } from "./library-call.ts";
import type { CheckPlan, PlannedNative } from "./plan.ts";
import type { Path } from "./reporter.ts";
import { StillPicture } from "./still-picture.ts";

type Native = (...args: number[]) => unknown;

/** A call that is under way, and what is to be put back and done at its end. */
interface Begun {
  call: LibraryCall;
  outer: LibraryCall | undefined;
  outerPath: Path;
  moment: number;
  after: (() => void) | undefined;
}

/** The conversions of a `scanf` format, with `%%` so that it is not taken for the start of one. */
const CONVERSION = /%%|%\*?\d*[hlLFN]*(?:\[\^?.[^\]]*\]|[a-zA-Z])/gs;

/** The name of the library function that the program itself called. */
function calledBy(path: Path): string {
  return path.site.at < 0 && path.caller ? calledBy(path.caller) : path.site.text;
}

export class Library implements LibraryChecks {
  readonly picture: StillPicture;
  /** The innermost that is under way. */
  call: LibraryCall | undefined;
  private readonly run: Run;
  private readonly books: Books;
  private readonly plan: CheckPlan;
  /** That of `call`. An interrupt function may make calls of its own while it waits. */
  private path: Path;

  constructor(run: Run, books: Books, plan: CheckPlan) {
    this.run = run;
    this.books = books;
    this.plan = plan;
    this.path = books.reporter.path;
    this.picture = new StillPicture(run.io, books.reporter);
  }

  watched(native: Native, planned: PlannedNative): Native {
    const { reporter } = this.books;
    const watcher = this.picture.watcherOf(planned.name);
    const isFlood = planned.name === "floodfill";
    const begin = (args: number[]): Begun => {
      const { call: outer, path: outerPath } = this;
      const { moment, path } = reporter;
      const call = new LibraryCall(this.books, planned, calledBy(path) || planned.name);
      this.call = call;
      this.path = path;
      watcher?.(args);
      return {
        call,
        outer,
        outerPath,
        moment,
        after: isFlood ? watchFlood(this.run.io, reporter, args) : undefined,
      };
    };
    const end = (begun: Begun): void => this.end(begun);
    if (planned.waits)
      return function* (...args): Task<unknown> {
        const begun = begin(args);
        try {
          const task = native(...args) as Task<unknown> | number;
          return typeof task === "number" ? task : yield* task;
        } finally {
          end(begun);
        }
      };
    return (...args) => {
      const begun = begin(args);
      try {
        return native(...args);
      } finally {
        end(begun);
      }
    };
  }

  private end({ call, outer, outerPath, moment, after }: Begun): void {
    this.call = outer;
    this.path = outerPath;
    this.books.reporter.moment = moment;
    call.finish();
    after?.();
  }

  warn(...message: Message): void {
    this.books.reporter.warn(-1, ...message);
  }

  polygon(name: string, points: number[]): void {
    this.picture.drawn(name, points);
  }

  /** The end of a file is left out, since `feof` notices that. So is `sscanf`, whose last fields are often optional. */
  scanned(format: string, stored: number): void {
    const { text, isResultUsed } = this.path.site;
    const wanted = (format.match(CONVERSION) ?? []).filter((each) => !/^%[%*]|n$/.test(each));
    if (isResultUsed || stored < 0 || stored >= wanted.length || text === "sscanf") return;
    // An empty line leaves an empty string, which is what was typed.
    if (!wanted[stored].endsWith("]")) this.warn("scanf-failed", text, stored, wanted.length, wanted[stored]);
  }

  extractionFailed(): void {
    if (!this.plan.testsStreams) this.warn("cin-failed");
  }
}
