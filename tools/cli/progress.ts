/** A line of progress on a terminal, for work that turns out to take a while. */

import type { Work } from "../../machine/index.ts";
import { printable } from "./failure.ts";

const QUIET_MS = 400;
const REDRAW_MS = 100;
const ERASE_LINE = "\r\x1b[K";

export class Progress {
  private nextDraw = performance.now() + QUIET_MS;
  private shown = false;

  show(what: string, share: number): void {
    if (!process.stderr.isTTY || performance.now() < this.nextDraw) return;
    this.nextDraw = performance.now() + REDRAW_MS;
    this.shown = true;
    process.stderr.write(`${ERASE_LINE}${printable(what).slice(-60)} ${Math.floor(share * 100)}%`);
  }

  clear(): void {
    if (this.shown) process.stderr.write(ERASE_LINE);
    this.shown = false;
  }

  /** Runs steps that each yield the share done. */
  follow<Result>(what: string, steps: Work<Result>): Result {
    try {
      for (;;) {
        const step = steps.next();
        if (step.done) return step.value;
        this.show(what, step.value);
      }
    } finally {
      this.clear();
    }
  }
}
