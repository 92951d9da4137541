/**
 * Expressions as JavaScript. A scalar is a number in its type's range, a pointer is `segment * 0x10000 +
 * offset`, and a structure or array is its linear address. Each piece of code is safe to use as an operand.
 */

import { isNull } from "../front/check/convert.ts";
import { loadName, storeName } from "../runtime/access.ts";
import { DATA_SEGMENT, pointerToObject } from "../runtime/memory-map.ts";
import { Cost } from "../runtime/native.ts";
import { farPointer } from "../runtime/ram.ts";
import { isComparison } from "../tree/arithmetic.ts";
import type { Expression, Node } from "../tree/tree.ts";
import { BOOL, FLOAT, fitsIn, isScalar, SEGMENT_SIZE, type Type } from "../tree/types.ts";
import type { Frame } from "./layout.ts";
import { displacedSteps, isHeavier } from "./order.ts";
import type { ProgramWriter } from "./program.ts";

/** `setjmp` stores `frame * MARKS_PER_FRAME + label`. */
export const MARKS_PER_FRAME = 0x1000000;

function literal(value: number): string {
  return value < 0 || Object.is(value, -0) ? `(-${-value})` : String(value);
}

/** Brings any number into a type's range. */
function wrapped(code: string, type: Type): string {
  if (type.kind === "real") return type === FLOAT ? `Math.fround(${code})` : `(+${code})`;
  if (type === BOOL) return `(${code}?1:0)`;
  const signed = type.kind === "integer" && type.signed;
  if (type.size === 4) return signed ? `(${code}|0)` : `(${code}>>>0)`;
  return signed
    ? `(${code}<<${32 - type.size * 8}>>${32 - type.size * 8})`
    : `(${code}&${256 ** type.size - 1})`;
}

function holdsAll(to: Type, from: Type): boolean {
  if (to.kind === "real") return to !== FLOAT;
  if (to.kind !== "integer" || from.kind !== "integer") return to.kind === from.kind;
  return to !== BOOL && (to.signed === from.signed ? to.size >= from.size : to.signed && to.size > from.size);
}

function converted(code: string, from: Type, to: Type): string {
  if (fitsIn(to, from)) return `fromNearPointer(${code})`;
  if (fitsIn(from, to)) return wrapped(`nearPointer(${code})`, to);
  return holdsAll(to, from) ? code : wrapped(code, to);
}

function inTurn(steps: string[]): string {
  return steps.length === 1 ? steps[0] : `(${steps.join(",") || 0})`;
}

export class ExpressionWriter {
  /** How many calls, and how many calls and stores, have been written. */
  calls = 0;
  private effects = 0;
  /** The label of the statement that a `setjmp` is in. */
  landing = 0;
  private temporaries = 0;
  private mostTemporaries = 0;
  /** The code for the old value in the `update` being written. */
  private previous = "";
  private readonly displaced = new Set<Expression>();
  private readonly program: ProgramWriter;
  private readonly frame: Frame;

  constructor(program: ProgramWriter, frame: Frame) {
    this.program = program;
    this.frame = frame;
  }

  declareTemporaries(): string {
    return `let ${Array.from({ length: this.mostTemporaries + 1 }, (_, i) => `t${i}=0`)};`;
  }

  /** A statement's whole expression, as a value or as something true or false. */
  root(node: Expression, as: "value" | "test"): string {
    this.temporaries = 0;
    return this.whole(node, as);
  }

  /** Adds a step that saves a value, and returns the name that it is saved under. */
  private saved(code: string, steps: string[]): string {
    if (/^\d+$/.test(code.slice(0, 12))) return code;
    const name = `t${this.temporaries++}`;
    this.mostTemporaries = Math.max(this.mostTemporaries, this.temporaries);
    steps.push(`${name}=${code}`);
    return name;
  }

