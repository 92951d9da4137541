/**
 * Finds the calls that a program cannot go on without, as in `f = fopen(...); if (!f) exit(1);`: the call is
 * in an `if`'s test or just before it, and the branch for its failure ends the program.
 */

import type { Place } from "../messages/diagnostics.ts";
import { childrenOf, type Expression, partsOf, type Statement, type Variable } from "../tree/tree.ts";
import type { Linked } from "./link.ts";

const ENDINGS = new Set(["exit", "_exit", "abort"]);
/** What a stream's state is asked with, where true means failure. */
const FAILURE_TESTS = /^(fail|bad|operator ?!)$/;

const within = (node: Expression): Expression[] => [node, ...childrenOf(node).flatMap(within)];

function calledName(node: Expression): string {
  return node.kind === "call" && node.callee.kind === "function" ? node.callee.routine.name : "";
}

/** A null pointer and -1 are what a failed open gives. */
function isTrueOnFailure(test: Expression): boolean {
  if (test.kind === "not") return !isTrueOnFailure(test.operand);
  if (test.kind === "cast") return isTrueOnFailure(test.operand);
  if (test.kind === "or" || test.kind === "and") return test.operands.every(isTrueOnFailure);
  if (test.kind === "binary") return ["==", "<", "<="].includes(test.operator);
  return FAILURE_TESTS.test(calledName(test));
}

function endsProgram(statement: Statement | undefined, isMain: boolean): boolean {
  if (statement?.kind === "block") return statement.body.some((each) => endsProgram(each, isMain));
  if (statement?.kind === "evaluate") return ENDINGS.has(calledName(statement.evaluation.value));
  return statement?.kind === "return" && isMain;
}

/** The variables that an expression assigns to, or hands to a function to be filled. */
function targetsOf(root: Expression): Variable[] {
  return within(root).flatMap((node) => {
    const [target] = node.kind === "assign" || node.kind === "address" ? childrenOf(node) : [];
    return target ? within(target).flatMap((part) => (part.kind === "variable" ? [part.variable] : [])) : [];
  });
}

export function deadEnds({ routines }: Linked): Set<Place> {
  const places = new Set<Place>();
  for (const [{ name }, { body }] of routines) {
    /** The plain statements since the last branch, loop or label. */
    let before: Expression[] = [];
    const visit = (statement: Statement): void => {
      if (statement.kind === "evaluate") return void before.push(statement.evaluation.value);
      if (statement.kind === "if") {
        const [{ test, body: then }] = statement.branches;
        if (endsProgram(isTrueOnFailure(test.value) ? then : statement.otherwise, name === "main")) {
          const tested = new Set(within(test.value).map((node) => node.kind === "variable" && node.variable));
          const sources = before.filter((each) => targetsOf(each).some((variable) => tested.has(variable)));
          for (const node of [test.value, ...sources].flatMap(within))
            if (node.kind === "call") places.add(node.at);
        }
      }
      for (const part of partsOf(statement).statements) {
        if (statement.kind !== "block") before = [];
        visit(part);
      }
      if (statement.kind !== "block") before = [];
    };
    visit(body.statement);
  }
  return places;
}
