/**
 * Names a file that could not be opened, but only once it is plain that the program needed it. One that copes, as
 * a game does with no high scores yet, is told nothing.
 */

import type { Place } from "../messages/diagnostics.ts";
import type { Findings } from "./findings.ts";

/** The ticks of work in which a program can clear the screen and print a few lines, and not much more. */
const LAST_WORDS = 15_000;

interface Progress {
  readonly findings: Findings;
  readonly image: { places: Place[]; deadEnds: Set<Place> };
  readonly at: number;
  readonly worked: number;
}

export class MissingFiles {
  private readonly run: Progress;
  private latest: { name: string; at: number; worked: number } | undefined;

  constructor(run: Progress) {
    this.run = run;
  }

  /** The current call could not open a file that had to be there. */
  missed(name: string): void {
    const { at, worked, image } = this.run;
    this.latest = { name, at, worked };
    if (image.deadEnds.has(image.places[at])) this.needed();
  }

  /** A file that is made after it was missed is missing no more. */
  opened(name: string): void {
    if (this.latest?.name === name) this.latest = undefined;
  }

  /** The program uses the null `FILE` that it got, or has no way to go on. */
  needed(): void {
    if (this.latest) this.run.findings.add(this.latest.at, "note", ["missing-file", this.latest.name]);
  }

  /** The program has crashed, or ends with a code that is not 0. */
  failed(): void {
    if (this.latest && this.run.worked - this.latest.worked < LAST_WORDS) this.needed();
  }
}
