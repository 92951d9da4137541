/** The `asm` statement, in the shape that `lines.ts` has given it. */

import { fail } from "../../messages/diagnostics.ts";
import { isAsmFault } from "../../messages/words/assembly.ts";
import type { Token } from "../../source/tokenize.ts";
import {
  type Assembly,
  type Instruction,
  type Operand,
  type Repeat,
  registerNamed,
  Slot,
} from "../../tree/assembly.ts";
import { address, rawVariable } from "../../tree/nodes.ts";
import type { Statement } from "../../tree/tree.ts";
import type { FunctionContext, Parser } from "../parser.ts";
import { attempt, keep } from "../recovery/recovery.ts";
import { contextOf, stepAt } from "../statements/context.ts";
import { defineLabel, gotoLabel } from "../statements/jumps.ts";
import { functionCall, interruptCall } from "./calls.ts";
import { checked } from "./forms.ts";
import { isAsmKeyword } from "./lines.ts";
import { type Mnemonic, mnemonicNamed, PREFIX, refusalOfMnemonic, STRING_INSTRUCTION } from "./mnemonics.ts";
import { operand } from "./operands.ts";

const OPERAND_SIZE_PREFIX = 0x66;
/** The bytes that programs write after `db 66h`, for an assembler that has no `movsd` or `stosd`. */
// biome-ignore format: a table
const BYTES = new Map([[0xf3, "rep"], [0xa5, "movsw"], [0xab, "stosw"], [0xad, "lodsw"], [0x64, "segfs"], [0x65, "seggs"]]);
const TWO_BYTE_OPCODE = 0x0f;
/** The second bytes of the shifts that fixed-point code gives with `db`. */
// biome-ignore format: a table
const DOUBLE_SHIFTS = new Map([[0xa4, "shld"], [0xac, "shrd"]]);
/** A ModR/M byte from this one up names two registers. */
const BOTH_REGISTERS = 0xc0;
const Vector = { into: 4, bound: 5 } as const;

/** What the instructions of one function share while they are read. A prefix may be an `asm` of its own. */
interface State {
  prefixes: { isWidened?: boolean; repeat?: Repeat; segment?: number };
  last?: Instruction;
  /** BP has been given a value, so it no longer points at Turbo C's frame. */
  ownsBp?: boolean;
  takesLocalsAddress?: boolean;
  movesPointer?: boolean;
}
const states = new WeakMap<FunctionContext, State>();

class BlockReader {
  private readonly body: Statement[] = [];
  private readonly p: Parser;
  private readonly state: State;
  private readonly assembly: Assembly;
  /** The labels of this block, in small letters, with the names that the function knows them by. */
  private readonly labels = new Map<string, string>();

  constructor(p: Parser) {
    const context = contextOf(p);
    this.p = p;
    this.state = states.get(context) ?? { prefixes: {} };
    states.set(context, this.state);
    context.assembly ??= { named: new Set(), isSmallModel: false, faults: [] };
    this.assembly = context.assembly;
    for (let ahead = 0; !p.is("}", ahead) && p.peek(ahead).kind !== "end"; ahead++) {
      if (!p.is(":", ahead + 1)) continue;
      const { text } = p.peek(ahead);
      // Each block may have its own `@again`.
      const isTaken = text[0] === "@" && context.labels.get(text)?.defined;
      this.labels.set(text.toLowerCase(), isTaken ? `${text} ${p.position}` : text);
    }
  }

  read(): Statement[] {
    const { p } = this;
    while (!p.isAtEnd && !p.is("}")) {
      attempt(
        p,
        () => this.line(),
        (error, start) => {
          if (isAsmFault(error.code)) this.assembly.faults.push(error);
          else keep(p, error);
          p.position = start;
          while (!p.isAtEnd && p.next().text !== ";");
        },
      );
    }
    return this.body;
  }

  private labelName(name: Token): Token {
    return { ...name, text: this.labels.get(name.text.toLowerCase()) ?? name.text };
  }

