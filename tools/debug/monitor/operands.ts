/** Reads a command's arguments. DEBUG's own numbers are hex; counts and coordinates are decimal. */

import { linear, Memory, nearest, quote } from "../../../machine/index.ts";
import { hex } from "../describe.ts";
import { UserError } from "../user-error.ts";

export interface Address {
  linear: number;
  /** The segment that the user wrote, or one that suits a linear address. */
  segment: number;
}

/** The operands that the page's form for breakpoints can ask for. */
const IN_CHINESE: Record<string, string> = {
  "a direction": "读写方向",
  "a frame": "帧号",
  "a key word": "键码",
  "a key word or a key's name": "键码或键名",
  "a length": "长度",
  "a line": "行号",
  "a port": "端口",
  "a segment": "段地址",
  "an address": "地址",
  "an interrupt": "中断号",
  "an offset": "偏移量",
  x: "横坐标",
  y: "纵坐标",
};

const zh = (what: string): string => IN_CHINESE[what] ?? what;

export function parseHex(word: string, what: string, max: number): number {
  const digits = /^(?:0x)?([0-9a-f]{1,8})h?$/i.exec(word)?.[1];
  const value = digits === undefined ? Number.NaN : Number.parseInt(digits, 16);
  if (value <= max) return value;
  throw new UserError(
    `${what} is hex from 0 to ${hex(max)}, not ${quote(word)}`,
    `${zh(what)}应是 0 到 ${hex(max)} 的十六进制数，不能是 ${quote(word)}`,
  );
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
    if (word === undefined) throw new UserError(`${what} is missing`, `缺少${zh(what)}`);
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
    throw new UserError(
      `${what} is a decimal number from ${min} to ${max}, not ${quote(word)}`,
      `${zh(what)}应是 ${min} 到 ${max} 的十进制数，不能是 ${quote(word)}`,
    );
  }

  choice<Choice extends string>(what: string, choices: readonly Choice[], fallback?: Choice): Choice {
    if (!this.more && fallback !== undefined) return fallback;
    const word = this.next(what);
    const chosen = choices.find((choice) => choice === word.toLowerCase());
    if (chosen) return chosen;
    const hint = `did you mean ${nearest(word, choices)}? It is one of ${choices.join(", ")}`;
    throw new UserError(
      `${quote(word)} is not ${what}: ${hint}`,
      `${zh(what)}应是 ${choices.join("、")} 之一，不能是 ${quote(word)}`,
    );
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
      if (length === 0) throw new UserError("a length cannot be 0", "长度不能是 0");
      return { ...start, length };
    }
    if (!/^(0x)?[0-9a-f:]+h?$/i.test(this.peek())) return { ...start, length: Math.min(defaultLength, room) };
    const lastWord = this.next("an address");
    const isOffset = word.includes(":") && !lastWord.includes(":");
    const last = parseAddress(isOffset ? `${hex(start.segment)}:${lastWord}` : lastWord);
    if (last.linear < start.linear)
      throw new UserError("the range ends before it starts", "范围的终点在起点之前");
    return { ...start, length: last.linear - start.linear + 1 };
  }

  /** Call it before doing anything, so that a command with a word too many changes nothing. */
  end(): void {
    if (this.more)
      throw new UserError(`${quote(this.peek())} is one word too many`, `${quote(this.peek())} 是多余的`);
  }
}
