/** The `scanf` engine, for TypeScript and for compiled C. They differ in where the results go. */

import type { Task } from "../../machine/io.ts";

export const EOF = -1;

export interface Source {
  /** The next character without taking it, or EOF. It may wait for a line to be typed. */
  peek(): Task<number>;
  /** Takes the character that `peek` showed. */
  skip(): void;
}

/** Each method stores the next result. `size` is "", "h", "l" or "L". */
export interface ScanResults {
  integer(value: number, size: string, isSigned: boolean): void;
  real(value: number, size: string): void;
  /** %c stores no terminating zero. */
  text(value: string, isTerminated: boolean): void;
}

export const DIRECTIVE = /%(\*?)(\d*)[FN]?([hlL]?)(\[\^?\]?[^\]]*\]|.)|./gs;
const SPACE = /[ \t-\r]/;
const NOT_SPACE = /[^ \t-\r]/;
const RADIX: Record<string, number> = { d: 10, u: 10, o: 8, x: 16, i: 0 };
const DIGITS: Record<number, RegExp> = { 8: /[0-7]/, 10: /\d/, 16: /[\da-f]/i };

export function stringSource(text: string): Source {
  let at = 0;
  return {
    // biome-ignore lint/correctness/useYield: a string never keeps its reader waiting
    *peek(): Task<number> {
      return at < text.length ? text.charCodeAt(at) : EOF;
    },
    skip(): void {
      at++;
    },
  };
}

/** Reads the parts of one field, never more characters than its width. */
export class Field {
  private readonly source: Source;
  private room: number;

  constructor(source: Source, width: number = Number.POSITIVE_INFINITY) {
    this.source = source;
    this.room = width;
  }

  /** Takes up to `most` characters of a kind. */
  *take(kind: Pick<RegExp, "test">, most: number = Number.POSITIVE_INFINITY): Task<string> {
    let text = "";
    while (this.room > 0 && text.length < most) {
      const code = yield* this.source.peek();
      if (code === EOF || !kind.test(String.fromCharCode(code))) break;
      this.source.skip();
      this.room--;
      text += String.fromCharCode(code);
    }
    return text;
  }

  *space(): Task {
    yield* this.take(SPACE);
  }

  *word(): Task<string> {
    return yield* this.take(NOT_SPACE);
  }

  /** Wraps at 32 bits. With a radix of 0 the prefix decides, as in C source. */
  *integer(givenRadix: number): Task<number | undefined> {
    const sign = yield* this.take(/[-+]/, 1);
    const zero = yield* this.take(/0/, 1);
    let radix = givenRadix || (zero ? 8 : 10);
    if (zero && givenRadix % 16 === 0 && (yield* this.take(/x/i, 1))) radix = 16;
    const digits = zero + (yield* this.take(DIGITS[radix]));
    if (digits === "") return undefined;
    let value = 0;
    for (const digit of digits) value = (value * radix + Number.parseInt(digit, 16)) | 0;
    return sign === "-" ? -value | 0 : value;
  }

  *real(): Task<number | undefined> {
    let text = (yield* this.take(/[-+]/, 1)) + (yield* this.take(/\d/));
    if (yield* this.take(/\./, 1)) text += `.${yield* this.take(/\d/)}`;
    if (!/\d/.test(text)) return undefined;
    if (yield* this.take(/e/i, 1)) text += `e${yield* this.take(/[-+]/, 1)}0${yield* this.take(/\d/)}`;
    return Number(text);
  }

  /** segment:offset, or an offset alone. */
  *pointer(): Task<number | undefined> {
    const first = yield* this.integer(16);
    if (first === undefined || !(yield* this.take(/:/, 1))) return first;
    return (first << 16) | (((yield* this.integer(16)) ?? 0) & 0xffff);
  }
}

/** The characters of "[a-z_]" or "[^\n]". */
function scanSet(directive: string): Pick<RegExp, "test"> {
  const isNegated = directive[1] === "^";
  const ranges = directive.slice(isNegated ? 2 : 1, -1).match(/.-.|./gs) ?? [];
  const has = (range: string, character: string): boolean =>
    range[0] < range[2] ? character >= range[0] && character <= range[2] : range.includes(character);
  return { test: (character) => ranges.some((range) => has(range, character)) !== isNegated };
}

/** Reads one field and stores it, unless `results` is absent. False if the input does not match. */
function* convert(field: Field, letter: string, size: string, results?: ScanResults): Task<boolean> {
  const lower = letter.toLowerCase();
  if (letter === "c" || letter === "s" || letter.length > 1) {
    const kind = letter.length > 1 ? scanSet(letter) : letter === "s" ? NOT_SPACE : /./s;
    const text = yield* field.take(kind);
    // A set that matches nothing still stores its empty string.
    if (text !== "" || letter.length > 1) results?.text(text, letter !== "c");
    return text !== "";
  }
  let value: number | undefined;
  if ("efg".includes(lower)) {
    value = yield* field.real();
    if (value !== undefined) results?.real(value, size);
  } else if (letter === "p" || lower in RADIX) {
    value = letter === "p" ? yield* field.pointer() : yield* field.integer(RADIX[lower]);
    const isLong = "DIOUp".includes(letter);
    if (value !== undefined) results?.integer(value, isLong ? "l" : size, "di".includes(lower));
  }
  return value !== undefined;
}

/** Returns the number of results stored, or EOF if the input ended before the first. */
export function* scan(format: string, input: Source, results: ScanResults): Task<number> {
  let stored = 0;
  let taken = 0;
  const source: Source = {
    peek: () => input.peek(),
    skip(): void {
      taken++;
      input.skip();
    },
  };
  const between = new Field(source);
  for (const [whole, star, width, size, letter] of format.matchAll(DIRECTIVE)) {
    if (letter === undefined && SPACE.test(whole)) {
      yield* between.space();
    } else if (letter === "n") {
      if (!star) results.integer(taken, size, true);
    } else {
      if (letter !== undefined && letter !== "c" && letter.length === 1) yield* between.space();
      const next = yield* source.peek();
      if (next === EOF) return stored || EOF;
      if (letter === undefined || letter === "%") {
        if (next !== whole.charCodeAt(0)) break;
        source.skip();
        continue;
      }
      const field = new Field(source, Number(width) || (letter === "c" ? 1 : undefined));
      if (!(yield* convert(field, letter, size, star ? undefined : results))) {
        // The input may have ended after the sign of a whole number.
        const isCutShort = letter.toLowerCase() in RADIX && width !== "1" && (yield* source.peek()) === EOF;
        return isCutShort ? stored || EOF : stored;
      }
      if (!star) stored++;
    }
  }
  return stored;
}
