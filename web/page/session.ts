/** The page's one stage, joined to the browser's address, storage and clock. */

import { signal } from "@preact/signals";
import type { Recording } from "../../machine/index.ts";
import { go, route } from "../shared/route.ts";
import { language } from "../shared/settings.ts";
import { browserStore, tabStore } from "../shared/store.ts";
import type { PageRun } from "./boot-run.ts";
import type { LiveParts } from "./hosted/start.tsx";
import { Stage } from "./stage.ts";

const AUTOSAVE_MS = { least: 1000, most: 15_000 };
/** A save stops the game for longer the longer the run is, so it may take only this share of the time. */
const AUTOSAVE_SHARE = 0.01;

export const stage = new Stage({ route, go, language, browser: browserStore, tab: tabStore });

export const liveParts = signal<LiveParts | undefined>(undefined);

/** `first` is already running, for the address that the page was opened at. */
export function startSession(first: PageRun | undefined): void {
  stage.start(first);
  setTimeout(autosave, AUTOSAVE_MS.least);
  window.addEventListener("pagehide", () => stage.save());
  window.addEventListener("storage", () => stage.keeper.changed());
  document.addEventListener("visibilitychange", () => stage.save());
}

function autosave(): void {
  const start = performance.now();
  try {
    stage.save();
  } finally {
    const wait = (performance.now() - start) / AUTOSAVE_SHARE;
    setTimeout(autosave, Math.min(Math.max(wait, AUTOSAVE_MS.least), AUTOSAVE_MS.most));
  }
}

/** Shows a recording from a file. */
export function openRecording(recording: Recording): void {
  stage.openRecording(recording);
}
