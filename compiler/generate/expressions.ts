/**
 * Expressions as JavaScript. A scalar is a number in its type's range, a pointer is `segment * 0x10000 +
 * offset`, and a structure or array is its linear address. Each piece of code is safe to use as an operand.
 */

import { Cost } from "../runtime/native.ts";
import { isComparison } from "../tree/arithmetic.ts";
import { isNullConstant } from "../tree/nodes.ts";
import { childrenOf, type Expression, type Node } from "../tree/tree.ts";
import { isScalar } from "../tree/types.ts";
import { CallWriter } from "./calls.ts";
import { converted, literal, wordsOf, wrapped } from "./code.ts";
import type { Context } from "./context.ts";
import type { Frame } from "./layout.ts";
import type { Locals } from "./locals.ts";
import { argumentOrder, displacedSteps, earlyOperand, operandsInOrder, valueGoesFirst } from "./order.ts";
import { block, branch, hasLifted, inTurn, lifted, statementsOf } from "./pauses.ts";
import { PlaceWriter } from "./places.ts";
import { hasCall, needOf } from "./weights.ts";

export class ExpressionWriter {
  /** How many calls, and how many calls and stores, have been written. */
  calls = 0;
  private effects = 0;
  /** The label of the statement that a `setjmp` is in. */
  landing = 0;
  /** The code for the old value in the `update` being written. */
  private previous = "";
  private readonly displaced = new Set<Expression>();
  /** Operands that have been worked out ahead of their operator, with the names that they are saved under. */
  private readonly ready = new Map<Expression, string>();
  private readonly context: Context;
  private readonly callWriter: CallWriter;
  readonly locals: Locals;
  readonly places: PlaceWriter;

  constructor(context: Context, frame: Frame, locals: Locals) {
    this.locals = locals;
    this.context = context;
    this.callWriter = new CallWriter(context, locals);
    this.places = new PlaceWriter(context, frame, locals, {
      value: (node) => this.value(node),
      followedUpdate: (node) => (this.displaced.has(node) ? this.value(node) : this.update(node, true)),
      tracedChoice: (node) => this.choice(node, "argument"),
    });
  }

  /** A statement's whole expression, as a value or as something true or false. */
  root(node: Expression, as: "value" | "test"): string {
    this.locals.startStatement(hasCall(node) && this.mayPause(node));
    // An operand's weight depends on what is around it, so weighing starts at the top.
    if (hasCall(node)) needOf(node);
    return this.whole(node, as);
  }

  private mayPause(node: Expression): boolean {
    if (node.kind === "repeat") return true;
    const callee = node.kind === "call" ? node.callee : undefined;
    if (callee && (callee.kind !== "function" || this.context.mayPause(callee.routine))) return true;
    return childrenOf(node).some((each) => this.mayPause(each));
  }

  /** An expression that ends at a sequence point. */
  private whole(node: Expression, as: "value" | "test" | "argument" = "value"): string {
    const moved = displacedSteps(node);
    if (moved.length === 0) return this[as](node);
    const written = (step: string): string[] =>
      moved.filter((each) => each.step === step).map((each) => this.update(each));
    const steps = written("prefix");
    for (const each of moved) this.displaced.add(each);
    const result = this.locals.saved(this[as](node), steps);
    return inTurn([...steps, ...written("postfix"), result]);
  }

  private argument(node: Expression): string {
    return this.places.traced(node);
  }

  private test(node: Expression): string {
    if (node.kind === "not") return `(!${this.whole(node.operand, "test")})`;
    if (node.kind === "binary" && isComparison(node.operator)) return this.binary(node);
    if (node.kind !== "and" && node.kind !== "or") return this.value(node);
    const tests = node.operands.map((each) => this.whole(each, "test"));
    if (!tests.some(hasLifted)) return `(${tests.join(node.kind === "and" ? "&&" : "||")})`;
    const result = this.locals.temporary();
    const [first, ...others] = tests.map((test) => statementsOf(`${result}=${test};`));
    const isOpen = node.kind === "and" ? result : `!${result}`;
    return `(${lifted([...first, ...others.flatMap((each) => branch(isOpen, each))])}${result})`;
  }

