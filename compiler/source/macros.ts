/** Macro definition and expansion. */

import { fail, Limit, type Place, type SourceFile } from "../messages/diagnostics.ts";
import type { Message } from "../messages/table.ts";
import { type Token, tokenize } from "./tokenize.ts";

export interface Macro {
  /** Absent for an object-like macro. `__VA_ARGS__` stands for `...`. */
  parameters?: string[];
  body: Token[];
}

/** Counts the work done on a whole program, so that an explosion of macros ends quickly. */
export class Budget {
  private spent = 0;

  get isSpent(): boolean {
    return this.spent > Limit.TOKENS;
  }

  /** A second reading of the same files starts afresh, unless the first was refused for its size. */
  restart(): void {
    if (!this.isSpent) this.spent = 0;
  }

  spend(at: Place, tokens: number): void {
    this.spent += tokens;
    if (this.isSpent) {
      fail(at, "too-many-tokens", Limit.TOKENS);
    }
  }
}

/** `#define` name [ `(` parameters `)` ] body */
export function defineMacro([name, ...rest]: Token[]): Macro {
  if (rest[0]?.text !== "(" || rest[0].spaced) return { body: rest };
  const close = rest.findIndex(({ text }) => text === ")");
  const list = rest.slice(1, close);
  const wellFormed = list.every((token, i) =>
    i % 2 ? token.text === "," : token.kind === "name" || token.text === "...",
  );
  if (close < 0 || !wellFormed || list.length > Limit.PARAMETERS * 2) {
    fail(name, "macro-bad-parameters", name.text);
  }
  const names = list.filter(({ text }) => text !== ",");
  return {
    parameters: names.map(({ text }) => (text === "..." ? "__VA_ARGS__" : text)),
    body: rest.slice(close + 1),
  };
}

function movedTo(at: Token, token: Token): Token {
  return { ...token, file: at.file, line: at.line, column: at.column, macro: at.macro || at.text };
}

function stringOf(at: Token, text: string): Token {
  return { ...at, kind: "string", text: `"${text}"` };
}

