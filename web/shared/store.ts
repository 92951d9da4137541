/**
 * The browser's storage, with versions and without surprises: nothing here throws, the user is told when
 * something cannot be kept, and what cannot be read is never overwritten. docs/recordings.md lists the items.
 */

const PREFIX = "mode12h:";
const VERSION = 1;

type Trouble = "blocked" | "full" | "damaged" | "newer";

const troubles = new Set<Trouble>();
let listener: ((trouble: Trouble) => void) | undefined;

function report(trouble: Trouble): void {
  if (troubles.has(trouble)) return;
  troubles.add(trouble);
  listener?.(trouble);
}

/** Each kind of trouble is told once, including those that came before anyone listened. */
export function onStorageTrouble(tell: (trouble: Trouble) => void): void {
  listener = tell;
  for (const trouble of troubles) tell(trouble);
}

export class Store {
  private readonly area: () => Storage;
  /** Stands in for what could not be written, until the page closes. */
  private readonly unwritten = new Map<string, string>();
  /** Items that could be neither read nor moved. */
  private readonly locked = new Set<string>();

  constructor(area: () => Storage) {
    this.area = area;
  }

  /** `check` gives the value its type, or throws if it is not as it should be. */
  read<Value>(name: string, check: (data: unknown) => Value): Value | undefined {
    const text = this.unwritten.get(name) ?? (this.locked.has(name) ? null : this.stored(name));
    if (text === null) return undefined;
    try {
      const { version, data } = JSON.parse(text);
      if (version === VERSION) return check(data);
      if (version > VERSION) return this.leaveToNewer(name);
    } catch (error) {
      if ((error as { isNewer?: boolean }).isNewer) return this.leaveToNewer(name);
      // Any other failure means that the item is damaged, and it is set aside below.
    }
    this.setAside(name);
    return undefined;
  }

  has(name: string): boolean {
    return this.unwritten.has(name) || this.stored(name) !== null;
  }

  /** Whether the item will outlast the page. */
  isLasting(name: string): boolean {
    return this.stored(name) !== null;
  }

  /** The items whose names start with `prefix`. */
  names(prefix: string): string[] {
    const names = new Set(this.unwritten.keys());
    try {
      for (const key of Object.keys(this.area()))
        if (key.startsWith(PREFIX)) names.add(key.slice(PREFIX.length));
    } catch {
      report("blocked");
    }
    return [...names].filter((name) => name.startsWith(prefix));
  }

  /** Says whether the value will outlast the page. */
  write(name: string, data: unknown): boolean {
    const text = JSON.stringify({ version: VERSION, data });
    const written = this.mayReplace(name) && this.put(name, text);
    if (written) this.unwritten.delete(name);
    else this.unwritten.set(name, text);
    return written;
  }

  remove(name: string): void {
    if (this.mayReplace(name) && this.stored(name) !== null) this.area().removeItem(PREFIX + name);
  }

  /** Locks an item that a later version of the page wrote, so that it is never overwritten, and tells the user. */
  leaveToNewer(name: string): undefined {
    this.locked.add(name);
    report("newer");
  }

  /** Moves an item that turned out to be of no use out of the way, and says so. */
  setAside(name: string): void {
    const text = this.stored(name);
    if (this.unwritten.delete(name) || text === null) return;
    report("damaged");
    let copy = 1;
    while (this.stored(`unreadable:${name}:${copy}`) !== null) copy++;
    if (this.put(`unreadable:${name}:${copy}`, text)) this.area().removeItem(PREFIX + name);
    else this.locked.add(name);
  }

  /** Another tab may have written the item since it was read, so it is looked at again. */
  private mayReplace(name: string): boolean {
    this.unwritten.delete(name);
    this.read(name, (data) => data);
    return !this.locked.has(name);
  }

  private stored(name: string): string | null {
    try {
      return this.area().getItem(PREFIX + name);
    } catch {
      report("blocked");
      return null;
    }
  }

  private put(name: string, text: string): boolean {
    try {
      this.area().setItem(PREFIX + name, text);
      return true;
    } catch (error) {
      report((error as Error).name === "QuotaExceededError" ? "full" : "blocked");
      return false;
    }
  }
}

/** Shared by all tabs, and kept for good. */
export const browserStore = new Store(() => localStorage);
/** This tab's own. It outlasts a reload. */
export const tabStore = new Store(() => sessionStorage);

/** For a `check`: the members of what must be a plain object. */
export function members(data: unknown): Record<string, unknown> {
  if (typeof data !== "object" || data === null || Array.isArray(data)) throw new TypeError("not an object");
  return data as Record<string, unknown>;
}
