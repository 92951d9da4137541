/** Reads a watch expression: C's, without assignments and calls, and with Turbo C's count, as in `p,10`. */

import { Memory } from "../../machine/io.ts";
import { CompileError } from "../messages/diagnostics.ts";
import { wordingOf } from "../messages/table.ts";
import { characterOf, numberOf } from "../source/literals.ts";
import { Budget, Expander } from "../source/macros.ts";
import { type Token, tokenize } from "../source/tokenize.ts";
import { PRECEDENCE } from "../tree/arithmetic.ts";
import type { Variable } from "../tree/tree.ts";
import {
  arrayType,
  basicType,
  CHAR,
  INT,
  isReference,
  pointerType,
  type Type,
  typeName,
  UNSIGNED,
  UNSIGNED_LONG,
  VOID,
} from "../tree/types.ts";
import { type Surroundings, variablesIn } from "./moment.ts";
import { PROBLEMS, refuse } from "./problems.ts";
import type { Term } from "./terms.ts";
import * as terms from "./terms.ts";

/** Few enough that no nesting can use up the engine's stack. */
const MAX_TOKENS = 500;
const CHANGES = /^(\+\+|--|([-+*/%&|^]|<<|>>)?=)$/;
const TYPE_WORD = /^(void|char|short|int|long|float|double|signed|unsigned)$/;

/** It throws a `WatchError` that says what is wrong. */
export function readExpression(text: string, surroundings: Surroundings): Term {
  try {
    const expander = new Expander(new Budget());
    for (const macros of surroundings.program.macros.toReversed())
      for (const [name, macro] of macros) expander.macros.set(name, macro);
    const tokens = expander.expand([...tokenize({ name: "", text })]);
    if (tokens.length > MAX_TOKENS) refuse(PROBLEMS.tooLong(MAX_TOKENS));
    const change = tokens.find((token) => CHANGES.test(token.text));
    if (change) refuse(PROBLEMS.changes(change.text));
    return new ExpressionReader(tokens, surroundings).watch();
  } catch (thrown) {
    if (thrown instanceof CompileError) refuse(wordingOf(thrown.diagnostics[0]));
    throw thrown;
  }
}

class ExpressionReader {
  private readonly tokens: Token[];
  private readonly surroundings: Surroundings;

  constructor(tokens: Token[], surroundings: Surroundings) {
    this.tokens = tokens;
    this.surroundings = surroundings;
  }

  /** conditional [ `,` number ] */
  watch(): Term {
    let term = this.conditional();
    if (this.accept(",")) {
      const { type, address } = /^(pointer|array)$/.test(term.type.kind) ? terms.dereference(term) : term;
      const count = Number(this.next().text);
      const most = Math.floor(Memory.END / type.size);
      if (!Number.isInteger(count) || count < 1 || count > most) refuse(PROBLEMS.badCount(most));
      term = terms.object(arrayType(type, count), address ?? refuse(PROBLEMS.noAddress));
    }
    return this.tokens.length > 0 ? refuse(PROBLEMS.unexpected(this.peek())) : term;
  }

  private peek(ahead = 0): string {
    return this.tokens[ahead]?.text ?? "";
  }

  private next(): Token {
    return this.tokens.shift() ?? refuse(PROBLEMS.unfinished);
  }

  private accept(text: string): boolean {
    return this.peek() === text && this.tokens.shift() !== undefined;
  }

  /** Gives back what came before it. */
  private closedBy<Inner>(inner: Inner, text: string): Inner {
    return this.accept(text) ? inner : refuse(PROBLEMS.unexpected(this.next().text));
  }

  /** binary [ `?` conditional `:` conditional ] */
  private conditional(): Term {
    const test = this.binary(1);
    if (!this.accept("?")) return test;
    return terms.choice(test, this.closedBy(this.conditional(), ":"), this.conditional());
  }

  private binary(lowest: number): Term {
    let left = this.unary();
    for (;;) {
      const level = PRECEDENCE.get(this.peek()) ?? 0;
      if (level < lowest) return left;
      left = terms.binary(this.next().text, left, this.binary(level + 1));
    }
  }

