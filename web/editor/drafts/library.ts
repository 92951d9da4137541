/** All the drafts, as one tab sees them: those in the database, and changes that are not there yet. */

import { signal } from "@preact/signals";
import * as v from "valibot";
import type { Project } from "../project.ts";
import {
  applyChange,
  type Change,
  type Database,
  type DraftRecord,
  erase,
  type Hold,
  type Label,
  openDatabase,
  relabel,
  revisionOf,
} from "./database.ts";
import { findLeftovers, leaveBehind, takeBack } from "./leftovers.ts";
import { newestFirst } from "./limits.ts";
import {
  type Contents,
  digestsOf,
  newId,
  type PastState,
  projectFrom,
  type State,
  StateSchema,
  stateOf,
} from "./state.ts";

export type Past = Omit<PastState, "state"> & { project: Project };

export function newHold(name?: string): Hold {
  return { id: newId(), writer: newId(), name };
}

export class Library {
  /** Whether some work could not be written. It stays in memory, and is tried again with each change. */
  readonly failing = signal(false);
  /** A draft has been written, renamed or deleted. */
  onWritten: ((id: string) => void) | undefined;
  /** Another tab has changed the draft, and so the writer's own version has become the draft `id`. */
  onForked: ((writer: string, id: string) => void) | undefined;
  private opening: Promise<Database> | undefined;
  /** By writer. */
  private readonly unwritten = new Map<string, Change>();
  /** The data files that each writer is known to have in the database. */
  private readonly written = new Map<string, Set<string>>();
  private queue: Promise<unknown> = Promise.resolve();
  private time = 0;

  /** The time, but never the same twice. */
  now(): number {
    this.time = Math.max(Date.now(), this.time + 1);
    return this.time;
  }

  /** Takes in what waits in web storage, and lets go of drafts that were deleted long ago. */
  tidy(): Promise<void> {
    return this.inTurn(async () => {
      for (const { change, remove } of findLeftovers()) {
        try {
          const id = await applyChange(await this.database(), change);
          remove();
          if (change.imported) this.onWritten?.(id);
        } catch {
          const newer = (this.unwritten.get(change.writer)?.savedAt ?? 0) > change.savedAt;
          if (!newer) this.unwritten.set(change.writer, change);
          this.failing.value = true;
        }
      }
      await this.attempt((database) => erase(database));
    });
  }

  /** Stores the project as the draft's present state, and adds `earlier` to its history. */
  save(hold: Hold, project: Project, earlier: Past[] = []): void {
    const before = this.unwritten.get(hold.writer);
    const all: Contents = new Map(before?.contents);
    const added = earlier.map(({ project, ...past }) => ({ ...past, state: stateOf(project, all) }));
    const past = [
      ...(before?.past ?? []).filter(({ id }) => !added.some((each) => each.id === id)),
      ...added,
    ];
    const state = stateOf(project, all);
    const used = new Set([state, ...past.map((each) => each.state)].flatMap(digestsOf));
    const contents = new Map([...all].filter(([digest]) => used.has(digest)));
    this.unwritten.set(hold.writer, { ...hold, savedAt: this.now(), state, past, contents });
    void this.inTurn(() => this.write());
  }

  /** The tab may be about to close. Says whether all work will outlast it. */
  secure(): boolean {
    const results = [...this.unwritten.values()].map((change) => {
      const there = this.written.get(change.writer);
      const contents = new Map([...change.contents].filter(([digest]) => !there?.has(digest)));
      return change.imported || leaveBehind({ ...change, contents });
    });
    return results.every(Boolean);
  }

  /** The newest first, deleted ones included. One that is damaged is left as it is. */
  list(): Promise<DraftRecord[]> {
    return this.inTurn(async () => {
      const stored = (await this.attempt((database) => database.getAll("drafts"))) ?? [];
      const drafts = new Map<string, DraftRecord>(stored.filter(isWhole).map((draft) => [draft.id, draft]));
      for (const change of this.unwritten.values())
        drafts.set(change.id, { createdAt: change.savedAt, ...drafts.get(change.id), ...change });
      return [...drafts.values()].sort((a, b) => b.savedAt - a.savedAt);
    });
  }

