/**
 * The registers of a program that has inline assembly. C and the library know them as the pseudo-registers in RAM,
 * but the bus is too slow for every instruction. So they are kept here, and lent to RAM when C asks for one.
 */

import type { Io, SourceVariable } from "../../../machine/io.ts";
import { Slot } from "../../tree/assembly.ts";
import { HIGH_WORDS, REGISTERS } from "../memory-map.ts";
import { PseudoRegister } from "../native.ts";
import { Flag } from "./alu.ts";

const PLACES = { ...PseudoRegister, fs: 26, gs: 28 };
const NAMES = Object.keys(Slot) as (keyof typeof Slot)[];
export const FLAGS_WORD = NAMES.length * 2;
/** Where each word of the register file lies in RAM, or 0 for the high word that a segment register has not. */
const ADDRESSES = [
  ...NAMES.flatMap((name, slot) => [REGISTERS + PLACES[name], slot < Slot.es ? HIGH_WORDS + slot * 2 : 0]),
  REGISTERS + PLACES.flags,
];

export class RegisterFile {
  readonly r32 = new Uint32Array(NAMES.length + 1);
  readonly r16 = new Uint16Array(this.r32.buffer);
  readonly r8 = new Uint8Array(this.r32.buffer);
  /** What RAM is known to hold. */
  private readonly inRam = new Uint16Array(ADDRESSES.length);
  private readonly io: Io;

  constructor(io: Io) {
    this.io = io;
  }

  /** Writes the words that have changed. */
  store(): void {
    const { r16, inRam } = this;
    for (let i = 0; i < ADDRESSES.length; i++) {
      if (r16[i] === inRam[i] || ADDRESSES[i] === 0) continue;
      inRam[i] = r16[i];
      this.io.pokew(ADDRESSES[i], r16[i]);
    }
  }

  /** Reads the words that C has names for. */
  load(): void {
    for (let i = 0; i < ADDRESSES.length; i += 2) this.r16[i] = this.inRam[i] = this.io.peekw(ADDRESSES[i]);
  }
}

const SHOWN = ["ax", "bx", "cx", "dx", "si", "di", "bp", "sp", "ds", "es", "ss", "fs", "gs"] as const;
const hex = (word: number): string => word.toString(16).toUpperCase().padStart(4, "0");

/** The registers as the debugger shows them. FS, GS and the high words appear when they are not 0. */
export function registersIn(peek: (address: number) => number): SourceVariable[] {
  const peekw = (address: number): number => peek(address) | (peek(address + 1) << 8);
  const type = "register";
  const registers = SHOWN.flatMap((name) => {
    const [address, highAddress] = ADDRESSES.slice(Slot[name] * 2);
    const high = highAddress && peekw(highAddress);
    if (Slot[name] >= Slot.fs && peekw(address) === 0) return [];
    const value = `${high ? hex(high) : ""}${hex(peekw(address))}h`;
    return { name: `${high ? "E" : ""}${name.toUpperCase()}`, type, value, address };
  });
  const address = ADDRESSES[FLAGS_WORD];
  const set = Object.entries(Flag).flatMap(([name, bit]) => (peekw(address) & bit ? `${name[0]}F` : []));
  return [
    ...registers,
    { name: "FLAGS", type, value: [`${hex(peekw(address))}h`, ...set].join(" "), address },
  ];
}
