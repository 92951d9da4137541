/** Small pieces of JavaScript. Each is safe to use as an operand. */

import { BOOL, FLOAT, fitsIn, type Type } from "../tree/types.ts";

export function literal(value: number): string {
  return value < 0 || Object.is(value, -0) ? `(-${-value})` : String(value);
}

/** Brings any number into a type's range. */
export function wrapped(code: string, type: Type): string {
  if (type.kind === "real") return type === FLOAT ? `Math.fround(${code})` : `(+${code})`;
  if (type === BOOL) return `(${code}?1:0)`;
  const signed = type.kind === "integer" && type.signed;
  if (type.size === 4) return signed ? `(${code}|0)` : `(${code}>>>0)`;
  return signed
    ? `(${code}<<${32 - type.size * 8}>>${32 - type.size * 8})`
    : `(${code}&${256 ** type.size - 1})`;
}

function holdsAll(to: Type, from: Type): boolean {
  if (to.kind === "real") return to !== FLOAT;
  if (to.kind !== "integer" || from.kind !== "integer") return to.kind === from.kind;
  return to !== BOOL && (to.signed === from.signed ? to.size >= from.size : to.signed && to.size > from.size);
}

export function converted(code: string, from: Type, to: Type): string {
  if (fitsIn(to, from)) return `fromNearPointer(${code})`;
  if (fitsIn(from, to)) return wrapped(`nearPointer(${code})`, to);
  return holdsAll(to, from) ? code : wrapped(code, to);
}

/** An argument for `...`, as the words that would have been pushed. */
export function wordsOf(code: string, type: Type): string {
  if (type.kind === "real") return `...wordsOfReal(${code},${type.size})`;
  if (type.kind === "record") return `...wordsAt(${code},${type.size})`;
  return type.size === 4 ? `...wordsOfLong(${code})` : `${code}&65535`;
}
