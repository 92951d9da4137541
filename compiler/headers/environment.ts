/** What DOS hands to a program: its environment. */

import { advance, type Header, type Runtime } from "../runtime/native.ts";
import { getString, NULL, perRun } from "./memory.ts";

/** Pointers to "NAME=value". */
const environment = perRun((c) => [c.constant("COMSPEC=C:\\COMMAND.COM"), c.constant("PATH=C:\\")]);

export function getenv(c: Runtime, name: string): number {
  const start = `${name}=`;
  const entry = environment(c).findLast((pointer) => getString(c, pointer).startsWith(start));
  return entry === undefined ? NULL : advance(entry, start.length);
}

/** A new array of the entries, with a null pointer after them. */
function entries(c: Runtime): number {
  const pointers = [...environment(c), NULL];
  const block = c.heap.allocate(pointers.length * 4);
  for (const [i, pointer] of pointers.entries()) c.ram.setLong(c.address(block) + i * 4, pointer);
  return block;
}

export const ENVIRONMENT_CALLS: Header["calls"] = {
  "char *getenv(const char *name)": (c) => (name: number) => getenv(c, getString(c, name)),
  "int putenv(const char *entry)": (c) => (entry: number) => {
    if (!environment(c).includes(entry)) environment(c).push(entry);
    const environ = c.variable("environ");
    if (environ !== undefined) {
      c.heap.free(c.ram.long(environ));
      c.ram.setLong(environ, entries(c));
    }
    return 0;
  },
  "char **__environment(void)": (c) => () => entries(c),
};
