/** What the rules for `printf` and `scanf` share. */

import type { Place } from "../messages/diagnostics.ts";
import type { Expression } from "../tree/tree.ts";
import type { Type } from "../tree/types.ts";
import { argumentFor, calleeOf, literalBehind } from "./reading.ts";
import type { Say } from "./rule.ts";

export interface FormatCall {
  at: Place;
  name: string;
  format: string;
  /** The arguments after the format, and how many others there are. */
  args: Expression[];
  fixed: number;
}

/** A call whose format is a literal. */
export function formatCall(role: "printf" | "scanf", node: Expression): FormatCall | undefined {
  const argument = argumentFor(role, node);
  const format = argument && literalBehind(argument);
  if (node.kind !== "call" || format === undefined) return undefined;
  return {
    at: node.at,
    name: calleeOf(node)?.name ?? "",
    format,
    args: node.extra ?? [],
    fixed: node.operands.length,
  };
}

/** Reports a wrong number of arguments, after which they cannot be matched with their conversions. */
export function hasWrongCount({ at, name, args }: FormatCall, wanted: number, say: Say): boolean {
  if (wanted !== args.length) say.warn(at, "format-count", name, wanted, args.length);
  return wanted !== args.length;
}

/** The conversion that suits a value, or for `scanf` a variable, of a type. */
export function conversionFor(type: Type, role: "printf" | "scanf"): string {
  if (type.kind === "real")
    return type.size === 10 ? "%Lf" : type.size === 8 && role === "scanf" ? "%lf" : "%f";
  if (type.kind === "integer")
    return type.size === 1 ? "%c" : `%${type.size === 4 ? "l" : ""}${type.signed ? "d" : "u"}`;
  const part = type.kind === "pointer" ? type.target : type.kind === "array" ? type.element : undefined;
  return part?.kind === "integer" && part.size === 1 ? "%s" : "";
}
