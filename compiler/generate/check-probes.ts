/** The probes of a checked program: calls of `Checks`, in runtime/checks/, and the plan that they refer to. */

import type { Linked } from "../link/link.ts";
import type { Subject } from "../messages/table.ts";
import type { CheckPlan, PlannedObject } from "../runtime/checks/plan.ts";
import type { Expression, Node, Routine, Variable } from "../tree/tree.ts";
import { isReference, isScalar, SEGMENT_SIZE, type Type, typeName } from "../tree/types.ts";
import { Uses } from "./check-uses.ts";
import type { Context } from "./context.ts";
import { type Frame, roomFor } from "./layout.ts";
import type { Probes } from "./probes.ts";

/** An object as the program might have written it. A subscript that is more than a name or a number is `...`. */
function spelt(node: Expression): string {
  if (node.kind === "variable") return node.variable.name;
  if (node.kind === "number") return String(node.value);
  if (node.kind === "cast" || node.kind === "address") return spelt(node.operand);
  if (node.kind === "update") return spelt(node.left);
  if (node.kind === "element") return `${spelt(node.left)}[${spelt(node.right)}]`;
  if (node.kind === "dereference") {
    const { operand } = node;
    if (operand.kind === "offset") return `${spelt(operand.left)}[${spelt(operand.right)}]`;
    return isReference(operand.type) ? spelt(operand) : `*${spelt(operand)}`;
  }
  if (node.kind !== "member") return "...";
  const whole = spelt(node.operand);
  if (node.field.name === "") return whole;
  if (whole === "this") return node.field.name;
  return whole.startsWith("*") ? `${whole.slice(1)}->${node.field.name}` : `${whole}.${node.field.name}`;
}

function declarationOf(array: Expression): string {
  return array.kind === "element" ? declarationOf(array.left) : typeName(array.type, spelt(array));
}

function planned(variable: Variable, offset: number, room: number, startsUnset: boolean): PlannedObject[] {
  const { name, type, bytes, at, registerOffset } = variable;
  if ((name === "" && !bytes) || at.file.library || registerOffset !== undefined || type.size === 0)
    return [];
  const subject: Subject = name === "" ? ["literal", at.line] : ["variable", typeName(type, name)];
  return [{ subject, offset, size: type.size, room, startsUnset }];
}

function rangeOf(type: Type, orUnsigned = false): { type: string; lowest: number; highest: number } {
  const half = 2 ** (type.size * 8 - 1);
  return {
    type: type.size === 2 ? "int" : "long",
    lowest: -half,
    highest: (orUnsigned ? 2 * half : half) - 1,
  };
}

function isSigned(type: Type): boolean {
  return type.kind === "integer" && type.signed && type.size > 1;
}

function isText(type: Type): boolean {
  return type.kind === "pointer" && type.target.kind === "integer" && type.target.size === 1;
}

export class CheckProbes implements Probes {
  readonly locals = ["path", "moment"];
  private readonly context: Context;
  private readonly linked: Linked;
  private readonly uses: Uses;
  private readonly sites: Pick<CheckPlan, "frames" | "accesses" | "arrays" | "ranges" | "calls"> = {
    frames: [],
    accesses: [],
    arrays: [],
    ranges: [],
    calls: [],
  };
  /** The function being written is the program's own: not the library's, and not made by the compiler. */
  private isOwn = false;

  constructor(context: Context, linked: Linked) {
    this.context = context;
    this.linked = linked;
    this.uses = new Uses(linked);
  }

  entry(routine: Routine): string {
    const { offsets, localsSize, size } = this.context.layout.frames.get(routine) as Frame;
    const { variadic } = routine.type;
    this.isOwn = !routine.at.file.library && !routine.implicit;
    const objects = [...offsets].flatMap(([variable, offset]) => {
      if (offset < localsSize) return planned(variable, offset, roomFor(variable), true);
      // `va_arg` walks on from the last parameter.
      return variadic ? [] : planned(variable, offset, variable.type.size, false);
    });
    const index = this.sites.frames.push({ size, objects }) - 1;
    return `path=checks.enter(frame,${index},${variadic ? "words.length*2" : 0});`;
  }

  fallingOff(routine: Routine): string {
    const { name, type, owner } = routine;
    const isConstructor = owner?.constructors.includes(routine);
    const owesValue = this.isOwn && isScalar(type.result) && name !== "main" && !isConstructor;
    return owesValue && routine !== this.linked.start && !routine.interrupt
      ? "checks.forgotReturn=true;"
      : "";
  }

  step(): string {
    return "moment=checks.step();";
  }

  followed(node: Node<"dereference">, pointer: string, write: (pointer: string) => string): string {
    if (this.uses.addressed.has(node)) return write(pointer);
    const { offset, size, whole } = this.uses.parts.get(node) ?? {
      offset: 0,
      size: node.type.size,
      whole: node,
    };
    const isSubscript = node.operand.kind === "offset";
    const text = spelt(isSubscript ? node : whole);
    const site = this.sites.accesses.push({ at: this.context.place(node.at), text, offset, size }) - 1;
    if (!isSubscript) return `checks.pointed(${write(pointer)},${site})`;
    return `checks.subscripted(${write(`checks.base(${pointer})`)},${site},${node.type.size || 1})`;
  }