function escaped(text: string): string {
  return text.replace(/["\\]/g, "\\$&");
}

export class Expander {
  readonly macros = new Map<string, Macro>();
  /** What `#line` said: it changes `__LINE__` and `__FILE__`, but messages keep to the real lines. */
  readonly renumbered = new Map<SourceFile, { shift: number; name?: string }>();
  /** The macros whose expansion is being read. */
  private readonly active = new Set<Macro>();
  private readonly budget: Budget;
  private readonly refuseCall: (at: Token, ...message: Message) => void;

  /** `refuseCall` is told of a macro's call that is wrong. If it returns, a 0 stands in for the macro's name. */
  constructor(budget: Budget, refuseCall: Expander["refuseCall"] = fail) {
    this.budget = budget;
    this.refuseCall = refuseCall;
  }

  expand(tokens: Token[], depth = 0): Token[] {
    if (depth > Limit.NESTING) fail(tokens[0], "macros-too-deep", Limit.NESTING);
    const output: Token[] = [];
    // A stack of what is still to be read. A macro in it marks where that macro's expansion ends.
    const input: (Token | Macro)[] = tokens.toReversed();
    for (let token = this.take(input); token; token = this.take(input)) {
      const macro = token.kind === "name" && !token.painted ? this.macros.get(token.text) : undefined;
      if (!macro) output.push(this.builtIn(token));
      else if (this.active.has(macro)) output.push({ ...token, painted: true });
      else if (macro.parameters && !this.opensBracket(input)) output.push(token);
      else {
        const args = macro.parameters ? this.readArguments(token, macro.parameters, input) : [];
        if (!args) {
          output.push({ ...token, kind: "number", text: "0" });
          continue;
        }
        const replacement = this.substitute(token, macro, args, depth);
        this.active.add(macro);
        input.push(macro);
        for (let i = replacement.length - 1; i >= 0; i--) input.push(replacement[i]);
      }
    }
    return output;
  }

  private take(input: (Token | Macro)[]): Token | undefined {
    for (let next = input.pop(); next; next = input.pop()) {
      if ("kind" in next) return next;
      this.active.delete(next);
    }
    return undefined;
  }

  private opensBracket(input: (Token | Macro)[]): boolean {
    const next = this.take(input);
    if (next && next.text !== "(") input.push(next);
    return next?.text === "(";
  }

  private builtIn(token: Token): Token {
    if (token.text !== "__LINE__" && token.text !== "__FILE__") return token;
    const { shift = 0, name = escaped(token.file.name) } = this.renumbered.get(token.file) ?? {};
    return token.text === "__FILE__"
      ? stringOf(token, name)
      : { ...token, kind: "number", text: String(token.line + shift) };
  }

  private readArguments(name: Token, parameters: string[], input: (Token | Macro)[]): Token[][] | undefined {
    const args: Token[][] = [[]];
    const read: Token[] = [{ ...name, kind: "symbol", text: "(", first: false }];
    const refuse = (...message: Message): undefined => {
      this.refuseCall(name, ...message);
      for (const token of read.reverse()) input.push(token);
    };
    for (let depth = 0; ; ) {
      const token = this.take(input);
      if (!token) return refuse("macro-unclosed-call", name.text);
      read.push(token);
      this.budget.spend(name, 1);
      if (token.text === ")" && depth === 0) break;
      if (token.text === "(") depth++;
      if (token.text === ")") depth--;
      if (token.text === "," && depth === 0 && parameters[args.length - 1] !== "__VA_ARGS__") args.push([]);
      else args[args.length - 1].push(token);
    }
    if (parameters[args.length] === "__VA_ARGS__") args.push([]);
    const count = parameters.length === 0 && args[0].length === 0 ? args.length - 1 : args.length;
    return count === parameters.length
      ? args
      : refuse("macro-argument-count", name.text, parameters.length, count);
  }

  private substitute(name: Token, { parameters, body }: Macro, args: Token[][], depth: number): Token[] {
    const output: Token[] = [];
    const expanded: Token[][] = [];
    const indexAt = (i: number): number => parameters?.indexOf(body[i]?.text) ?? -1;
    let pasting = false;
    let lastWasEmpty = true;
    for (let i = 0; i < body.length; i++) {
      const token = body[i];
      if (token.text === "##") {
        pasting = !lastWasEmpty;
        continue;
      }
      const index = indexAt(i);
      let piece: Token[];
      if (token.text === "#" && indexAt(i + 1) >= 0) piece = [this.stringize(name, args[indexAt(++i)])];
      else if (index < 0) piece = [movedTo(name, token)];
      else if (body[i - 1]?.text === "##" || body[i + 1]?.text === "##") piece = args[index];
      else piece = expanded[index] ??= args[index].length ? this.expand(args[index], depth + 1) : [];
      this.budget.spend(name, piece.length + 1);
      for (const [n, each] of piece.entries()) {
        if (n > 0) output.push(each);
        else if (pasting) output.push(...this.paste(name, output.pop() ?? each, each));
        else output.push({ ...each, spaced: i === 0 ? name.spaced : token.spaced });
      }
      lastWasEmpty = piece.length === 0 && !pasting;
      pasting = false;
    }
    return output;
  }

  private made(at: Token, text: string): string {
    if (text.length > Limit.TOKEN_LENGTH) fail(at, "token-too-long", Limit.TOKEN_LENGTH);
    this.budget.spend(at, text.length);
    return text;
  }

  private stringize(at: Token, tokens: Token[]): Token {
    const words = tokens.map(
      ({ text, spaced }, i) => (spaced && i > 0 ? " " : "") + escaped(this.made(at, text)),
    );
    return stringOf(at, this.made(at, words.join("")));
  }

  private paste(at: Token, left: Token, right: Token): Token[] {
    const text = this.made(at, left.text + right.text);
    return Array.from(tokenize({ name: "", text }), (token) => ({
      ...movedTo(at, token),
      spaced: left.spaced,
    }));
  }
}
