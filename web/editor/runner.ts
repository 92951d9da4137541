/** Compiles the open project and keeps the machine that runs it. */

import { batch, signal } from "@preact/signals";
import { type CompiledProgram, compile, type Diagnostic } from "../../compiler/index.ts";
import { boot } from "../../index.ts";
import { machineOf, type Screen } from "../../machine/index.ts";
import { fontFor } from "../../tools/recordings/index.ts";
import { localDate } from "../shared/local-date.ts";
import { because, notify } from "../shared/notices.ts";
import { projectSavers } from "../shared/project-offer.ts";
import { language } from "../shared/settings.ts";
import { type BaseRun, BaseRunner } from "./base-runner.ts";
import { saveProject } from "./exchange.ts";
import { mainFile } from "./main-file.ts";
import type { SourceFile } from "./project.ts";
import { RunDrive } from "./run-drive.ts";
import { WORDS } from "./words.ts";
import type { Workspace } from "./workspace.ts";

const WATCH_EVERY_MS = 400;
/** A look at a large drive is slow, so it may take only this share of the time. */
const WATCH_SHARE = 0.03;
/** Compiling more characters than this at each pause would get in the way of typing. */
const MAX_CHECKED = 100_000;

export interface ProjectRun extends BaseRun {
  title: string;
  /** The project's files when it was compiled. */
  files: SourceFile[];
  drive: RunDrive;
  /** How many of the machine's inputs came with the project. Any more are the user's. */
  typedAhead: number;
  suggestedDelayScale: number | undefined;
}

export class ProjectRunner extends BaseRunner<ProjectRun> {
  /** The problem to put the cursor on. A new object each time, even for the same problem. */
  readonly sought = signal<{ problem: Diagnostic; focus: boolean } | undefined>(undefined);
  /** The picture that closegraph() wiped, while the program waits for a key on the blank screen. */
  readonly wiped = signal<Screen | undefined>(undefined);
  private readonly workspace: Workspace;
  private watch: number | undefined;

  constructor(workspace: Workspace) {
    super();
    this.workspace = workspace;
    workspace.watcher = this;
  }

  opened(asked: boolean): void {
    // Stop the old machine first, or its files would be taken for the new project's.
    this.stop();
    this.problems.value = [];
    if (this.workspace.shownFile.text !== "") void this.start(asked, { byUser: false });
  }

  /**
   * A run that is not `byUser` only shows the program, and leaves the project's files alone.
   * `onStart` is called before anything has run the new machine.
   */
  async start(
    asked: boolean,
    { byUser = asked, onStart }: { byUser?: boolean; onStart?(): void } = {},
  ): Promise<void> {
    const { files, drive, keys } = this.workspace.current();
    const turn = this.stop();
    try {
      const program = this.check();
      if (!program) {
        this.stopAt(this.problems.peek()[0], asked);
        return;
      }
      const font = await fontFor(program).catch((error) => {
        notify(because(WORDS.noFont, error), { kind: "problem" });
        return undefined;
      });
      if (turn !== this.starts) return;
      const machine = machineOf(
        boot(program, { date: localDate(), language: language.peek(), files: drive, font }),
      );
      if (keys) machine.keyboard.type(keys);
      const { workspace } = this;
      projectSavers.set(program, () => saveProject(workspace.current(), workspace.draftName));
      const { source, suggestedDelayScale } = program;
      this.run.value = {
        machine,
        title: source.files[0].name,
        files,
        asked,
        suggestedDelayScale,
        drive: new RunDrive(this.workspace, drive, byUser),
        typedAhead: machine.inputs.log.length,
      };
      this.watch = window.setTimeout(() => this.look(), WATCH_EVERY_MS);
      onStart?.();
    } catch (error) {
      notify(because(WORDS.cannotRun, error), { kind: "problem" });
    }
  }

  override stop(): number {
    clearTimeout(this.watch);
    return batch(() => {
      this.wiped.value = undefined;
      this.sought.value = undefined;
      return super.stop();
    });
  }

  override ended(): void {
    if (!this.run.peek()?.end) this.collectFiles();
    super.ended();
  }

  collectFiles(): void {
    const run = this.run.peek();
    run?.drive.collect(run.machine.files, run.machine.inputs.log.length > run.typedAhead);
  }

  seek(problem: Diagnostic, focus: boolean): void {
    if (!this.workspace.project.peek().files.some(({ name }) => name === problem.file)) return;
    batch(() => {
      this.workspace.shown.value = problem.file;
      this.sought.value = { problem, focus };
    });
  }

  /** Keeps what is shown beside a running program up to date. */
  private look(): void {
    const run = this.run.peek();
    if (!run) return;
    const start = performance.now();
    if (!run.end) this.collectFiles();
    const picture = run.end ? undefined : run.machine.wipedPicture();
    if (!picture || !this.wiped.peek()) this.wiped.value = picture;
    const wait = Math.max(WATCH_EVERY_MS, (performance.now() - start) / WATCH_SHARE);
    this.watch = window.setTimeout(() => this.look(), wait);
  }

  protected override isQuickToCheck(): boolean {
    return this.workspace.project.peek().files.reduce((sum, { text }) => sum + text.length, 0) <= MAX_CHECKED;
  }

  protected override beforeBranch(run: ProjectRun): void {
    this.collectFiles();
    run.drive.branch();
  }

  /** After a crash the focus stays on the screen: keys that were meant for the program must not land in the source. */
  protected override stopAt(problem: Diagnostic, focus = false): void {
    super.stopAt(problem);
    this.seek(problem, focus);
  }

  protected compile(): CompiledProgram {
    const project = this.workspace.project.peek();
    const { name, text } = mainFile(project, this.workspace.shown.peek());
    const sources = project.files.map((file): [string, string] => [file.name, file.text]);
    // An #include may name any file, such as a table in a .dat.
    const included = [...project.drive].filter(([name]) => !/\.(c|cpp)$/i.test(name));
    const files = Object.fromEntries<string | Uint8Array>([...sources, ...included]);
    const { pace, delayScale, args } = project;
    return compile(text, { name, files, pace, delayScale, args, check: true });
  }
}