  /** The draft as the database has it. */
  stored(id: string): Promise<DraftRecord | undefined> {
    return this.inTurn(() => this.attempt((database) => database.get("drafts", id)));
  }

  /** Throws if one of its data files is missing. */
  async load(id: string): Promise<{ hold: Hold; project: Project; deleted: boolean } | undefined> {
    const stored = await this.stored(id);
    const change = [...this.unwritten.values()].find((each) => each.id === id);
    if (change) {
      const hold = { id, writer: change.writer, base: change.base, name: change.name };
      return { hold, project: await this.projectOf(change.state), deleted: false };
    }
    if (!stored || !isWhole(stored)) return undefined;
    const hold = { id, writer: newId(), base: revisionOf(stored), name: stored.name };
    this.written.set(hold.writer, new Set(digestsOf(stored.state)));
    return { hold, project: await this.projectOf(stored.state), deleted: stored.deletedAt !== undefined };
  }

  /** The newest first. */
  history(id: string): Promise<PastState[]> {
    return this.inTurn(async () => {
      const stored = await this.attempt((database) => database.getAllFromIndex("history", "draft", id));
      const waiting = [...this.unwritten.values()].flatMap((change) => (change.id === id ? change.past : []));
      const all = new Map([...(stored ?? []), ...waiting].map((past) => [past.id, past]));
      return newestFirst([...all.values()].filter(isWhole));
    });
  }

  projectOf(state: State): Promise<Project> {
    return projectFrom(state, async (digest) => {
      const change = [...this.unwritten.values()].find(({ contents }) => contents.has(digest));
      return change?.contents.get(digest) ?? (await this.database()).get("contents", digest);
    });
  }

  /** Renames or deletes a draft, or brings it back. */
  relabel(id: string, label: Label): Promise<void> {
    return this.inTurn(async () => {
      for (const change of this.unwritten.values()) if (change.id === id) Object.assign(change, label);
      await this.attempt((database) => relabel(database, id, label));
      this.onWritten?.(id);
    });
  }

  /** Removes a deleted draft for good, which may make room for work that is waiting. */
  erase(id: string): Promise<void> {
    return this.inTurn(async () => {
      for (const change of this.unwritten.values()) if (change.id === id) this.forget(change);
      await this.attempt((database) => erase(database, (draft) => draft.id === id));
      this.onWritten?.(id);
      await this.write();
    });
  }

  private async write(): Promise<void> {
    let failed = false;
    for (const change of [...this.unwritten.values()]) {
      const id = await this.attempt((database) => applyChange(database, change));
      if (id === undefined) {
        failed = true;
        continue;
      }
      this.written.set(change.writer, new Set(digestsOf(change.state)));
      if (this.unwritten.get(change.writer) === change) this.forget(change);
      if (id !== change.id) this.onForked?.(change.writer, id);
      this.onWritten?.(id);
    }
    this.failing.value = failed;
  }

  private forget(change: Change): void {
    this.unwritten.delete(change.writer);
    takeBack(change);
  }

  private database(): Promise<Database> {
    const reset = (): void => {
      this.opening = undefined;
    };
    this.opening ??= openDatabase(reset);
    this.opening.catch(reset);
    return this.opening;
  }

  /** Undefined if storage is blocked or full, or belongs to a later version. */
  private attempt<Result>(work: (database: Database) => Promise<Result>): Promise<Result | undefined> {
    return this.database()
      .then(work)
      .catch(() => undefined);
  }

  /** One thing at a time, so that a read sees every change that came before it. */
  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => undefined);
    return result;
  }
}

function isWhole({ state }: { state: unknown }): boolean {
  return v.is(StateSchema, state);
}
