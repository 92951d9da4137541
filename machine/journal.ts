/** A log of what guest code finds during a run, such as warnings, for the host to show. It never changes the run. */

export class Journal {
  /** The oldest first, each with the tick at which it was written. */
  readonly entries: { tick: number }[] = [];
  /** The machine sets it. Guest code must not read the time here. */
  clock: { readonly now: number } = { now: 0 };
  /** The VGA's memory, a byte lane for each plane, for a check to look at. What guest code does must not depend on it. */
  video: { readonly planes: Readonly<Uint32Array> } | undefined;
  onEntry: (() => void) | undefined;

  add(entry: object): void {
    this.entries.push({ ...entry, tick: this.clock.now });
    this.onEntry?.();
  }
}

const journals = new WeakMap<object, Journal>();

/** The journal of the machine that has this `Io`. */
export function journalOf(io: object): Journal {
  const journal = journals.get(io) ?? new Journal();
  journals.set(io, journal);
  return journal;
}
