/** Follows `mode12h serve`: puts each new version of the program on the stage, and keeps track of what is wrong. */

import { computed, signal } from "@preact/signals";
import type { HostedManifest, SourceProblem } from "../../../tools/formats/index.ts";
import { hasEnded } from "../../player/attach.ts";
import { tabStore } from "../../shared/store.ts";
import type { PageRun } from "../boot-run.ts";
import { dropOwnCopies, ownCopies } from "../own-copies.ts";
import type { Stage } from "../stage.ts";
import { isHosted } from "./entry.ts";
import { brokenEntry, loadEntry } from "./load.ts";
import { locate, notingWaits } from "./locate.ts";

/** Crashes are polled for, since either the page or the debugger may be running the machine. */
const LOOK_FOR_CRASH_MS = 200;

export interface Trouble {
  kind: "compile" | "load" | "crash";
  problems: SourceProblem[];
}

export class Live {
  readonly name: string;
  readonly connected = signal(true);
  readonly replays = signal(tabStore.read("replay", Boolean) ?? false);
  /** The last run with inputs that a restart has put an end to. */
  readonly cutShort = signal<PageRun | undefined>(undefined);
  private readonly ofCode = signal<Trouble | undefined>(undefined);
  private readonly ofRun = signal<Trouble | undefined>(undefined);
  readonly trouble = computed(() => this.ofCode.value ?? this.ofRun.value);
  readonly ownCopies = computed(() => ownCopies(this.stage));
  private readonly stage: Stage;
  private manifest: HostedManifest;
  /** Where the program on the stage was imported from. */
  private script: string | undefined;
  private imports = 0;
  private hasRun = false;
  private crash: Error | undefined;

  constructor(stage: Stage, manifest: HostedManifest) {
    this.stage = stage;
    this.manifest = manifest;
    this.name = manifest.name;
  }

  /** When this resolves, the stage has a program, even if it is one that cannot start. */
  async start(events: string): Promise<void> {
    await this.take(this.manifest);
    setInterval(() => this.lookForCrash(), LOOK_FOR_CRASH_MS);
    let source: EventSource | undefined;
    // A browser has only six connections to a server, so a hidden tab gives its own up.
    const listen = (): void => {
      source?.close();
      if (document.hidden) return;
      source = new EventSource(events);
      source.onmessage = ({ data }) => this.hear(JSON.parse(data));
      source.onerror = () => {
        this.connected.value = false;
      };
    };
    document.addEventListener("visibilitychange", listen);
    listen();
  }

  setReplays(on: boolean): void {
    this.replays.value = on;
    tabStore.write("replay", on);
  }

  replayCutShort(): void {
    this.stage.restartHosted(this.cutShort.peek());
    this.cutShort.value = undefined;
  }

  dropOwnCopies(): void {
    dropOwnCopies(this.stage);
  }

  private hear(manifest: HostedManifest): void {
    this.connected.value = true;
    if (manifest.live?.place !== this.manifest.live?.place) location.reload();
    else if (JSON.stringify(manifest) !== JSON.stringify(this.manifest)) void this.take(manifest);
  }

  private async take(manifest: HostedManifest): Promise<void> {
    this.manifest = manifest;
    if (manifest.problems.length > 0) return this.refuse({ kind: "compile", problems: manifest.problems });
    // A browser imports each address only once, even if that fails, so each version gets an address of its
    // own.
    const script = manifest.script && new URL(`${manifest.script}?${++this.imports}`, location.href).href;
    try {
      const entry = await loadEntry(manifest, script, notingWaits);
      if (manifest !== this.manifest) return;
      const run = this.stage.run.peek();
      const replayed = run && this.isToBeReplayed(run) ? run : undefined;
      if (replayed) this.cutShort.value = undefined;
      else if (isHosted(run?.entry) && run.machine.inputs.log.length > 0) this.cutShort.value = run;
      this.script = script;
      this.hasRun = true;
      this.ofCode.value = this.ofRun.value = undefined;
      this.stage.hosted.value = entry;
      this.stage.restartHosted(replayed);
    } catch (error) {
      const problem = await locate(error, script);
      if (manifest === this.manifest) this.refuse({ kind: "load", problems: [problem] });
    }
  }

  private isToBeReplayed({ own, machine }: PageRun): boolean {
    // A run from a link or a file is always replayed. The user's own is if they have asked for that, unless
    // it ended before any input.
    return !own || (this.replays.peek() && (machine.inputs.log.length > 0 || !hasEnded(machine)));
  }

  /** The last version that could run stays, with its inputs. */
  private refuse(trouble: Trouble): void {
    this.ofCode.value = trouble;
    if (!this.hasRun) this.stage.hosted.value = brokenEntry(this.manifest, this.name);
  }

  private async lookForCrash(): Promise<void> {
    const run = this.stage.run.peek();
    const error = isHosted(run?.entry) ? run.machine.error : undefined;
    if (error === this.crash) return;
    this.crash = error;
    const problem = error && (await locate(error, this.script, run?.machine.io));
    if (error === this.crash) this.ofRun.value = problem && { kind: "crash", problems: [problem] };
  }
}
