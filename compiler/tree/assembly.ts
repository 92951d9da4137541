/** Inline assembly in the tree: an instruction is a mnemonic with checked operands, and never has an encoding. */

import type { Diagnostic } from "../messages/diagnostics.ts";
import type { Expression, Variable } from "./tree.ts";

/** Each register's place in the register file, which has four bytes for each. The order is Intel's. */
// biome-ignore format: a table
export const Slot = {
  ax: 0, cx: 1, dx: 2, bx: 3, sp: 4, bp: 5, si: 6, di: 7, es: 8, cs: 9, ss: 10, ds: 11, fs: 12, gs: 13,
} as const;

export interface Register {
  kind: "register" | "segment";
  size: number;
  slot: number;
  /** AH, CH, DH or BH. */
  isHigh?: boolean;
}

export interface Immediate {
  kind: "immediate";
  value: number;
  /** `offset name` or `seg name`, to which the value is added. */
  of?: { part: "offset" | "seg"; variable: Variable };
  /** The same for a function, which `address` names as C does. */
  code?: { part: "offset" | "seg"; address: Expression };
}

export interface MemoryOperand {
  kind: "memory";
  /** 0 if nothing says. */
  size: number;
  /** `byte ptr` or its kin gave the size, and not the variable's type. */
  isSized: boolean;
  variable?: Variable;
  displacement: number;
  indices: { register: Register; scale: number }[];
  /** The slot of a segment override. */
  segment?: number;
  /** A pointer variable that is moved as one word, as in the small model. */
  isNearPointer?: boolean;
}

export type Operand = Register | Immediate | MemoryOperand;
export type Repeat = "rep" | "repne";

export interface Instruction {
  /** In small letters, and without a size: `movsw` is `movs`. Jumps and `set` keep their condition apart. */
  mnemonic: string;
  condition?: Condition;
  /** The bytes that it works on. */
  size: number;
  operands: Operand[];
  repeat?: Repeat;
  /** What `int` or `call` runs. */
  call?: Expression;
  /** The call follows `pushf`, so it goes to an interrupt handler, which takes the flags off the stack. */
  popsFlags?: boolean;
}

/** The conditions of jumps, by their first names. `n` before one means its opposite. */
export type Condition = `${"" | "n"}${"o" | "b" | "e" | "be" | "s" | "p" | "l" | "le"}`;

/** What a function's instructions ask of the function as a whole. */
export interface Assembly {
  /** The slots of the registers that it names. */
  named: Set<number>;
  /** It is written for the small model, where DS reaches the stack too. */
  isSmallModel: boolean;
  /** It takes a function's offset, so its CS is the segment in which functions have their addresses. */
  takesCodeOffset?: boolean;
  /** What is wrong with its instructions. That stops the build only if the function can run. */
  faults: Diagnostic[];
}

/** The instructions before or after which the machine has to catch up. */
const WAITING = new Set(["in", "out", "ins", "outs", "hlt", "sti", "popf"]);

export function waits({ mnemonic }: Instruction): boolean {
  return WAITING.has(mnemonic);
}

export function registerNamed(text: string): Register | undefined {
  const name = text.toLowerCase();
  const half = /^([a-d])([hl])$/.exec(name);
  const word = half ? `${half[1]}x` : name.replace(/^e(?=.[xpi]$)/, "");
  if (!Object.hasOwn(Slot, word)) return undefined;
  const slot = Slot[word as keyof typeof Slot];
  const size = half ? 1 : word === name ? 2 : 4;
  return { kind: slot >= Slot.es ? "segment" : "register", size, slot, isHigh: half?.[2] === "h" };
}
