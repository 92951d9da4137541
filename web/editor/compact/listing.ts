/** One file of C, compiled and running. */

import { type CompiledProgram, compile } from "../../../compiler/index.ts";
import { boot } from "../../../index.ts";
import { machineOf } from "../../../machine/index.ts";
import { fontFor } from "../../../tools/recordings/index.ts";
import { localDate } from "../../shared/local-date.ts";
import { because, notify } from "../../shared/notices.ts";
import { language } from "../../shared/settings.ts";
import { type BaseRun, BaseRunner } from "../base-runner.ts";
import { WORDS } from "../words.ts";
import type { CompactOptions } from "./options.ts";

export interface ListingRun extends BaseRun {
  /** What it was compiled from. */
  text: string;
}

export class Listing extends BaseRunner<ListingRun> {
  private readonly source: Pick<CompactOptions, "name" | "text" | "paceOf" | "running">;

  constructor(source: Listing["source"]) {
    super();
    this.source = source;
  }

  async start(asked: boolean): Promise<void> {
    const turn = this.stop();
    const text = this.source.text.peek();
    try {
      const program = this.check();
      if (!program) {
        this.stopAt(this.problems.peek()[0]);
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

  protected compile(): CompiledProgram {
    const { name, text, paceOf, running } = this.source;
    return compile(text.peek(), { ...running, name, check: true, pace: paceOf?.(text.peek()) });
  }
}
