/** The words that start a declaration: its type, storage class and qualifiers. */

import { fail } from "../../messages/diagnostics.ts";
import { basicType, type Type } from "../../tree/types.ts";
import { peekQualifier, peekTypeName, undeclared, warnOfMissingHeader } from "../expressions/names.ts";
import type { Parser } from "../parser.ts";
import { isSlipFor } from "../spelling.ts";
import { enumSpecifier, recordSpecifier } from "./records.ts";

export interface Specifiers {
  type: Type;
  /** False where `int` is only assumed. */
  explicit: boolean;
  /** Storage classes and qualifiers, without leading underscores. */
  words: Set<string>;
}

const TYPE_WORDS = new Set("void char short int long float double signed unsigned __bool".split(" "));
const TAG_WORDS = new Set("struct union class enum".split(" "));
const STORAGE_WORDS = new Set("typedef extern static auto register inline virtual friend".split(" "));
const MODIFIER = /^_*(const|volatile|far|near|huge|[cC]decl|pascal|interrupt|loadds|saveregs|fastcall)$/;

/** The qualifier or Turbo C modifier that a token is, if it is one. */
export function peekModifier(p: Parser, ahead = 0): string | undefined {
  return p.peek(ahead).kind === "name" && !p.isName(ahead)
    ? MODIFIER.exec(p.peek(ahead).text)?.[1]
    : undefined;
}

export function startsType(p: Parser, ahead = 0): boolean {
  const { kind, text } = p.peek(ahead);
  if (kind !== "name") return false;
  if (p.isName(ahead)) return peekTypeName(p, ahead) !== undefined;
  return TYPE_WORDS.has(text) || TAG_WORDS.has(text) || STORAGE_WORDS.has(text) || MODIFIER.test(text);
}

/** Like `startsType`, but false for C++'s `int(x)` and `Point(1, 2)`, which are expressions. */
export function startsDeclaration(p: Parser, ahead = 0): boolean {
  if (!startsType(p, ahead)) return false;
  const after = ahead + (peekTypeName(p, ahead)?.length ?? 1);
  if (!p.cpp || !p.is("(", after)) return true;
  // Further brackets, as in `void((far *f)())`, hold a declarator if they hold what no expression could.
  let inner = after + 1;
  while (p.is("(", inner)) inner++;
  const isNewName = p.isName(inner + 1) && !p.lookUp(p.peek(inner + 1), true);
  if (peekModifier(p, inner) && (inner === after + 1 || p.is("*", inner + 1))) return true;
  if (inner > after + 1) return p.is("*", inner) && isNewName;
  // `int (*f)(void)` and `int (&row)[3]` declare, but `int(*p)` converts.
  const close = after + (p.isName(after + 2) ? 3 : 2);
  const points = p.is("*", after + 1) || p.is("&", after + 1);
  return points && (p.is("(", close + 1) || p.is("[", close + 1) || p.is("[", close) || p.is("(", close));
}

/** Whether the next name is a constructor's, as in `Point(` inside the class or `Point::Point(` outside. */
function startsConstructor(p: Parser): boolean {
  const { record = p.scope.record, length } = peekQualifier(p);
  return p.cpp && p.peek(length).text === record?.name && p.is("(", length + 1) && !p.is("*", length + 2);
}

/** { storage-class | qualifier | type-word | struct | enum | typedef-name } */
export function specifiers(p: Parser): Specifiers {
  const words = new Set<string>();
  const typeWords: string[] = [];
  const first = p.peek();
  let named: Type | undefined;
  while (p.peek().kind === "name") {
    const token = p.peek();
    if (p.isName()) {
      if (named || typeWords.length > 0 || startsConstructor(p)) break;
      const meant = mistypedWord(p);
      if (meant) {
        p.report(p.next(), "undeclared", token.text, meant, false);
        typeWords.push(meant);
      } else if (p.scope.record && token.text === "explicit") p.next();
      else {
        named = typedefName(p);
        if (!named) break;
      }
    } else if (STORAGE_WORDS.has(token.text) || peekModifier(p)) {
      words.add(peekModifier(p) ?? token.text);
      p.next();
    } else if (TYPE_WORDS.has(token.text) || TAG_WORDS.has(token.text)) {
      if (named || (TAG_WORDS.has(token.text) && typeWords.length > 0)) {
        // A second type starts a new declaration.
        p.expect(";");
        return specifiers(p);
      }
      if (TYPE_WORDS.has(token.text)) typeWords.push(p.next().text);
      else named = token.text === "enum" ? enumSpecifier(p) : recordSpecifier(p, words.has("friend"));
    } else break;
  }
  if (typeWords.filter((word) => word === "long").length > 1) p.warn(first, "long-long");
  const type = named ?? basicType(typeWords) ?? fail(first, "not-a-type", typeWords.join(" "));
  return { type, explicit: named !== undefined || typeWords.length > 0, words };
}

/** The `void` of `viod main()`. With it the function's body can still be read. */
function mistypedWord(p: Parser): string | undefined {
  if (!p.isName(1) || !p.is("(", 2) || p.lookUp(p.peek(), true)) return undefined;
  if (p.compilation.library.headerWithMacro(p.peek().text)) return undefined;
  return [...TYPE_WORDS].find((word) => isSlipFor(p.peek().text, word));
}

function typedefName(p: Parser): Type | undefined {
  const name = p.peek();
  const found = peekTypeName(p);
  if (!found)
    return (p.isName(1) || p.is("<", 1)) && !p.lookUp(name, false) ? undeclared(p, name) : undefined;
  const meaning = p.lookUp(name, false);
  if (meaning) warnOfMissingHeader(p, name, meaning);
  p.position += found.length;
  return found.type;
}
