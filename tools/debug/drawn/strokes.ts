/** A stroke is a line of C as it was reached through one chain of calls. Each has a number. */

import type { SourcePosition } from "../../../machine/index.ts";

export interface SourceLine {
  file: string;
  line: number;
}

/** The number for what no line drew. */
export const NO_STROKE = 0;

interface Stroke {
  /** The line itself, then its callers out to `main`. */
  chain: SourceLine[];
  /** For a block that was copied to the screen: the stroke that had written it in memory. */
  origin: number;
  /** The strokes in the functions that it calls. */
  inner: Map<SourcePosition, number>;
  /** Its copies of what other strokes wrote. */
  copies: Map<number, number>;
}

const isSame = (a: SourceLine, b: SourceLine): boolean => a.line === b.line && a.file === b.file;

export class Strokes {
  private readonly all: Stroke[] = [];

  constructor() {
    this.add([], NO_STROKE);
  }

  get count(): number {
    return this.all.length;
  }

  chainOf(stroke: number): readonly SourceLine[] {
    return this.all[stroke].chain;
  }

  originOf(stroke: number): number {
    return this.all[stroke].origin;
  }

  /** The stroke of a statement in a function that `caller` called. */
  under(caller: number, position: SourcePosition): number {
    const { inner, chain } = this.all[caller];
    let stroke = inner.get(position);
    if (stroke === undefined) {
      const line = { file: position.file, line: position.line };
      stroke = this.add([line, ...chain.filter((each) => !isSame(each, line))], NO_STROKE);
      inner.set(position, stroke);
    }
    return stroke;
  }

  /** Like `under`, for a statement that calls. Each line counts once, or a recursion would make strokes without end. */
  calling(caller: number, position: SourcePosition): number {
    const isRepeat = this.all[caller].chain.some((each) => isSame(each, position));
    return isRepeat ? caller : this.under(caller, position);
  }

  /** The stroke in which `copier` brings to the screen what `origin` wrote in memory. */
  copy(copier: number, origin: number): number {
    if (origin === NO_STROKE || origin === copier) return copier;
    const { copies, chain } = this.all[copier];
    let stroke = copies.get(origin);
    if (stroke === undefined) {
      stroke = this.add(chain, origin);
      copies.set(origin, stroke);
    }
    return stroke;
  }

  private add(chain: SourceLine[], origin: number): number {
    return this.all.push({ chain, origin, inner: new Map(), copies: new Map() }) - 1;
  }
}
