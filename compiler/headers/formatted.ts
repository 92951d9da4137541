/** Joins the `printf` and `scanf` engines to C's arguments. */

import type { Task } from "../../machine/io.ts";
import { print } from "../../turboc/format/print.ts";
import { type Source, scan } from "../../turboc/format/scan.ts";
import {
  type Arguments,
  argumentsAt,
  argumentsIn,
  Cost,
  isNull,
  type Runtime,
  type Words,
} from "../runtime/native.ts";
import { getShown, getString, putBytes } from "./memory.ts";

/** The words of `...`, or a `va_list`. */
export type Rest = Words | number;

/** Programs' data starts at this segment, so a smaller "pointer", unless it is a `NullPointer`, is a value given by mistake. */
const LOWEST_SEGMENT = 0x1000;

function argumentsOf(c: Runtime, rest: Rest): Arguments {
  return Array.isArray(rest) ? argumentsIn(rest) : argumentsAt(c.ram, c.address(rest as number));
}

function storeInteger(c: Runtime, address: number, value: number, isLong: boolean): void {
  if (isLong) c.ram.setLong(address, value);
  else c.ram.setInt(address, value);
}

/** Returns a byte string. */
export function printed(c: Runtime, format: number, rest: Rest): string {
  const args = argumentsOf(c, rest);
  const bytes = print(getShown(c, format), {
    int: args.int,
    long: args.long,
    real: (isLongDouble) => (isLongDouble ? args.longDouble() : args.double()),
    character: () => String.fromCharCode(args.int() & 0xff),
    string(limit): string | null {
      const pointer = args.pointer();
      if (isNull(pointer)) c.checks?.warn("null-text");
      return isNull(pointer) ? null : getString(c, pointer, Math.min(limit, 0xffff));
    },
    storeCount: (count, isLong) => storeInteger(c, c.address(args.pointer()), count, isLong),
  });
  c.charge(bytes.length * Cost.LIBRARY_CALL);
  return bytes;
}

export function* scanned(c: Runtime, source: Source, format: number, rest: Rest): Task<number> {
  const args = argumentsOf(c, rest);
  const pointer = (): number => {
    const value = args.pointer();
    if (typeof value === "object" || value >>> 16 >= LOWEST_SEGMENT) return value;
    return c.fail("scanf-needs-address");
  };
  const directives = getString(c, format);
  const stored = yield* scan(directives, source, {
    integer: (value, size) => storeInteger(c, c.address(pointer()), value, /l/i.test(size)),
    real(value, size): void {
      const address = c.address(pointer());
      if (size === "L") c.ram.setLongDouble(address, value);
      else if (size === "l") c.ram.setDouble(address, value);
      else c.ram.setFloat(address, value);
    },
    text: (value, isTerminated) => putBytes(c, pointer(), isTerminated ? `${value}\0` : value),
  });
  c.checks?.scanned(directives, stored);
  return stored;
}
