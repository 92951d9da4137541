/**
 * The saved runs of one program: the latest, and the earlier ones that it displaced. A recording is known by its
 * checksum, and is written over only by the run that went on from it. So a new game, a branch in the debugger and
 * a second tab all leave the other run whole.
 */

import { type Recording, validateRecording } from "../../../machine/index.ts";
import { members, type Store } from "../../shared/store.ts";

/** For each program. Beyond these, the shortest goes. */
const MAX_EARLIER_RUNS = 20;

/** Enough to list a run. */
export interface SavedRun {
  /** The name of its item. */
  name: string;
  checksum: string;
  date: string;
  end: number;
}

export class SavedRuns {
  private readonly store: Store;
  private readonly latestName: string;
  private readonly earlierName: string;

  constructor(store: Store, latestName: string, id: string) {
    this.store = store;
    this.latestName = latestName;
    this.earlierName = `earlier:${id}`;
  }

  get latest(): SavedRun | undefined {
    return this.summary(this.latestName);
  }

  /** The latest first, and then the others from the last begun. */
  all(): SavedRun[] {
    const earlier = this.earlier().sort((a, b) => b.date.localeCompare(a.date) || b.end - a.end);
    const { latest } = this;
    return latest ? [latest, ...earlier] : earlier;
  }

  load(name = this.latestName): Recording | undefined {
    return this.store.read(name, validateRecording);
  }

  /** `from` is the checksum of the recording that this one went on from. Says whether the list has changed. */
  save(recording: Recording, from: string | undefined): boolean {
    const { latest } = this;
    if (latest && latest.checksum === from) {
      this.store.write(this.latestName, recording);
      return false;
    }
    const displaced = this.load();
    // With no room to move it, the latest stays where it is.
    const isFree = !displaced || this.keepAsEarlier(displaced, from);
    const written = isFree
      ? this.store.write(this.latestName, recording)
      : this.keepAsEarlier(recording, from);
    const name = isFree ? this.latestName : this.nameOfEarlier(recording);
    for (const old of this.earlier()) {
      const isOutdated = old.checksum === from || old.checksum === recording.checksum;
      if (isOutdated && old.name !== name && (written || !this.store.isLasting(old.name)))
        this.store.remove(old.name);
    }
    return true;
  }

  /** Removes the run with this checksum, whose game is over. */
  forget(checksum: string): void {
    for (const { name } of this.withChecksum(checksum)) this.store.remove(name);
  }

  /** For a run that reads well but does not replay. Says whether it was here. */
  setAside(checksum: string): boolean {
    const found = this.withChecksum(checksum);
    for (const { name } of found) this.store.setAside(name);
    return found.length > 0;
  }

  /** For a run of a revision that only a later version of the page has. */
  leaveToNewer(checksum: string): void {
    for (const { name } of this.withChecksum(checksum)) this.store.leaveToNewer(name);
  }

  /** The run with the checksum `leaving` is about to go anyway, so it takes no place. */
  private keepAsEarlier(recording: Recording, leaving: string | undefined): boolean {
    const others = this.earlier().filter(
      ({ checksum }) => checksum !== recording.checksum && checksum !== leaving,
    );
    if (!this.store.write(this.nameOfEarlier(recording), recording)) return false;
    const longestFirst = others.sort((a, b) => b.end - a.end);
    for (const { name } of longestFirst.slice(MAX_EARLIER_RUNS - 1)) this.store.remove(name);
    return true;
  }

  private nameOfEarlier({ checksum }: Recording): string {
    return `${this.earlierName}:${checksum}`;
  }

  /** Version 0.1.0 kept one, under the bare name. */
  private earlier(): SavedRun[] {
    const names = [this.earlierName, ...this.store.names(`${this.earlierName}:`)];
    return names.flatMap((name) => this.summary(name) ?? []);
  }

  private withChecksum(checksum: string): SavedRun[] {
    return this.all().filter((run) => run.checksum === checksum);
  }

  /** It is not validated: that takes too long to do at each save. */
  private summary(name: string): SavedRun | undefined {
    const recording: Partial<Recording> | undefined = this.store.read(name, members);
    if (!recording) return undefined;
    const { checksum, options, end } = recording;
    return { name, checksum: String(checksum), date: String(options?.date), end: Number(end) };
  }
}
