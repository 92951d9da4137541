/** The directives: conditions, `#include` and `#define`. */

import { fail, Limit, type SourceFile } from "../messages/diagnostics.ts";
import type { Message } from "../messages/table.ts";
import { isTrue } from "./condition.ts";
import { type Budget, defineMacro, Expander, type Macro } from "./macros.ts";
import { type Token, tokenize } from "./tokenize.ts";

export interface Includes {
  /** A file to read in place, or the macros of a library header. */
  open(name: string, at: Token, angled: boolean): SourceFile | ReadonlyMap<string, Macro>;
  /** The value of an included header's constant, which conditions take for a macro. */
  constant(name: string): number | undefined;
  /** Takes what a directive threw, and returns if the rest can be read without that line. */
  recover?(thrown: unknown, line: Token[]): void;
  /** Takes the error in a macro's call, after which reading goes on. */
  refuseCall?(at: Token, ...message: Message): void;
  /** Takes each code of a `#pragma nowarn`. */
  nowarn?(at: Token, code: string): void;
  /** Takes a `#pragma aux` that gives a function its code. */
  watcomCode?(at: Token): void;
}

interface Group {
  opening: Token;
  reading: boolean;
  /** No later branch may be read. */
  settled: boolean;
}

/** The date is fixed so that a program compiles the same every time. */
const PREDEFINED = {
  __TURBOC__: "0x401",
  __MSDOS__: "1",
  __LARGE__: "1",
  __CDECL__: "1",
  __DATE__: '"Jan 01 1993"',
  __TIME__: '"12:00:00"',
};
const PREDEFINED_IN_CPP = { __cplusplus: "1", __TCPLUSPLUS__: "0x300" };

export class Preprocessor {
  readonly macros: Map<string, Macro>;
  private readonly expander: Expander;
  private readonly includes: Includes;
  private readonly budget: Budget;
  private readonly readOnce = new Set<SourceFile>();
  /** For a file that lies wholly inside an `#ifndef`: the name. While it is defined, the file is not read again. */
  private readonly guards = new Map<SourceFile, string>();
  private hasShortEnums = false;

  constructor(includes: Includes, budget: Budget, cpp: boolean) {
    this.includes = includes;
    this.budget = budget;
    this.expander = new Expander(budget, includes.refuseCall);
    this.macros = this.expander.macros;
    for (const [name, text] of Object.entries({ ...PREDEFINED, ...(cpp ? PREDEFINED_IN_CPP : {}) })) {
      this.macros.set(name, { body: [...tokenize({ name, text })] });
    }
  }

  /** Adds a file's tokens to `output`. */
  read(file: SourceFile, output: Token[], depth = 0): void {
    const groups: Group[] = [];
    let line: Token[] = [];
    let inDirective = false;
    let guard: string | undefined;
    let outerLines = 0;
    const finish = (): void => {
      if (inDirective) line = unglued(line);
      const isOuter =
        groups.length === 0 || (groups.length === 1 && inDirective && /^el/.test(line[1]?.text));
      if (line.length > 0 && isOuter)
        guard = outerLines++ === 0 && inDirective && line[1]?.text === "ifndef" ? line[2]?.text : undefined;
      if (inDirective) this.directive(line, groups, output, depth);
      else if (groups.at(-1)?.reading ?? true)
        for (const token of this.expander.expand(line))
          output.push(this.hasShortEnums && token.text === "enum" ? { ...token, isShortEnum: true } : token);
      line = [];
    };
    // Long comments cost time too, when a file is included again and again.
    this.budget.spend({ file, line: 1, column: 1 }, file.text.length >> 5);
    for (const token of tokenize(file)) {
      this.budget.spend(token, 1);
      if (token.first && (inDirective || token.text === "#")) {
        finish();
        inDirective = token.text === "#";
      }
      line.push(token);
    }
    finish();
    if (groups.length > 0) fail(groups[0].opening, "missing-endif", groups[0].opening.text);
    if (guard) this.guards.set(file, guard);
  }

  private directive([, name, ...rest]: Token[], groups: Group[], output: Token[], depth: number): void {
    if (!name || this.conditional(name, rest, groups) || groups.at(-1)?.reading === false) return;
    try {
      this.obey(name, rest, output, depth);
    } catch (thrown) {
      if (!this.includes.recover) throw thrown;
      this.includes.recover(thrown, [name, ...rest]);
    }
  }

  private obey(name: Token, rest: Token[], output: Token[], depth: number): void {
    if (name.text === "include") this.include(name, rest, output, depth);
    else if (name.text === "define") this.macros.set(this.macroName(name, rest), defineMacro(rest));
    else if (name.text === "undef") this.macros.delete(this.macroName(name, rest));
    else if (name.text === "error") fail(name, "error-directive", spell(rest).slice(0, 200));
    else if (name.text === "pragma") this.pragma(name.file, rest);
    else if (name.text === "line") this.renumber(name, this.expander.expand(rest));
    else if (name.text !== "warning") fail(name, "unknown-directive", `#${name.text}`);
  }

