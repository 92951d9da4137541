/** Decides what is on the screen for each address, and sees that no game is lost on the way. */

import { effect, signal, untracked } from "@preact/signals";
import { type CatalogueEntry, catalogue, findEntry, menuEntry } from "../../games/index.ts";
import {
  type Machine,
  NewerRecordingError,
  quote,
  type Recording,
  RecordingError,
} from "../../machine/index.ts";
import type { LinkError } from "../../tools/formats/index.ts";
import type { Route } from "../shared/address.ts";
import { because, isCancellation, notify } from "../shared/notices.ts";
import { go, MENU_ADDRESS, route, SHARED_ADDRESS } from "../shared/route.ts";
import { language, type Phrase } from "../shared/settings.ts";
import { SHARED_WORDS } from "../shared/words.ts";
import { bootRun, type PageRun } from "./boot-run.ts";
import { isInProgress, rebootShared, replayRun } from "./runs.ts";
import * as saved from "./storage/runs.ts";
import { saveDrive } from "./storage/save-drive.ts";
import { WORDS } from "./words.ts";

const AUTOSAVE_MS = { least: 1000, most: 15_000 };
/** A save stops the game for longer the longer the run is, so it may take only this share of the time. */
const AUTOSAVE_SHARE = 0.01;

/** Undefined while a program loads, and when it could not. */
export const run = signal<PageRun | undefined>(undefined);
export const failure = signal<Phrase | undefined>(undefined);

/** What is on the screen or on its way there: a program's id, a link, or "shared". */
let place: string | undefined;
let loading = new AbortController();
/** How the next address is to be opened, if not from storage. */
let pending: "fresh" | Recording | undefined;
/** The program that has just ended, for the menu to come back to. */
let justEnded: CatalogueEntry | undefined;
/** The run as it was last stored, so that a tab which only stands open stores nothing. */
let stored = "";
let withdrawOffer: (() => void) | undefined;

const stamp = ({ reached, inputs }: Machine): string => `${reached} ${inputs.log.length}`;

function placeOf(at: Route): string {
  if (at.view === "program") return `program ${at.id}`;
  if (at.view === "link") return `link ${at.data}`;
  return at.view;
}

/** `first` is already running, for the address that the page was opened at. */
export function startSession(first: PageRun | undefined): void {
  if (first?.entry) {
    place = `program ${first.entry.id}`;
    run.value = first;
  }
  effect(() => {
    const at = route.value;
    if (placeOf(at) !== place || pending) untracked(() => open(at));
  });
  setTimeout(autosave, AUTOSAVE_MS.least);
  window.addEventListener("pagehide", save);
  document.addEventListener("visibilitychange", save);
}

function autosave(): void {
  const start = performance.now();
  try {
    save();
  } finally {
    const wait = (performance.now() - start) / AUTOSAVE_SHARE;
    setTimeout(autosave, Math.min(Math.max(wait, AUTOSAVE_MS.least), AUTOSAVE_MS.most));
  }
}

function open(at: Route): void {
  const how = pending;
  pending = undefined;
  const left = run.peek();
  save();
  if (left?.own && left.entry) saved.leaveRun(left.entry.id);
  place = placeOf(at);
  run.value = undefined;
  withdrawOffer?.();
  void show(async (signal) => {
    if (at.view === "program") return openOwn(at.id, how, signal);
    return at.view === "edit" ? undefined : openShared(at, how, signal);
  });
}

async function show(load: (signal: AbortSignal) => Promise<PageRun | undefined>): Promise<void> {
  loading.abort();
  loading = new AbortController();
  const { signal } = loading;
  failure.value = undefined;
  try {
    const loaded = await load(signal);
    if (signal.aborted || !loaded) return;
    stored = stamp(loaded.machine);
    run.value = loaded;
  } catch (error) {
    if (signal.aborted) return;
    run.value = undefined;
    failure.value = explain(error);
  }
}

function explain(error: unknown): Phrase {
  if (isCancellation(error)) return WORDS.cancelled;
  if (route.peek().view !== "link") return because(WORDS.cannotStart, error);
  // Not `instanceof`: the class loads on demand.
  const { reason } = error as Partial<LinkError>;
  if (reason) return reason === "broken" ? WORDS.brokenLink : WORDS.oversizedLink;
  return because(SHARED_WORDS.badLink, error);
}

async function openOwn(id: string, how: typeof pending, signal: AbortSignal): Promise<PageRun | undefined> {
  const entry = findEntry(id);
  if (!entry) {
    failure.value = WORDS.noSuchProgram(quote(id));
    return undefined;
  }
  const recording = typeof how === "object" ? how : saved.loadRun(id);
  if (recording && how !== "fresh")
    return (await resume(entry, recording, signal)) ?? bootRun(entry, language.peek());
  if (recording) offerWayBack(entry, recording);
  const fresh = await bootRun(entry, language.peek());
  if (entry === menuEntry && how === "fresh" && justEnded) {
    // A key skips the power-on screen, and the rest put the bar back where it was.
    fresh.machine.keyboard.type(` ${"{Down}".repeat(Math.max(catalogue.indexOf(justEnded), 0))}`);
    // Before it is shown: a key of the user's that came first would turn the space into a choice.
    fresh.machine.runUntilIdle();
  }
  return fresh;
}

