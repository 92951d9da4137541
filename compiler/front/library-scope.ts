/** The library's names. A header is read when it is included or missed, and a prototype when it is used. */

import { builtInHeaders, LANGUAGE_HEADER } from "../headers/builtins.ts";
import { headers as libraryHeaders } from "../headers/index.ts";
import { variableHeaders } from "../headers/variables.ts";
import type { Place } from "../messages/diagnostics.ts";
import { type Header, PseudoRegister } from "../runtime/native.ts";
import type { Macro } from "../source/macros.ts";
import { Preprocessor } from "../source/preprocess.ts";
import type { Token } from "../source/tokenize.ts";
import { type Meaning, Scope } from "../tree/scope.ts";
import type { Routine } from "../tree/tree.ts";
import { INT, LONG, type Type, UNSIGNED, UNSIGNED_CHAR, UNSIGNED_LONG, wrap } from "../tree/types.ts";
import type { Compilation } from "./compilation.ts";
import { nativePrototype, translationUnit } from "./declarations/declarations.ts";
import { Parser } from "./parser.ts";

const HEADERS = new Map(Object.entries({ ...libraryHeaders, ...builtInHeaders, ...variableHeaders }));

type Entry = { headers: string[] } & ({ value: number } | { prototype: string; native: Routine["native"] });

let entries: Map<string, Entry> | undefined;