  private unary(): Term {
    if (/^[-+!~*&]$/.test(this.peek())) return terms.unary(this.next().text, this.unary());
    if (this.accept("sizeof")) {
      const { size } = this.bracketedType() ?? this.unary().type;
      return terms.constant(size > 0xffff ? UNSIGNED_LONG : UNSIGNED, size);
    }
    const type = this.bracketedType();
    return type ? terms.cast(type, this.unary()) : this.postfix();
  }

  /** `(` specifiers { `far` | `huge` | `near` | `*` } `)`, if that is what follows. */
  private bracketedType(): Type | undefined {
    if (this.peek() !== "(") return undefined;
    const { program } = this.surroundings;
    const isTagged = /^(struct|union|class|enum)$/.test(this.peek(1));
    const name = this.peek(isTagged ? 2 : 1);
    const words: string[] = [];
    while (TYPE_WORD.test(this.peek(words.length + 1))) words.push(this.peek(words.length + 1));
    const meaning = isTagged
      ? program.tagged(name)
      : this.variable(name)
        ? undefined
        : program.meaningOf(name);
    let type = words.length > 0 ? basicType(words) : meaning?.kind === "type" ? meaning.type : undefined;
    if (!type) return isTagged ? refuse(PROBLEMS.unknownName(`${this.peek(1)} ${name}`)) : undefined;
    this.tokens.splice(0, 1 + (words.length || (isTagged ? 2 : 1)));
    for (;;) {
      const model = this.accept("far") ? "far" : this.accept("huge") ? "huge" : undefined;
      this.accept("near");
      if (!this.accept("*")) return this.closedBy(type, ")");
      type = pointerType(type, { model });
    }
  }

  /** primary { `[` conditional `]` | `.` name | `->` name } */
  private postfix(): Term {
    let term = this.primary();
    for (;;) {
      if (this.accept("[")) term = terms.element(term, this.closedBy(this.conditional(), "]"));
      else if (this.accept(".")) term = terms.member(term, this.next().text);
      else if (this.peek() !== "->") return term;
      else if (term.type.kind === "record") refuse(PROBLEMS.wrongType("->", typeName(term.type)));
      else if (this.accept("->")) term = terms.member(terms.dereference(term), this.next().text);
    }
  }

  private primary(): Term {
    const token = this.next();
    if (token.text === "(") return this.closedBy(this.conditional(), ")");
    if (token.kind === "number") return terms.constant(numberOf(token).type, numberOf(token).value);
    if (token.kind === "character") {
      const { value, size } = characterOf(token);
      return terms.constant(size === 1 ? CHAR : INT, value);
    }
    if (token.kind !== "name") return refuse(PROBLEMS.unexpected(token.text));
    if (this.peek() === "(") refuse(PROBLEMS.call);
    return this.named(token.text);
  }

  /** Of two files' `static` variables with one name, it is this file's. */
  private variable(name: string): Variable | undefined {
    const { locals, globals } = variablesIn(this.surroundings);
    const own = globals.filter(({ at }) => at.file.name === this.surroundings.file);
    return [...locals, ...own, ...globals].find((variable) => variable.name === name);
  }

  private named(name: string): Term {
    const variable = this.variable(name);
    const self = this.variable("this");
    if (self && isReference(self.type)) {
      if (name === "this") return terms.pointerTo(terms.variableTerm(self));
      const isHidden = variable !== undefined && !this.surroundings.program.globals.includes(variable);
      if (!isHidden && terms.fieldOf(self.type.target, name))
        return terms.member(terms.variableTerm(self), name);
    }
    if (variable) return terms.variableTerm(variable);
    if (name === "NULL") return terms.constant(pointerType(VOID), 0);
    const meaning = this.surroundings.program.meaningOf(name);
    if (meaning?.kind === "constant") return terms.constant(meaning.type, meaning.value);
    if (meaning?.kind === "variable" && meaning.variable.value !== undefined)
      return terms.constant(meaning.variable.type, meaning.variable.value);
    return refuse(PROBLEMS.unknownName(name));
  }
}
