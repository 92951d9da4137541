/** What DOS hands to a program: its environment. */

import { advance, type Header, type Runtime } from "../runtime/native.ts";
import { getString, NULL, newPointers, perRun } from "./memory.ts";

/** Pointers to "NAME=value". */
const environment = perRun((c) => [c.constant("COMSPEC=C:\\COMMAND.COM"), c.constant("PATH=C:\\")]);

export function getenv(c: Runtime, name: string): number {
  const start = `${name}=`;
  const entry = environment(c).findLast((pointer) => getString(c, pointer).startsWith(start));
  return entry === undefined ? NULL : advance(entry, start.length);
}

export const ENVIRONMENT_CALLS: Header["calls"] = {
  "char *getenv(const char *name)": (c) => (name: number) => getenv(c, getString(c, name)),
  "int putenv(const char *entry)": (c) => (entry: number) => {
    if (!environment(c).includes(entry)) environment(c).push(entry);
    const environ = c.variable("environ");
    if (environ !== undefined) {
      c.heap.free(c.ram.long(environ));
      c.ram.setLong(environ, newPointers(c, environment(c)));
    }
    return 0;
  },
  "char **__environment(void)": (c) => () => newPointers(c, environment(c)),
};
