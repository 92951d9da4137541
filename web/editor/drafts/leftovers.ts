/**
 * Work that waits in web storage to be moved to the database: the drafts of version 1, and changes that a
 * closing tab had no time to write. An item is removed only once the database has it, so the move may be cut short.
 */

import * as v from "valibot";
import { fromBase64, toBase64 } from "../../../machine/index.ts";
import { browserStore, tabStore } from "../../shared/store.ts";
import { Sources, unpackDrive } from "../project.ts";
import type { Change } from "./database.ts";
import { type Contents, type State, StateSchema, stateOf, Time } from "./state.ts";

const OLD_DRAFT = "draft:";
const OLD_DRIVE = "draft-drive:";
const UNSAVED = "unsaved-draft:";

const OldDraft = v.object({ ...Sources.entries, savedAt: Time });
const Unsaved = v.looseObject({
  id: v.string(),
  writer: v.string(),
  savedAt: Time,
  state: StateSchema,
  past: v.array(v.looseObject({ id: v.string(), at: Time, reason: v.string(), state: StateSchema })),
  contents: v.array(v.tuple([v.string(), v.string()])),
});

type Store = typeof browserStore;

export interface Leftover {
  change: Change;
  /** Whether it will outlast this tab. */
  isLasting: boolean;
  /** Call once it is in the database. */
  remove(): void;
}

/** Its items are not removed if a tab has written one of them in the meantime. */
function leftover(change: Change, store: Store, names: string[]): Leftover {
  const look = (): string => JSON.stringify(names.map((name) => store.read(name, (data) => data)));
  const seen = look();
  function remove(): void {
    if (look() === seen) for (const name of names) store.remove(name);
  }
  return { change, isLasting: store === browserStore, remove };
}

/**
 * Version 1 put what did not fit in the tab's own storage, which then counts before the browser's. The browser's
 * half may have been `moved` to the database already, by another tab or before a reload.
 */
function oldDraft(id: string, stores: Store[], moved?: State): Leftover[] {
  const read = <Value>(name: string, check: (data: unknown) => Value): Value | undefined =>
    stores.map((store) => store.read(name, check)).find(Boolean);
  const draft =
    read(OLD_DRAFT + id, (data) => v.parse(OldDraft, data)) ?? (moved && { ...moved, savedAt: Date.now() });
  if (!draft) return [];
  const { savedAt, ...sources } = draft;
  const drive = read(OLD_DRIVE + id, unpackDrive);
  const contents: Contents = new Map();
  const state = stateOf({ ...sources, drive: drive ?? new Map() }, contents);
  if (moved && !drive) state.drive = moved.drive;
  const change = { id, writer: `old${id}`, savedAt, state, past: [], contents, imported: true };
  return [leftover(change, stores[0], [OLD_DRAFT + id, OLD_DRIVE + id])];
}

function oldIds(store: Store, prefixes: string[]): string[] {
  return [
    ...new Set(prefixes.flatMap((prefix) => store.names(prefix).map((name) => name.slice(prefix.length)))),
  ];
}

function unsaved(store: Store, name: string): Leftover[] {
  const change = store.read(name, (data) => {
    v.assert(Unsaved, data);
    const contents = new Map(data.contents.map(([digest, text]) => [digest, fromBase64(text)]));
    return { ...data, contents } as Change;
  });
  return change ? [leftover(change, store, [name])] : [];
}

/** In the order in which they are to be applied. `stateIn` looks for a draft in the database. */
export async function findLeftovers(
  stateIn: (id: string) => Promise<State | undefined>,
): Promise<Leftover[]> {
  const found = oldIds(browserStore, [OLD_DRAFT]).flatMap((id) => oldDraft(id, [browserStore]));
  for (const id of oldIds(tabStore, [OLD_DRAFT, OLD_DRIVE])) {
    const moved = browserStore.has(OLD_DRAFT + id) ? undefined : await stateIn(id);
    found.push(...oldDraft(id, [tabStore, browserStore], moved));
  }
  const changes = [browserStore, tabStore].flatMap((store) =>
    store.names(UNSAVED).flatMap((name) => unsaved(store, name)),
  );
  return [...found, ...changes.sort((a, b) => a.change.savedAt - b.change.savedAt)];
}

/** More than any browser's web storage holds. Encoding so much would only freeze the page. */
const HOPELESS_BYTES = 10 * 2 ** 20;

/** Unlike the database, web storage is written at once. Says whether the change will outlast the tab. */
export function leaveBehind(change: Change): boolean {
  if ([...change.contents.values()].reduce((sum, { length }) => sum + length, 0) > HOPELESS_BYTES)
    return false;
  const name = UNSAVED + change.writer;
  const data = {
    ...change,
    contents: [...change.contents].map(([digest, bytes]) => [digest, toBase64(bytes)]),
  };
  if (browserStore.write(name, data)) return true;
  tabStore.write(name, data);
  return false;
}

export function takeBack({ writer }: Change): void {
  for (const store of [browserStore, tabStore]) store.remove(UNSAVED + writer);
}
