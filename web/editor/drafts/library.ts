/** All the drafts, as one tab sees them: those in the database, and changes that are not there yet. */

import { signal } from "@preact/signals";
import * as v from "valibot";
import { notify } from "../../shared/notices.ts";
import type { Project } from "../project.ts";
import {
  applyChange,
  type Change,
  type Database,
  type DraftRecord,
  erase,
  forkOf,
  type Hold,
  isOvertaken,
  type Label,
  openDatabase,
  relabel,
  revisionOf,
} from "./database.ts";
import { findLeftovers, type Leftover, leaveBehind, takeBack } from "./leftovers.ts";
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
  Time,
} from "./state.ts";
import { DRAFT_WORDS } from "./words.ts";

const WholeDraft = v.object({ state: StateSchema, savedAt: Time });
const WholePast = v.object({ state: StateSchema, at: Time });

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
  /** This tab's changes, by writer. */
  private readonly unwritten = new Map<string, Change>();
  /** What the database would not take from web storage. Its writers may still be at work in other tabs. */
  private leftovers: Leftover[] = [];
  /** The data files that each writer is known to have in the database. */
  private readonly written = new Map<string, Set<string>>();
  private queue: Promise<unknown> = Promise.resolve();
  private time = 0;
  private hasToldOfUnread = false;

  /** The time, but never the same twice, and later than any draft that was loaded: a clock can be set back. */
  now(): number {
    this.time = Math.max(Date.now(), this.time + 1);
    return this.time;
  }

  /** Takes in what waits in web storage, and lets go of drafts that were deleted long ago. */
  tidy(): Promise<void> {
    return this.inTurn(async () => {
      const found = await findLeftovers(async (id) => {
        const stored = await this.attempt((database) => database.get("drafts", id));
        return v.is(WholeDraft, stored) ? stored.state : undefined;
      });
      this.leftovers = found.filter(({ change }) => !this.unwritten.has(change.writer));
      await this.write();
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
      return leaveBehind({ ...change, contents });
    });
    return results.every(Boolean) && this.leftovers.every(({ isLasting }) => isLasting);
  }

  /** The newest first, deleted ones included. One that is damaged is left as it is. */
  list(): Promise<DraftRecord[]> {
    return this.inTurn(async () => {
      const stored = this.readable(await this.attempt((database) => database.getAll("drafts")), WholeDraft);
      const drafts = new Map<string, DraftRecord>(stored.map((draft) => [draft.id, draft]));
      for (const [id, change] of this.waitingByDraft())
        drafts.set(id, { createdAt: change.savedAt, ...drafts.get(id), ...change, id });
      return [...drafts.values()].sort((a, b) => b.savedAt - a.savedAt);
    });
  }

  /** The draft as the database has it. */
  stored(id: string): Promise<DraftRecord | undefined> {
    return this.inTurn(() => this.attempt((database) => database.get("drafts", id)));
  }

  /** Throws if one of its data files is missing. */
  async load(id: string): Promise<{ hold: Hold; project: Project } | undefined> {
    const stored = await this.stored(id);
    const change = this.waitingByDraft().get(id);
    if (change) {
      const { writer, base, name } = change;
      this.time = Math.max(this.time, change.savedAt);
      const hold =
        this.unwritten.get(writer) === change
          ? { id: change.id, writer, base, name }
          : { id, writer: newId(), base: revisionOf(change), name };
      return { hold, project: await this.projectOf(change.state) };
    }
    if (!stored || this.readable([stored], WholeDraft).length === 0) return undefined;
    this.time = Math.max(this.time, stored.savedAt);
    const hold = { id, writer: newId(), base: revisionOf(stored), name: stored.name };
    this.written.set(hold.writer, new Set(digestsOf(stored.state)));
    return { hold, project: await this.projectOf(stored.state) };
  }

  /** The newest first. */
  history(id: string): Promise<PastState[]> {
    return this.inTurn(async () => {
      const stored = await this.attempt((database) => database.getAllFromIndex("history", "draft", id));
      const waiting = this.waiting().flatMap((change) => (change.id === id ? change.past : []));
      const all = new Map([...this.readable(stored, WholePast), ...waiting].map((past) => [past.id, past]));
      return newestFirst([...all.values()]);
    });
  }

  /** Throws if one of its data files is missing, unless there is an `onMissing` to be told. */
  projectOf(state: State, onMissing?: () => void): Promise<Project> {
    const find = async (digest: string): Promise<Uint8Array | undefined> =>
      this.waiting()
        .find(({ contents }) => contents.has(digest))
        ?.contents.get(digest) ?? this.attempt((database) => database.get("contents", digest));
    return projectFrom(state, find, onMissing);
  }

  /** Renames or deletes a draft, or brings it back. */
  relabel(id: string, label: Label): Promise<void> {
    return this.inTurn(async () => {
      for (const change of this.waiting()) if (change.id === id) Object.assign(change, label);
      await this.attempt((database) => relabel(database, id, label));
      this.onWritten?.(id);
    });
  }

  /** Removes a deleted draft for good, which may make room for work that is waiting. */
  erase(id: string): Promise<void> {
    return this.inTurn(async () => {
      for (const change of this.waiting()) if (change.id === id) this.forget(change);
      await this.attempt((database) => erase(database, (draft) => draft.id === id));
      this.onWritten?.(id);
      await this.write();
    });
  }

  /** The changes that are not in the database, in the order in which they go there. */
  private waiting(): Change[] {
    return [...this.leftovers.map(({ change }) => change), ...this.unwritten.values()];
  }

  /**
   * The last waiting change of each draft. Where two tabs conflict, the later gets the id that it will be
   * forked to.
   */
  private waitingByDraft(): Map<string, Change> {
    const drafts = new Map<string, Change>();
    for (const change of this.waiting()) {
      let { id } = change;
      for (let last = drafts.get(id); last && isOvertaken(change, last); last = drafts.get(id))
        id = forkOf(id, change);
      drafts.set(id, change);
    }
    return drafts;
  }

  private async write(): Promise<void> {
    let failed = false;
    for (const change of this.waiting()) {
      const id = await this.attempt((database) => applyChange(database, change));
      if (id === undefined) {
        failed = true;
        continue;
      }
      this.written.set(change.writer, new Set(digestsOf(change.state)));
      this.forget(change);
      if (id !== change.id) this.onForked?.(change.writer, id);
      this.onWritten?.(id);
    }
    this.failing.value = failed;
  }

  /** A later change by the same writer stays. */
  private forget(change: Change): void {
    this.leftovers.find((each) => each.change === change)?.remove();
    this.leftovers = this.leftovers.filter((each) => each.change !== change);
    if (this.unwritten.get(change.writer) !== change) return;
    this.unwritten.delete(change.writer);
    takeBack(change);
  }

  /** The records that are whole. The user is told, once, if there are others or if the read has failed. */
  private readable<Stored>(records: Stored[] | undefined, schema: v.GenericSchema): Stored[] {
    const whole = records?.filter((record) => v.is(schema, record)) ?? [];
    if (whole.length !== records?.length && !this.hasToldOfUnread) {
      this.hasToldOfUnread = true;
      notify(records ? DRAFT_WORDS.damaged : DRAFT_WORDS.shut, { kind: "problem" });
    }
    return whole;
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