  /** An expression that ends at a sequence point. */
  private whole(node: Expression, as: "value" | "test" = "value"): string {
    const moved = displacedSteps(node);
    if (moved.length === 0) return this[as](node);
    const written = (step: string): string[] =>
      moved.filter((each) => each.step === step).map((each) => this.update(each));
    const steps = written("prefix");
    for (const each of moved) this.displaced.add(each);
    const result = this.saved(this[as](node), steps);
    return inTurn([...steps, ...written("postfix"), result]);
  }

  private test(node: Expression): string {
    if (node.kind === "not") return `(!${this.whole(node.operand, "test")})`;
    if (node.kind === "binary" && isComparison(node.operator)) return this.binary(node);
    if (node.kind !== "and" && node.kind !== "or") return this.value(node);
    return `(${node.operands.map((each) => this.whole(each, "test")).join(node.kind === "and" ? "&&" : "||")})`;
  }

  private value(node: Expression): string {
    switch (node.kind) {
      case "number":
        return literal(node.value);
      case "variable":
      case "dereference":
      case "member":
      case "element":
        return this.load(node, this.place(node));
      case "address":
        return this.pointer(node.operand);
      case "function":
        return this.program.pointerTo(node.routine);
      case "cast":
        return converted(this.value(node.operand), node.operand.type, node.type);
      case "negate":
        return node.type.kind === "real"
          ? `(-${this.value(node.operand)})`
          : wrapped(`-${this.value(node.operand)}`, node.type);
      case "not":
      case "and":
      case "or":
        return `(${this.test(node)}?1:0)`;
      case "binary":
        return isComparison(node.operator) ? `(${this.binary(node)}?1:0)` : this.binary(node);
      case "offset":
        return this.offset(node, this.value(node.left));
      case "distance":
        return `(addressOf(${this.value(node.left)})-addressOf(${this.value(node.right)}))`;
      case "sequence":
        return inTurn(node.operands.map((each) => this.whole(each)));
      case "choice":
        return `(${this.whole(node.test, "test")}?${this.whole(node.left)}:${this.whole(node.right)})`;
      case "assign":
        return this.assign(node);
      case "update":
        return this.displaced.has(node) ? this.value(node.left) : this.update(node);
      case "previous":
        return this.previous;
      case "fill":
        return `fill(${this.place(node.operand)},${node.operand.type.size},${this.program.image.blocks.push(node.bytes) - 1})`;
      case "call":
        return this.call(node);
      case "temporary":
        return `(${this.whole(node.operand)},${this.place({ ...node, kind: "variable" })})`;
      case "cleanup": {
        const steps: string[] = [];
        const result = this.saved(this.whole(node.left), steps);
        return inTurn([...steps, this.whole(node.right), result]);
      }
      case "repeat":
        return `(yield*function*(){while(${this.test(node.left)}){run.owed+=${Cost.LOOP_TURN};${this.value(node.right)}}}())`;
    }
  }

  /** The linear address of an object. */
  private place(node: Expression): string {
    if (node.kind === "variable") {
      const { variable } = node;
      if (variable.alias) return this.place(variable.alias);
      return String(
        this.program.layout.addresses.get(variable) ?? `(frame+${this.frame.offsets.get(variable)})`,
      );
    }
    if (node.kind === "member") return `(${this.place(node.operand)}+${node.field.offset})`;
    if (node.kind === "element") {
      // An `int` subscript that has overflowed still finds its element, because offsets wrap.
      const { size } = node.left.type;
      const mask = size > SEGMENT_SIZE / 2 && size <= SEGMENT_SIZE ? "&65535" : "";
      return `(${this.place(node.left)}+(${this.value(node.right)}*${node.type.size}${mask}))`;
    }
    if (node.kind !== "dereference") return this.value(node);
    const { operand } = node;
    const checked = (pointer: Expression): string => {
      const mayBeZero =
        pointer.kind === "address" || (pointer.type.kind === "pointer" && pointer.type.model === "far");
      return mayBeZero
        ? this.value(pointer)
        : `nonNull(${this.value(pointer)},${this.program.place(node.at)})`;
    };
    return `addressOf(${operand.kind === "offset" ? this.offset(operand, checked(operand.left)) : checked(operand)})`;
  }