  /** Works out some operands, in turn, before the rest of an operation. */
  private ahead(operands: Expression[], rest: () => string): string {
    const steps: string[] = [];
    const names = operands.map((each) => this.locals.saved(this.value(each), steps));
    for (const [i, each] of operands.entries()) this.ready.set(each, names[i]);
    steps.push(rest());
    for (const each of operands) this.ready.delete(each);
    return inTurn(steps);
  }

  private value(node: Expression): string {
    const name = this.ready.get(node);
    if (name !== undefined) return name;
    switch (node.kind) {
      case "number":
        return literal(node.value);
      case "variable":
      case "dereference":
      case "member":
      case "element":
        return this.places.load(node, this.places.place(node));
      case "address":
        return this.places.pointer(node.operand);
      case "function":
        return this.context.pointerTo(node.routine);
      case "cast":
        return converted(
          this.context.probes.narrowed(node, this.value(node.operand)),
          node.operand.type,
          node.type,
        );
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
        return this.places.offset(node, this.value(node.left));
      case "distance": {
        const { left, right } = node;
        return this.ahead(
          hasCall(node) ? [needOf(right).weight > needOf(left).weight ? right : left] : [],
          () => `(addressOf(${this.value(left)})-addressOf(${this.value(right)}))`,
        );
      }
      case "sequence":
        return inTurn(node.operands.map((each) => this.whole(each)));
      case "choice":
        return this.choice(node, "value");
      case "assign":
        return this.assign(node);
      case "update": {
        if (this.displaced.has(node)) return this.value(node.left);
        const operand = earlyOperand(node);
        return this.ahead(operand ? [operand] : [], () => this.update(node));
      }
      case "previous":
        return this.previous;
      case "fill":
        return this.locals.charging(
          `fill(${this.places.place(node.operand)},${node.operand.type.size},${this.context.image.blocks.push(node.bytes) - 1})`,
        );
      case "call":
        return this.call(node);
      case "destination":
        return wrapped(this.places.traced(node), node.type);
      case "temporary":
        return inTurn([this.whole(node.operand), this.places.place({ ...node, kind: "variable" })]);
      case "cleanup": {
        const steps: string[] = [];
        const result = this.locals.saved(this.whole(node.left), steps);
        return inTurn([...steps, this.whole(node.right), result]);
      }
      case "repeat": {
        const test = statementsOf(`if(!${this.test(node.left)})break;`);
        const turn = statementsOf(`${this.value(node.right)};`);
        return `(${lifted([`for(;;){${block([...test, `${this.locals.owed}+=${Cost.LOOP_TURN};`, ...turn])}}`])}0)`;
      }
    }
  }

  private choice({ test, left, right }: Node<"choice">, as: "value" | "argument"): string {
    const [asked, ...answers] = [this.whole(test, "test"), this.whole(left, as), this.whole(right, as)];
    if (!answers.some(hasLifted)) return `(${asked}?${answers.join(":")})`;
    const result = this.locals.temporary();
    const [yes, no] = answers.map((answer) => statementsOf(`${result}=${answer};`));
    return `(${lifted(branch(asked, yes, no))}${result})`;
  }

  private store(node: Expression, address: string, value: string): string {
    const { type } = node;
    this.effects++;
    const bits = node.kind === "member" ? node.field.bits : undefined;
    if (isScalar(type) && !bits) return this.places.memory.store(node, address, value);
    const steps: string[] = [];
    const once = this.locals.saved(address, steps);
    if (!bits) return inTurn([...steps, this.locals.charging(`copy(${once},${value},${type.size})`)]);
    return inTurn([
      ...steps,
      `setBits(${once},${bits.shift},${bits.width},${value})`,
      this.places.load(node, once),
    ]);
  }

  private assign({ left, right }: Node<"assign">): string {
    const steps: string[] = [];
    const origin = left.kind === "variable" ? this.places.originOf(left.variable) : undefined;
    if (origin) {
      const value = `${origin}=${this.places.traced(right)}`;
      return wrapped(this.store(left, this.places.place(left), value), left.type);
    }
    let value = this.value(right);
    if (left.kind !== "variable" && valueGoesFirst(left, right)) value = this.locals.saved(value, steps);
    steps.push(this.store(left, this.places.place(left), value));
    return inTurn(steps);
  }

