/** Declarations at file level and in blocks. */

import { fail } from "../../messages/diagnostics.ts";
import type { Token } from "../../source/tokenize.ts";
import type { Meaning } from "../../tree/scope.ts";
import type { Expression, Routine } from "../../tree/tree.ts";
import type { Name } from "../../tree/types.ts";
import type { Parser } from "../parser.ts";
import { attempt, recoverDeclaration } from "../recovery/recovery.ts";
import { skipStrayText } from "../recovery/stray-text.ts";
import { declarator } from "./declarators.ts";
import { functionDeclaration } from "./functions.ts";
import { type Specifiers, specifiers, startsType } from "./specifiers.ts";
import { anonymousUnion, variableDeclaration } from "./variables.ts";

/** { declaration | function-definition } */
export function translationUnit(p: Parser): void {
  let openLinkages = 0;
  const item = (): void => {
    if (p.accept(";")) return;
    refuseUnsupported(p);
    if (skipStrayText(p)) return;
    if (p.is("extern") && p.peek(1).kind === "string") {
      p.position += 2;
      if (p.accept("{")) openLinkages++;
    } else if (openLinkages > 0 && p.accept("}")) openLinkages--;
    else if (p.is("}")) fail(p.peek(), "extra-brace");
    else if (p.is("{")) fail(p.peek(), "block-outside-function");
    else if (isStatementOutside(p)) {
      fail(p.peek(), "statement-outside-function", p.peek().text);
    } else declaration(p);
  };
  while (!p.isAtEnd) attempt(p, item, (error, start) => recoverDeclaration(p, error, start));
}

function isStatementOutside(p: Parser): boolean {
  if (startsType(p) || p.is("*") || p.is("(") || p.is("operator")) return false;
  if (!p.isName()) return true;
  const argument = p.peek(2).kind;
  return p.is("(", 1) && (argument === "string" || argument === "number" || p.is("&", 2));
}

/** Refuses by name what Turbo C has and we do not, or what came after it. */
export function refuseUnsupported(p: Parser): void {
  const token = p.peek();
  if (token.kind !== "name") return;
  if (/^_*asm_*$/.test(token.text)) {
    fail(token, "unsupported-asm");
  }
  const next = p.peek(1);
  if (token.text === "template" && next.text === "<") fail(token, "unsupported-template");
  if (token.text === "namespace" && (next.kind === "name" || next.text === "{")) {
    fail(token, "unsupported-namespace");
  }
  if ((token.text === "try" && next.text === "{") || (token.text === "throw" && !p.lookUp(token, false))) {
    fail(token, "unsupported-exception");
  }
}

/** specifiers [ declarator [ initializer ] { `,` declarator [ initializer ] } ] `;`. Returns what it runs. */
export function declaration(p: Parser, ofLoop = false): Expression[] {
  const common = specifiers(p);
  const effects: Expression[] = [];
  if (common.explicit && p.accept(";")) {
    anonymousUnion(p, common);
    return effects;
  }
  do {
    const declared = declarator(p, common);
    const name = declared.name ?? p.missing("name");
    if (common.words.has("typedef")) typedef(p, name, { ...common, type: declared.type });
    else if (declared.type.kind === "function") {
      if (functionDeclaration(p, common, { ...declared, name, type: declared.type })) return effects;
    } else effects.push(...variableDeclaration(p, common, { ...declared, name }, ofLoop));
  } while (p.accept(","));
  p.expect(";");
  return effects;
}

export function typedef(p: Parser, name: Token, { type }: Specifiers): void {
  if (type.kind === "record" && type.name === "") type.name = name.text;
  if (p.scope.names.get(name.text)?.kind !== "type") declare(p, name, { kind: "type", type });
}

/** Gives a name its meaning in the current scope. */
export function declare(p: Parser, name: Name, meaning: Meaning, scope = p.scope): void {
  if (scope.names.has(name.text)) fail(name, "declared-twice", name.text);
  scope.names.set(name.text, scope.kind === "file" ? { ...meaning, position: p.position } : meaning);
}

/** The prototype of one of the library's natives. */
export function nativePrototype(p: Parser): Routine {
  const { name = p.peek(), type } = declarator(p, specifiers(p));
  return type.kind === "function" ? { name: name.text, type, at: name } : p.missing("parameters");
}
