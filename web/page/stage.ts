/** Decides what is on the screen for each address. It knows no browser: `session.ts` joins it to one. */

import { effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { type CatalogueEntry, findEntry, menuEntry } from "../../games/index.ts";
import { type Language, type Machine, quote, type Recording } from "../../machine/index.ts";
import { isDebugging, MENU_ADDRESS, type Route, SHARED_ADDRESS, withDebug } from "../shared/address.ts";
import { dismissProblems, notify } from "../shared/notices.ts";
import { playStateOf } from "../shared/play-state.ts";
import type { Phrase } from "../shared/settings.ts";
import { addressOf } from "./address-of.ts";
import { bootRun, type PageRun } from "./boot-run.ts";
import { explain } from "./explain.ts";
import { HOSTED_NAME, type HostedEntry, isHosted } from "./hosted/entry.ts";
import { Opener, type Opening, resumed } from "./opener.ts";
import { covers, rebootShared, replayInputs } from "./runs.ts";
import { Keeper, type Stores } from "./storage/keeper.ts";
import type { SavedRun } from "./storage/saved-runs.ts";
import { WORDS } from "./words.ts";

export interface Host extends Stores {
  route: ReadonlySignal<Route>;
  language: ReadonlySignal<Language>;
  /** Changes `route` at once. */
  go(address: string, options?: { replace?: boolean }): void;
}

export class Stage {
  /** Undefined while a program loads, and when it could not. */
  readonly run = signal<PageRun | undefined>(undefined);
  readonly failure = signal<Phrase | undefined>(undefined);
  /** Somebody's own program, in the place of the menu. It is set before the stage starts, if at all. */
  readonly hosted = signal<HostedEntry | undefined>(undefined);
  readonly keeper: Keeper;
  private readonly host: Host;
  /** What is on the screen or on its way there. */
  private place: string | undefined;
  private opening: Opening | undefined;
  private loading = new AbortController();
  private withdrawOffer: (() => void) | undefined;

  constructor(host: Host) {
    this.host = host;
    this.keeper = new Keeper(host);
  }

  /** Follows the address from now on. `first` is already running, for the one that the page was opened at. */
  start(first?: PageRun): void {
    this.place = first?.entry && `program ${first.entry.id}`;
    this.run.value = first;
    effect(() => {
      const at = this.host.route.value;
      if (this.placeOf(at) !== this.place || this.opening) untracked(() => this.open(at));
    });
  }

  /** The program that has this name in an address. */
  find(id: string): CatalogueEntry | undefined {
    const isHome = id === menuEntry.id || id === HOSTED_NAME;
    return (isHome && this.hosted.peek()) || findEntry(id);
  }

  hostedOf(recording: Recording): HostedEntry | undefined {
    const hosted = this.hosted.peek();
    return hosted?.isProgramOf(recording) ? hosted : undefined;
  }

  /** If the hosted program is being shown, starts its newest version: afresh, or with the inputs of `replayed`. */
  restartHosted(replayed?: PageRun): void {
    const [entry, run, at] = [this.hosted.peek(), this.run.peek(), this.host.route.peek()];
    if (!entry || this.place === undefined) return;
    // If nothing is running, the old version may be why, so try the address again.
    if (!run && ["program", "link", "shared"].includes(at.view)) this.open(at);
    if (!isHosted(run?.entry)) return;
    this.save();
    this.withdrawOffer?.();
    void this.show(async (signal) => {
      if (!replayed) return bootRun(entry, this.host.language.peek());
      const again = await replayInputs(replayed, entry, signal);
      this.keeper.moved(replayed.machine, again.machine);
      return again;
    });
  }

  save(): void {
    const run = this.run.peek();
    if (!run || !this.keeper.hasMoved(run)) return;
    this.keeper.keep(run);
    if (this.place === this.placeOf(this.host.route.peek())) this.leaveLink();
  }

  /** A program has ended by itself. A crash, or the last screen of one that is not ours, stays to be read. */
  programEnded({ machine, entry }: PageRun): void {
    this.save();
    if (!machine.exit || !entry) return;
    if (isHosted(entry)) {
      this.withdrawOffer = notify(WORDS.ended, {
        action: { label: WORDS.startAgain, run: () => this.reset() },
      });
      return;
    }
    const { next } = machine.exit;
    this.opening = { after: entry };
    this.host.go(next === undefined ? MENU_ADDRESS : `#/${next}`, { replace: next === undefined });
  }

  /** The game that was on the screen stays the saved one until another is in play. */
  reset(): void {
    const run = this.run.peek();
    if (!run) return;
    this.save();
    this.leaveLink();
    // Its offer to start again has been taken. A way back to one of our games outlasts a second reset.
    if (isHosted(run.entry)) this.withdrawOffer?.();
    void this.show(async () => {
      const language = this.host.language.peek();
      const fresh = run.own && run.entry ? await bootRun(run.entry, language) : rebootShared(run, language);
      // Save again: the old run went on while the new one loaded.
      this.save();
      if (run.own && playStateOf(run.machine).inPlay) this.offerWayBack(run.machine.recording());
      return fresh;
    });
  }

  /** The run on the screen stays saved, as an earlier one. */
  goBackTo(other: SavedRun): void {
    const run = this.run.peek();
    const recording = run && this.keeper.loadOther(run, other);
    if (recording) this.openSaved(recording);
  }

  /** A machine learns its language when it boots, so only one with nothing to lose can follow a switch. */
  followLanguage(): void {
    const run = this.run.peek();
    if (!run?.entry || isDebugging(this.host.route.peek())) return;
    if (run.own && !playStateOf(run.machine).inPlay) this.reset();
    else notify(WORDS.keepsLanguage);
  }

  /** Shows a recording from a file. */
  openRecording(file: Recording): void {
    this.opening = { file };
    this.host.go(SHARED_ADDRESS);
  }

  setDebugging(debug: boolean): void {
    this.leaveLink();
    const at = this.host.route.peek();
    const entry = at.view === "program" && this.find(at.id);
    this.host.go(entry ? addressOf(entry, debug) : withDebug(SHARED_ADDRESS, debug));
  }

  /** The debugger has another machine for the run that was `of`. The one that it leaves stays saved. */
  replaceMachine(of: PageRun, machine: Machine): void {
    const run = this.run.peek();
    if (!run || run.machine.program !== of.machine.program || run.own !== of.own) return;
    this.save();
    if (machine !== run.machine && covers(machine, run.machine)) this.keeper.moved(run.machine, machine);
    else if (machine !== run.machine) this.keeper.branched(machine);
    this.run.value = resumed({ ...run, machine });
  }

  private placeOf(at: Route): string {
    if (at.view === "program") return `program ${this.find(at.id)?.id ?? at.id}`;
    return at.view === "link" ? `link ${at.data}` : at.view;
  }

  private open(at: Route): void {
    const how = this.opening ?? {};
    this.opening = undefined;
    const left = this.run.peek();
    this.save();
    if (left) this.keeper.leave(left);
    if (this.place !== undefined) dismissProblems();
    this.withdrawOffer?.();
    this.place = this.placeOf(at);
    this.run.value = undefined;
    void this.show(async (signal) => {
      const opener = new Opener(this.keeper, how, signal);
      if ("rest" in at) return undefined;
      if (at.view !== "program") return opener.openShared(at, (recording) => this.hostedOf(recording));
      const entry = this.find(at.id);
      return entry ? opener.openOwn(entry, this.host.language) : WORDS.noSuchProgram(quote(at.id));
    });
  }

  /** `load` gives a run, or says why there is none. */
  private async show(load: (signal: AbortSignal) => Promise<PageRun | Phrase | undefined>): Promise<void> {
    this.loading.abort();
    this.loading = new AbortController();
    const { signal } = this.loading;
    this.failure.value = undefined;
    try {
      const loaded = await load(signal);
      if (signal.aborted || !loaded) return;
      if ("machine" in loaded) this.run.value = loaded;
      else this.failure.value = loaded;
    } catch (error) {
      if (signal.aborted) return;
      this.run.value = undefined;
      this.failure.value = explain(error, this.host.route.peek());
    }
  }

  /** Opens a saved run of what is on the screen. */
  private openSaved(saved: Recording): void {
    const run = this.run.peek();
    if (!run) return;
    this.opening = { saved };
    this.host.go(run.own && run.entry ? addressOf(run.entry) : SHARED_ADDRESS);
  }

  private offerWayBack(recording: Recording): void {
    const action = { label: WORDS.backToOld, run: () => this.openSaved(recording) };
    this.withdrawOffer = notify(WORDS.newGame, { action });
  }

  /** A link names one frame. Once its run has moved on, a reload should come back to where it is now. */
  private leaveLink(): void {
    const run = this.run.peek();
    if (this.host.route.peek().view !== "link" || !run) return;
    this.keeper.keep(run);
    this.place = "shared";
    this.host.go(SHARED_ADDRESS, { replace: true });
  }
}
