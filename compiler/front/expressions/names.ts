/** Names, plain and qualified, and the expressions that they stand for. */

import { refusalOf } from "../../headers/builtins.ts";
import { fail } from "../../messages/diagnostics.ts";
import type { Token } from "../../source/tokenize.ts";
import { number, variableUse } from "../../tree/nodes.ts";
import type { Meaning, Scope } from "../../tree/scope.ts";
import type { Expression, Node, Routine } from "../../tree/tree.ts";
import { type RecordType, type Type, typeName } from "../../tree/types.ts";
import { conversionType } from "../declarations/declarators.ts";
import { libraryNames, MissingMacros } from "../library-scope.ts";
import type { Parser } from "../parser.ts";
import { isSlipFor } from "../spelling.ts";
import { checkAccess, memberOf } from "./members.ts";

/** Looks past `Outer::Inner::`, and returns the last class and the number of tokens. */
export function peekQualifier(p: Parser, ahead = 0): { record?: RecordType; length: number } {
  let record: RecordType | undefined;
  let length = 0;
  while (p.cpp && p.isName(ahead + length) && p.is("::", ahead + length + 1)) {
    const name = p.peek(ahead + length);
    const meaning = record ? record.scope.own(name.text, true) : p.lookUp(name, true);
    const type = meaning?.kind === "type" ? meaning.type : p.scope.findTag(name.text);
    // `Point::Point` is the constructor, and `Type ::name` is a type before a global name.
    if (type?.kind !== "record" || type === record) break;
    record = type;
    length += 2;
  }
  return { record, length };
}

export function qualifier(p: Parser): RecordType | undefined {
  const { record, length } = peekQualifier(p);
  p.position += length;
  return record;
}

/** The type that the next tokens name, if they do, and how many they are. */
export function peekTypeName(p: Parser, ahead = 0): { type: Type; length: number } | undefined {
  const { record, length } = peekQualifier(p, ahead);
  if (!p.isName(ahead + length)) return undefined;
  const name = p.peek(ahead + length);
  const search = !p.is("(", ahead + 1) && !p.is(":", ahead + 1);
  const meaning = record ? record.scope.own(name.text, true) : p.lookUp(name, search);
  return meaning?.kind === "type" ? { type: meaning.type, length: length + 1 } : undefined;
}

export interface MemberName extends Token {
  /** The type that a conversion operator gives. */
  converts?: Type;
}

/** name | `~` name | `operator` symbol | `operator` type */
export function unqualifiedName(p: Parser): MemberName {
  const first = p.peek();
  if (p.cpp && p.accept("~")) return { ...first, text: `~${p.name().text}` };
  if (!p.accept("operator")) return p.name();
  if (p.is("new") || p.is("delete")) fail(first, "unsupported-operator-new");
  if (p.peek().kind !== "symbol") {
    const converts = conversionType(p);
    return { ...first, text: `operator ${typeName(converts)}`, converts };
  }
  const symbol = p.next().text;
  const closing = symbol === "(" ? p.expect(")").text : symbol === "[" ? p.expect("]").text : "";
  return { ...first, text: `operator${symbol}${closing}` };
}

/** [ `::` | qualifier ] unqualified-name. In a member function, a member's name brings `this` with it. */
export function nameUse(p: Parser): { value: Expression; self?: Expression; qualified: boolean } {
  const scope = p.accept("::") ? p.scope.global : p.scope;
  const record = qualifier(p);
  const name = unqualifiedName(p);
  const meaning = record
    ? (record.scope.own(name.text, true) ?? fail(name, "not-a-member", name.text, typeName(record)))
    : resolve(p, name, scope);
  const self = p.context?.self && meaning.owner ? variableUse(name, p.context.self) : undefined;
  const qualified = record !== undefined;
  if (meaning.kind === "field") {
    if (!self) fail(name, "member-without-object", name.text);
    return { value: memberOf(p, name, self, meaning), qualified };
  }
  return { value: useOf(p, name, meaning), self, qualified };
}

/** The expression for anything but a field. */
export function useOf(p: Parser, name: Token, meaning: Meaning): Expression {
  if (meaning.kind === "functions")
    return { ...functionUse(name, meaning.routines), unchecked: meaning.unchecked };
  checkAccess(p, name, name.text, meaning);
  if (meaning.kind === "variable") return variableUse(name, meaning.variable);
  if (meaning.kind === "constant") return number(name, meaning.value, meaning.type);
  return fail(name, "type-as-value", name.text);
}

function functionUse(at: Token, overloads: Routine[]): Node<"function"> {
  return { kind: "function", at, type: overloads[0].type, routine: overloads[0], overloads };
}