  /** { label `:` | prefix } [ instruction | data ] `;` */
  private line(): void {
    const { p } = this;
    while (!p.accept(";")) {
      const at = p.next();
      if (at.kind === "name" && p.accept(":")) {
        if (registerNamed(at.text)?.kind === "segment") this.word({ ...at, text: `seg${at.text}` });
        else this.body.push(defineLabel(p, this.labelName(at)));
      } else if (/^db$/i.test(at.text)) this.bytes(at);
      else if (/^dw$/i.test(at.text)) this.highWord(at);
      else {
        this.word(at);
        if (!PREFIX.test(at.text) && !p.is(";")) fail(p.peek(), "asm-bad-operand", p.peek().text);
      }
    }
  }

  private number(at: Token): number {
    const given = this.p.peek().kind === "number" ? operand(this.p) : undefined;
    return given?.kind === "immediate" ? given.value : fail(at, "asm-refused", at.text, "data");
  }

  private bytes(at: Token): void {
    do {
      const byte = this.number(at);
      if (byte === OPERAND_SIZE_PREFIX) this.state.prefixes.isWidened = true;
      else if (byte === TWO_BYTE_OPCODE) this.doubleShift(at);
      else this.word({ ...at, text: BYTES.get(byte) ?? at.text }, []);
    } while (this.p.accept(","));
  }

  /** The rest of `db 0Fh, 0ACh, 0D0h, 16`, which is `shrd ax, dx, 16`. */
  private doubleShift(at: Token): void {
    const [opcode, modRm, count] = Array.from({ length: 3 }, () =>
      this.p.accept(",") ? this.number(at) : fail(at, "asm-refused", at.text, "data"),
    );
    const text = DOUBLE_SHIFTS.get(opcode);
    if (!text || modRm < BOTH_REGISTERS) fail(at, "asm-refused", at.text, "data");
    const register = (slot: number): Operand => ({ kind: "register", size: 2, slot: slot & 7 });
    this.word({ ...at, text }, [register(modRm), register(modRm >> 3), { kind: "immediate", value: count }]);
  }

  /** After `db 66h` and an instruction with a number, `dw` gives that number's high word. */
  private highWord(at: Token): void {
    const { last } = this.state;
    const low = last?.size === 4 ? last.operands.at(-1) : undefined;
    if (low?.kind !== "immediate") fail(at, "asm-refused", at.text, "data");
    low.value = (low.value & 0xffff) + (this.number(at) & 0xffff) * 0x10000;
    this.state.last = undefined;
  }

  private word(at: Token, given?: Operand[]): void {
    const name = at.text.toLowerCase();
    const { prefixes } = this.state;
    if (PREFIX.test(name)) {
      if (name.startsWith("rep")) prefixes.repeat = name.startsWith("repn") ? "repne" : "rep";
      else if (name !== "lock") prefixes.segment = registerNamed(name.slice(3))?.slot;
      return;
    }
    this.state.prefixes = {};
    const form = mnemonicNamed(name);
    if (!form) {
      const reason = refusalOfMnemonic(name) ?? (refusalOfMnemonic(this.p.peek().text) === "data" && "data");
      if (reason) fail(at, "asm-refused", at.text, reason);
      fail(at, "asm-unknown-instruction", at.text);
    }
    if (prefixes.repeat && !STRING_INSTRUCTION.test(name)) fail(at, "asm-wrong-operands", prefixes.repeat);
    if (form.forms[0][0] === "label") this.transfer(at, form);
    else {
      const operands = given ?? this.operands(name === "lea");
      // The offset of a function is a number, so `lea` of one is a `mov`.
      const isMove = name === "lea" && operands.some((each) => each.kind === "immediate" && each.code);
      this.instruction(at, (isMove && mnemonicNamed("mov")) || form, operands, prefixes);
    }
  }

  private operands(areAddresses: boolean): Operand[] {
    const { p } = this;
    const operands: Operand[] = [];
    if (!p.is(";"))
      do operands.push(operand(p, areAddresses));
      while (p.accept(","));
    return operands;
  }