  /** `isFollowed` says that the result is a pointer that is followed at once, as in `*p++`. */
  private update({ left, right, step, at }: Node<"update">, isFollowed = false): string {
    const steps: string[] = [];
    const address =
      left.kind === "variable" ? this.places.place(left) : this.locals.saved(this.places.place(left), steps);
    const outer = this.previous;
    const loaded = isFollowed
      ? this.places.nonNull(this.places.tracedLoad(left, address), at)
      : this.places.load(left, address);
    const old = step === "postfix" ? this.locals.saved(loaded, steps) : loaded;
    this.previous = old;
    steps.push(this.store(left, address, this.value(right)));
    this.previous = outer;
    return inTurn(step === "postfix" ? [...steps, old] : steps);
  }

  private binary(node: Node<"binary">): string {
    if (!hasCall(node) || this.ready.has(node.right))
      return this.operation(node, this.value(node.left), this.value(node.right));
    const combined = (part: Expression): string =>
      part.kind === "binary" && !this.ready.has(part)
        ? this.operation(part, combined(part.left), combined(part.right))
        : this.value(part);
    return this.ahead(operandsInOrder(node), () => combined(node));
  }

  private operation(node: Node<"binary">, left: string, right: string): string {
    const { operator, type } = node;
    if (isComparison(operator)) {
      const symbol = operator === "==" || operator === "!=" ? `${operator}=` : operator;
      const byAddress =
        node.left.type.kind === "pointer" && !isNullConstant(node.left) && !isNullConstant(node.right);
      return byAddress ? `(addressOf(${left})${symbol}addressOf(${right}))` : `(${left}${symbol}${right})`;
    }
    if (type.kind !== "integer") return `(${left}${operator}${right})`;
    const mayBeZero =
      (operator === "/" || operator === "%") && (node.right.kind !== "number" || node.right.value === 0);
    const operand = mayBeZero ? `nonZero(${right},${this.context.place(node.at)})` : right;
    const checked = this.context.probes.arithmetic(node, left, right);
    if (checked) return wrapped(checked, type);
    if (operator === "*") return wrapped(`Math.imul(${left},${right})`, type);
    return wrapped(`(${left}${operator === ">>" && !type.signed ? ">>>" : operator}${operand})`, type);
  }

  private call(node: Node<"call">): string {
    const { callee, operands, extra, at } = node;
    const { probes, image } = this.context;
    const { effects, locals } = this;
    const steps: string[] = [];
    const given = [...operands, ...(extra ?? [])];
    const args = given.map((each) => probes.argument(node, each, this.whole(each, "argument")));
    const variadics = callee.kind === "function" || extra ? [] : this.context.variadics;
    if (this.effects > effects || variadics.length > 0)
      for (const i of argumentOrder(callee, given)) args[i] = locals.saved(args[i], steps);
    if (extra) {
      const rest = args.splice(operands.length);
      args.push(`[${extra.map((each, i) => wordsOf(rest[i], each.type))}]`);
    }
    const pointer = callee.kind === "function" ? "" : locals.saved(this.whole(callee), steps);
    const routine = callee.kind === "function" ? callee.routine : undefined;
    if (routine?.native?.waits) steps.push(`${lifted([locals.payAt(image.pace, Cost.LIBRARY_CALL)])}0`);
    else if (routine?.native) steps.push(`${locals.owed}+=${Cost.LIBRARY_CALL}`);
    if (!at.file.library) steps.push(`run.at=${this.context.place(at)}`);
    steps.push(...probes.calling(node));
    this.calls++;
    this.effects++;
    if (routine?.native)
      return inTurn([...steps, this.callWriter.library(node, routine, args, this.landing)]);
    if (routine) return inTurn([...steps, probes.returned(this.callWriter.own(routine, args))]);
    return inTurn([...steps, this.callWriter.throughPointer(node, pointer, args, variadics)]);
  }
}
