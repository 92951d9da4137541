/** Keeps the runs of one tab: which are worth storing, where they go, and what each of them may write over. */

import { signal } from "@preact/signals";
import { type Machine, type Recording, validateRecording } from "../../../machine/index.ts";
import { playStateOf } from "../../shared/play-state.ts";
import type { Store } from "../../shared/store.ts";
import type { PageRun } from "../boot-run.ts";
import { isHosted } from "../hosted/entry.ts";
import { saveHostedDrive } from "./hosted-drive.ts";
import { saveDrive } from "./save-drive.ts";
import { type SavedRun, SavedRuns } from "./saved-runs.ts";

/** In place of a program's id: someone else's run, from a link or a file. It never leaves the tab. */
export const SHARED = "shared";

export interface Stores {
  browser: Store;
  /** It has a copy of the game that this tab is playing, so that two tabs each reload into their own. */
  tab: Store;
}

const stampOf = ({ reached, inputs }: Machine): string => `${reached} ${inputs.log.length}`;
const idOf = ({ own, entry }: PageRun): string => (own && entry ? entry.id : SHARED);

export class Keeper {
  private readonly stores: Stores;
  /** How far each machine was when it was last looked at, and the checksum of what is stored for it. */
  private readonly kept = new WeakMap<Machine, { stamp: string; checksum?: string }>();
  /**
   * The last link or file, how many inputs it came with, and the checksum of its stored copy while it has no
   * more.
   */
  private unplayed: { machine: Machine; inputs: number; checksum?: string } | undefined;
  /** It changes whenever the lists of saved runs may have. */
  private readonly changes = signal(0);

  constructor(stores: Stores) {
    this.stores = stores;
  }

  /** Has the lists drawn again. Call it when another tab has stored something. */
  changed(): void {
    this.changes.value = this.changes.peek() + 1;
  }

  hasGame(id: string): boolean {
    this.changes.value;
    return this.stores.browser.has(`run:${id}`);
  }

  /** The saved runs that could be gone back to from this one. */
  others(run: PageRun): SavedRun[] {
    this.changes.value;
    const own = this.kept.get(run.machine)?.checksum;
    return this.runsOf(idOf(run))
      .all()
      .filter(({ checksum }) => checksum !== own);
  }

  /** What an address opens. */
  loadLatest(id: string): Recording | undefined {
    return this.stores.tab.read(`run:${id}`, validateRecording) ?? this.runsOf(id).load();
  }

  loadOther(run: PageRun, { name }: SavedRun): Recording | undefined {
    const recording = this.runsOf(idOf(run)).load(name);
    this.changed(); // it is gone if it was damaged
    return recording;
  }

  /** Notes a run that was just opened. Nothing is stored until it moves on, and then it replaces `from`. */
  opened({ machine }: PageRun, from?: Recording): void {
    this.kept.set(machine, { stamp: stampOf(machine), checksum: from?.checksum });
  }

  /** A link or a file takes the place of the one that was opened before it, unless the user has played that on. */
  received({ machine }: PageRun): void {
    this.kept.set(machine, { stamp: stampOf(machine), checksum: this.unplayed?.checksum });
    this.unplayed = { machine, inputs: machine.inputs.log.length, checksum: this.unplayed?.checksum };
  }

  /** The debugger has made the same run again on another machine. */
  moved(from: Machine, to: Machine): void {
    this.kept.set(to, { stamp: "", checksum: this.kept.get(from)?.checksum });
  }

  /** The debugger has gone over to another branch, which is to be saved as it is. */
  branched(to: Machine): void {
    this.moved(to, to);
  }

  hasMoved({ machine }: PageRun): boolean {
    return this.kept.get(machine)?.stamp !== stampOf(machine);
  }

  /** A game is saved while it says that it is in play, and forgotten when it is over. A shared run is saved whole. */
  keep(run: PageRun, asOpened?: Recording): void {
    const { machine, entry } = run;
    const id = idOf(run);
    let checksum = this.kept.get(machine)?.checksum;
    if (isHosted(entry) && id !== SHARED) saveHostedDrive(entry, machine);
    else if (entry && id !== SHARED) saveDrive(entry, machine.files, machine.settings.files);
    if (id === SHARED || playStateOf(machine).inPlay) {
      const recording = asOpened ?? machine.recording();
      if (id !== SHARED) this.stores.tab.write(`run:${id}`, recording);
      if (this.runsOf(id).save(recording, checksum)) this.changed();
      checksum = recording.checksum;
      if (this.unplayed?.machine === machine && this.unplayed.inputs === machine.inputs.log.length)
        this.unplayed.checksum = checksum;
    } else if (checksum) {
      this.leave(run);
      this.runsOf(id).forget(checksum);
      checksum = undefined;
      this.changed();
    }
    this.kept.set(machine, { stamp: stampOf(machine), checksum });
  }

  /** The tab has moved on. If it comes back, it gets the latest game from any tab. */
  leave(run: PageRun): void {
    this.stores.tab.remove(`run:${idOf(run)}`);
  }

  /** For a game that reads well but does not replay. */
  setAside(id: string, { checksum }: Recording): void {
    if (this.runsOf(id).setAside(checksum)) this.stores.tab.remove(`run:${id}`);
    else this.stores.tab.setAside(`run:${id}`);
    this.changed();
  }

  leaveToNewer(id: string, { checksum }: Recording): void {
    this.runsOf(id).leaveToNewer(checksum);
  }

  private runsOf(id: string): SavedRuns {
    const { browser, tab } = this.stores;
    return id === SHARED ? new SavedRuns(tab, SHARED, id) : new SavedRuns(browser, `run:${id}`, id);
  }
}