  /** A far pointer to an object or a function. */
  private pointer(node: Expression): string {
    if (node.kind === "function") return this.value(node);
    if (node.kind === "dereference") return this.value(node.operand);
    const isHuge = (whole: Expression): boolean => whole.type.size > SEGMENT_SIZE - 32;
    if (node.kind === "member" && !isHuge(node.operand)) {
      return node.field.offset === 0
        ? this.pointer(node.operand)
        : `advance(${this.pointer(node.operand)},${node.field.offset})`;
    }
    if (node.kind === "element" && !isHuge(node.left)) {
      return `advance(${this.pointer(node.left)},${this.value(node.right)}*${node.type.size})`;
    }
    const address = node.kind === "variable" ? this.program.layout.addresses.get(node.variable) : undefined;
    if (address === undefined || isHuge(node))
      return `${isHuge(node) ? "pointerTo" : "pointerToObject"}(${this.place(node)})`;
    const inDataSegment = address + node.type.size < DATA_SEGMENT * 16 + SEGMENT_SIZE;
    return String(inDataSegment ? farPointer(DATA_SEGMENT, address) : pointerToObject(address));
  }

  private offset({ type, right }: Node<"offset">, base: string): string {
    const [size, model] = type.kind === "pointer" ? [type.target.size || 1, type.model] : [1];
    const bytes = `${this.value(right)}*${size}`;
    return model === "huge" ? `pointerTo(addressOf(${base})+${bytes})` : `advance(${base},${bytes})`;
  }

  private load(node: Expression, address: string): string {
    const { type } = node;
    if (!isScalar(type)) return address;
    const bits = node.kind === "member" ? node.field.bits : undefined;
    if (!bits) return `ram.${loadName(type)}(${address})`;
    const down = type.kind === "integer" && type.signed ? ">>" : ">>>";
    return `(ram.unsigned(${address})<<${32 - bits.shift - bits.width}${down}${32 - bits.width})`;
  }

  private store(node: Expression, address: string, value: string): string {
    const { type } = node;
    this.effects++;
    if (!isScalar(type)) return `copy(${address},${value},${type.size})`;
    const bits = node.kind === "member" ? node.field.bits : undefined;
    if (!bits) return `ram.${storeName(type)}(${address},${value})`;
    const steps: string[] = [];
    const once = this.saved(address, steps);
    return inTurn([...steps, `setBits(${once},${bits.shift},${bits.width},${value})`, this.load(node, once)]);
  }

  /** A call on the right is made before the place on the left is worked out. */
  private assign({ left, right }: Node<"assign">): string {
    const { calls } = this;
    const steps: string[] = [];
    let value = this.value(right);
    if (this.calls > calls && left.kind !== "variable") value = this.saved(value, steps);
    steps.push(this.store(left, this.place(left), value));
    return inTurn(steps);
  }

  private update({ left, right, step }: Node<"update">): string {
    const steps: string[] = [];
    const address = left.kind === "variable" ? this.place(left) : this.saved(this.place(left), steps);
    const outer = this.previous;
    const old = step === "postfix" ? this.saved(this.load(left, address), steps) : this.load(left, address);
    this.previous = old;
    steps.push(this.store(left, address, this.value(right)));
    this.previous = outer;
    return inTurn(step === "postfix" ? [...steps, old] : steps);
  }

  private binary(node: Node<"binary">): string {
    const before = this.calls;
    const left = this.value(node.left);
    const between = this.calls;
    let right = this.value(node.right);
    const steps: string[] = [];
    const rightGoesFirst =
      between === before ? node.left.kind !== "number" : isHeavier(node.right, node.left);
    if (this.calls > between && rightGoesFirst) right = this.saved(right, steps);
    return inTurn([...steps, this.operation(node, left, right)]);
  }