  index(node: Node<"element">, index: string): string {
    const { left, right, type } = node;
    let length = left.type.size / type.size;
    // A last member of one element stands for any number, and `table[0][i]` is a way through the whole table.
    if (!(length > (left.kind === "member" ? 1 : 0)) || this.uses.addressed.has(node)) return index;
    if (left.kind === "element" && left.right.kind === "number" && left.right.value === 0)
      length = left.left.type.size / type.size || length;
    if (right.kind === "number" && right.value >= 0 && right.value < length) return index;
    const site = this.arraySite(node, left, length);
    // In an array of over 32 KB a subscript that has wrapped still finds its element.
    const wraps = type.size === 1 && length > SEGMENT_SIZE / 2 && length <= SEGMENT_SIZE;
    return `((value=${index}${wraps ? "&65535" : ""})>>>0<${length}?value:checks.index(value,${site}))`;
  }

  private arraySite({ at }: Expression, array: Expression, size: number): number {
    const site = { at: this.context.place(at), text: spelt(array), declaration: declarationOf(array), size };
    return this.sites.arrays.push(site) - 1;
  }

  read(node: Expression, address: string): string {
    const isAlwaysSet = node.kind === "variable" && node.variable.storage === "static";
    if (!this.isOwn || isAlwaysSet || this.uses.copied.has(node) || this.uses.discarded.has(node))
      return address;
    const site = { at: this.context.place(node.at), text: spelt(node), offset: 0, size: node.type.size };
    return `(unset[at=${address}]===1?checks.read(at,${this.sites.accesses.push(site) - 1}):at)`;
  }

  written(address: string, size: number): string[] {
    return [`${Array.from({ length: size }, (_, i) => `unset[${address}+${i}]=`).join("")}0`];
  }

  arithmetic(node: Node<"binary">, left: string, right: string): string | undefined {
    const { operator, type, at } = node;
    if (!this.isOwn || !"+-*".includes(operator) || !isSigned(type) || this.uses.wrapping.has(node))
      return undefined;
    const site = {
      at: this.context.place(at),
      text: operator,
      ...rangeOf(type, this.uses.unsigned.has(node)),
    };
    const name = { "+": "add", "-": "subtract" }[operator as string] ?? "multiply";
    return `checks.${name}(${left},${right},${site.lowest},${site.highest},${this.sites.ranges.push(site) - 1})`;
  }

  /** A number that is stored in an `int`. Bit patterns, such as those of ports and clocks, are cut on purpose. */
  narrowed(node: Expression & { operand: Expression }, code: string): string {
    const { operand, type, at } = node;
    const target = this.uses.storedIn.get(node);
    if (!this.isOwn || !target || !isSigned(type) || type.size !== 2) return code;
    const called =
      operand.kind === "call" && operand.callee.kind === "function" ? operand.callee.routine : undefined;
    const isBits = operand.kind === "binary" ? !"+-*/".includes(operand.operator) : Boolean(called?.native);
    const isWide = isSigned(operand.type) && operand.type.size === 4 && at === operand.at;
    const isNumber = operand.type.kind === "real" || (isWide && !isBits && !this.uses.wrapping.has(operand));
    if (!isNumber && !(called?.native && called.name === "imagesize")) return code;
    const site = { at: this.context.place(at), text: spelt(target), ...rangeOf(type) };
    return `checks.narrow(${code},${this.sites.ranges.push(site) - 1})`;
  }

  /** The library gets only a pointer, so it is told the size of a string that is a member or a row. */
  argument({ callee }: Node<"call">, node: Expression, value: string): string {
    const pointer = node.kind === "cast" || node.kind === "destination" ? node.operand : node;
    if (pointer.kind !== "address" || !isText(pointer.type) || callee.kind !== "function") return value;
    const array = pointer.operand;
    const isPart = array.type.kind === "array" && array.type.size > 1 && array.kind !== "variable";
    const { native, at, name } = callee.routine;
    if (!isPart || !(native || at.file.library) || name === "read" || name === "write") return value;
    return `checks.part(${value},${this.arraySite(node, array, array.type.size)})`;
  }

  calling(node: Node<"call">): string[] {
    const { callee, at } = node;
    const site = {
      at: this.context.place(at),
      text: callee.kind === "function" ? callee.routine.name.replace(/^operator ?/, "") : spelt(callee),
      isInLoop: this.uses.inLoop.has(node),
      isResultUsed: !this.uses.discarded.has(node) && isScalar(node.type),
    };
    return [`checks.calling(path,${this.sites.calls.push(site) - 1})`];
  }

  returned(result: string): string {
    return `checks.returned(${result},${this.sites.calls.length - 1},moment)`;
  }

  plan(natives: Routine[]): CheckPlan {
    return {
      ...this.sites,
      statics: [...this.context.layout.addresses].flatMap(([variable, address]) =>
        planned(variable, address, roomFor(variable), false),
      ),
      natives: natives.map(({ name, native, type }) => ({
        name,
        waits: Boolean(native?.waits),
        takesText: type.parameters.some((parameter) => isText(parameter.type)),
      })),
      testsStreams: this.uses.testsStreams,
    };
  }
}