/** The natives and constants of every header, by name. */
function index(): Map<string, Entry> {
  if (entries) return entries;
  const all = new Map<string, Entry>();
  const add = (name: string, entry: Entry): void => {
    if (all.has(name)) all.get(name)?.headers.push(...entry.headers);
    else all.set(name, entry);
  };
  for (const [header, { constants = {}, calls = {}, tasks = {} }] of HEADERS) {
    for (const [name, value] of Object.entries(constants)) add(name, { headers: [header], value });
    for (const natives of [calls, tasks]) {
      for (const [prototype, bind] of Object.entries(natives)) {
        const name = /(\w+)\s*\(/.exec(prototype)?.[1] ?? prototype;
        add(name, { headers: [header], prototype, native: { bind, waits: natives === tasks } });
      }
    }
  }
  for (const [header, { alsoDeclares = [] }] of HEADERS)
    for (const name of alsoDeclares) all.get(name)?.headers.push(header);
  entries = all;
  return all;
}

export function libraryNames(): string[] {
  return [...index().keys()];
}

export function headerNames(): string[] {
  return [...HEADERS.keys()].filter((name) => !(name in variableHeaders));
}

/** The header that a name in an `#include` means: `<cmath>` is math.h, and `<iostream>` is iostream.h. */
export function headerNamed(name: string): string | undefined {
  // DOS drops spaces, and what follows the eighth letter.
  const base = name
    .slice(name.lastIndexOf("/") + 1)
    .replaceAll(" ", "")
    .replace(/^(\w{8})\w+/, "$1");
  return [name, base, `${name}.h`, `${name.replace(/^c/, "")}.h`].find((candidate) => HEADERS.has(candidate));
}

/** Thrown when a program uses a macro without its header: the file must be read again with it. */
export class MissingMacros {
  readonly header: string;
  readonly name: Token;

  constructor(header: string, name: Token) {
    this.header = header;
    this.name = name;
  }
}

export class LibraryScope {
  readonly scope = new Scope("library");
  private readonly compilation: Compilation;
  /** The headers read so far, with their macros and those of the headers that they include. */
  private readonly loaded = new Map<string, Preprocessor>();
  private readonly included = new Set([LANGUAGE_HEADER]);
  private readonly searched = new Set<string>();

  constructor(compilation: Compilation) {
    this.compilation = compilation;
  }

  include(name: string): ReadonlyMap<string, Macro> {
    if (!this.included.has(name)) {
      this.included.add(name);
      for (const other of HEADERS.get(name)?.includes ?? []) this.include(other);
    }
    return this.load(name).macros;
  }

  includedConstant(name: string): number | undefined {
    const entry = index().get(name);
    return entry && "value" in entry && this.hasHeaderFor(name, entry.headers[0]) ? entry.value : undefined;
  }

  /** Whether the program included `header`, or another that declares the name. */
  hasHeaderFor(name: string, header: string): boolean {
    return (index().get(name)?.headers ?? [header]).some((each) => this.included.has(each));
  }

  /** A native, a constant, or a name in a header that has been read. */
  find(name: string, cpp: boolean, at: Place): Meaning | undefined {
    if (!this.scope.names.has(name)) {
      const meaning = this.declare(name, at);
      if (meaning) this.scope.names.set(name, meaning);
    }
    return this.scope.own(name, cpp);
  }

  /** Reads the headers whose text mentions a name that the program lacks, until one declares it. */
  search(name: string): void {
    if (this.searched.has(name) || !/^\w{2,40}$/.test(name)) return;
    this.searched.add(name);
    const word = new RegExp(`\\b${name}\\b`);
    for (const [header, { text }] of HEADERS) {
      if (this.scope.own(name, true) || this.headerWithMacro(name)) return;
      if (text && this.isOpen(header) && word.test(text)) this.load(header);
    }
  }

  headerWithMacro(name: string): string | undefined {
    return [...this.loaded].find(([, { macros }]) => macros.has(name))?.[0];
  }

  private isOpen(header: string): boolean {
    return !HEADERS.get(header)?.isClosed || this.included.has(header);
  }

  private declare(name: string, at: Place): Meaning | undefined {
    const entry = index().get(name);
    if (!entry?.headers.some((each) => this.isOpen(each))) return pseudoRegister(name, at);
    const header = entry.headers.find((each) => this.included.has(each)) ?? entry.headers[0];
    if ("value" in entry) {
      const { value } = entry;
      const type = [INT, UNSIGNED, LONG].find((each) => wrap(value, each) === value) ?? UNSIGNED_LONG;
      return { kind: "constant", value, type, header };
    }
    const routine = nativePrototype(this.parser(header, this.load(header), entry.prototype));
    routine.native = entry.native;
    return { kind: "functions", routines: [routine], header };
  }

  private load(name: string): Preprocessor {
    const known = this.loaded.get(name);
    if (known) return known;
    const { includes = [], text }: Header = HEADERS.get(name) ?? {};
    const { budget, cpp } = this.compilation;
    const open = (other: string): ReadonlyMap<string, Macro> => this.load(other).macros;
    const preprocessor = new Preprocessor({ open, constant: () => undefined }, budget, cpp);
    this.loaded.set(name, preprocessor);
    for (const other of includes) preprocessor.adopt(open(other));
    if (text) {
      // One header may be read in the middle of another, whose names so far are not its own.
      const earlier = new Set(this.scope.names.values());
      translationUnit(this.parser(name, preprocessor, text));
      for (const meaning of this.scope.names.values())
        if (!earlier.has(meaning)) meaning.header ??= name in variableHeaders ? LANGUAGE_HEADER : name;
    }
    return preprocessor;
  }

  private parser(name: string, preprocessor: Preprocessor, text: string): Parser {
    const tokens: Token[] = [];
    const file = { name, text, library: true };
    preprocessor.read(file, tokens);
    return Parser.of(this.compilation, file, tokens, this.scope, true);
  }
}

/** `_AX`, `_AL`, `_FLAGS` and the rest. */
function pseudoRegister(name: string, at: Place): Meaning | undefined {
  if (!/^_[A-Z]+$/.test(name)) return undefined;
  const half = /^_([A-D])([HL])$/.exec(name);
  const register = (half ? `${half[1]}x` : name.slice(1)).toLowerCase();
  if (!Object.hasOwn(PseudoRegister, register)) return undefined;
  const registerOffset =
    PseudoRegister[register as keyof typeof PseudoRegister] + (half?.[2] === "H" ? 1 : 0);
  const type: Type = half ? UNSIGNED_CHAR : UNSIGNED;
  const variable = { name, type, at, storage: "static" as const, registerOffset };
  return { kind: "variable", variable, header: LANGUAGE_HEADER };
}
