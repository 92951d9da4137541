/** A `;` that ends an `if`, an `else` or a loop before the statement that was meant for it. */

import type { Place } from "../../messages/diagnostics.ts";
import type { Statement } from "../../tree/tree.ts";
import { contains, hasEffects, isFromMacro, isLocal } from "../reading.ts";
import type { Piece, Say } from "../rule.ts";

type Semicolon = NonNullable<(Statement & { kind: "block" })["semicolon"]>;

function lineOf({ file, line }: Place): string {
  file.lines ??= file.text.split("\n");
  return file.lines[line - 1] ?? "";
}

const indentOf = (at: Place): string => /^[\s{]*/.exec(lineOf(at))?.[0].replaceAll("{", " ") ?? "";

/** One on a line of its own is meant, and so is one after a macro that stands for nothing. */
function semicolonOf(body?: Statement): Semicolon | undefined {
  const semicolon = body?.kind === "block" ? body.semicolon : undefined;
  if (!semicolon) return undefined;
  const { at, before } = semicolon;
  if (isFromMacro(at) || isFromMacro(before) || before.line !== at.line) return undefined;
  const between = lineOf(at).slice(before.column - 1 + before.text.length, at.column - 1);
  return between.trim() === "" ? semicolon : undefined;
}

/** Whether what follows is laid out as a body. Tabs have no known width, so only a longer run of the same counts. */
function hasBodyAfter({ at, after }: Semicolon, head: Place): boolean {
  if (after.text === "{") return true;
  const [outer, inner] = [indentOf(head), indentOf(after)];
  return after.text !== "}" && after.line > at.line && inner.length > outer.length && inner.startsWith(outer);
}

/** Nothing can change its test, if that has only local variables. */
function isEndless({ test, advance }: Statement & { kind: "loop" }): boolean {
  if (advance || test.value.kind === "number" || hasEffects(test.value)) return false;
  return !contains(
    test.value,
    (node) => node.kind === "dereference" || (node.kind === "variable" && !isLocal(node.variable)),
  );
}

export function straySemicolon({ statements }: Piece, say: Say): void {
  for (const statement of statements) {
    if (statement.kind === "if") {
      const { branches, otherwise } = statement;
      const { test, body } = branches[branches.length - 1];
      const found = semicolonOf(otherwise ?? body);
      if (!found) continue;
      const isPointless = !otherwise && branches.length === 1 && !hasEffects(test.value);
      if (isPointless || hasBodyAfter(found, otherwise ? found.at : (test.step?.at ?? found.at)))
        say.warn(found.at, "stray-semicolon", otherwise ? "else" : "if");
    } else if (statement.kind === "loop" && statement.testFirst) {
      const { test, advance, body } = statement;
      const found = semicolonOf(body);
      if (!found) continue;
      // A loop that only waits for a key or a port is meant to be empty, however the next line is indented.
      const waits =
        !advance &&
        contains(test.value, ({ kind }) => kind === "call") &&
        !contains(test.value, ({ kind }) => kind === "assign");
      if (waits && found.after.text !== "{") continue;
      if (isEndless(statement) || hasBodyAfter(found, test.step?.at ?? found.at))
        say.warn(found.at, "stray-semicolon", advance ? "for" : "while");
    }
  }
}
