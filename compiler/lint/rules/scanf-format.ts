/** A format of `scanf` or its kin that does not suit its arguments, and a missing `&`. */

import { DIRECTIVE } from "../../../turboc/format/scan.ts";
import type { Expression } from "../../tree/tree.ts";
import { type Type, typeName } from "../../tree/types.ts";
import { conversionFor, formatCall, hasWrongCount } from "../formats.ts";
import { arrayBehind, nameOf, written } from "../reading.ts";
import type { Piece, Say } from "../rule.ts";

const KNOWN = /^([diouxDIOUXefgEFGcspn]|\[.+)$/s;

function innermost(type: Type): Type {
  return type.kind === "array" ? innermost(type.element) : type;
}

function suits(size: string, letter: string, type: Type): boolean {
  if (type.kind === "void" || type.kind === "record" || letter === "p") return true;
  if (/^[efg]$/i.test(letter))
    return type.kind === "real" && type.size === (size === "L" ? 10 : size === "l" ? 8 : 4);
  const bytes = /^[cs[]/.test(letter) ? 1 : /l/i.test(size) || "DIOU".includes(letter) ? 4 : 2;
  return type.kind === "integer" && type.size === bytes;
}

function check([text, , , size, letter]: string[], argument: Expression, say: Say): void {
  const value = written(argument);
  const { at, type } = value;
  if (type.kind !== "pointer") {
    say.warn(at, "missing-ampersand", nameOf(value));
    return;
  }
  const place = value.kind === "address" ? value.operand : undefined;
  const target = innermost(type.target);
  // A word and its final 0 never fit in one char.
  const isTooShort =
    /^[s[]/.test(letter) && target.size === 1 && place?.type === target && /variable|member/.test(place.kind);
  if (suits(size, letter, target) && !isTooShort) return;
  const shown = target.size === 1 ? (arrayBehind(value)?.type ?? target) : target;
  const advice = target.kind === "pointer" ? "" : conversionFor(shown, "scanf");
  say.warn(at, "format-type", text, nameOf(place ?? value), typeName(place?.type ?? type), advice);
}

export function scanfFormat({ nodes }: Piece, say: Say): void {
  for (const node of nodes) {
    const call = formatCall("scanf", node);
    if (!call) continue;
    // Later C's `%lld` is read as `%ld`, and has a warning of its own.
    const conversions = [...call.format.replaceAll("%ll", "%l").matchAll(DIRECTIVE)].filter(
      ([, , , , letter]) => letter && letter !== "%",
    );
    const unknown = conversions.find(([, , , , letter]) => !KNOWN.test(letter));
    const wanted = conversions.filter(([, star]) => !star);
    if (unknown) say.warn(call.at, "format-unknown", unknown[0].trim(), call.name);
    else if (!hasWrongCount(call, wanted.length, say))
      for (const [i, each] of wanted.entries()) check(each, call.args[i], say);
    const readsKeyboard = call.fixed === 1;
    if (readsKeyboard && wanted.length > 0 && /[ \t\n]$/.test(call.format)) say.warn(call.at, "scanf-waits");
  }
}
