/** What is said of one run. docs/marking.md has the rules. */

import type { Rgb } from "../../vga/index.ts";
import type { CloseUp } from "./layout.ts";

/** From the best to the worst. `ran` is for a run with no reference, and `not-run` for one that was interrupted. */
export const VERDICTS = [
  "same",
  "close",
  "ran",
  "different",
  "unfinished",
  "crashed",
  "compile-error",
  "not-run",
  "no-source",
] as const;

export type Verdict = (typeof VERDICTS)[number];

/** A picture as a byte for each pixel, and the colours of those bytes. */
export interface Indexed {
  width: number;
  height: number;
  indices: Uint8Array;
  palette: readonly Readonly<Rgb>[];
}

export interface Judgement {
  verdict: Verdict;
  /** Whole sentences, for the teacher and the student alike. */
  why: string;
  /** Where two pictures differ. */
  difference?: Indexed;
  /** The part of two pictures that is worth showing small. */
  closeUp?: CloseUp;
  /** Of two texts, the rows at which they part. */
  rows?: { expected?: number; actual?: number };
}

export const rank = (verdict: Verdict): number => VERDICTS.indexOf(verdict);
export const isRight = (verdict: Verdict): boolean => verdict === "same" || verdict === "close";

export function worstOf(verdicts: Verdict[]): Verdict {
  return VERDICTS[Math.max(...verdicts.map(rank))];
}

/** The first line of a compiler's or a run's error, as a sentence. */
export function errorSentence(message: string): string {
  return message
    .split("\n")[0]
    .replace(": error: ", ": ")
    .replace(/[^.?]$/, "$&.");
}