  private instruction(at: Token, form: Mnemonic, given: Operand[], prefixes: State["prefixes"]): void {
    const { mnemonic, condition } = form;
    const { size, operands } = checked(at, form, given, prefixes.isWidened === true);
    const { repeat, segment } = prefixes;
    if (segment !== undefined && operands.length === 0)
      operands.push({ kind: "memory", size, isSized: true, displacement: 0, indices: [] });
    for (const each of operands) if (each.kind === "memory") each.segment ??= segment;
    const [first] = operands;
    const vector =
      mnemonic === "int" && first.kind === "immediate" ? first.value : Vector[mnemonic as "into"];
    const call = vector === undefined ? undefined : interruptCall(this.p, at, vector);
    const instruction = { mnemonic, condition, size, operands, repeat, call };
    this.noteRegisters(at, instruction);
    this.add(at, instruction);
  }

  private noteRegisters(at: Token, { mnemonic, operands }: Instruction): void {
    const { state, assembly } = this;
    for (const each of operands) {
      if (each.kind === "immediate") {
        state.takesLocalsAddress ||= each.of?.variable.storage === "frame";
        assembly.takesCodeOffset ||= each.code?.part === "offset";
      } else if (each.kind !== "memory") assembly.named.add(each.slot);
      else {
        const slots = each.indices.map(({ register }) => register.slot);
        if (slots.includes(Slot.bp) && !state.ownsBp) fail(at, "asm-refused", "[bp]", "frames");
        for (const slot of slots.concat(each.segment ?? [])) assembly.named.add(slot);
        state.takesLocalsAddress ||= mnemonic === "lea" && each.variable?.storage === "frame";
        state.movesPointer ||= each.isNearPointer;
      }
    }
    const names = (i: number, slot: number): boolean =>
      operands[i]?.kind === "register" && operands[i].slot === slot;
    if (mnemonic !== "push" && names(0, Slot.bp)) state.ownsBp = !names(1, Slot.sp);
    // The large model needs SS to reach a local through its address.
    assembly.isSmallModel = Boolean(
      state.movesPointer || (state.takesLocalsAddress && !assembly.named.has(Slot.ss)),
    );
  }

  /** A jump or a call. */
  private transfer(at: Token, { mnemonic, condition, size = 2 }: Mnemonic): void {
    const { p } = this;
    const instruction: Instruction = { mnemonic, condition, size, operands: [] };
    if (mnemonic === "call") {
      this.add(at, {
        ...instruction,
        call: functionCall(p, at),
        popsFlags: this.state.last?.mnemonic === "pushf",
      });
      return;
    }
    if (/^ptr$/i.test(p.peek(1).text)) p.position += 2;
    else if (/^short$/i.test(p.peek().text)) p.next();
    const name = p.next();
    // A jump to the next instruction, which gives a slow device time.
    if (name.text === "$" && p.is("+") && p.peek(1).text === "2") {
      p.position += 2;
      this.add(at, instruction);
      return;
    }
    if (name.kind !== "name" || name.text === "$" || registerNamed(name.text))
      fail(at, "asm-refused", `${at.text} ${name.text}`, "code");
    p.accept(":");
    this.add(at, instruction, gotoLabel(p, at, this.labelName(name)));
  }

  private add(at: Token, instruction: Instruction, jump?: Statement & { kind: "jump" }): void {
    const variables = instruction.operands.flatMap(
      (each) =>
        (each.kind === "memory"
          ? each.variable
          : each.kind === "immediate"
            ? each.of?.variable
            : undefined) ?? [],
    );
    const uses = variables
      .map((variable) => address(rawVariable(at, variable)))
      .concat(instruction.operands.flatMap((each) => (each.kind === "immediate" && each.code?.address) || []))
      .concat(instruction.call ?? []);
    this.body.push({
      kind: "instruction",
      step: { ...stepAt(this.p, at), isInstruction: true },
      instruction,
      uses,
      jump,
    });
    this.state.last = instruction;
  }
}

export function startsAssembly(p: Parser): boolean {
  return isAsmKeyword(p.peek()) && p.is("{", 1);
}

/** `asm` `{` { line } `}` */
export function asmStatement(p: Parser): Statement {
  p.position += 2;
  const body = new BlockReader(p).read();
  p.expect("}");
  return { kind: "block", body };
}
