/** What becomes of each expression's value, which tells a mistake from what is meant. */

import type { Linked } from "../link/link.ts";
import { childrenOf, type Expression, partsOf, type Statement, visitExpressions } from "../tree/tree.ts";
import { isScalar } from "../tree/types.ts";

function isInMemory({ kind }: Expression): boolean {
  return kind === "member" || kind === "element" || kind === "dereference";
}

/** Such a factor is that of a hash or of a generator of random numbers. */
function isScrambler(node: Expression): boolean {
  return node.kind === "number" && node.value > 1000 && node.value % 2 === 1 && node.value % 25 !== 0;
}

export class Uses {
  readonly discarded = new Set<Expression>();
  readonly inLoop = new Set<Expression>();
  /** Only its address is taken, which may be one past the end. */
  readonly addressed = new Set<Expression>();
  /** It is only copied from one array or structure to another, which needs no value. */
  readonly copied = new Set<Expression>();
  /** Arithmetic whose wrapping is meant, and that whose result is taken as unsigned. */
  readonly wrapping = new Set<Expression>();
  readonly unsigned = new Set<Expression>();
  /** The part of a structure that is used. */
  readonly parts = new Map<Expression, { offset: number; size: number; whole: Expression }>();
  /** The variable or member that a conversion's result is stored in. */
  readonly storedIn = new Map<Expression, Expression>();
  testsStreams = false;

  constructor({ routines }: Linked) {
    for (const { body } of routines.values()) {
      this.statement(body.statement, false);
      visitExpressions(body.statement, (node) => this.expression(node));
    }
  }

  private statement(statement: Statement, isInLoop: boolean): void {
    if (statement.kind === "evaluate") this.discarded.add(statement.evaluation.value);
    if (statement.kind === "loop" && statement.advance) this.discarded.add(statement.advance.value);
    const { statements, expressions } = partsOf(statement);
    const repeats = isInLoop || statement.kind === "loop";
    if (repeats) for (const each of expressions) this.inLoop.add(each);
    for (const each of statements) this.statement(each, repeats);
  }

  /** Outer expressions come first, and hand down what they know. */
  private expression(node: Expression): void {
    const children = childrenOf(node);
    const handDown = (set: Set<Expression>, to: Expression[], always = false): void => {
      if (always || set.has(node)) for (const each of to) set.add(each);
    };
    handDown(this.inLoop, children);
    switch (node.kind) {
      case "sequence":
        handDown(this.discarded, children.slice(0, -1), true);
        handDown(this.discarded, children);
        break;
      case "and":
      case "or":
        handDown(this.discarded, children.slice(-1));
        break;
      case "choice":
      case "cleanup":
        handDown(this.discarded, [node.left, node.right]);
        break;
      case "address":
        this.addressed.add(node.operand);
        break;
      case "dereference":
        handDown(this.discarded, children);
        break;
      case "member":
        handDown(this.addressed, children);
        this.usePart(node, node.operand, node.field.offset);
        break;
      case "element":
        handDown(this.addressed, [node.left]);
        this.usePart(node, node.left, 0);
        this.unsigned.add(node.right);
        break;
      case "offset":
        this.unsigned.add(node.right);
        break;
      case "assign":
      case "update":
        if (node.kind === "assign" && isInMemory(node.left) && isInMemory(node.right))
          this.copied.add(node.right);
        this.storedIn.set(node.right, node.left);
        break;
      case "cast": {
        const { type, operand } = node;
        handDown(this.discarded, children, !isScalar(type));
        if (type.kind !== "integer" || type.size > operand.type.size) break;
        handDown(this.wrapping, children, type.size === 1);
        handDown(this.unsigned, children, !type.signed);
        break;
      }
      case "binary":
        if (node.operator === "*" && children.some(isScrambler)) this.wrapping.add(node);
        if (node.operator === "+" && childrenOf(node.left).some(isScrambler)) this.wrapping.add(node);
        if (!"+-*&^|".includes(node.operator)) break;
        handDown(this.wrapping, children, "&^|".includes(node.operator));
        handDown(this.unsigned, children);
        break;
      case "function": {
        const { owner, name } = node.routine;
        const isTest = owner?.name === "ios" && /^(rdstate|good|fail|bad|clear|operator.*)$/.test(name);
        this.testsStreams ||= isTest && !node.at.file.library;
        break;
      }
    }
  }

  private usePart(node: Expression, outer: Expression, offset: number): void {
    const isBits = node.kind === "member" && node.field.bits;
    const part = this.parts.get(node) ?? { offset: 0, size: isBits ? 1 : node.type.size, whole: node };
    this.parts.set(outer, { ...part, offset: part.offset + offset });
  }
}
