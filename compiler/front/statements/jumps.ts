/** Labels, and the statements that leave a block. */

import { fail } from "../../messages/diagnostics.ts";
import type { Token } from "../../source/tokenize.ts";
import { cleanup, nothing, sequence, variableUse } from "../../tree/nodes.ts";
import type { Label, Statement } from "../../tree/tree.ts";
import { wrap } from "../../tree/types.ts";
import { fullExpression, initialize } from "../classes/objects.ts";
import { convert } from "../expressions/convert.ts";
import { expression, integerConstant } from "../expressions/expressions.ts";
import type { FunctionContext, Parser, Target } from "../parser.ts";
import { attempt, keep } from "../recovery/recovery.ts";
import { skipLabel } from "../recovery/skipping.ts";
import { isUnknown } from "../recovery/unknown.ts";

import { cleanupsBetween, contextOf, emptyStatement, stepAt } from "./context.ts";

export function label(p: Parser): Statement | undefined {
  return attempt(
    p,
    () => labelRule(p),
    (error, start) => {
      keep(p, error);
      skipLabel(p, start);
      return emptyStatement();
    },
  );
}

/** ( name | `case` constant | `default` ) `:` */
function labelRule(p: Parser): Statement | undefined {
  const context = contextOf(p);
  const at = p.peek();
  if (p.isName() && p.is(":", 1)) {
    const defined = defineLabel(p, at);
    p.position += 2;
    return defined;
  }
  if (!p.accept("case") && !p.accept("default")) return undefined;
  const { type, cases } = context.switch ?? fail(at, "case-outside-switch", at.text);
  const start = p.position;
  const value = at.text === "case" ? wrap(integerConstant(p, "case"), type) : undefined;
  const written = p.tokens.slice(start, p.position);
  const or = written.find(({ text, macro }) => text === "||" && !macro);
  if (or && !written.some(({ text }) => text === "?")) p.object(cases.has(value), or, "case-with-or");
  if (cases.has(value)) fail(at, "duplicate-case", value);
  const made: Label = { value };
  cases.set(value, made);
  p.expect(":");
  return { kind: "label", label: made };
}

function namedLabel({ labels }: FunctionContext, name: Token): Target & { defined?: boolean } {
  const target = labels.get(name.text) ?? { label: {} };
  labels.set(name.text, target);
  return target;
}

export function defineLabel(p: Parser, name: Token): Statement {
  const context = contextOf(p);
  const target = namedLabel(context, name);
  if (target.defined) fail(name, "duplicate-label", name.text);
  Object.assign(target, { defined: true, live: context.live });
  return { kind: "label", label: target.label };
}

/** A jump to a label, which may be defined later. */
export function gotoLabel(p: Parser, at: Token, name: Token): Statement & { kind: "jump" } {
  const context = contextOf(p);
  const { label } = namedLabel(context, name);
  const jump = { kind: "jump" as const, step: stepAt(p, at), label, cleanups: [], isGoto: true };
  context.gotos.push({ name, jump, live: context.live });
  return jump;
}

/** ( `break` | `continue` | `goto` name ) `;` */
export function jumpStatement(p: Parser): Statement {
  const context = contextOf(p);
  const at = p.next();
  if (at.text === "goto") {
    const name = p.name();
    p.expect(";");
    return gotoLabel(p, at, name);
  }
  const target = at.text === "break" ? context.breakTo : context.continueTo;
  if (!target) fail(at, at.text === "break" ? "break-outside-loop" : "continue-outside-loop");
  p.expect(";");
  const cleanups = cleanupsBetween(context.live, target.live);
  return { kind: "jump", step: stepAt(p, at), label: target.label, cleanups, isGoto: false };
}

export function resolveGotos(p: Parser): void {
  const { gotos, labels } = contextOf(p);
  for (const { name, jump, live } of gotos) {
    const target = labels.get(name.text);
    if (target?.defined) jump.cleanups = cleanupsBetween(live, target.live);
    else p.report(name, "undefined-label", name.text);
  }
}

/** `return` [ expression ] `;` */
export function returnStatement(p: Parser): Statement {
  const { routine, result, live } = contextOf(p);
  const at = p.expect("return");
  const type = routine.type.result;
  const value = fullExpression(p, () => {
    if (p.is(";")) return nothing(at);
    const given = expression(p);
    if (isUnknown(given)) return given;
    if (result) return sequence(at, [initialize(p, variableUse(at, result), given)]);
    if (type.kind !== "void" && given.type.kind !== "void") return convert(p, given, type);
    if (given.type.kind !== "void") p.warn(at, "void-returns-value", routine.name);
    return sequence(at, [given]);
  });
  p.expect(";");
  return { kind: "return", step: stepAt(p, at), value: cleanup(value, cleanupsBetween(live, undefined)) };
}
