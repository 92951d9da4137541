/** The session does one piece of work at a time. What the user asks for waits its turn; a refresh gives way. */

import type { Work } from "../../tools/debug/index.ts";
import { work } from "../shared/long-work.ts";
import { because, isCancellation, notify } from "../shared/notices.ts";
import type { Phrase } from "../shared/settings.ts";
import { WORDS } from "./words.ts";

export interface Job {
  label: Phrase;
  /** A droppable job is dropped when another is added: a refresh, or a drag of the scrubber. */
  droppable?: boolean;
  start(): Work<unknown>;
  /** Called if the user cancels it. */
  cancelled?(): void;
}

export class Jobs {
  private waiting: Job[] = [];
  private current: { job: Job; stop: AbortController } | undefined;
  private readonly onDone: (job: Job) => void;

  constructor(onDone: (job: Job) => void) {
    this.onDone = onDone;
  }

  get busy(): boolean {
    return this.current !== undefined;
  }

  /** Whether something that the user asked for is not done yet. */
  get behind(): boolean {
    return this.waiting.length > 0 || (this.current !== undefined && !this.current.job.droppable);
  }

  add(job: Job): void {
    if (this.current?.job.droppable) this.drop();
    this.waiting = [...this.waiting.filter(({ droppable }) => !droppable), job];
    this.next();
  }

  cancel(): void {
    const job = this.current?.job;
    this.clear();
    if (!job) return;
    job.cancelled?.();
    this.onDone(job);
  }

  clear(): void {
    this.waiting = [];
    this.drop();
  }

  private drop(): void {
    this.current?.stop.abort();
    this.current = undefined;
  }

  private next(): void {
    const job = this.current ? undefined : this.waiting.shift();
    if (job) this.run(job);
  }

  private async run(job: Job): Promise<void> {
    const stop = new AbortController();
    this.current = { job, stop };
    try {
      await work(job.label, job.start(), stop.signal);
    } catch (error) {
      if (!isCancellation(error)) notify(because(WORDS.failed, error), { kind: "problem" });
      if (!stop.signal.aborted) this.cancel();
    }
    if (stop.signal.aborted) return;
    this.current = undefined;
    this.next();
    this.onDone(job);
  }
}

/** Does as much of the work as fits in the time. It gives undefined if that was not all. */
export function within<Result>(ms: number, steps: Work<Result>): Result | undefined {
  const deadline = performance.now() + ms;
  do {
    const step = steps.next();
    if (step.done) return step.value;
  } while (performance.now() < deadline);
  return undefined;
}
