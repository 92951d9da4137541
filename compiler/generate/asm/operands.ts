/** An instruction's operands as JavaScript. Registers are elements of `r8`, `r16` and `r32`, which share their bytes. */

import { Memory } from "../../../machine/io.ts";
import { type Assembly, type MemoryOperand, type Operand, type Register, Slot } from "../../tree/assembly.ts";
import { rawVariable } from "../../tree/nodes.ts";
import { DATA_SEGMENT } from "../../tree/pointers.ts";
import type { Variable } from "../../tree/tree.ts";
import { literal } from "../code.ts";
import type { ExpressionWriter } from "../expressions.ts";
import type { PlaceWriter } from "../places.ts";

/** `io.install` gives every function its address there. */
const CODE_SEGMENT = Memory.SYSTEM_ROM >> 4;

export function register(slot: number, size = 2, isHigh = false): string {
  return `r${size * 8}[${(slot * 4) / size + Number(isHigh)}]`;
}

function named({ slot, size, isHigh }: Register): string {
  return register(slot, size, isHigh);
}

function halfOf(pointer: string, part: "seg" | "offset"): string {
  return `(${pointer}${part === "seg" ? ">>>16" : "&65535"})`;
}

export class OperandWriter {
  private readonly expressions: ExpressionWriter;
  private readonly places: PlaceWriter;
  private readonly assembly: Assembly;

  constructor(expressions: ExpressionWriter, assembly: Assembly) {
    this.expressions = expressions;
    this.places = expressions.places;
    this.assembly = assembly;
  }

  private place(variable: Variable): string {
    return this.places.place(rawVariable(variable.at, variable));
  }

  /** A local lies in SS. A global's segment and offset are those of C's pointer to it. */
  private partOf(variable: Variable, part: "seg" | "offset"): string {
    const ss = register(Slot.ss);
    if (variable.storage === "frame") return part === "seg" ? ss : `(${this.place(variable)}-${ss}*16)`;
    return halfOf(this.places.pointer(rawVariable(variable.at, variable)), part);
  }

  offset({ variable, displacement, indices }: MemoryOperand): string {
    const terms = indices.map(({ register, scale }) => named(register) + (scale === 1 ? "" : `*${scale}`));
    if (variable) terms.push(this.partOf(variable, "offset"));
    return `(${[...terms, literal(displacement)].join("+")}&65535)`;
  }

  linear(segment: string, offset: string): string {
    return this.assembly.isSmallModel ? `cpu.near(${segment},${offset})` : `(${segment}*16+${offset})`;
  }

  address(operand: MemoryOperand): string {
    const { variable, displacement, indices } = operand;
    const isInStack =
      variable?.storage === "frame" ||
      indices.some(({ register: { slot } }) => slot === Slot.bp || slot === Slot.sp);
    const slot = operand.segment ?? (isInStack ? Slot.ss : Slot.ds);
    const offset = this.offset(operand);
    if (!variable) return this.linear(register(slot), offset);
    if (isInStack && slot === Slot.ss && indices.length === 0)
      return `(${this.place(variable)}+${literal(displacement)})`;
    const own = this.partOf(variable, "seg");
    if (slot === Slot.cs) return `(${own}*16+${offset})`;
    // Our globals may outgrow the data segment where Turbo C's did not, and their names still have to find them.
    const segment = isInStack
      ? register(slot)
      : `(${register(slot)}===${DATA_SEGMENT}?${own}:${register(slot)})`;
    return `(${segment}*16+${offset})`;
  }

  /** A memory operand is at `address`, which the instruction has worked out. `at` gives the place to blame. */
  read(operand: Operand, size: number, at: () => number): string {
    if (operand.kind === "memory")
      return operand.isNearPointer
        ? `cpu.nearPointerAt(address,${at()})`
        : `cpu.read(address,${operand.size})`;
    if (operand.kind !== "immediate")
      return operand.slot === Slot.cs && this.assembly.takesCodeOffset
        ? String(CODE_SEGMENT)
        : named(operand);
    const { value, of, code } = operand;
    if (code) return halfOf(this.expressions.root(code.address, "value"), code.part);
    if (of) return `(${this.partOf(of.variable, of.part)}+${literal(value)}&${size === 1 ? 255 : 65535})`;
    return String(size === 4 ? value >>> 0 : value & (256 ** size - 1));
  }

  write(operand: Operand, value: string): string {
    if (operand.kind !== "memory") return `${named(operand as Register)}=${value};`;
    return `cpu.write(address,${operand.isNearPointer ? `4,fromNearPointer(${value})` : `${operand.size},${value}`});`;
  }
}
