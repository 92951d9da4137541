/** Notes and warnings about a program while it runs. They cost no tick, and change nothing in the machine. */

import { type Io, journalOf } from "../../machine/io.ts";
import { type Diagnostic, diagnose, hasRoomFor, Limit, type Place } from "../messages/diagnostics.ts";
import type { Code, Message } from "../messages/table.ts";

export interface Finding extends Diagnostic {
  /** The machine's `ticks` when it was found. */
  tick: number;
  /** In a checked run: the tick at which its statement started, and how many others had started in that tick. */
  statement?: { tick: number; index: number };
}

export type FindingSeverity = "warning" | "note";

/** What has been found so far in a machine's run of a C program, the oldest first. */
export function findingsOf(pc: { readonly io: Io }): Finding[] {
  return [...journalOf(pc.io).entries] as Finding[];
}

/** Keeps each code once at a place. */
export class Findings {
  /** A checked run knows which statement is running. */
  statement: (() => Finding["statement"]) | undefined;
  private readonly io: Io;
  private readonly places: Place[];
  private readonly nowarn: ReadonlySet<Code>;
  /** The indices of places. A loop may report at each turn, so a repeat has to be quick to tell. */
  private readonly seen = new Map<Code, Set<number>>();

  constructor(io: Io, places: Place[], nowarn: ReadonlySet<Code>) {
    this.nowarn = nowarn;
    this.io = io;
    this.places = places;
  }

  add(at: number, severity: FindingSeverity, message: Message): void {
    const [code] = message;
    const seen = this.seen.get(code) ?? new Set();
    if (seen.has(at) || this.nowarn.has(code)) return;
    this.seen.set(code, seen.add(at));
    const found = diagnose(this.places[at], severity, message);
    const earlier = findingsOf({ io: this.io });
    const isSame = ({ code, file, line, column, message: words }: Diagnostic): boolean =>
      code === found.code &&
      file === found.file &&
      line === found.line &&
      (column === found.column || words === found.message);
    if (earlier.length < Limit.FINDINGS && hasRoomFor(code, earlier) && !earlier.some(isSame))
      journalOf(this.io).add(this.statement ? { ...found, statement: this.statement() } : found);
  }
}
