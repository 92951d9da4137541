/** A value as one line of text. */

import { CP437, Memory } from "../../machine/io.ts";
import { loadName } from "../runtime/access.ts";
import { Ram } from "../runtime/ram.ts";
import { showable } from "../source/encoding.ts";
import { addressOf } from "../tree/pointers.ts";
import { BOOL, type Field, type RecordType, type Type } from "../tree/types.ts";

/** Shows memory as it was at some moment, and changes nothing. */
export type Peek = (address: number) => number;

/** An object in memory. */
export interface Stored {
  type: Type;
  address: number;
  bits?: Field["bits"];
}

/** How many numbers one line shows before `…`. */
const MAX_VALUES = 64;
const MAX_CHARACTERS = 80;
const ESCAPES: Readonly<Record<number, string>> = {
  0: "\\0",
  8: "\\b",
  9: "\\t",
  10: "\\n",
  13: "\\r",
  92: "\\\\",
};

/** The number or pointer that a scalar holds. */
export function load(peek: Peek, { type, address, bits }: Stored): number {
  const peekw = (at: number): number => peek(at) | (peek(at + 1) << 8);
  if (!bits) return new Ram({ peek, peekw, poke: () => {}, pokew: () => {} })[loadName(type)](address);
  const raised = peekw(address) << (32 - bits.shift - bits.width);
  return type.kind === "integer" && type.signed ? raised >> (32 - bits.width) : raised >>> (32 - bits.width);
}

/** A record's direct bases, then its fields. */
export function partsOfRecord({ bases, fields }: RecordType): Field[] {
  const direct = bases.filter(({ steps }) => steps === 1);
  return [...direct.map((base) => ({ ...base, name: base.type.name })), ...fields];
}

function character(byte: number): string {
  return ESCAPES[byte] ?? (byte < 0x20 ? `\\x${byte.toString(16).padStart(2, "0")}` : CP437[byte]);
}

function isCharacter(type: Type): boolean {
  return type.kind === "integer" && type.size === 1 && type !== BOOL;
}

/** It makes one line. */
export class Formatter {
  private left = MAX_VALUES;
  private isInList = false;
  private readonly peek: Peek;
  private readonly chinese: boolean;

  constructor(peek: Peek, chinese: boolean) {
    this.peek = peek;
    this.chinese = chinese;
  }

  value(stored: Stored): string {
    const { type, address } = stored;
    if (type.kind === "record") {
      const fields = partsOfRecord(type);
      return this.list(fields.length, (i) => {
        const { name, offset } = fields[i];
        return (name && `${name}: `) + this.value({ ...fields[i], address: address + offset });
      });
    }
    if (type.kind === "array") {
      const { element, length = 0 } = type;
      const text = isCharacter(element) ? this.characters(address, length) : undefined;
      return (
        text ?? this.list(length, (i) => this.value({ type: element, address: address + i * element.size }))
      );
    }
    this.left--;
    return this.scalar(type, load(this.peek, stored));
  }

  scalar(type: Type, value: number): string {
    if (type.kind === "real") return String(Number(value.toPrecision(type.size === 4 ? 7 : 15)));
    if (type.kind === "integer") {
      // In a list, the 0s and 1s of a board are clearer bare.
      if (isCharacter(type) && this.isInList && value >= 0 && value < 0x20) return String(value);
      const name = isCharacter(type) ? `'${character(value & 0xff)}'` : type.enumerators?.get(value);
      return name ? `${value} ${name}` : String(value);
    }
    if (value === 0) return "NULL";
    const digits = value.toString(16).toUpperCase().padStart(8, "0");
    const isText = type.kind === "pointer" && isCharacter(type.target) && addressOf(value) < Memory.VIDEO;
    const text = isText ? this.string(addressOf(value)) : undefined;
    return `${digits.slice(0, 4)}:${digits.slice(4)}${text ? ` ${text}` : ""}`;
  }

  private list(length: number, item: (index: number) => string): string {
    const items: string[] = [];
    this.isInList = true;
    while (items.length < length && this.left > 0) items.push(item(items.length));
    return `{${items.concat(items.length < length ? "…" : []).join(", ")}}`;
  }

  private bytes(address: number, count: number): Uint8Array {
    return new Uint8Array(count).map((_, i) => this.peek(address + i));
  }

  /** An array is a string only if that hides nothing: all that follows its first 0 is 0. */
  private characters(address: number, length: number): string | undefined {
    const all = this.bytes(address, length);
    const used = all.subarray(0, all.findLastIndex((byte) => byte !== 0) + 1);
    return this.quoted(used);
  }

  private string(address: number): string | undefined {
    const all = this.bytes(address, MAX_CHARACTERS + 1);
    return this.quoted(all.includes(0) ? all.subarray(0, all.indexOf(0)) : all);
  }

  /** Nothing if the bytes do not look like text. */
  private quoted(bytes: Uint8Array): string | undefined {
    if (bytes.some((byte) => byte < 7)) return undefined;
    this.left--;
    const shown = showable(bytes.subarray(0, MAX_CHARACTERS), this.chinese);
    const text = typeof shown === "string" ? shown : Array.from(shown, character).join("");
    return `"${text}"${bytes.length > MAX_CHARACTERS ? "…" : ""}`;
  }
}
