/** What is known of a class once its programs have run, as plain data. Pictures are paths within the report. */

import type { Diagnostic } from "../../compiler/index.ts";
import { isRight, type Judgement, rank, type Verdict, worstOf } from "./verdict.ts";

export interface Run extends Omit<Judgement, "difference"> {
  input: string;
  picture?: string;
  difference?: string;
  /** Of a text screen. */
  text?: string[];
  /** What follows `#/edit/` in the address that opens it. */
  link?: string;
}

export interface ProgramMarks {
  /** The path of its main file, as the student gave it. */
  name: string;
  /** The same, in the download. */
  file: string;
  sources: { name: string; text: string }[];
  messages: Pick<Diagnostic, "file" | "line" | "severity" | "message">[];
  /** What is said of it besides, which has no line. */
  advice: string[];
  /** The functions of graphics.h that it calls. */
  calls: string[];
  forbidden: string[];
  runs: Run[];
}

export interface StudentMarks {
  name: string;
  id?: string;
  late?: boolean;
  paths: string[];
  /** The one that counts comes first. */
  programs: ProgramMarks[];
  /** That program's, or the reason why there is none. */
  runs: Run[];
  /** What was left out, and what was chosen. */
  notes: string[];
  page?: string;
}

export interface Assignment {
  title: string;
  /** The reference's name. With none, the programs were only run. */
  reference?: string;
  inputs: { name: string; keys?: string; picture?: string; text?: string[] }[];
  forbid: string[];
  /** The address of the page. */
  editor: string;
}

/** The first run with the worst verdict. Its reason names its input, unless all have that reason. */
export function worstRun(runs: Run[]): Run {
  const verdicts = runs.map(({ verdict }) => verdict);
  const worst = runs[verdicts.indexOf(worstOf(verdicts))];
  if (runs.every(({ why }) => why === worst.why)) return worst;
  return { ...worst, why: `Input ${worst.input}: ${worst.why}` };
}

/** The best first, and of equals the latest. A right one with a forbidden call comes after the other right ones. */
export function bestFirst(oldestFirst: ProgramMarks[]): ProgramMarks[] {
  const cost = ({ runs, forbidden }: ProgramMarks): number => {
    const worth = (verdict: Verdict): number =>
      forbidden.length > 0 && isRight(verdict) ? rank("close") + 0.5 : rank(verdict);
    return runs.reduce((sum, { verdict }) => sum + worth(verdict), 0);
  };
  return oldestFirst.toReversed().sort((a, b) => cost(a) - cost(b));
}
