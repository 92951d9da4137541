/** What a run does to the drive. Only one that the user started may change the project's files. */

import { computed, signal } from "@preact/signals";
import type { Files } from "../../machine/index.ts";
import { sameBytes } from "../shared/same-bytes.ts";
import { newId } from "./drafts/state.ts";
import type { Workspace } from "./workspace.ts";

/** A file that is undefined has been deleted. */
export type DriveChanges = Map<string, Uint8Array | undefined>;

function withChanges(drive: Files, changes: DriveChanges): Files {
  const changed = new Map(drive);
  for (const [name, bytes] of changes) {
    if (bytes) changed.set(name, bytes);
    else changed.delete(name);
  }
  return changed;
}

export class RunDrive {
  /** What the run has done that is not in the project. */
  readonly withheld = signal<DriveChanges>(new Map());
  private readonly kept = computed(() => this.workspace.project.value.drive);
  /** The part of that which would change the project: a file that is written again as it was is left out. */
  readonly differences = computed(() =>
    [...this.withheld.value].filter(([name, bytes]) => !sameBytes(bytes, this.kept.value.get(name))),
  );
  private id = newId();
  private readonly workspace: Workspace;
  private keeps: boolean;
  /** The machine's drive, as it was last seen. */
  private seen: Files;

  constructor(workspace: Workspace, atBoot: Files, keeps: boolean) {
    this.workspace = workspace;
    this.seen = atBoot;
    this.keeps = keeps;
  }

  /**
   * Notes what the run has written. If it may not keep its files but the user has typed to it, they could be
   * the user's work, so they go to the history.
   */
  collect(files: Files, hasInput: boolean): void {
    const names = [...new Set([...this.seen.keys(), ...files.keys()])];
    const changed = names.filter((name) => !sameBytes(files.get(name), this.seen.get(name)));
    if (changed.length === 0) return;
    const changes: DriveChanges = new Map(changed.map((name) => [name, files.get(name)?.slice()]));
    this.seen = withChanges(this.seen, changes);
    this.withheld.value = new Map([...this.withheld.peek(), ...changes]);
    if (this.keeps) this.keep();
    else if (hasInput) this.workspace.noteDrive(this.outcome(), this.id);
  }

  /** The debugger goes on from the past. That counts as another run, so what this one wrote stays in the history. */
  branch(): void {
    this.id = newId();
  }

  /** From now on it is the user's own run. */
  keep(): void {
    this.keeps = true;
    this.workspace.takeDrive(this.outcome(), this.id);
    this.withheld.value = new Map();
  }

  private outcome(): Files {
    return withChanges(this.workspace.project.peek().drive, this.withheld.peek());
  }
}
