/**
 * Drafts in the browser's storage. Each is an item of its own, and its drive another, so that one which is
 * damaged or too large takes nothing else with it.
 */

import * as v from "valibot";
import { browserStore, tabStore } from "../shared/store.ts";
import { type Project, packDrive, Sources, unpackDrive } from "./project.ts";

const DRAFT = "draft:";
const DRIVE = "draft-drive:";
const CURRENT = "current-draft";
const LAST_DATE = 8.64e15;

const Stored = v.object({
  ...Sources.entries,
  savedAt: v.pipe(v.number(), v.minValue(0), v.maxValue(LAST_DATE)),
});

export type DraftSummary = v.InferOutput<typeof Stored> & { id: string };

/** The items that would be gone if this tab were closed. */
const atRisk = new Set<string>();

// It outlasts the editor, as the items do.
window.addEventListener("beforeunload", (event) => {
  if (atRisk.size > 0) event.preventDefault();
});

/** The tab's own storage has room of its own, and carries what did not fit over a reload. */
function write(name: string, data: unknown): void {
  if (browserStore.write(name, data)) {
    tabStore.remove(name);
    atRisk.delete(name);
  } else {
    tabStore.write(name, data);
    atRisk.add(name);
  }
}

function read<Value>(name: string, check: (data: unknown) => Value): Value | undefined {
  const overflow = tabStore.read(name, check);
  if (overflow) atRisk.add(name);
  return overflow ?? browserStore.read(name, check);
}

function remove(name: string): void {
  browserStore.remove(name);
  tabStore.remove(name);
  atRisk.delete(name);
}

function summary(id: string): DraftSummary | undefined {
  const stored = read(DRAFT + id, (data) => v.parse(Stored, data));
  return stored && { ...stored, id };
}

/** The newest first. */
export function listDrafts(): DraftSummary[] {
  const names = new Set([...browserStore.names(DRAFT), ...tabStore.names(DRAFT)]);
  return [...names]
    .flatMap((name) => summary(name.slice(DRAFT.length)) ?? [])
    .sort((a, b) => b.savedAt - a.savedAt);
}

export function deleteDraft(id: string): void {
  remove(DRAFT + id);
  remove(DRIVE + id);
}

/** One tab's hold on a draft. */
export class Draft {
  id = newId();
  /** What this tab last read or wrote, and the time on it. */
  private known: { project: Project; savedAt: number } | undefined;

  static load(id: string): { draft: Draft; project: Project } | undefined {
    const stored = summary(id);
    if (!stored) return undefined;
    const { files, pace, delayScale, savedAt } = stored;
    const project = { files, pace, delayScale, drive: read(DRIVE + id, unpackDrive) ?? new Map() };
    const draft = new Draft();
    draft.id = id;
    draft.known = { project, savedAt };
    return { draft, project };
  }

  /** The one that this tab had open, or else the newest. */
  static latest(): ReturnType<typeof Draft.load> {
    const own = tabStore.read(CURRENT, (data) => v.parse(v.string(), data));
    return Draft.load(own ?? "") ?? Draft.load(listDrafts()[0]?.id ?? "");
  }

  /** Whether all of it will outlast the tab. */
  get isSafe(): boolean {
    return !atRisk.has(DRAFT + this.id) && !atRisk.has(DRIVE + this.id);
  }

  makeCurrent(): void {
    tabStore.write(CURRENT, this.id);
  }

  /** If another tab has changed the draft, that stays as it is and this becomes a new one. Says if it did. */
  save(project: Project): { forked: boolean } {
    const stored = summary(this.id);
    const forked = stored !== undefined && stored.savedAt !== this.known?.savedAt;
    if (forked) this.id = newId();
    if (forked || !stored) this.known = undefined;
    if (project === this.known?.project && this.isSafe) return { forked };
    const { drive, ...sources } = project;
    const savedAt = Math.max(Date.now(), (this.known?.savedAt ?? 0) + 1);
    write(DRAFT + this.id, { ...sources, savedAt });
    if (drive.size === 0) remove(DRIVE + this.id);
    else if (drive !== this.known?.project.drive) write(DRIVE + this.id, packDrive(drive));
    this.known = { project, savedAt };
    return { forked };
  }
}

function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).reduce((id, part) => id + part.toString(36), "");
}
