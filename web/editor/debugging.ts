/** The trip to the debugger and back. It has an address of its own, and always shows the source as it is now. */

import { computed, effect, signal, untracked } from "@preact/signals";
import type { Diagnostic } from "../../compiler/index.ts";
import type { Setup, Start } from "../debugger/index.ts";
import { isDebugging, withDebug } from "../shared/address.ts";
import { go, route } from "../shared/route.ts";
import type { ProjectRun, ProjectRunner } from "./runner.ts";
import type { Workspace } from "./workspace.ts";

export class Debugging {
  /** Where the debugger is to open. */
  start: Start | undefined;
  /** The run that the debugger shows, while it does. */
  readonly run = computed(() => {
    const run = this.runner.run.value;
    return run && run.machine.program === this.program.value ? run : undefined;
  });
  private readonly program = signal<object | undefined>(undefined);
  private readonly workspace: Workspace;
  private readonly runner: ProjectRunner;

  constructor(workspace: Workspace, runner: ProjectRunner) {
    this.workspace = workspace;
    this.runner = runner;
  }

  /** The open project's breakpoints and watches. The debugger takes them as it opens. */
  get setup(): Setup {
    const { breakpoints = [], watches = [] } = this.workspace.project.peek();
    return { breakpoints, watches };
  }

  keep({ breakpoints, watches }: Setup): void {
    this.workspace.change({ breakpoints: [...breakpoints], watches: [...watches] });
  }

  /** Starts a new run: in the debugger if there is a `start` or a breakpoint, and else beside the source. */
  launch(start?: Start): Promise<void> {
    const isWanted = start !== undefined || this.setup.breakpoints.some(({ enabled }) => enabled);
    return this.runner.start(true, { onStart: isWanted ? () => this.open(start ?? "run") : undefined });
  }

  /** A project that has been edited since its run is compiled and started afresh. */
  open(start?: Start): void {
    this.start = start;
    go(withDebug(location.hash, true));
  }

  /** Puts the cursor on a problem. If a run of the present source found it, opens the debugger at that moment. */
  show(problem: Diagnostic): void {
    const start = this.isCurrent(this.runner.run.peek()) ? this.runner.momentOf(problem) : undefined;
    this.runner.seek(problem, !start);
    if (start) this.open(start);
  }

  leave(replace = false): void {
    go(withDebug(location.hash, false), { replace });
  }

  /** Follows the address, until `closing` is aborted. Call it once the project is open. */
  follow(closing: AbortSignal): void {
    const wanted = computed(() => isDebugging(route.value));
    const stops = [
      effect(() => {
        const isWanted = wanted.value;
        untracked(() => (isWanted ? void this.enter(() => wanted.peek() && !closing.aborted) : this.left()));
      }),
      // Any new run, such as that of a dropped file, closes the debugger.
      effect(() => {
        if (this.program.value && !this.run.value) untracked(() => this.leave(true));
      }),
    ];
    for (const stop of stops) closing.addEventListener("abort", stop);
  }

  private async enter(isStillWanted: () => boolean): Promise<void> {
    const { runner } = this;
    if (!this.isCurrent(runner.run.peek()))
      await runner.start(true, { byUser: runner.run.peek() !== undefined });
    const run = runner.run.peek();
    if (!isStillWanted()) return;
    // The editor shows why it could not be compiled.
    if (!run) return this.leave(true);
    // So that the screen has the keys again on the way back.
    runner.run.value = { ...run, asked: true };
    this.program.value = run.machine.program;
  }

  private left(): void {
    this.program.value = undefined;
    this.start = undefined;
  }

  private isCurrent(run: ProjectRun | undefined): boolean {
    const { files } = this.workspace.project.peek();
    return (
      run?.files.length === files.length &&
      run.files.every(({ name, text }, i) => name === files[i].name && text === files[i].text)
    );
  }
}
