/**
 * Lets compiled C reach RAM without the bus, and pass time without yielding, when that changes nothing in the
 * run.
 */

export interface Shortcut {
  readonly ram: Uint8Array;
  /** Whether a debugger wants to see each access to RAM. It changes only while the program waits. */
  isListenedTo(): boolean;
  /** Whether it wants at least the marks of calls and statements. */
  isFollowed(): boolean;
  /** Does what `yield ticks` would, if nothing else is due by then. Otherwise it does nothing, and gives false. */
  skip(ticks: number): boolean;
}

/** By the `Io` of each machine that was booted with a compiled program. */
export const shortcuts = new WeakMap<object, Shortcut>();
