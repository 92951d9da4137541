/** Packs inputs into a few bytes each. docs/recordings.md describes the layout. */

import { fromBase64, toBase64 } from "../base64.ts";
import type { Action, Input } from "../input/inputs.ts";
import { parseScript } from "../input/script.ts";

/** The position in this list is the stored number: only ever add to the end. */
const KINDS = ["down", "up", "scan", "type", "move", "press", "release", "in", "out", "poke", "int"] as const;
const KIND_SLOTS = 16;
const WORDS = ["ax", "bx", "cx", "dx", "si", "di", "bp", "ds", "es"] as const;

/** Small numbers of either sign become small whole numbers: 0, -1, 1, -2... */
const zigzag = (value: number): number => (value < 0 ? -2 * value - 1 : 2 * value);
const unzigzag = (value: number): number => (value % 2 ? -(value + 1) / 2 : value / 2);
/** The prefix moves to the low end, so that an arrow takes two bytes and not three. */
const packKey = (key: number): number => (key > 0xff ? (key >> 8) - 0xdf : 0) * 0x80 + (key & 0x7f);
const unpackKey = (value: number): number => (value > 0x7f ? ((value >> 7) + 0xdf) << 8 : 0) | (value & 0x7f);

export function encodeInputs(inputs: readonly Input[]): string {
  const bytes: number[] = [];
  const put = (value: number): void => {
    let rest = value;
    for (; rest > 0x7f; rest = Math.floor(rest / 0x80)) bytes.push(0x80 | (rest % 0x80));
    bytes.push(rest);
  };
  let tick = 0;
  const pointer = { x: 0, y: 0 };
  for (const input of inputs) {
    put((input.tick - tick) * KIND_SLOTS + KINDS.indexOf(input.kind));
    tick = input.tick;
    for (const value of operands(input, pointer)) put(value);
  }
  return toBase64(Uint8Array.from(bytes));
}

function operands(action: Action, pointer: { x: number; y: number }): number[] {
  switch (action.kind) {
    case "down":
    case "up":
      return [packKey(action.key)];
    case "scan":
      return [action.bytes.length, ...action.bytes];
    case "type":
      return [action.text.length, ...action.text.split("").map((unit) => unit.charCodeAt(0))];
    case "move": {
      const steps = [zigzag(action.x - pointer.x), zigzag(action.y - pointer.y)];
      pointer.x = action.x;
      pointer.y = action.y;
      return steps;
    }
    case "press":
    case "release":
      return [action.button];
    case "in":
      return [action.port];
    case "out":
      return [action.port, action.value];
    case "poke":
      return [action.address, action.bytes.length, ...action.bytes];
    case "int":
      return [action.vector, ...WORDS.map((name) => (action.regs[name] ?? 0) & 0xffff)];
  }
}

/** Throws if the text is not something that `encodeInputs` could have made. */
export function decodeInputs(text: string): Input[] {
  const bytes = fromBase64(text);
  let at = 0;
  const get = (max: number): number => {
    let value = 0;
    for (let scale = 1; at < bytes.length && value <= max; scale *= 0x80) {
      const byte = bytes[at++];
      value += (byte & 0x7f) * scale;
      if (byte < 0x80 && value <= max) return value;
    }
    throw new RangeError("an input is cut short or out of range");
  };
  const inputs: Input[] = [];
  let tick = 0;
  const pointer = { x: 0, y: 0 };
  while (at < bytes.length) {
    const head = get(Number.MAX_SAFE_INTEGER);
    tick += Math.floor(head / KIND_SLOTS);
    const list = (max: number): number[] => Array.from({ length: get(bytes.length - at) }, () => get(max));
    inputs.push({ ...readAction(KINDS[head % KIND_SLOTS], get, list, pointer), tick });
  }
  return inputs;
}

function readAction(
  kind: Action["kind"] | undefined,
  get: (max: number) => number,
  list: (max: number) => number[],
  pointer: { x: number; y: number },
): Action {
  switch (kind) {
    case "down":
    case "up":
      return { kind, key: unpackKey(get(0x17f)) };
    case "scan":
      return { kind, bytes: list(0xff) };
    case "type": {
      const text = list(0xffff)
        .map((unit) => String.fromCharCode(unit))
        .join("");
      parseScript(text);
      return { kind, text };
    }
    case "move":
      pointer.x += unzigzag(get(0xffff));
      pointer.y += unzigzag(get(0xffff));
      return { kind, ...pointer };
    case "press":
    case "release":
      return { kind, button: get(2) };
    case "in":
      return { kind, port: get(0xffff) };
    case "out":
      return { kind, port: get(0xffff), value: get(0xff) };
    case "poke":
      return { kind, address: get(0xfffff), bytes: list(0xff) };
    case "int":
      return { kind, vector: get(0xff), regs: Object.fromEntries(WORDS.map((name) => [name, get(0xffff)])) };
    default:
      throw new RangeError("an input is of an unknown kind");
  }
}
