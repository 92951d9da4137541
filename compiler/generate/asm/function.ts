/** The parts of a function with inline assembly: its start, its instructions and its end. */

import { CLOCK } from "../../runtime/asm/cpu.ts";
import { type Assembly, type Instruction, Slot } from "../../tree/assembly.ts";
import type { Expression, Routine, Statement } from "../../tree/tree.ts";
import { wrapped } from "../code.ts";
import type { Context } from "../context.ts";
import type { ExpressionWriter } from "../expressions.ts";
import { branch, statementsOf } from "../pauses.ts";
import { clocksOf, effectOf, isTaken, raises, TAKEN_CLOCKS } from "./instructions.ts";
import { OperandWriter, register } from "./operands.ts";

const USES_PORT = /^(in|out)s?$/;

function isInRegisters({ type }: Expression): boolean {
  return type.kind === "integer" || type.kind === "pointer";
}

export class AssemblyWriter {
  private readonly context: Context;
  private readonly routine: Routine;
  private readonly assembly: Assembly;
  private readonly expressions: ExpressionWriter;
  private readonly operands: OperandWriter;
  /** The registers that Turbo C would save and restore. */
  private readonly kept: number[];

  constructor(context: Context, routine: Routine, assembly: Assembly, expressions: ExpressionWriter) {
    this.context = context;
    this.routine = routine;
    this.assembly = assembly;
    this.expressions = expressions;
    this.operands = new OperandWriter(expressions, assembly);
    this.kept = [Slot.si, Slot.di, Slot.bp].filter((slot) => assembly.named.has(slot));
  }

  start(): string {
    const { locals } = this.expressions;
    for (const name of ["address", "held"]) locals.keep(name);
    // An interrupt function keeps every register, also when it is called through a pointer.
    const handler = this.routine.interrupt ? `${locals.keep("resume")}=cpu.interrupt();` : "";
    const saves = this.kept.map((slot) => `${locals.keep(`register${slot}`)}=${register(slot)};`).join("");
    return `${handler}${locals.keep("ss")}=cpu.reach(frame);${saves}`;
  }

  end(): string {
    const restores = this.kept.map((slot) => `${register(slot)}=register${slot};`).join("");
    return `cpu.take();${restores}${register(Slot.ss)}=ss;${this.routine.interrupt ? "resume();" : ""}`;
  }

  /** What the function gives if it has no `return` with a value: AL, AX or DX:AX. */
  result(): string {
    const {
      name,
      type: { result },
    } = this.routine;
    if (name === "main" || (result.kind !== "integer" && result.kind !== "pointer")) return "ax";
    const ax = register(Slot.ax);
    const isNear = result.kind === "pointer" && !result.model && this.assembly.isSmallModel;
    return `(cpu.take(),${isNear ? `fromNearPointer(${ax})` : wrapped(`(${register(Slot.dx)}<<16|${ax})`, result)})`;
  }

  /** A call's code, which leaves its result where the next instruction looks for it. */
  call(node: Expression, code: string): string {
    return node.kind === "call" && isInRegisters(node) ? `cpu.setResult(${code},${node.type.size})` : code;
  }

  /** `mark` tells the debugger, and `leave` is the code of the jump if it is one. */
  instruction(
    { instruction, step }: Statement & { kind: "instruction" },
    mark: string,
    leave: string[],
  ): string[] {
    const { mnemonic, operands } = instruction;
    const registers = operands.flatMap((each) =>
      each.kind === "memory" ? each.indices.map(({ register }) => register) : each,
    );
    const namesSp = registers.some((each) => each.kind === "register" && each.slot === Slot.sp);
    const setsSp =
      mnemonic !== "push" && operands.some((each) => each.kind === "register" && each.slot === Slot.sp);
    const memory = mnemonic === "lea" ? undefined : operands.find((each) => each.kind === "memory");
    return [
      `if(cpu.begin(${clocksOf(instruction) * CLOCK})){${mark}}`,
      // The ticks that are owed pass first, or a loop that polls for the retrace would miss it.
      USES_PORT.test(mnemonic) ? this.expressions.locals.payAt(this.context.image.pace) : "",
      namesSp ? "cpu.readSp();" : "",
      memory ? `address=${this.operands.address(memory)};` : "",
      ...this.effect(instruction, () => this.context.place(step.at), leave),
      setsSp ? "cpu.writeSp();" : "",
      "\n",
    ];
  }

  private effect(instruction: Instruction, at: () => number, leave: string[]): string[] {
    const { mnemonic, call, popsFlags } = instruction;
    const { locals } = this.expressions;
    if (/^(j|loop)/.test(mnemonic))
      return branch(isTaken(instruction), [`run.owed+=${TAKEN_CLOCKS * CLOCK};`, ...leave]);
    if (mnemonic === "hlt") return [locals.pauseFor('calls.pause("halt")')];
    if (!call) {
      const strings = this.assembly.isSmallModel ? "nearStrings" : "strings";
      // Interrupts are taken only when time passes, so it does once they are allowed again.
      const taken = mnemonic === "sti" || mnemonic === "popf" ? locals.pauseFor("calls.pay()") : "";
      return [effectOf(instruction, this.operands, at, strings), taken];
    }
    const code = this.expressions.root(call, "value");
    if (mnemonic === "call")
      return statementsOf(
        `${this.call(call, code)};${popsFlags ? "cpu.take();cpu.setFlags(cpu.pop(2));" : ""}`,
      );
    const vector = instruction.operands[0]?.kind === "immediate" ? instruction.operands[0].value : -1;
    const service = ["held=alu.flags;", ...statementsOf(`${code};cpu.endService(${vector},held);`)];
    return branch(raises(instruction, this.operands, at), service);
  }
}
