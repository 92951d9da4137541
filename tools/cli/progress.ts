/** A line of progress on a terminal, for work that turns out to take a while. */

import { setImmediate } from "node:timers/promises";
import type { Work } from "../../machine/index.ts";
import { printable } from "./failure.ts";

const QUIET_MS = 400;
const REDRAW_MS = 100;
/** Work that can be cancelled stops this often to hear a Ctrl+C. */
const LISTEN_MS = 50;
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

  /** The same for work that can be cancelled, which then gives undefined. */
  async followUntil<Result>(
    what: string,
    steps: Work<Result>,
    signal: AbortSignal,
  ): Promise<Result | undefined> {
    try {
      let listenAt = performance.now() + LISTEN_MS;
      while (!signal.aborted) {
        const step = steps.next();
        if (step.done) return step.value;
        if (performance.now() < listenAt) continue;
        this.show(what, step.value);
        await setImmediate();
        listenAt = performance.now() + LISTEN_MS;
      }
      return undefined;
    } finally {
      this.clear();
    }
  }
}
