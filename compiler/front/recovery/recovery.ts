/** Going on after an error, so that one compile finds every error, and none that only follows from another. */

import { type Diagnostic, diagnose } from "../../messages/diagnostics.ts";
import type { Code, Message } from "../../messages/table.ts";
import { isComplete } from "../../tree/types.ts";
import { startsDeclaration } from "../declarations/specifiers.ts";
import type { Parser } from "../parser.ts";
import { functionHead, hasStrayBrace, skipStatement, skipToFunction } from "./skipping.ts";

/** The errors that a brace too many or too few can cause. */
const MISPLACED = new Set<Code>([
  "else-without-if",
  "break-outside-loop",
  "continue-outside-loop",
  "case-outside-switch",
  "nested-function",
  "unclosed-brace",
]);

/** Runs a rule. If it fails, the parser is left at the fault, with its scope as it was, and `recover` takes over. */
export function attempt<Result>(
  p: Parser,
  rule: () => Result,
  recover: (error: Diagnostic, start: number) => Result,
): Result {
  const { position, scope, depth } = p;
  try {
    return rule();
  } catch (thrown) {
    if (p.inLibrary) throw thrown;
    const error = p.compilation.errors.caught(thrown);
    Object.assign(p, { scope, depth, temporaries: [] });
    return recover(error, position);
  }
}

/** Keeps an error that was found in a function's body or a class. */
export function keep(p: Parser, error: Diagnostic): void {
  const { errors, unbalanced } = p.compilation;
  const routine = p.context?.routine;
  if (!MISPLACED.has(error.code)) errors.keep(error);
  else if (!p.isAdrift) errors.keep(error, routine && unbalanced.has(routine) ? routine : undefined);
}

/** Whether the tokens at `start` declare something, or would if their first name were a type. */
export function declaresAt(p: Parser, start: number): boolean {
  const ahead = start - p.position;
  if (!p.isName(ahead) || p.lookUp(p.peek(ahead), false)) return startsDeclaration(p, ahead);
  const next = p.peek(ahead + 1);
  return !next.first && (next.kind === "name" || ["*", "&", "<"].includes(next.text));
}

/** Spoils the names that the tokens from `start` to here failed to declare. */
export function spoilNames(p: Parser, start: number): void {
  const { errors } = p.compilation;
  for (let ahead = start - p.position; ahead < 0; ahead++) {
    if (!p.isName(ahead)) continue;
    const name = p.peek(ahead);
    const meaning = p.scope.names.get(name.text);
    if (meaning?.kind === "variable" && meaning.variable.at === name) {
      // With no type before it, it was not meant as a declaration.
      const { isConst, type } = meaning.variable;
      if (isConst || !isComplete(type) || ahead === start - p.position) p.scope.names.delete(name.text);
    }
    const keyword = p.peek(ahead - 1).text;
    if (!/^(struct|union|class)$/.test(keyword)) errors.spoil(name.text);
    else if (p.is("{", ahead + 1) || p.is(":", ahead + 1)) errors.spoil(`${keyword} ${name.text}`);
  }
}

/** After a statement, or the declaration of a member, has failed. */
export function recoverStatement(p: Parser, error: Diagnostic, start: number, declares: boolean): void {
  keep(p, error);
  skipStatement(p, start, declares);
  if (declares) spoilNames(p, start);
}

/** After something outside every function has failed. */
export function recoverDeclaration(p: Parser, error: Diagnostic, start: number): void {
  const { errors, definitions, unbalanced } = p.compilation;
  const failedAt = p.position;
  p.position = start;
  const isRestOfBody = !functionHead(p) && hasStrayBrace(p);
  const previous = definitions.at(-1);
  if (isRestOfBody) {
    // The function above has ended too soon.
    if (previous) unbalanced.add(previous);
    errors.keep(error, previous);
    p.next();
    skipToFunction(p);
  } else {
    errors.keep(error);
    p.position = failedAt;
    skipStatement(p, start, true);
  }
  spoilNames(p, start);
}

/** At the end of a body whose block, opened on `line`, is still open. */
export function reportUnclosed(p: Parser, line: number): void {
  const { errors, unbalanced } = p.compilation;
  // If the braces do pair up, one was skipped with a statement that failed.
  if (errors.any && p.context && !unbalanced.has(p.context.routine)) return;
  const next = functionHead(p, 0, true);
  const message: Message = next ? ["nested-function", next.text] : ["unclosed-brace", line];
  errors.keep(diagnose(next ?? p.peek(), "error", message), p.context?.routine);
  // What was declared after the missing } was meant for the whole file.
  for (const name of p.scope.names.keys()) errors.spoil(name);
  for (const [name, type] of p.scope.tags)
    errors.spoil(type.kind === "record" ? `${type.keyword} ${name}` : name);
}