  private pragma(file: SourceFile, [name, ...rest]: Token[]): void {
    const words = spell(rest)
      .split(/[\s,;"()]+/)
      .filter(Boolean);
    if (name?.text === "once") this.readOnce.add(file);
    else if (name?.text === "nowarn") for (const code of words) this.includes.nowarn?.(name, code);
    else if (name?.text === "aux" && rest[1]?.text === "=") this.includes.watcomCode?.(name);
    else if (name?.text === "option")
      for (const option of words) if (/^-b[-.]?$/.test(option)) this.hasShortEnums = option === "-b-";
  }

  private renumber({ file, line }: Token, [number, name]: Token[]): void {
    const { renumbered } = this.expander;
    if (!/^\d{1,9}$/.test(number?.text)) fail({ file, line, column: 1 }, "line-without-number");
    renumbered.set(file, {
      shift: Number(number.text) - (line + 1),
      name: name?.kind === "string" ? name.text.slice(1, -1) : renumbered.get(file)?.name,
    });
  }

  /** Deals with `#if` and its kin, and says whether this was one. */
  private conditional(name: Token, rest: Token[], groups: Group[]): boolean {
    const group = groups.at(-1);
    if (name.text === "if" || name.text === "ifdef" || name.text === "ifndef") {
      const skipped = group?.reading === false;
      const reading = !skipped && this.holds(name, rest);
      groups.push({ opening: name, reading, settled: skipped || reading });
    } else if (name.text === "elif" || name.text === "else" || name.text === "endif") {
      if (!group) fail(name, "missing-if", name.text);
      if (name.text === "endif") groups.pop();
      group.reading = !group.settled && (name.text !== "elif" || this.holds(name, rest));
      group.settled ||= group.reading;
    } else return false;
    return true;
  }

  private holds(directive: Token, rest: Token[]): boolean {
    const isDefined = (name: string): boolean =>
      this.macros.has(name) || this.includes.constant(name) !== undefined;
    if (directive.text === "ifdef") return isDefined(this.macroName(directive, rest));
    if (directive.text === "ifndef") return !isDefined(this.macroName(directive, rest));
    const tokens: Token[] = [];
    for (let i = 0; i < rest.length; i++) {
      if (rest[i].text !== "defined") tokens.push(rest[i]);
      else {
        const bracketed = rest[i + 1]?.text === "(";
        const name = this.macroName(rest[i], [rest[i + (bracketed ? 2 : 1)]]);
        tokens.push({ ...rest[i], kind: "number", text: isDefined(name) ? "1" : "0" });
        i += bracketed ? 3 : 1;
      }
    }
    return isTrue(directive, this.expander.expand(tokens), this.includes.constant);
  }

  private macroName(directive: Token, [name]: Token[]): string {
    return name?.kind === "name" ? name.text : fail(directive, "directive-without-name", directive.text);
  }

  private include(directive: Token, rest: Token[], output: Token[], depth: number): void {
    const written = spell(rest[0]?.kind === "name" ? this.expander.expand(rest) : rest);
    const match = /^<([^>]*)>|^"([^"]*)"/.exec(written);
    if (!match) fail(rest[0] ?? directive, "include-without-name", /^[“”ô]/.test(written));
    if (depth >= Limit.INCLUDE_DEPTH) {
      fail(directive, "includes-too-deep", Limit.INCLUDE_DEPTH);
    }
    const found = this.includes.open((match[1] ?? match[2]).trim(), rest[0], match[1] !== undefined);
    if (!("text" in found)) this.adopt(found);
    else if (!this.readOnce.has(found) && !this.macros.has(this.guards.get(found) ?? ""))
      this.read(found, output, depth + 1);
  }

  /** Takes in a library header's macros. The program's own stay. */
  adopt(macros: ReadonlyMap<string, Macro>): void {
    for (const [name, macro] of macros) if (!this.macros.has(name)) this.macros.set(name, macro);
  }
}

/** Turbo C needs no space before a name that starts with an underscore: `#ifndef_MINE_H`. */
function unglued(line: Token[]): Token[] {
  const match = /^(ifn?def|define|undef)(_.*)/.exec(line[1]?.text ?? "");
  return match ? line.toSpliced(1, 1, { ...line[1], text: match[1] }, { ...line[1], text: match[2] }) : line;
}

function spell(tokens: Token[]): string {
  return tokens.map(({ text, spaced }, i) => (spaced && i > 0 ? ` ${text}` : text)).join("");
}
