/** The codes by which warnings and notes are turned off. */

import { type Code, TABLE } from "./table.ts";

export function isCode(name: string): name is Code {
  return Object.hasOwn(TABLE, name);
}

/** The codes of an option. One that does not exist is refused, since it would turn off nothing. */
export function checkedCodes(names: unknown): Code[] {
  if (!Array.isArray(names))
    throw new TypeError('nowarn must be a list of codes, such as ["late-declaration"]');
  const unknown = names.findIndex((name) => !isCode(name));
  if (unknown >= 0) throw new RangeError(TABLE["unknown-warning"](String(names[unknown])).en);
  return names;
}
