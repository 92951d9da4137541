/** What each instruction does, as JavaScript, and what it costs. */

import { Flag } from "../../runtime/asm/alu.ts";
import { type Condition, type Instruction, type MemoryOperand, Slot } from "../../tree/assembly.ts";
import { type OperandWriter, register } from "./operands.ts";

/** A 486's clocks with registers for operands, from its data book. Any other instruction takes 1. */
// biome-ignore format: a table
const CLOCKS: Readonly<Record<string, number>> = {
  shl: 2, shr: 2, sar: 2, rol: 2, ror: 2, rcl: 3, rcr: 3, shld: 2, shrd: 2, xchg: 3, xlat: 4, movzx: 3, movsx: 3,
  mul: 13, imul: 13, div: 24, idiv: 27, cbw: 3, cwd: 3, set: 3, lds: 6, les: 6, lfs: 6, lgs: 6, bound: 7,
  aaa: 3, aas: 3, daa: 2, das: 2, aam: 15, aad: 14, lahf: 3, sahf: 2, pushf: 4, popf: 9, pusha: 11, popa: 9,
  clc: 2, stc: 2, cmc: 2, cld: 2, std: 2, cli: 5, sti: 5, in: 14, out: 16, call: 18, loop: 5, loope: 6, loopne: 6,
  jcxz: 5, movs: 7, cmps: 8, lods: 5, stos: 5, scas: 6, ins: 17, outs: 17,
};
/** What a jump adds when it is taken. */
export const TAKEN_CLOCKS = 2;

export function clocksOf({ mnemonic, operands }: Instruction): number {
  return (CLOCKS[mnemonic] ?? 1) + Number(operands.some(({ kind }) => kind === "memory"));
}

const has = (flags: number): string => `(alu.flags&${flags})`;
const LESS = `(!${has(Flag.SIGN)}!==!${has(Flag.OVERFLOW)})`;
const TESTS: Readonly<Record<string, string>> = {
  o: has(Flag.OVERFLOW),
  b: has(Flag.CARRY),
  e: has(Flag.ZERO),
  be: has(Flag.CARRY | Flag.ZERO),
  s: has(Flag.SIGN),
  p: has(Flag.PARITY),
  l: LESS,
  le: `(${has(Flag.ZERO)}||${LESS})`,
};

function holds(condition: Condition = "o"): string {
  return condition[0] === "n" ? `!${TESTS[condition.slice(1)]}` : TESTS[condition];
}

/** Whether a jump is taken. A `loop` counts as it asks. */
export function isTaken({ mnemonic, condition, size }: Instruction): string {
  const cx = register(Slot.cx, size);
  if (mnemonic === "j") return holds(condition);
  if (mnemonic === "jmp") return "true";
  if (mnemonic === "jcxz") return `${cx}===0`;
  return `${cx}--!==1${mnemonic === "loop" ? "" : `&&${holds(mnemonic === "loope" ? "e" : "ne")}`}`;
}

const [AL, AH, AX] = [register(Slot.ax, 1), register(Slot.ax, 1, true), register(Slot.ax)];
/** The flags that are in AH for `lahf` and `sahf`. */
const LOW_FLAGS = Flag.SIGN | Flag.ZERO | Flag.AUXILIARY | Flag.PARITY | Flag.CARRY;

const WITHOUT_OPERANDS: Readonly<Record<string, string>> = {
  nop: "",
  clc: `alu.flags&=~${Flag.CARRY};`,
  stc: `alu.flags|=${Flag.CARRY};`,
  cmc: `alu.flags^=${Flag.CARRY};`,
  cld: `alu.flags&=~${Flag.DIRECTION};`,
  std: `alu.flags|=${Flag.DIRECTION};`,
  cli: "cpu.setInterrupts(false);",
  sti: "cpu.setInterrupts(true);",
  lahf: `${AH}=cpu.flags();`,
  sahf: `alu.flags=alu.flags&~255|${AH}&${LOW_FLAGS};`,
  daa: `${AL}=alu.adjustPacked(${AL},1);`,
  das: `${AL}=alu.adjustPacked(${AL},-1);`,
  aaa: `${AX}=alu.adjustUnpacked(${AX},1);`,
  aas: `${AX}=alu.adjustUnpacked(${AX},-1);`,
};

function extended(code: string, size: number): string {
  return `(${code}<<${32 - size * 8}>>${32 - size * 8})`;
}

