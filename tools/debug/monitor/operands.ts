/** Reads a command's arguments. DEBUG's own numbers are hex; counts and coordinates are decimal. */

import { linear, Memory, nearest, quote } from "../../../machine/index.ts";
import { hex } from "../describe.ts";
import { UserError } from "../user-error.ts";

export interface Address {
  linear: number;
  /** The segment that the user wrote, or one that suits a linear address. */
  segment: number;
}

export function parseHex(word: string, what: string, max: number): number {
  const digits = /^(?:0x)?([0-9a-f]{1,8})h?$/i.exec(word)?.[1];
  const value = digits === undefined ? Number.NaN : Number.parseInt(digits, 16);
  if (value <= max) return value;
  throw new UserError(`${what} is hex from 0 to ${hex(max)}, not ${quote(word)}`);
}

export function parseAddress(word: string): Address {
  const parts = word.split(":");
  if (parts.length !== 2) {
    const address = parseHex(word, "an address", Memory.END - 1);
    return { linear: address, segment: (address >> 4) & 0xf000 };
  }
  const segment = parseHex(parts[0], "a segment", 0xffff);
  return { linear: linear(segment, parseHex(parts[1], "an offset", 0xffff)), segment };
}

export class Operands {
  /** Everything after the command's name, as typed. */
  readonly text: string;
  private readonly words: string[];

  constructor(text: string) {
    this.text = text;
    this.words = text.match(/"[^"]*"|'[^']*'|[^\s,][^\s,"']*/g) ?? [];
  }

  get more(): boolean {
    return this.words.length > 0;
  }

  peek(): string {
    return this.words[0] ?? "";
  }

  next(what: string): string {
    const word = this.words.shift();
    if (word === undefined) throw new UserError(`${what} is missing`);
    return word;
  }

  hex(what: string, max: number): number {
    return parseHex(this.next(what), what, max);
  }

  decimal(what: string, min: number, max: number, fallback?: number): number {
    if (!this.more && fallback !== undefined) return fallback;
    const word = this.next(what);
    const value = /^-?\d{1,12}$/.test(word) ? Number(word) : Number.NaN;
    if (value >= min && value <= max) return value;
    throw new UserError(`${what} is a decimal number from ${min} to ${max}, not ${quote(word)}`);
  }

  choice<Choice extends string>(what: string, choices: readonly Choice[], fallback?: Choice): Choice {
    if (!this.more && fallback !== undefined) return fallback;
    const word = this.next(what);
    const chosen = choices.find((choice) => choice === word.toLowerCase());
    if (chosen) return chosen;
    const hint = `did you mean ${nearest(word, choices)}? It is one of ${choices.join(", ")}`;
    throw new UserError(`${quote(word)} is not ${what}: ${hint}`);
  }

  /** An address, then perhaps the last address (an offset will do) or L and a length, as in DEBUG. */
  range(defaultLength: number): Address & { length: number } {
    // DEBUG needs no space before the L.
    const [word, ...length] = this.next("an address").split(/(?<=[\da-f])(?=l[\da-f]*$)/i);
    this.words.unshift(...length);
    const start = parseAddress(word);
    const room = Memory.END - start.linear;
    if (/^l[0-9a-f]*h?$|^l0x/i.test(this.peek())) {
      const digits = this.next("a length").slice(1) || this.next("a length");
      const length = parseHex(digits, "a length", room);
      if (length === 0) throw new UserError("a length cannot be 0");
      return { ...start, length };
    }
    if (!/^(0x)?[0-9a-f:]+h?$/i.test(this.peek())) return { ...start, length: Math.min(defaultLength, room) };
    const lastWord = this.next("an address");
    const isOffset = word.includes(":") && !lastWord.includes(":");
    const last = parseAddress(isOffset ? `${hex(start.segment)}:${lastWord}` : lastWord);
    if (last.linear < start.linear) throw new UserError("the range ends before it starts");
    return { ...start, length: last.linear - start.linear + 1 };
  }

  /** Call it before doing anything, so that a command with a word too many changes nothing. */
  end(): void {
    if (this.more) throw new UserError(`${quote(this.peek())} is one word too many`);
  }
}
