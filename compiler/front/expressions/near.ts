/** Turbo C's pointers are by default as small as an `int`, so courses print them with `%u`. Here they are not. */

import { byteString } from "../../../turboc/text.ts";
import { cast } from "../../tree/nodes.ts";
import type { Expression, Routine } from "../../tree/tree.ts";
import { CHAR, pointerType, UNSIGNED } from "../../tree/types.ts";
import { decayed } from "./convert.ts";

/** What a format takes, in order: `*`, or a conversion's size and letter. */
function wantedBy(format: Uint8Array): string[] {
  const conversions = byteString(format).matchAll(/%([-+ #\d.*]*)([hlLFN]*.)/g);
  return [...conversions].flatMap(([, widths, kind]) =>
    kind === "%" ? [] : [...(widths.match(/\*/g) ?? []), kind],
  );
}

/** Gives `%u` and its kin a near pointer, and `%s` the pointer that an `int` stands for. */
export function withNearPointers(routine: Routine, args: Expression[]): Expression[] {
  const index = routine.type.parameters.findIndex(({ role }) => role === "printf");
  const format: Expression | undefined = args[index];
  if (format?.kind !== "variable" || !format.variable.bytes) return args;
  const wanted = wantedBy(format.variable.bytes);
  return args.map((arg, i) => {
    const kind = wanted[i - index - 1] ?? "";
    const value = decayed(arg);
    const { type } = value;
    if (type.kind === "pointer" && !type.model && /^(h?[diouxX]|c|Np)$/.test(kind))
      return cast(value, UNSIGNED);
    return type.kind === "integer" && type.size === 2 && kind === "s" ? cast(value, pointerType(CHAR)) : arg;
  });
}