/** When `int`, `into` or `bound` raises its interrupt. */
export function raises(
  { mnemonic, size, operands }: Instruction,
  writer: OperandWriter,
  at: () => number,
): string {
  if (mnemonic !== "bound") return mnemonic === "into" ? holds("o") : "true";
  const index = extended(writer.read(operands[0], size, at), size);
  const limit = (offset: number): string => extended(`cpu.read(address+${offset},${size})`, size);
  return `${index}<${limit(0)}||${index}>${limit(size)}`;
}

/** Any instruction but a jump, a call or a halt. `at` gives the place to blame, and `strings` names the string unit. */
export function effectOf(
  instruction: Instruction,
  writer: OperandWriter,
  at: () => number,
  strings: string,
): string {
  const { mnemonic, operands, size, repeat } = instruction;
  const bits = size * 8;
  const get = (i: number, width = size): string => writer.read(operands[i], width, at);
  const set = (value: string, i = 0): string => writer.write(operands[i], value);
  const [low, high] = [register(Slot.ax, size), size === 1 ? AH : register(Slot.dx, size)];
  const memory = operands.filter((each): each is MemoryOperand => each.kind === "memory");
  // `cmps` names its source first, and the others last.
  const source = register(memory.at(mnemonic === "cmps" ? 0 : -1)?.segment ?? Slot.ds);
  switch (mnemonic) {
    case "mov":
    case "movzx":
      return set(get(1));
    case "movsx":
      return set(extended(get(1), (operands[1] as MemoryOperand).size));
    case "xchg":
      return `held=${get(0)};${set(get(1))}${set("held", 1)}`;
    case "lea":
      return set(writer.offset(memory[0]));
    case "lds":
    case "les":
    case "lfs":
    case "lgs":
      return `${set(`cpu.read(address,${size})`)}${register(Slot[mnemonic.slice(1) as "ds"])}=cpu.read(address+${size},2);`;
    case "xlat":
      return `${AL}=cpu.read(${writer.linear(source, `(${register(Slot.bx)}+${AL}&65535)`)},1);`;
    case "push":
      return `cpu.push(${get(0)},${size},${at()});`;
    case "pop":
      return set(`cpu.pop(${size})`);
    case "pushf":
      return `cpu.push(cpu.flags(),${size},${at()});`;
    case "popf":
      return `cpu.setFlags(cpu.pop(${size}));`;
    case "pusha":
      return `cpu.pushAll(${size},${at()});`;
    case "popa":
      return `cpu.popAll(${size});`;
    case "cmp":
      return `alu.sub(${get(0)},${get(1)},${bits});`;
    case "test":
      return `alu.and(${get(0)},${get(1)},${bits});`;
    case "inc":
    case "dec":
      return set(`alu.step(${get(0)},${mnemonic === "inc" ? 1 : -1},${bits})`);
    case "neg":
      return set(`alu.sub(0,${get(0)},${bits})`);
    case "not":
      return set(`~${get(0)}`);
    case "set":
      return set(`${holds(instruction.condition)}?1:0`);
    case "shld":
    case "shrd":
      return set(`alu.${mnemonic}(${get(0)},${get(1)},${get(2)},${bits})`);
    case "mul":
    case "imul": {
      const last = operands.length - 1;
      if (last > 0) return set(`alu.multiply(${get(last - 1)},${get(last)},${bits},true)`);
      return `${low}=alu.multiply(${low},${get(0)},${bits},${mnemonic === "imul"});${high}=alu.high;`;
    }
    case "div":
    case "idiv":
      return `${low}=cpu.divide(${high},${low},${get(0)},${bits},${mnemonic === "idiv"},${at()});${high}=alu.high;`;
    case "cbw":
      return `${low}=${extended(low, size / 2)};`;
    case "cwd":
      return `${high}=${extended(low, size)}>>31;`;
    case "aam":
      return `${AX}=alu.aam(${AL},nonZero(${operands[0] ? get(0, 1) : 10},${at()}));`;
    case "aad":
      return `${AX}=alu.aad(${AX},${operands[0] ? get(0, 1) : 10});`;
    case "in":
      return set(`cpu.input(${get(1, 2)},${size})`);
    case "out":
      return `cpu.output(${get(0, 2)},${size},${get(1)});`;
    case "movs":
    case "cmps":
    case "lods":
    case "stos":
    case "scas":
    case "ins":
    case "outs":
      return repeat
        ? `${strings}.repeat("${mnemonic}",${size},${source},${repeat === "rep"});`
        : `${strings}.${mnemonic}(${size},${source});`;
    default:
      // What is left has two operands, and a method of its name.
      return WITHOUT_OPERANDS[mnemonic] ?? set(`alu.${mnemonic}(${get(0)},${get(1)},${bits})`);
  }
}
