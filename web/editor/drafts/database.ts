/** Drafts in IndexedDB. Each change is one transaction, and may be applied twice. docs/recordings.md has the format. */

import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import { DELETED_DAYS, surplus } from "./limits.ts";
import { type Contents, digestsOf, newId, type PastState, type State, sameState } from "./state.ts";

const DAY_MS = 86_400_000;

export interface DraftRecord {
  id: string;
  /** The name that the user chose, or that of the folder it was opened from. */
  name?: string;
  createdAt: number;
  savedAt: number;
  deletedAt?: number;
  /** The `writer` of the `Hold` that saved it last. */
  writer: string;
  state: State;
}

/** A draft as one tab has it open. `writer` is new at each opening, and tells this tab's saves from another's. */
export interface Hold {
  id: string;
  writer: string;
  /** The revision that it opened. */
  base?: string;
  name?: string;
}

export interface Change extends Hold {
  savedAt: number;
  state: State;
  past: PastState[];
  contents: Contents;
  /** It comes from release 0.1.0's web storage, which kept no history. */
  imported?: boolean;
}

interface Schema extends DBSchema {
  drafts: { key: string; value: DraftRecord & { digests: string[] }; indexes: { digests: string } };
  history: {
    key: [draft: string, id: string];
    value: PastState & { draft: string; digests: string[] };
    indexes: { draft: string; digests: string };
  };
  contents: { key: string; value: Uint8Array };
}

const STORES = ["drafts", "history", "contents"] as const;
export type Database = IDBPDatabase<Schema>;
type Transaction = IDBPTransaction<Schema, typeof STORES, "readwrite">;

/** After `onClosed`, it has to be opened again. */
export async function openDatabase(onClosed: () => void): Promise<Database> {
  const database = await openDB<Schema>("mode12h", 1, {
    upgrade(created) {
      const drafts = created.createObjectStore("drafts", { keyPath: "id" });
      drafts.createIndex("digests", "digests", { multiEntry: true });
      const history = created.createObjectStore("history", { keyPath: ["draft", "id"] });
      history.createIndex("digests", "digests", { multiEntry: true });
      history.createIndex("draft", "draft");
      created.createObjectStore("contents");
    },
    // A later version of the page is waiting to upgrade it.
    blocking() {
      database.close();
      onClosed();
    },
    terminated: onClosed,
  });
  return database;
}

type Revision = Pick<DraftRecord, "writer" | "savedAt">;

export function revisionOf({ writer, savedAt }: Revision): string {
  return `${writer} ${savedAt}`;
}

/** Whether somebody else has written the draft since the hold last saw it. */
export function isOvertaken(hold: Hold, stored: Revision): boolean {
  return stored.writer !== hold.writer && revisionOf(stored) !== hold.base;
}

/** The draft that a change goes to if it has been overtaken in the draft `id`. */
export function forkOf(id: string, { writer }: Hold): string {
  return `${id}-${writer}`;
}

async function transact<Result>(
  database: Database,
  work: (transaction: Transaction) => Promise<Result>,
): Promise<Result> {
  const transaction = database.transaction(STORES, "readwrite");
  const working = work(transaction).catch((error) => {
    // If a request failed, the transaction has been aborted already.
    if (!transaction.error) transaction.abort();
    throw error;
  });
  return (await Promise.all([working, transaction.done]))[0];
}

/** Returns the draft's id. That is a new one if another tab has changed the draft, which then stays as it is. */
export function applyChange(database: Database, change: Change): Promise<string> {
  return transact(database, async (transaction) => {
    const drafts = transaction.objectStore("drafts");
    let { id, savedAt, past } = change;
    let stored = await drafts.get(id);
    while (stored && isOvertaken(change, stored)) {
      id = forkOf(id, change);
      stored = await drafts.get(id);
    }
    if (!stored && id !== change.id) past = [...(await historyOf(transaction, change.id)), ...past];
    if (stored && change.imported) {
      if (sameState(stored.state, change.state)) return id;
      past = [{ id: newId(), at: Date.now(), reason: "old-tab", state: stored.state }];
      savedAt = Math.max(savedAt, stored.savedAt + 1);
    }
    if (stored?.writer === change.writer && stored.savedAt >= savedAt) return id;

    const { writer, state } = change;
    const { name = change.name, createdAt = savedAt } = stored ?? {};
    await drafts.put({ id, name, createdAt, savedAt, writer, state, digests: digestsOf(state) });
    const contents = transaction.objectStore("contents");
    const there = new Set(stored?.digests);
    // All are asked for at once: beside a busy run, each answer that is waited for takes a frame.
    const added = [...change.contents].filter(([digest]) => !there.has(digest));
    const found = await Promise.all(added.map(([digest]) => contents.getKey(digest)));
    await Promise.all(added.map(async ([digest, bytes], i) => found[i] ?? contents.put(bytes, digest)));
    const dropped = past.length > 0 ? await addToHistory(transaction, id, past) : [];
    const kept = new Set(digestsOf(state));
    await release(transaction, [...dropped, ...[...there].filter((digest) => !kept.has(digest))]);
    return id;
  });
}

function historyOf(transaction: Transaction, id: string): Promise<Schema["history"]["value"][]> {
  return transaction.objectStore("history").index("draft").getAll(id);
}

/** Returns the digests in the states that had to go. */
async function addToHistory(transaction: Transaction, draft: string, past: PastState[]): Promise<string[]> {
  const history = transaction.objectStore("history");
  for (const each of past) await history.put({ ...each, draft, digests: digestsOf(each.state) });
  const dropped = surplus(await historyOf(transaction, draft));
  for (const { id } of dropped) await history.delete([draft, id]);
  return dropped.flatMap(({ digests }) => digests);
}

/** Deletes those of the data files that no state has any more. */
async function release(transaction: Transaction, digests: string[]): Promise<void> {
  for (const digest of new Set(digests)) {
    const user =
      (await transaction.objectStore("drafts").index("digests").getKey(digest)) ??
      (await transaction.objectStore("history").index("digests").getKey(digest));
    if (user === undefined) await transaction.objectStore("contents").delete(digest);
  }
}

export type Label = Pick<DraftRecord, "name" | "deletedAt">;

export function relabel(database: Database, id: string, label: Label): Promise<void> {
  return transact(database, async (transaction) => {
    const stored = await transaction.objectStore("drafts").get(id);
    if (stored) await transaction.objectStore("drafts").put({ ...stored, ...label });
  });
}

/** Removes, with their history, the deleted drafts that `isDue` picks: by default, those whose time is up. */
export function erase(
  database: Database,
  isDue = (draft: DraftRecord): boolean => Date.now() - Number(draft.deletedAt) > DELETED_DAYS * DAY_MS,
): Promise<void> {
  return transact(database, async (transaction) => {
    for (const draft of await transaction.objectStore("drafts").getAll()) {
      if (draft.deletedAt === undefined || !isDue(draft)) continue;
      const history = await historyOf(transaction, draft.id);
      for (const { id } of history) await transaction.objectStore("history").delete([draft.id, id]);
      await transaction.objectStore("drafts").delete(draft.id);
      await release(transaction, [...draft.digests, ...history.flatMap(({ digests }) => digests)]);
    }
  });
}