  private operation(node: Node<"binary">, left: string, right: string): string {
    const { operator, type } = node;
    if (isComparison(operator)) {
      const symbol = operator === "==" || operator === "!=" ? `${operator}=` : operator;
      const byAddress = node.left.type.kind === "pointer" && !isNull(node.left) && !isNull(node.right);
      return byAddress ? `(addressOf(${left})${symbol}addressOf(${right}))` : `(${left}${symbol}${right})`;
    }
    if (type.kind !== "integer") return `(${left}${operator}${right})`;
    const mayBeZero =
      (operator === "/" || operator === "%") && (node.right.kind !== "number" || node.right.value === 0);
    const operand = mayBeZero ? `nonZero(${right},${this.program.place(node.at)})` : right;

    if (operator === "*") return wrapped(`Math.imul(${left},${right})`, type);
    return wrapped(`(${left}${operator === ">>" && !type.signed ? ">>>" : operator}${operand})`, type);
  }

  private call({ callee, operands, extra, type, at }: Node<"call">): string {
    const { effects } = this;
    const steps: string[] = [];
    const args = [...operands, ...(extra ?? [])].map((each) => this.whole(each));
    // Arguments are pushed right to left.
    const variadics = callee.kind === "function" || extra ? [] : this.program.variadics;
    if (this.effects > effects || variadics.length > 0)
      for (let i = args.length - 1; i >= 0; i--) args[i] = this.saved(args[i], steps);
    if (extra) {
      const rest = args.splice(operands.length);
      args.push(`[${extra.map((each, i) => wordsOf(rest[i], each.type))}]`);
    }
    const pointer = callee.kind === "function" ? "" : this.saved(this.whole(callee), steps);
    const routine = callee.kind === "function" ? callee.routine : undefined;
    const { pace } = this.program.image;
    if (routine?.native) steps.push(`run.owed+=${Cost.LIBRARY_CALL}`);
    if (routine?.native?.waits) steps.push(`run.owed>=${pace}&&(yield run.pay())`);
    if (!at.file.library) steps.push(`run.at=${this.program.place(at)}`);
    this.calls++;
    this.effects++;
    if (!routine) {
      // A pointer with no prototype may hold a function that takes `...`, which wants those arguments as words.
      const choices = variadics.map((each) => {
        const { length } = each.type.parameters;
        const rest = operands.slice(length).map((operand, i) => wordsOf(args[length + i], operand.type));
        return `${pointer}===${this.program.pointerTo(each)}?[${[...args.slice(0, length), `[${rest}]`]}]:`;
      });
      const list = choices.length > 0 ? `...(${choices.join("")}[${args}])` : args;
      return inTurn([...steps, this.result(`(yield run.functionAt(${pointer})(${list}))`, type)]);
    }
    const name = this.program.nameOf(routine);
    if (!routine.native) {
      const how = { plain: "", nested: "yield*", driven: "yield " }[
        this.program.styles.get(routine) ?? "driven"
      ];
      return inTurn([...steps, `(${how}${name}(${args}))`]);
    }
    if (routine.name === "setjmp") {
      const mark = `frame*${MARKS_PER_FRAME}+${this.landing}`;
      steps.push(`${name}(${args},${mark})`);
      const value = this.saved("jumped", steps);
      return inTurn([...steps, "jumped=0", value]);
    }
    if (routine.type.result.kind === "record") args[0] = `addressOf(${args[0]})`;
    return inTurn([...steps, this.result(`(${routine.native.waits ? "yield*" : ""}${name}(${args}))`, type)]);
  }

  private result(code: string, type: Type): string {
    return isScalar(type) ? wrapped(code, type) : code;
  }
}

/** An argument for `...`, as the words that would have been pushed. */
function wordsOf(code: string, type: Type): string {
  if (type.kind === "real") return `...wordsOfReal(${code},${type.size})`;
  if (type.kind === "record") return `...wordsAt(${code},${type.size})`;
  return type.size === 4 ? `...wordsOfLong(${code})` : `${code}&65535`;
}
