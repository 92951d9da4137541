/**
 * The commonest string functions again, straight on RAM, for when nobody listens. They charge as those of string.ts
 * do, and give undefined to leave anything unusual to them: a null pointer, video memory, a string without an end.
 */

import { Memory } from "../../machine/io.ts";
import { advance, Cost, type Runtime } from "../runtime/native.ts";
import { addressOf } from "../tree/pointers.ts";

type Direct = (c: Runtime, ram: Uint8Array, first: number, second: number) => number | undefined;
type Usual = (c: Runtime) => (first: number, second: number) => number;

const LONGEST = 0xfffe;
const NONE = -1;
const RAM_END = Memory.VIDEO;

function startOf(pointer: number): number {
  return typeof pointer === "number" && pointer !== 0 ? addressOf(pointer) : RAM_END;
}

function lengthAt(ram: Uint8Array, start: number): number {
  const end = Math.min(start + LONGEST, RAM_END);
  for (let at = start; at < end; at++) if (ram[at] === 0) return at - start;
  return NONE;
}

export function directly(direct: Direct, usual: Usual): Usual {
  return (c) => {
    const otherwise = usual(c);
    return (first, second) => {
      const ram = c.directRam;
      return (ram && direct(c, ram, first, second)) ?? otherwise(first, second);
    };
  };
}

export const strlen: Direct = (c, ram, text) => {
  const length = lengthAt(ram, startOf(text));
  if (length === NONE) return undefined;
  c.charge(length * Cost.BYTE);
  return length;
};

/** Puts a string after the first `kept` characters of another. */
function append(c: Runtime, ram: Uint8Array, to: number, from: number, kept: number): number | undefined {
  const [end, source] = [startOf(to) + kept, startOf(from)];
  const length = lengthAt(ram, source);
  if (kept === NONE || length === NONE || end + length >= RAM_END) return undefined;
  // A loop is quicker to start, but it would run into its own output.
  if (end > source && end <= source + length) ram.copyWithin(end, source, source + length + 1);
  else for (let i = 0; i <= length; i++) ram[end + i] = ram[source + i];
  c.charge(kept * Cost.BYTE);
  c.charge(length * Cost.BYTE);
  c.charge((kept + length + 1) * Cost.BYTE);
  return to;
}

export const strcpy: Direct = (c, ram, to, from) => append(c, ram, to, from, 0);

export const strcat: Direct = (c, ram, to, from) => append(c, ram, to, from, lengthAt(ram, startOf(to)));

export const strcmp: Direct = (c, ram, first, second) => {
  const [a, b] = [startOf(first), startOf(second)];
  const [lengthA, lengthB] = [lengthAt(ram, a), lengthAt(ram, b)];
  if (lengthA === NONE || lengthB === NONE) return undefined;
  c.charge(lengthA * Cost.BYTE);
  c.charge(lengthB * Cost.BYTE);
  let at = 0;
  while (at < lengthA && ram[a + at] === ram[b + at]) at++;
  return ram[a + at] - ram[b + at];
};

export const strchr: Direct = (c, ram, text, code) => {
  const start = startOf(text);
  const length = lengthAt(ram, start);
  if (length === NONE) return undefined;
  c.charge(length * Cost.BYTE);
  for (let at = 0; at <= length; at++) if (ram[start + at] === (code & 0xff)) return advance(text, at);
  return 0;
};
