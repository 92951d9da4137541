/** What the editor and its compact form both keep: the running machine, and the problems of its source. */

import { batch, computed, signal } from "@preact/signals";
import {
  type CompiledProgram,
  CompileError,
  type Diagnostic,
  type Finding,
  RunError,
  wordingOf,
} from "../../compiler/index.ts";
import type { Machine, Screen } from "../../machine/index.ts";
import type { Start } from "../debugger/index.ts";
import { followFindings, withoutRepeats } from "./findings.ts";

const CHECK_AFTER_MS = 800;

export interface BaseRun {
  machine: Machine;
  /** Whether the user asked for it, and so wants the screen in view and the keys to go there. */
  asked: boolean;
  /** Set once the program has ended. `picture` is what a final closegraph() wiped. */
  end?: { picture: Screen | undefined };
}

export abstract class BaseRunner<Run extends BaseRun> {
  readonly run = signal<Run | undefined>(undefined);
  readonly problems = signal<Diagnostic[]>([]);
  readonly shownProblems = computed(() => withoutRepeats(this.problems.value));
  /** The error that stopped the last run, or kept it from starting. */
  readonly stopper = signal<Diagnostic | undefined>(undefined);
  /** A start that has had to wait goes on only if this is still the number that `stop` gave it. */
  protected starts = 0;
  private timer: number | undefined;

  constructor() {
    followFindings(this.problems, () => this.run.value?.machine);
  }

  /** Removes the running machine, and cancels any start that is under way. */
  stop(): number {
    clearTimeout(this.timer);
    batch(() => {
      this.run.value = undefined;
      this.stopper.value = undefined;
    });
    return ++this.starts;
  }

  /** Brings the problems up to date once the typing pauses. */
  edited(): void {
    this.stopper.value = undefined;
    clearTimeout(this.timer);
    if (this.isQuickToCheck()) this.timer = window.setTimeout(() => this.check(), CHECK_AFTER_MS);
  }

  ended(): void {
    const run = this.run.peek();
    if (!run || run.end) return;
    this.run.value = { ...run, end: { picture: run.machine.wipedPicture() } };
    const { error } = run.machine;
    if (!(error instanceof RunError)) return;
    this.problems.value = [error.diagnostic, ...this.problems.peek()];
    this.stopAt(error.diagnostic);
  }

  /** Where the debugger can show a problem, if the run found it or crashed on it. */
  momentOf(problem: Diagnostic & Pick<Finding, "statement">): Start | undefined {
    const error = this.run.peek()?.machine.error;
    if (error instanceof RunError && error.diagnostic === problem) return "crash";
    return problem.statement && { ...problem.statement, finding: wordingOf(problem) };
  }

  /** Going on from the past in the debugger makes a new machine for the same run. */
  replaceMachine(machine: Machine): void {
    const run = this.run.peek();
    if (!run || run.machine === machine || run.machine.program !== machine.program) return;
    this.beforeBranch(run);
    batch(() => {
      this.problems.value = this.problems.peek().filter((problem) => problem !== this.stopper.peek());
      this.stopper.value = undefined;
      this.run.value = { ...run, machine, end: undefined };
    });
  }

  protected abstract compile(): CompiledProgram;

  protected isQuickToCheck(): boolean {
    return true;
  }

  protected beforeBranch(_run: Run): void {}

  protected stopAt(problem: Diagnostic): void {
    this.stopper.value = problem;
  }

  /** Compiles the source, and takes its warnings or its errors for the problems. */
  protected check(): CompiledProgram | undefined {
    try {
      const program = this.compile();
      this.problems.value = program.warnings;
      return program;
    } catch (error) {
      if (!(error instanceof CompileError)) throw error;
      this.problems.value = error.diagnostics;
      return undefined;
    }
  }
}
