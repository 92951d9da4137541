/**
 * Games in progress, kept as recordings. The browser has the latest of each game, for when a tab is closed,
 * and a tab has the one that it is playing, so that two tabs each reload into their own. The game that
 * the latest has replaced is kept too, so that one wrong click or key loses nothing.
 */

import { signal } from "@preact/signals";
import { type Recording, validateRecording } from "../../../machine/index.ts";
import { browserStore, members, tabStore } from "../../shared/store.ts";

/** Someone else's run, from a link or a file. It never leaves the tab. */
const SHARED = "shared";

/** It changes whenever the set of saved runs may have. */
const changes = signal(0);
window.addEventListener("storage", () => changes.value++);

export function hasSavedRun(id: string): boolean {
  return changes.value >= 0 && browserStore.has(`run:${id}`);
}

export function loadRun(id: string): Recording | undefined {
  return tabStore.read(`run:${id}`, validateRecording) ?? browserStore.read(`run:${id}`, validateRecording);
}

export function saveRun(id: string, recording: Recording): void {
  const latest = peek(`run:${id}`);
  tabStore.write(`run:${id}`, recording);
  browserStore.write(`run:${id}`, recording);
  const { date } = recording.options;
  if (isGame(latest, date)) return;
  if (latest) browserStore.write(`earlier:${id}`, latest);
  else if (isGame(peek(`earlier:${id}`), date)) browserStore.remove(`earlier:${id}`);
  changes.value++;
}

/** Whether a game other than the one booted at `date` was replaced by a new game, a reset or another tab. */
export function hasEarlierRun(id: string, date: string): boolean {
  const earlier = changes.value >= 0 && peek(`earlier:${id}`);
  return Boolean(earlier && !isGame(earlier, date));
}

export function loadEarlierRun(id: string): Recording | undefined {
  const earlier = browserStore.read(`earlier:${id}`, validateRecording);
  changes.value++; // it is gone if it was damaged
  return earlier;
}

/** The tab has moved on. If it comes back, it gets the latest run from any tab. */
export function leaveRun(id: string): void {
  tabStore.remove(`run:${id}`);
}

/** The game booted at `date` is over. Any other game of the program stays. */
export function forgetRun(id: string, date: string): void {
  leaveRun(id);
  for (const name of [`run:${id}`, `earlier:${id}`]) if (isGame(peek(name), date)) browserStore.remove(name);
  changes.value++;
}

/** For a reset: the game no longer opens by itself, but it can be gone back to. */
export function retireRun(id: string, recording: Recording): void {
  forgetRun(id, recording.options.date);
  browserStore.write(`earlier:${id}`, recording);
  changes.value++;
}

/** For a run that reads well but does not replay. */
export function setRunAside(id: string, { options }: Recording): void {
  if (isGame(peek(`run:${id}`), options.date)) {
    leaveRun(id);
    browserStore.setAside(`run:${id}`);
  } else tabStore.setAside(`run:${id}`);
  changes.value++;
}

/** For a run of a revision that only a later version of the page has. */
export function leaveRunToNewer(id: string): void {
  browserStore.leaveToNewer(`run:${id}`);
}

/** A stored run, not validated: that takes too long to do at each save. */
function peek(name: string): Partial<Recording> | undefined {
  return browserStore.read(name, members);
}

/** Games are told apart by the time at which they were booted. */
function isGame(recording: Partial<Recording> | undefined, date: string): boolean {
  return recording?.options?.date === date;
}

export function loadSharedRun(): Recording | undefined {
  return tabStore.read(SHARED, validateRecording);
}

export function saveSharedRun(recording: Recording): void {
  tabStore.write(SHARED, recording);
}
