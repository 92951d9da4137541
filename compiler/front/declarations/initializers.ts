/** Initializers. The constants in a braced list become one block of bytes. */

import { fail } from "../../messages/diagnostics.ts";
import { storeName } from "../../runtime/access.ts";
import { Ram } from "../../runtime/ram.ts";
import { element, fill, member, number, rawVariable, sequence } from "../../tree/nodes.ts";
import type { Expression, Variable } from "../../tree/tree.ts";
import {
  type ArrayType,
  isArithmetic,
  isReference,
  isScalar,
  LONG,
  recordIn,
  type Type,
  typeName,
} from "../../tree/types.ts";
import { construct, initialize, prolong } from "../classes/objects.ts";
import { convert } from "../expressions/convert.ts";
import { argumentList, assignment, stringBytes } from "../expressions/expressions.ts";
import type { Parser } from "../parser.ts";
import { requireKnown } from "../recovery/unknown.ts";
import { arrayOf, checkSize } from "./declarators.ts";

/** [ `=` expression | `=` `{` list `}` | `(` arguments `)` ] */
export function initializer(p: Parser, variable: Variable): Expression | undefined {
  const { at, type } = variable;
  const target = rawVariable(at, variable);
  if (p.is("(")) return construct(p, target, argumentList(p).map(requireKnown));
  if (!p.accept("=")) {
    if (isReference(type)) fail(at, "unbound-reference", variable.name);
    return construct(p, target, []);
  }
  if (!p.is("{") && !startsText(p, type)) {
    if (type.kind === "array") fail(p.peek(), "array-needs-braces");
    const value = assignment(p);
    if (!isScalar(type) || variable.isConst) requireKnown(value);
    if (isReference(type) && variable.storage === "frame") prolong(p, value);
    return initialize(p, target, value);
  }
  const list = new ListReader(p);
  const length = list.read(target, 0);
  p.compilation.budget.spend(at, (list.bytes.length >> 4) + list.computed.length);
  if (type.kind === "array" && type.length === undefined) variable.type = arrayOf(at, type.element, length);
  return sequence(at, [
    fill(rawVariable(at, variable), Uint8Array.from(list.bytes), list.folded),
    ...list.computed,
  ]);
}

function startsText(p: Parser, type: Type, ahead = 0): boolean {
  return (
    type.kind === "array" &&
    type.element.kind === "integer" &&
    type.element.size === 1 &&
    p.peek(ahead).kind === "string"
  );
}

/** Reads one initializer, in which inner braces may be left out. */
class ListReader {
  readonly bytes: number[] = [];
  readonly computed: Expression[] = [];
  readonly folded: Expression[] = [];
  private readonly p: Parser;
  private readonly ram: Ram;
  /** An expression that was read to learn its type, and turned out to be for a structure's first member. */
  private waiting?: Expression;

  constructor(p: Parser) {
    this.p = p;
    const poke = (address: number, value: number): void => {
      while (this.bytes.length < address) this.bytes.push(0);
      this.bytes[address] = value & 0xff;
    };
    const pokew = (address: number, value: number): void => {
      poke(address, value);
      poke(address + 1, value >> 8);
    };
    this.ram = new Ram({ poke, pokew, peek: () => 0, peekw: () => 0 });
  }

  /** Returns how many elements an array was given. */
  read(target: Expression, offset: number): number {
    const { p } = this;
    return p.nested(() => {
      this.refuseDesignator();
      if (this.waiting || !p.accept("{")) return this.contents(target, offset, false);
      this.refuseDesignator();
      const length = p.is("}") && target.type.kind !== "array" ? 0 : this.contents(target, offset, true);
      if (p.accept(",") && !p.is("}")) fail(p.peek(), "too-many-values", typeName(target.type));
      p.expect("}");
      return length;
    });
  }

  /** C99's `.x = 1` and `[2] = 1`. */
  private refuseDesignator(): void {
    const { p } = this;
    const isMember = p.is(".") && p.isName(1);
    if (isMember || (p.is("[") && p.is("]", 2) && p.is("=", 3))) fail(p.peek(), "designated-value");
  }

  private contents(target: Expression, offset: number, braced: boolean): number {
    const { p } = this;
    const { type } = target;
    if (type.kind === "array") {
      return !this.waiting && startsText(p, type)
        ? this.text(type, offset)
        : this.elements(target, type, offset);
    }
    if (type.kind !== "record") this.single(target, offset);
    else if (type.constructors.length > 0 && !braced) this.single(target, offset);
    else {
      if (!braced && !p.is("{") && p.peek().kind !== "string") this.waiting ??= requireKnown(assignment(p));
      if (this.waiting?.type === type) this.single(target, offset);
      else {
        const fields = type.keyword === "union" ? type.fields.slice(0, 1) : type.fields;
        if (fields.length === 0) fail(p.peek(), "values-without-members", typeName(type));
        if (type.constructors.length > 0) fail(p.peek(), "list-for-constructor", typeName(type));
        for (const [i, field] of fields.entries()) {
          if (i > 0 && !this.more()) break;
          this.read(member(target, field), offset + field.offset);
        }
      }
    }
    return 1;
  }

  /** Steps over the comma before a further value. */
  private more(): boolean {
    return this.p.is(",") && !this.p.is("}", 1) && this.p.accept(",") !== undefined;
  }

  private elements(target: Expression, type: ArrayType, offset: number): number {
    const { p } = this;
    const at = (index: number): Expression => element(target, number(p.peek(), index, LONG), type.element);
    let count = 0;
    while (count !== type.length && (count === 0 ? this.waiting || !p.is("}") : this.more())) {
      checkSize(p.peek(), (count + 1) * type.element.size);
      this.read(at(count), offset + count * type.element.size);
      count++;
    }
    if (recordIn(type)?.constructors.length) {
      for (let i = count; i < (type.length ?? 0); i++) this.computed.push(construct(p, at(i), []) ?? at(i));
    }
    return count;
  }

  private text(type: ArrayType, offset: number): number {
    const at = this.p.peek();
    const bytes = stringBytes(this.p);
    if (bytes.length > (type.length ?? Infinity)) {
      fail(at, "string-too-long", bytes.length, typeName(type));
    }
    this.ram.setBytes(offset, bytes);
    return bytes.length + 1;
  }

  private single(target: Expression, offset: number): void {
    const { p } = this;
    const { type } = target;
    if (!this.waiting && p.is("{") && isScalar(type)) {
      this.read(target, offset);
      return;
    }
    const given = this.waiting ?? assignment(p);
    this.waiting = undefined;
    const value = isArithmetic(type) ? convert(p, given, type) : given;
    if (value.kind === "number" && value.folded) this.folded.push(value);
    const isBitField = target.kind === "member" && target.field.bits;
    if (value.kind === "number" && isArithmetic(type) && !isBitField)
      this.ram[storeName(type)](offset, value.value);
    else this.computed.push(initialize(p, target, value));
  }
}
