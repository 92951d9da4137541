/** Blocks, choices and loops. */

import { type Diagnostic, diagnose, fail } from "../../messages/diagnostics.ts";
import type { Token } from "../../source/tokenize.ts";
import { number, sequence } from "../../tree/nodes.ts";
import type { Evaluation, Expression, Label, Statement } from "../../tree/tree.ts";
import { INT, type IntegerType, LONG, promoted } from "../../tree/types.ts";
import { asmStatement, startsAssembly } from "../asm/statement.ts";
import { fullExpression } from "../classes/objects.ts";
import { declaration, refuseUnsupported } from "../declarations/declarations.ts";
import { startsDeclaration } from "../declarations/specifiers.ts";
import { convert, decayed, scalarOf } from "../expressions/convert.ts";
import { expression } from "../expressions/expressions.ts";
import { undeclared } from "../expressions/names.ts";
import type { Live, Parser } from "../parser.ts";
import {
  attempt,
  declaresAt,
  keep,
  recoverStatement,
  reportUnclosed,
  spoilNames,
} from "../recovery/recovery.ts";
import { skipBrackets } from "../recovery/skipping.ts";
import { contextOf, emptyStatement, leave, stepAt } from "./context.ts";
import { jumpStatement, label, returnStatement } from "./jumps.ts";

function evaluation(p: Parser, rule: () => Expression): Evaluation {
  return { step: stepAt(p, p.peek()), value: fullExpression(p, rule) };
}

function condition(p: Parser): Evaluation {
  return evaluation(p, () => scalarOf(p, expression(p)));
}

/** `(` rule `)`. If that fails, `standIn` takes its place, so that the statement's body is still read. */
function inBrackets<Result>(p: Parser, rule: () => Result, standIn: () => Result, semicolons = 0): Result {
  const whole = (): Result => {
    p.expect("(");
    const result = rule();
    p.expect(")");
    return result;
  };
  return attempt(p, whole, (error, start) => {
    keep(p, error);
    skipBrackets(p, start, semicolons);
    if (declaresAt(p, start) || declaresAt(p, start + 1)) spoilNames(p, start);
    return standIn();
  });
}

function always(p: Parser): Evaluation {
  return { value: number(p.peek(), 1, LONG) };
}

/** `(` expression `)` */
function bracketedTest(p: Parser): Evaluation {
  return inBrackets(
    p,
    () => condition(p),
    () => always(p),
  );
}

/** `{` { label | declaration | statement } `}` */
export function blockItems(p: Parser, outer: Live | undefined): Statement[] {
  const context = contextOf(p);
  const { visible } = context;
  const open = p.expect("{");
  const body: Statement[] = [];
  let begun = false;
  while (p.isAtEnd || !p.is("}")) {
    if (p.isAtEnd) {
      reportUnclosed(p, open.line);
      return body;
    }
    const mark = label(p);
    const declares = !mark && startsDeclaration(p);
    if (declares && begun && !p.cpp) {
      p.warn(p.peek(), "late-declaration");
    }
    begun ||= !declares;
    body.push(mark ?? statement(p));
  }
  context.visible = visible;
  return body.concat(leave(p, p.next(), outer));
}

function block(p: Parser): Statement[] {
  return p.inBlock(() => blockItems(p, contextOf(p).live));
}

/** The body of an `if` or a loop. As in Turbo C++, it is a scope only if it has braces. */
function subStatement(p: Parser): Statement {
  const { live } = contextOf(p);
  const body: Statement[] = [];
  for (let mark = label(p); mark; mark = label(p)) body.push(mark);
  body.push(statement(p), ...leave(p, p.peek(), live));
  return body.length === 1 ? body[0] : { kind: "block", body };
}

/** A statement. One that fails is reported and skipped. */
function statement(p: Parser): Statement {
  return p.nested(() =>
    attempt(
      p,
      () => statementRule(p),
      (error, start) => afterFailure(p, error, start),
    ),
  );
}

function afterFailure(p: Parser, error: Diagnostic, start: number): Statement {
  if (start >= p.end) return emptyStatement();
  // What is missing is the whole statement, and the } belongs to the block around it.
  if (p.position === start && p.is("}")) keep(p, error);
  else recoverStatement(p, error, start, declaresAt(p, start));
  // With no ; it may be the head of what follows, as `whiel (x)` is.
  if (!p.is(";", -1) && !p.is("}", -1) && !p.is("}") && !p.is("else") && !p.isAtEnd) {
    const context = contextOf(p);
    const [wasAdrift, outer] = [p.isAdrift, context.switch];
    p.isAdrift = true;
    context.switch = { type: LONG, cases: new Map() };
    if (p.peek(start + 1 - p.position).text === "(" && declaresAt(p, start + 2)) spoilNames(p, start);
    subStatement(p);
    [p.isAdrift, context.switch] = [wasAdrift, outer];
  }
  p.resumedAt = p.position;
  return emptyStatement();
}

function statementRule(p: Parser): Statement {
  if (startsAssembly(p)) return asmStatement(p);
  refuseUnsupported(p);
  if (p.is("{")) return { kind: "block", body: block(p) };
  if (p.is("if")) return ifStatement(p);
  if (p.is("while")) return whileStatement(p);
  if (p.is("do")) return doStatement(p);
  if (p.is("for")) return forStatement(p);
  if (p.is("switch")) return switchStatement(p);
  if (p.is("return")) return returnStatement(p);
  if (p.is("break") || p.is("continue") || p.is("goto")) return jumpStatement(p);
  return p.is("else") ? strayElse(p) : simpleStatement(p, false);
}

