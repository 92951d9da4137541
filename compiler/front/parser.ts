/**
 * The parser's place in the tokens, and what it knows there. C cannot be parsed without its types, so grammar and
 * checking are one stage. Its rules are functions in the folders beside this file, by subject, and call each other.
 */

import { fail, Limit, type Place, type SourceFile } from "../messages/diagnostics.ts";
import type { GrammarPart, Message } from "../messages/table.ts";
import type { Token } from "../source/tokenize.ts";
import type { Assembly } from "../tree/assembly.ts";
import { type Meaning, Scope } from "../tree/scope.ts";
import type { Expression, Label, Routine, Statement, Variable, Visible } from "../tree/tree.ts";
import type { IntegerType, RecordType } from "../tree/types.ts";
import type { Compilation } from "./compilation.ts";

const C_KEYWORDS =
  `auto break case char const continue default do double else enum extern float for goto if int long
  register return short signed sizeof static struct switch typedef union unsigned void volatile while
  asm _asm __asm __asm__ __bool far _far __far near _near huge _huge cdecl _cdecl _Cdecl pascal _pascal
  interrupt _interrupt __interrupt _loadds _saveregs _fastcall`.split(/\s+/);
const CPP_KEYWORDS =
  "class delete friend inline new operator private protected public template this virtual".split(" ");
const KEYWORDS = { c: new Set(C_KEYWORDS), cpp: new Set([...C_KEYWORDS, ...CPP_KEYWORDS]) };

/** The objects that have to be destroyed on the way out, newest first. */
export interface Live {
  destroy: Expression;
  outer?: Live;
}

export interface Target {
  label: Label;
  live?: Live;
}

/** The function whose body is being parsed. */
export interface FunctionContext {
  routine: Routine;
  record?: RecordType;
  self?: Variable;
  /** Points to where a record result goes. */
  result?: Variable;
  locals: Variable[];
  visible?: Visible;
  live?: Live;
  labels: Map<string, Target & { defined?: boolean }>;
  gotos: { name: Token; jump: Statement & { kind: "jump" }; live?: Live }[];
  assembly?: Assembly;
  breakTo?: Target;
  continueTo?: Target;
  switch?: { type: IntegerType; cases: Map<number | undefined, Label> };
}

export class Parser {
  readonly compilation: Compilation;
  readonly cpp: boolean;
  readonly inLibrary: boolean;
  position = 0;
  scope: Scope;
  context?: FunctionContext;
  /** The temporaries of the current full expression that have destructors. */
  temporaries: Variable[] = [];
  depth = 0;
  /** The position at which the function's body ends, even if its `}` is missing. */
  end = Infinity;
  /** Where reading went on after the latest statement that failed. */
  resumedAt = -1;
  /** Inside what follows a statement that failed, which may have been meant as a loop, an `if` or a `switch`. */
  isAdrift = false;
  readonly tokens: Token[];
  private unpairedBraces?: number;

  private constructor(compilation: Compilation, tokens: Token[], scope: Scope, cpp: boolean) {
    this.compilation = compilation;
    this.tokens = tokens;
    this.scope = scope;
    this.cpp = cpp;
    this.inLibrary = scope.global.kind === "library";
  }

  static of(compilation: Compilation, file: SourceFile, tokens: Token[], scope: Scope, cpp: boolean): Parser {
    const last = tokens.at(-1) ?? {
      file,
      line: 1,
      column: 1,
      first: true,
      spaced: false,
      painted: false,
      macro: "",
    };
    tokens.push({ ...last, kind: "end", text: "" });
    return new Parser(compilation, tokens, scope, cpp);
  }

  /** A parser that will carry on from here later. */
  fork(scope: Scope): Parser {
    const parser = new Parser(this.compilation, this.tokens, scope, this.cpp);
    parser.position = this.position;
    parser.depth = this.depth;
    return parser;
  }

  peek(ahead = 0): Token {
    return this.tokens[Math.max(0, Math.min(this.position + ahead, this.tokens.length - 1))];
  }

  get isAtEnd(): boolean {
    return this.position >= this.end || this.peek().kind === "end";
  }

  next(): Token {
    const token = this.peek();
    if (token.kind !== "end") this.position++;
    return token;
  }

  /** Whether a token is this symbol or keyword. In C, `class` and `new` are ordinary names. */
  is(text: string, ahead = 0): boolean {
    const token = this.peek(ahead);
    return token.text === text && !this.isName(ahead);
  }

