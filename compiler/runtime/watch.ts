/** Variables as the debugger shows them. */

import { CP437, Memory, type SourcePosition, type SourceVariable } from "../../machine/io.ts";
import { showable } from "../source/encoding.ts";
import { addressOf } from "../tree/pointers.ts";
import type { Step, Variable } from "../tree/tree.ts";
import { BOOL, type Field, isReference, type Type, typeName } from "../tree/types.ts";
import { loadName } from "./access.ts";
import { Ram } from "./ram.ts";

/** How many numbers one variable shows before `…`. */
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

function character(byte: number): string {
  return ESCAPES[byte] ?? (byte < 0x20 ? `\\x${byte.toString(16).padStart(2, "0")}` : CP437[byte]);
}

function isCharacter(type: Type): boolean {
  return type.kind === "integer" && type.size === 1 && type !== BOOL;
}

class Formatter {
  private left = MAX_VALUES;
  private readonly ram: Ram;
  private readonly chinese: boolean;

  constructor(ram: Ram, chinese: boolean) {
    this.ram = ram;
    this.chinese = chinese;
  }

  value(type: Type, address: number): string {
    if (type.kind === "record") {
      const bases = type.bases.filter(({ steps }) => steps === 1);
      const fields: Field[] = [...bases.map((base) => ({ ...base, name: base.type.name })), ...type.fields];
      return this.list(fields.length, (i) => this.field(fields[i], address));
    }
    if (type.kind === "array") {
      const { element, length = 0 } = type;
      const text = isCharacter(element) ? this.text(address, length) : undefined;
      return text ?? this.list(length, (i) => this.value(element, address + i * element.size));
    }
    this.left--;
    return this.scalar(type, this.ram[loadName(type)](address));
  }

  private field({ name, type, offset, bits }: Field, address: number): string {
    const label = name === "" ? "" : `${name}: `;
    if (!bits) return label + this.value(type, address + offset);
    const raised = this.ram.unsigned(address + offset) << (32 - bits.shift - bits.width);
    return (
      label +
      (type.kind === "integer" && type.signed ? raised >> (32 - bits.width) : raised >>> (32 - bits.width))
    );
  }

  private list(length: number, item: (index: number) => string): string {
    const items: string[] = [];
    while (items.length < length && this.left > 0) items.push(item(items.length));
    return `{${items.concat(items.length < length ? "…" : []).join(", ")}}`;
  }

  /** Nothing if the bytes do not look like a string. */
  private text(address: number, size: number): string | undefined {
    const all = this.ram.bytes(address, Math.min(size, MAX_CHARACTERS));
    const bytes = all.includes(0) ? all.subarray(0, all.indexOf(0)) : all;
    if (bytes.some((byte) => byte < 7) || (bytes.length === 0 && all.some((byte) => byte > 0 && byte < 7)))
      return undefined;
    this.left--;
    const shown = showable(bytes, this.chinese);
    const text = typeof shown === "string" ? shown : Array.from(shown, character).join("");
    return `"${text}"${bytes.length === MAX_CHARACTERS ? "…" : ""}`;
  }

  private scalar(type: Type, value: number): string {
    if (type.kind === "real") return String(Number(value.toPrecision(type.size === 4 ? 7 : 15)));
    if (type.kind === "integer") {
      const name = isCharacter(type) ? `'${character(value & 0xff)}'` : type.enumerators?.get(value);
      return name ? `${value} ${name}` : String(value);
    }
    if (value === 0) return "NULL";
    const digits = value.toString(16).toUpperCase().padStart(8, "0");
    const isText = type.kind === "pointer" && isCharacter(type.target) && addressOf(value) < Memory.VIDEO;
    const text = isText ? this.text(addressOf(value), MAX_CHARACTERS) : undefined;
    return `${digits.slice(0, 4)}:${digits.slice(4)}${text ? ` ${text}` : ""}`;
  }
}

/** What all the positions in one function share. */
export interface Surroundings {
  globals: Variable[];
  addresses: Map<Variable, number>;
  offsets: Map<Variable, number>;
  chinese: boolean;
}

/** Its variables are the parameters and locals in order, then the globals that they do not hide. */
export function sourcePosition(
  { at, visible }: Step,
  { globals, addresses, offsets, chinese }: Surroundings,
): SourcePosition {
  function variables(peek: (address: number) => number, frame: number): SourceVariable[] {
    const peekw = (address: number): number => peek(address) | (peek(address + 1) << 8);
    const ram = new Ram({ peek, peekw, poke: () => {}, pokew: () => {} });
    const locals = new Map<string, Variable>();
    for (let each = visible; each; each = each.outer) {
      if (!locals.has(each.variable.name)) locals.set(each.variable.name, each.variable);
    }
    return [...[...locals.values()].reverse(), ...globals.filter(({ name }) => !locals.has(name))].map(
      (variable) => {
        const own = addresses.get(variable) ?? frame + (offsets.get(variable) ?? 0);
        const [type, address] = isReference(variable.type)
          ? [variable.type.target, addressOf(ram.unsignedLong(own))]
          : [variable.type, own];
        return {
          name: variable.name,
          type: typeName(variable.type),
          value: new Formatter(ram, chinese).value(type, address),
          address,
        };
      },
    );
  }
  return { file: at.file.name, line: at.line, variables };
}
