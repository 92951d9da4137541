/** One file of C, compiled and running. */

import { batch, computed, signal } from "@preact/signals";
import {
  type CompiledProgram,
  CompileError,
  compile,
  type Diagnostic,
  RunError,
} from "../../../compiler/index.ts";
import { boot } from "../../../index.ts";
import { type Machine, machineOf, type Screen } from "../../../machine/index.ts";
import { fontFor } from "../../../tools/recordings/index.ts";
import { localDate } from "../../shared/local-date.ts";
import { because, notify } from "../../shared/notices.ts";
import { language } from "../../shared/settings.ts";
import { followFindings, withoutRepeats } from "../findings.ts";
import { WORDS } from "../words.ts";
import type { CompactOptions } from "./options.ts";

const CHECK_AFTER_MS = 800;

export interface ListingRun {
  machine: Machine;
  /** What it was compiled from. */
  text: string;
  /** Whether the user asked for it, and so wants the screen in view and the keys to go there. */
  asked: boolean;
  /** Set once the program has ended. `picture` is what a final closegraph() wiped. */
  end?: { picture: Screen | undefined };
}

export class Listing {
  readonly run = signal<ListingRun | undefined>(undefined);
  readonly problems = computed(() => withoutRepeats(this.found.value));
  /** The error that stopped the last run, or kept it from starting. */
  readonly stopper = signal<Diagnostic | undefined>(undefined);
  private readonly found = signal<Diagnostic[]>([]);
  private readonly source: Pick<CompactOptions, "name" | "text" | "paceOf" | "running">;
  private starts = 0;
  private timer: number | undefined;

  constructor(source: Listing["source"]) {
    this.source = source;
    followFindings(this.found, () => this.run.value?.machine);
  }

  async start(asked: boolean): Promise<void> {
    const turn = this.stop();
    const text = this.source.text.peek();
    try {
      const program = this.check();
      if (!program) {
        this.stopper.value = this.found.peek()[0];
        return;
      }
      const font = await fontFor(program);
      if (turn !== this.starts) return;
      const machine = machineOf(boot(program, { date: localDate(), language: language.peek(), font }));
      this.run.value = { machine, text, asked };
    } catch (error) {
      notify(because(WORDS.cannotRun, error), { kind: "problem" });
    }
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
    this.timer = window.setTimeout(() => this.check(), CHECK_AFTER_MS);
  }

  ended(): void {
    const run = this.run.peek();
    if (!run || run.end) return;
    this.run.value = { ...run, end: { picture: run.machine.wipedPicture() } };
    const { error } = run.machine;
    if (!(error instanceof RunError)) return;
    this.found.value = [error.diagnostic, ...this.found.peek()];
    this.stopper.value = error.diagnostic;
  }

  /** Going on from the past in the debugger makes a new machine for the same run. */
  replaceMachine(machine: Machine): void {
    const run = this.run.peek();
    if (!run || run.machine === machine || run.machine.program !== machine.program) return;
    batch(() => {
      this.found.value = this.found.peek().filter((problem) => problem !== this.stopper.peek());
      this.stopper.value = undefined;
      this.run.value = { ...run, machine, end: undefined };
    });
  }

  private check(): CompiledProgram | undefined {
    try {
      const { name, text, paceOf, running } = this.source;
      const program = compile(text.peek(), { ...running, name, check: true, pace: paceOf?.(text.peek()) });
      this.found.value = program.warnings;
      return program;
    } catch (error) {
      if (!(error instanceof CompileError)) throw error;
      this.found.value = error.diagnostics;
      return undefined;
    }
  }
}