function isDefined(routine: Routine): boolean {
  return Boolean(routine.define ?? routine.body ?? routine.native);
}

function resolve(p: Parser, name: Token, scope: Scope): Meaning {
  const { library, routines } = p.compilation;
  const elsewhere = p.inLibrary ? undefined : routines.get(name.text);
  const own: Meaning | undefined =
    scope.find(name.text, p.cpp) ??
    (elsewhere?.some(isDefined) ? { kind: "functions", routines: elsewhere, position: Infinity } : undefined);
  if (own?.kind === "functions" && !own.owner) return withLibraryFunctions(p, name, own);
  const isOnlyExtern = own?.kind === "variable" && own.variable.undefined && !own.owner && p.context;
  if (isOnlyExtern || own?.kind === "type") {
    const theirs = p.lookUp(name, true, library.scope);
    if (theirs && theirs.kind !== "type") return theirs;
  }
  if (own && (own.position ?? 0) > p.position) {
    p.warn(name, "used-before-declared", name.text);
  }
  if (own) return own;
  const meaning = p.lookUp(name, true, library.scope) ?? undeclared(p, name);
  // A variable such as `left` or `time` whose declaration failed is not the library's function.
  const isLost = meaning.kind === "functions" && !p.is("(") && p.compilation.errors.isSpoilt(name.text);
  if (isLost && !p.inLibrary) undeclared(p, name);
  warnOfMissingHeader(p, name, meaning);
  return meaning.kind === "functions"
    ? { ...meaning, unchecked: !p.cpp && !hasHeader(p, name, meaning) }
    : meaning;
}

/** A program may declare a library function itself, and in C++ it may overload one. */
function withLibraryFunctions(p: Parser, name: Token, own: Meaning & { kind: "functions" }): Meaning {
  const defined = own.routines.filter(isDefined);
  const theirs =
    p.cpp || defined.length === 0 ? p.compilation.library.find(name.text, false, name) : undefined;
  if (p.cpp && !theirs && (own.position ?? 0) > p.position) {
    p.warn(name, "called-before-declared", name.text);
  }
  if (theirs && theirs.kind !== "functions" && defined.length === 0) return theirs;
  const meaning = theirs?.kind === "functions" ? { ...own, routines: [...defined, ...theirs.routines] } : own;
  return { ...meaning, unchecked: !p.cpp && (own.prototypedAt ?? Infinity) > p.position };
}

function hasHeader(p: Parser, name: Token, { header }: Meaning): boolean {
  return header === undefined || p.compilation.library.hasHeaderFor(name.text, header);
}

/** These came with later compilers, so including them would not help in Turbo C. */
const LATER_HEADERS = new Set(["stdbool.h", "stdint.h", "winbgim.h"]);

export function warnOfMissingHeader(p: Parser, name: Token, meaning: Meaning): void {
  const { header = "" } = meaning;
  // The program wrote a header's macro, and not the name behind it.
  const written = (name.text.startsWith("__") && name.macro) || name.text;
  if (LATER_HEADERS.has(header)) p.warn(name, "not-in-turbo-c", written);
  // C lets a function be called without a prototype.
  else if (!hasHeader(p, name, meaning) && (meaning.kind !== "functions" || p.cpp))
    p.warn(name, "missing-include", name.text, header);
}

export function undeclared(p: Parser, name: Token): never {
  const { library } = p.compilation;
  const header = library.headerWithMacro(name.text);
  if (header && !p.inLibrary && !p.compilation.assumedHeaders.has(header))
    throw new MissingMacros(header, name);
  return fail(name, ...(refusalOf(name.text) ?? ["undeclared", name.text, meantBy(p, name), p.is("(")]));
}

/** What an unknown name is probably a slip for, or "". */
function meantBy(p: Parser, { text }: Token): string {
  if (text === "include" || text === "define") return `#${text}`;
  if (p.isKeyword(text.toLowerCase())) return text.toLowerCase();
  const names: string[] = [];
  for (let scope: Scope | undefined = p.scope; scope; scope = scope.outer) {
    for (const name of scope.names.keys()) names.push(name);
  }
  const others = names.concat(libraryNames()).filter((name) => name !== text);
  // A first letter is seldom mistyped, and a short name is one slip from many of the library's.
  const near = (among: string[], shortest: number): string | undefined =>
    among.find((name) => text.length >= shortest && name[0] === text[0] && isSlipFor(text, name));
  const similar =
    others.find((name) => name.toLowerCase() === text.toLowerCase()) ??
    near([...names.filter((name) => name !== text), ...p.keywords], 4) ??
    near(others, 5);
  return similar ?? "";
}