  isName(ahead = 0): boolean {
    const token = this.peek(ahead);
    return token.kind === "name" && !this.isKeyword(token.text);
  }

  isKeyword(text: string): boolean {
    return this.keywords.has(text);
  }

  get keywords(): ReadonlySet<string> {
    return this.cpp ? KEYWORDS.cpp : KEYWORDS.c;
  }

  accept(text: string): Token | undefined {
    return this.is(text) ? this.next() : undefined;
  }

  expect(text: string): Token {
    if (this.is(text)) return this.next();
    const next = this.peek();
    // A ; that is forgotten at the end of a line is taken as read.
    const startsLine = next.first && (next.kind === "name" || ["{", "}", "*"].includes(next.text));
    if (text !== ";" || !startsLine) fail(next, ...this.lacking(text));
    this.report(next, ...this.lacking(text));
    return this.peek(-1);
  }

  /** Whether the file has more `}` than `{`. */
  get lacksOpeningBrace(): boolean {
    this.unpairedBraces ??= this.tokens.reduce(
      (sum, { text }) => sum + Number(text === "}") - Number(text === "{"),
      0,
    );
    return this.unpairedBraces > 0;
  }

  /** Reports a `{` as missing here, and supplies it. Bodies that wait to be parsed lie before it, and do not move. */
  supplyBrace(): void {
    this.report(this.peek(), ...this.lacking("{"));
    this.tokens.splice(this.position, 0, { ...this.peek(), kind: "symbol", text: "{" });
    this.unpairedBraces = undefined;
  }

  /** The message for a symbol that should come next. */
  lacking(symbol: string): Message {
    const [previous, next] = [this.peek(-1), this.peek()];
    const apart = previous.file === next.file && previous.line < next.line;
    return ["missing-symbol", symbol, next.text, next.macro, apart ? previous.line : 0];
  }

  name(): Token {
    return this.isName() ? this.next() : this.missing("name");
  }

  missing(part: GrammarPart): never {
    const token = this.peek();
    const isInNamesPlace = part === "name" && !token.first && /^[,;=([)]$/.test(this.peek(1).text);
    if (isInNamesPlace && !token.macro && this.isKeyword(token.text)) this.refuseAsName(token);
    return fail(token, "missing-part", part, token.text, token.macro);
  }

  private refuseAsName(keyword: Token): never {
    const isOnlyCpp = !KEYWORDS.c.has(keyword.text);
    // A program that takes `new` or `delete` for a name is C, and means that name wherever it has the word.
    if (isOnlyCpp) {
      this.compilation.budget.spend(keyword, this.tokens.length >> 4);
      for (const token of this.tokens.slice(this.position))
        if (token.text === keyword.text && token.line !== keyword.line)
          this.compilation.errors.spoilLine(token);
    }
    return fail(keyword, "keyword-as-name", keyword.text, isOnlyCpp);
  }

  /** An error after which reading goes straight on. */
  report(at: Place, ...message: Message): void {
    if (this.inLibrary) fail(at, ...message);
    this.compilation.errors.add(at, ...message);
  }

  warn(at: Place, ...message: Message): void {
    this.compilation.warnings.add(at, ...message);
  }

  /** An error where Turbo C refuses it, and a warning where it lets it pass. */
  object(isFatal: boolean, at: Place, ...message: Message): void {
    if (isFatal) fail(at, ...message);
    this.warn(at, ...message);
  }

  deepen(): void {
    if (++this.depth > Limit.NESTING) {
      fail(this.peek(), "nesting-too-deep", Limit.NESTING);
    }
  }

  /** Runs a rule one level deeper. */
  nested<Result>(rule: () => Result): Result {
    const { depth } = this;
    this.deepen();
    const result = rule();
    this.depth = depth;
    return result;
  }

  within<Result>(scope: Scope, rule: () => Result): Result {
    const outer = this.scope;
    this.scope = scope;
    const result = rule();
    this.scope = outer;
    return result;
  }

  inBlock<Result>(rule: () => Result): Result {
    return this.within(new Scope("block", this.scope), rule);
  }

  /** What a name means here. With `search`, headers that were not included are tried too. */
  lookUp(name: Token, search: boolean, scope = this.scope): Meaning | undefined {
    const { library } = this.compilation;
    const meaning = scope.find(name.text, this.cpp) ?? library.find(name.text, this.cpp, name);
    if (meaning || !search) return meaning;
    library.search(name.text);
    return library.find(name.text, this.cpp, name);
  }
}