async function resume(
  entry: CatalogueEntry,
  recording: Recording,
  signal: AbortSignal,
): Promise<PageRun | undefined> {
  const program = await entry.load();
  try {
    const { run, differs } = await replayRun(recording, { program, own: true }, signal);
    if (!differs) return run;
  } catch (error) {
    if (!(error instanceof RecordingError)) throw error;
    if (error instanceof NewerRecordingError) {
      saved.leaveRunToNewer(entry.id);
      return undefined;
    }
  }
  saved.setRunAside(entry.id, recording);
  return undefined;
}

async function openShared(at: Route, how: typeof pending, signal: AbortSignal): Promise<PageRun | undefined> {
  const { readLink } = await import("./exchange.ts");
  const recording =
    at.view === "link" ? readLink(at.data) : typeof how === "object" ? how : saved.loadSharedRun();
  if (!recording) {
    failure.value = WORDS.nothingShared;
    return undefined;
  }
  const { run, differs } = await replayRun(recording, { own: false }, signal);
  if (differs) notify(because(WORDS.differs, differs), { kind: "problem" });
  if (typeof how === "object") saved.saveSharedRun(recording);
  return run;
}

function offerWayBack(entry: CatalogueEntry, recording: Recording): void {
  const action = { label: WORDS.backToOld, run: () => goBackTo(entry, recording) };
  withdrawOffer = notify(WORDS.newGame, { action });
}

/** The two games change places: the one on the screen becomes the earlier one. */
export function goBackTo(entry: CatalogueEntry, recording = saved.loadEarlierRun(entry.id)): void {
  if (!recording) return;
  pending = recording;
  go(`#/${entry.id}`);
  saved.saveRun(entry.id, recording);
}

function save(): void {
  const current = run.peek();
  if (!current || stamp(current.machine) === stored) return;
  const { machine, entry, own } = current;
  if (own && entry) {
    saveDrive(entry, machine.files, machine.settings.files);
    if (isInProgress(current)) saved.saveRun(entry.id, machine.recording());
  } else {
    saved.saveSharedRun(machine.recording());
    if (place === placeOf(route.peek())) leaveLink();
  }
  stored = stamp(machine);
}

/** A link names one frame. Once its run has moved on, a reload should come back to where it is now. */
function leaveLink(): void {
  const current = run.peek();
  if (route.peek().view !== "link" || !current) return;
  saved.saveSharedRun(current.machine.recording());
  place = "shared";
  go(SHARED_ADDRESS, { replace: true });
}

/** A program has ended by itself. A crash, or the last screen of a C program, stays to be read. */
export function programEnded({ machine, entry, own }: PageRun): void {
  save();
  if (!machine.exit || !entry) return;
  if (own) saved.forgetRun(entry.id, machine.settings.date);
  const { next } = machine.exit;
  pending = "fresh";
  justEnded = entry;
  if (next === undefined) go(MENU_ADDRESS, { replace: true });
  else go(`#/${next}`);
}

export function reset(): void {
  const current = run.peek();
  if (!current) return;
  const { entry, own, machine } = current;
  save();
  if (!own || !entry) {
    leaveLink();
    void show(async () => rebootShared(current));
    return;
  }
  void show(async () => {
    const fresh = await bootRun(entry, language.peek());
    if (isInProgress(current)) {
      save();
      const recording = machine.recording();
      saved.retireRun(entry.id, recording);
      offerWayBack(entry, recording);
    }
    return fresh;
  });
}

/** A machine learns its language when it boots, so only one with nothing to lose can follow a switch. */
export function followLanguage(): void {
  const current = run.peek();
  if (!current?.entry || isDebugging(route.peek())) return;
  if (current.own && !isInProgress(current)) reset();
  else notify(WORDS.keepsLanguage);
}

/** Shows a recording from a file. */
export function openRecording(recording: Recording): void {
  pending = recording;
  go(SHARED_ADDRESS);
}

export function isDebugging(at: Route): boolean {
  return "debug" in at && at.debug;
}

export function setDebugging(debug: boolean): void {
  leaveLink();
  const at = route.peek();
  const address = at.view === "program" ? `#/${at.id}` : SHARED_ADDRESS;
  if (debug) go(`${address}/debug`);
  else go(address === `#/${menuEntry.id}` ? MENU_ADDRESS : address);
}

/** Going on from the past in the debugger makes a new machine for the same run. */
export function replaceMachine(of: PageRun, machine: Machine): void {
  if (run.peek()?.machine.program !== of.machine.program || run.peek()?.own !== of.own) return;
  run.value = { ...of, machine, startsPaused: of.entry !== menuEntry };
}
