/** Makes the run that an address stands for, out of what is saved or has been received. */

import type { ReadonlySignal } from "@preact/signals";
import { type CatalogueEntry, catalogue, menuEntry } from "../../games/index.ts";
import { type Language, NewerRecordingError, type Recording, RecordingError } from "../../machine/index.ts";
import type { Route } from "../shared/address.ts";
import { because, notify } from "../shared/notices.ts";
import { playStateOf } from "../shared/play-state.ts";
import type { Phrase } from "../shared/settings.ts";
import { bootRun, type PageRun } from "./boot-run.ts";
import { isHosted } from "./hosted/entry.ts";
import { replayRun } from "./runs.ts";
import { type Keeper, SHARED } from "./storage/keeper.ts";
import { WORDS } from "./words.ts";

/** How an address is to be opened, where that is not with what was last saved for it. */
export interface Opening {
  /** A saved run that the user chose. */
  saved?: Recording;
  file?: Recording;
  /** The program that has just ended, for the menu to come back to. */
  after?: CatalogueEntry;
}

/** A game in its own pause needs no second one, which would take a second key to end. */
export function resumed(run: PageRun): PageRun {
  return { ...run, startsPaused: run.entry !== menuEntry && !playStateOf(run.machine).paused };
}

export class Opener {
  private readonly keeper: Keeper;
  private readonly how: Opening;
  /** It is aborted when the user has gone elsewhere. */
  private readonly signal: AbortSignal;

  constructor(keeper: Keeper, how: Opening, signal: AbortSignal) {
    this.keeper = keeper;
    this.how = how;
    this.signal = signal;
  }

  /** The user's saved game of a program, or else a new one. */
  async openOwn(entry: CatalogueEntry, language: ReadonlySignal<Language>): Promise<PageRun> {
    const { how } = this;
    const recording = how.saved ?? this.keeper.loadLatest(entry.id);
    const run = recording && (await this.resume(entry, recording));
    if (run) {
      // Save the chosen run at once, so that a reload comes back to it.
      if (how.saved && playStateOf(run.machine).inPlay) this.keeper.keep(run);
      return run;
    }
    const fresh = await bootRun(entry, language.peek());
    if (entry === menuEntry && how.after) {
      // The space skips the power-on screen, and the Downs select the program that has just ended.
      fresh.machine.keyboard.type(` ${"{Down}".repeat(Math.max(catalogue.indexOf(how.after), 0))}`);
      // Take those keys before the menu is shown. If the user's key came first, the space would choose a
      // program.
      fresh.machine.runUntilIdle();
    }
    return fresh;
  }

  private async resume(entry: CatalogueEntry, recording: Recording): Promise<PageRun | undefined> {
    try {
      const { run, differs } = await replayRun(recording, { entry, own: true }, this.signal);
      this.keeper.opened(run, recording);
      // A built-in game must replay exactly. A developer's program may have been edited, so it goes on with a
      // notice.
      if (differs && isHosted(entry)) notify(WORDS.changedSinceSaved, { kind: "problem" });
      if (!differs || isHosted(entry)) return resumed(run);
    } catch (error) {
      if (!(error instanceof RecordingError)) throw error;
      if (error instanceof NewerRecordingError) {
        this.keeper.leaveToNewer(entry.id, recording);
        return undefined;
      }
    }
    this.keeper.setAside(entry.id, recording);
    return undefined;
  }

  /** A run from a link or a file, or the one that this tab had from either. */
  async openShared(
    at: Route,
    entryOf: (recording: Recording) => CatalogueEntry | undefined,
  ): Promise<PageRun | Phrase> {
    const { how, signal } = this;
    const { readLink } = await import("./exchange.ts");
    const received = at.view === "link" ? readLink(at.data) : how.file;
    const recording = received ?? how.saved ?? this.keeper.loadLatest(SHARED);
    if (!recording) return WORDS.nothingShared;
    const { run, differs } = await replayRun(recording, { entry: entryOf(recording), own: false }, signal);
    if (differs) notify(because(WORDS.differs, differs), { kind: "problem" });
    if (received) this.keeper.received(run);
    else this.keeper.opened(run, recording);
    if (how.file || how.saved) this.keeper.keep(run, recording);
    return received ? run : resumed(run);
  }
}
