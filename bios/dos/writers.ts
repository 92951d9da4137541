/** Lets the host see which files a program is in the middle of writing. The machine never reads this. */

export interface Writers {
  /** The files that are open for writing. */
  names(): string[];
  /** Called before a file is opened for writing, which may empty it. */
  beforeOpen?(name: string): void;
}

const writers = new WeakMap<object, Writers>();

/** For the machine that has this `Io`. */
export function writersOf(io: object): Writers {
  const found = writers.get(io) ?? { names: () => [] };
  writers.set(io, found);
  return found;
}