function strayElse(p: Parser): Statement {
  // The statement that has just failed may have been meant as its `if`.
  if (p.position !== p.resumedAt) keep(p, diagnose(p.peek(), "error", ["else-without-if"]));
  p.next();
  return subStatement(p);
}

/** declaration | [ expression ] `;` */
function simpleStatement(p: Parser, ofLoop: boolean): Statement {
  const at = p.peek();
  if (p.accept(";"))
    return { kind: "block", body: [], semicolon: { at, before: p.peek(-2), after: p.peek() } };
  if (startsDeclaration(p)) {
    const step = stepAt(p, at);
    const effects = declaration(p, ofLoop);
    if (effects.length === 0) return emptyStatement();
    return { kind: "evaluate", evaluation: { step, value: sequence(at, effects) } };
  }
  if (p.isName() && p.isName(1) && !p.lookUp(at, true)) undeclared(p, at);
  const { step, value } = evaluation(p, () => expression(p));
  p.expect(";");
  if (value.kind !== "function") return { kind: "evaluate", evaluation: { step, value } };
  p.warn(at, "function-not-called", value.routine.name);
  return emptyStatement();
}

/** `if` `(` expression `)` statement [ `else` statement ]. A chain of `else if` is one level, however long. */
function ifStatement(p: Parser): Statement {
  const branches: { test: Evaluation; body: Statement }[] = [];
  while (p.accept("if")) {
    branches.push({ test: bracketedTest(p), body: subStatement(p) });
    if (!p.accept("else")) return { kind: "if", branches };
  }
  return { kind: "if", branches, otherwise: subStatement(p) };
}

function loopBody(p: Parser): { body: Statement; next: Label; end: Label } {
  const context = contextOf(p);
  const { breakTo, continueTo, live } = context;
  const [next, end] = [{}, {}];
  Object.assign(context, { breakTo: { label: end, live }, continueTo: { label: next, live } });
  const body = subStatement(p);
  Object.assign(context, { breakTo, continueTo });
  return { body, next, end };
}

/** `while` `(` expression `)` statement */
function whileStatement(p: Parser): Statement {
  p.expect("while");
  return { kind: "loop", test: bracketedTest(p), testFirst: true, ...loopBody(p) };
}

/** `do` statement `while` `(` expression `)` `;` */
function doStatement(p: Parser): Statement {
  const at = p.expect("do");
  const body = loopBody(p);
  if (!p.accept("while")) fail(p.peek(), "do-without-while", at.line);
  const test = bracketedTest(p);
  p.expect(";");
  return { kind: "loop", test, testFirst: false, ...body };
}

/** Looks ahead for `for (int i = 0, i < n, i++)`, which would otherwise be read as three declarations. */
function refuseCommasForSemicolons(p: Parser): void {
  let comma: Token | undefined;
  for (let ahead = 0, depth = 1; !/^[;{}]?$/.test(p.peek(ahead).text); ahead++) {
    if (p.is("(", ahead)) depth++;
    else if (p.is(",", ahead) && depth === 1) comma ??= p.peek(ahead);
    else if (p.is(")", ahead) && --depth === 0) {
      if (comma) fail(comma, "for-needs-semicolons");
      return;
    }
  }
}

/** `for` `(` simple-statement [ expression ] `;` [ expression ] `)` statement */
function forStatement(p: Parser): Statement {
  const at = p.expect("for");
  const head = (): { start: Statement; test: Evaluation; advance?: Evaluation } => {
    refuseCommasForSemicolons(p);
    if (!p.cpp && startsDeclaration(p)) p.warn(p.peek(), "declaration-in-for");
    const start = simpleStatement(p, true);
    const test = p.is(";") ? evaluation(p, () => number(at, 1, INT)) : condition(p);
    if (p.is(")")) fail(p.peek(), "for-needs-semicolons");
    p.expect(";");
    const advance = p.is(")") ? undefined : { value: fullExpression(p, () => expression(p)) };
    return { start, test, advance };
  };
  const { start, test, advance } = inBrackets(
    p,
    head,
    () => ({ start: emptyStatement(), test: always(p), advance: undefined }),
    2,
  );
  return { kind: "block", body: [start, { kind: "loop", test, testFirst: true, advance, ...loopBody(p) }] };
}

/** `switch` `(` expression `)` statement */
function switchStatement(p: Parser): Statement {
  const context = contextOf(p);
  const at = p.expect("switch");
  const selector = (): Expression => {
    const value = decayed(expression(p));
    if (value.type.kind !== "integer" && value.type.kind !== "record") fail(at, "switch-not-integer");
    return convert(p, value, value.type.kind === "integer" ? promoted(value.type) : INT);
  };
  const test = inBrackets(
    p,
    () => evaluation(p, selector),
    () => always(p),
  );
  const { breakTo, switch: outer } = context;
  const end: Label = {};
  const cases = new Map<number | undefined, Label>();
  context.breakTo = { label: end, live: context.live };
  context.switch = { type: test.value.type as IntegerType, cases };
  const body = p.is("{") ? block(p) : [subStatement(p)];
  Object.assign(context, { breakTo, switch: outer });
  return { kind: "switch", test, cases: [...cases.values()], body, end };
}
