/** The values and types of number, character and string tokens. */

import { fail } from "../messages/diagnostics.ts";
import {
  type ArithmeticType,
  DOUBLE,
  FLOAT,
  INT,
  LONG,
  LONG_DOUBLE,
  UNSIGNED,
  UNSIGNED_LONG,
  wrap,
} from "../tree/types.ts";
import { composed, encodeCharacter } from "./encoding.ts";
import type { Token } from "./tokenize.ts";

const INTEGER = /^(0x[\da-f]+|0b[01]+|\d+)(u?l{0,2}|l{1,2}u)$/i;
const REAL = /^((?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?)([fl]?)$/i;

export function numberOf(token: Token): { value: number; type: ArithmeticType } {
  const text = token.text.toLowerCase();
  const integer = INTEGER.exec(text);
  if (integer) return integerOf(token, integer[1], integer[2]);
  const real = REAL.exec(text) ?? fail(token, "not-a-number", token.text);
  const type = real[2] === "f" ? FLOAT : real[2] === "l" ? LONG_DOUBLE : DOUBLE;
  return { value: wrap(Number(real[1]), type), type };
}

function integerOf(token: Token, digits: string, suffix: string): { value: number; type: ArithmeticType } {
  const octal = /^0\d/.test(digits);
  if (octal && /[89]/.test(digits)) {
    fail(token, "bad-octal", digits);
  }
  if (digits.length > 64) fail(token, "number-too-large");
  const value = Number(BigInt.asUintN(32, BigInt(octal ? `0o${digits}` : digits)));
  const decimal = digits[0] !== "0";
  const fits = [INT, UNSIGNED, LONG].find(
    (type) =>
      wrap(value, type) === value &&
      !(suffix.includes("l") && type.size === 2) &&
      (suffix.includes("u") ? !type.signed : type.signed || !decimal),
  );
  return { value, type: fits ?? UNSIGNED_LONG };
}

const ESCAPES: Readonly<Record<string, number>> = { a: 7, b: 8, t: 9, n: 10, v: 11, f: 12, r: 13 };
const PIECE = /\\([0-7]{1,3})|\\[xX]([\da-fA-F]{1,2})|\\([abtnvfr])|\\?(.)/gsu;

/** The bytes between the quotes. An unknown escape, as in `"C:\TC\BGI"`, loses its backslash. */
export function bytesOf(token: Token, chinese: boolean): number[] {
  const bytes: number[] = [];
  for (const [, octal, hex, letter, plain] of composed(token.text.slice(1, -1)).matchAll(PIECE)) {
    if (octal) bytes.push(Number.parseInt(octal, 8) & 0xff);
    else if (hex) bytes.push(Number.parseInt(hex, 16));
    else if (letter) bytes.push(ESCAPES[letter]);
    else bytes.push(...encodeCharacter(plain.codePointAt(0) ?? 0, chinese));
  }
  return bytes;
}

/** One character is a signed `char`; two make an `int`, the first in the low byte. */
export function characterOf(token: Token): { value: number; size: number } {
  const bytes = bytesOf(token, /[\u3000-\uffff]/.test(token.text));
  if (bytes.length === 1) return { value: (bytes[0] << 24) >> 24, size: 1 };
  if (bytes.length === 2) return { value: wrap(bytes[0] | (bytes[1] << 8), INT), size: 2 };
  return fail(token, "long-character");
}
