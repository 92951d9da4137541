/** A project as it is stored. Data files are named by their digest, so that all states share those that are the same. */

import * as v from "valibot";
import { sha256 } from "../../../tools/formats/index.ts";
import { DebugSetup, type Project, Sources } from "../project.ts";

/** Whatever else a project has is stored as it is, so a new member needs no more than to be JSON. */
export type State = Omit<Project, "drive"> & { drive: [name: string, digest: string, size: number][] };

/** Data files by their digest. */
export type Contents = Map<string, Uint8Array>;

/** What came after a state, and so sent it to the history. */
export type Reason = "typing" | "cut" | "paste" | "open" | "delete" | "restore" | "run" | "trial" | "old-tab";

export interface PastState {
  id: string;
  /** In milliseconds since 1970. */
  at: number;
  reason: Reason;
  state: State;
}

const LAST_DATE = 8.64e15;
export const Time = v.pipe(v.number(), v.minValue(0), v.maxValue(LAST_DATE));

export const StateSchema = v.looseObject({
  ...Sources.entries,
  ...DebugSetup.entries,
  drive: v.array(v.tuple([v.string(), v.string(), v.number()])),
});

/** A project's bytes are never changed in place, so each file is digested once. */
const digests = new WeakMap<Uint8Array, string>();

/** Adds the project's data files to `contents`. */
export function stateOf({ drive, ...rest }: Project, contents: Contents = new Map()): State {
  const entries = [...drive].map(([name, bytes]): State["drive"][number] => {
    const digest = digests.get(bytes) ?? sha256(bytes);
    digests.set(bytes, digest);
    contents.set(digest, bytes);
    return [name, digest, bytes.length];
  });
  return { ...rest, drive: entries };
}

export async function projectFrom(
  { drive, ...rest }: State,
  find: (digest: string) => Promise<Uint8Array | undefined>,
  onMissing = (name: string): void => {
    throw new Error(`${name} is missing from the browser's storage`);
  },
): Promise<Project> {
  const found = await Promise.all(drive.map(([, digest]) => find(digest)));
  const files = drive.flatMap(([name, digest], i): [string, Uint8Array][] => {
    const bytes = found[i];
    if (bytes) digests.set(bytes, digest);
    else onMissing(name);
    return bytes ? [[name, bytes]] : [];
  });
  return { ...rest, drive: new Map(files) };
}

export function digestsOf({ drive }: State): string[] {
  return drive.map(([, digest]) => digest);
}

export function sameState(a: State, b: State): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).reduce((id, part) => id + part.toString(36), "");
}
