/**
 * Runs compiled functions, and keeps those that have paused: generate/pauses.ts says how they do that. When one
 * pauses, so do its callers, and afterwards each goes on by itself. So JavaScript's stack sets no limit to C's.
 */

import type { Task, Wait } from "../../machine/io.ts";
import { LongJump } from "./stack.ts";

export type CompiledFunction = (...args: number[]) => number;

/** A function that has paused: its number, whether `longjmp` can land in it, its frame, and its other variables. */
type Paused = [routine: number, canLand: boolean, frame: number, ...variables: unknown[]];

export interface Host {
  /** The program's functions by number, in the copy of the code that suits this moment. */
  functions(): CompiledFunction[];
  /** Takes the whole ticks that are owed. */
  pay(): number;
  /** Lets ticks pass at once, if nothing else would happen meanwhile. */
  skip(ticks: number): boolean;
}

export class Calls {
  /** The function that has just returned is not done, so its caller has to pause too. */
  isPausing = false;
  /** The function that is being called is to go on from this. */
  resumed: Paused | undefined = undefined;
  /** What the call that it paused in came to. */
  result: unknown = undefined;
  /** Those that are pausing, the innermost first. */
  private readonly pausing: Paused[] = [];
  /** What they wait for, and the library's task if it is one that waits. */
  private wait: Wait | undefined = undefined;
  private task: Task<unknown> | undefined = undefined;
  private readonly host: Host;

  constructor(host: Host) {
    this.host = host;
  }

  /** Without a `wait`, this only empties JavaScript's stack. */
  pause(wait?: Wait, task?: Task<unknown>): void {
    this.isPausing = true;
    this.wait = wait;
    this.task = task;
  }

  /** Lets the owed ticks pass. */
  pay(): void {
    const ticks = this.host.pay();
    if (!this.host.skip(ticks)) this.pause(ticks);
  }

  /** Starts a task of the library, and gives its result unless it has to wait. A number is a result already. */
  start(task: Task<unknown> | number): unknown {
    if (typeof task === "number") return task;
    const step = task.next();
    return step.done ? step.value : this.pause(step.value, task);
  }

  takeResult(): unknown {
    const { result } = this;
    this.result = undefined;
    return result;
  }

  /** Keeps a function that is pausing. If no call of its own made it pause, it has ticks to pay. */
  save(paused: Paused): number {
    if (!this.isPausing) this.pause(this.host.pay());
    this.pausing.push(paused);
    return 0;
  }

  /** Sees a call through to its end. */
  *drive(call: () => unknown): Task<number> {
    const waiting: Paused[] = [];
    let result: unknown;
    for (let next: Paused | undefined; ; ) {
      try {
        result = next ? this.resume(next, result) : call();
        if (this.isPausing) {
          const { wait, task, pausing } = this;
          this.isPausing = false;
          while (pausing.length > 0) waiting.push(pausing.pop() as Paused);
          const isSkipped = !task && typeof wait === "number" && this.host.skip(wait);
          if (wait !== undefined && !isSkipped) yield wait;
          if (task) result = yield* task;
        }
      } catch (thrown) {
        if (!(thrown instanceof LongJump)) throw thrown;
        waiting.length = waiting.findLastIndex(([, canLand, frame]) => canLand && frame === thrown.frame) + 1;
        if (waiting.length === 0) throw thrown;
        result = thrown;
      }
      next = waiting.pop();
      if (!next) return result as number;
    }
  }

  private resume(paused: Paused, result: unknown): number {
    const compiled = this.host.functions()[paused[0]];
    this.resumed = paused;
    this.result = result;
    return compiled();
  }
}
