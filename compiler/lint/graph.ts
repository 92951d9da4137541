/** The ways that control can take through a function. A test is known only if it is a constant. */

import {
  type Body,
  childrenOf,
  type Expression,
  type Label,
  type Routine,
  type Statement,
} from "../tree/tree.ts";
import { calleeOf, variableAround } from "./reading.ts";

/** Steps that run one after another, operands first. A `variable` among them is a read of it, or of a part of it. */
export interface Block {
  steps: Expression[];
  next: Block[];
}

export interface Graph {
  entry: Block;
  /** The closing brace, and what follows it or any `return`. */
  end: Block;
  exit: Block;
  returns: Map<Statement, Block>;
}

function block(...before: Block[]): Block {
  const made: Block = { steps: [], next: [] };
  for (const each of before) each.next.push(made);
  return made;
}

/** Adds the steps that find a place, without reading it. Like the next two, it returns the block that they end in. */
function locate(place: Expression, from: Block): Block {
  if (place.kind === "member") return locate(place.operand, from);
  if (place.kind === "element") return evaluate(place.right, locate(place.left, from));
  return variableAround(place) ? from : evaluate(place, from);
}

function evaluate(node: Expression, from: Block): Block {
  if (node.kind === "and" || node.kind === "or") return block(...branch(node, from));
  if (node.kind === "choice") {
    const [yes, no] = branch(node.test, from);
    return block(evaluate(node.left, yes), evaluate(node.right, no));
  }
  let last = from;
  if (node.kind === "assign") last = locate(node.left, evaluate(node.right, from));
  else if (node.kind === "address" || node.kind === "fill") last = locate(node.operand, from);
  else for (const child of childrenOf(node)) last = evaluate(child, last);
  last.steps.push(node);
  return last;
}

function branch(test: Expression, from: Block): [yes: Block, no: Block] {
  if (test.kind === "number") return test.value ? [block(from), block()] : [block(), block(from)];
  if (test.kind !== "and" && test.kind !== "or") {
    const last = evaluate(test, from);
    return [block(last), block(last)];
  }
  const decided = block();
  let open = from;
  for (const operand of test.operands) {
    const [yes, no] = branch(operand, open);
    (test.kind === "and" ? no : yes).next.push(decided);
    open = test.kind === "and" ? yes : no;
  }
  return test.kind === "and" ? [open, decided] : [decided, open];
}

export function graphOf(body: Body): Graph {
  const [entry, exit] = [block(), block()];
  const returns = new Map<Statement, Block>();
  const labels = new Map<Label, Block>();
  function at(label: Label, ...before: Block[]): Block {
    const found = labels.get(label) ?? block();
    labels.set(label, found);
    for (const each of before) each.next.push(found);
    return found;
  }
  const inTurn = (list: Statement[], from: Block): Block =>
    list.reduce((last, each) => run(each, last), from);

  function run(statement: Statement, from: Block): Block {
    switch (statement.kind) {
      case "evaluate":
        return evaluate(statement.evaluation.value, from);
      case "block":
        return inTurn(statement.body, from);
      case "instruction": {
        const last = statement.uses.reduce((before, each) => evaluate(each, before), from);
        if (statement.jump) at(statement.jump.label, last);
        return block(last);
      }
      case "label":
        return at(statement.label, from);
      case "jump":
        at(statement.label, from);
        return block();
      case "return": {
        const last = block(statement.value ? evaluate(statement.value, from) : from);
        returns.set(statement, last);
        last.next.push(exit);
        return block();
      }
      case "if": {
        const end = block();
        let open = from;
        for (const { test, body } of statement.branches) {
          const [yes, no] = branch(test.value, open);
          run(body, yes).next.push(end);
          open = no;
        }
        (statement.otherwise ? run(statement.otherwise, open) : open).next.push(end);
        return end;
      }
      case "loop": {
        const { test, testFirst, advance, body, next, end } = statement;
        const top = block();
        const [yes, no] = branch(test.value, top);
        from.next.push(testFirst ? top : yes);
        const turn = at(next, run(body, yes));
        (advance ? evaluate(advance.value, turn) : turn).next.push(top);
        return at(end, no);
      }
      case "switch": {
        const { test, cases, body, end } = statement;
        const selected = evaluate(test.value, from);
        for (const label of cases) at(label, selected);
        if (cases.every(({ value }) => value !== undefined)) at(end, selected);
        return at(end, inTurn(body, block()));
      }
    }
  }
  const end = block(run(body.statement, entry));
  end.next.push(exit);
  return { entry, end, exit, returns };
}

/** Whether a step is a call that never returns. */
export function halts(step: Expression, halting?: Set<Routine>): boolean {
  const callee = calleeOf(step);
  return callee !== undefined && (callee.type.role === "noreturn" || halting?.has(callee) === true);
}

export function reached({ entry }: Graph, halting: Set<Routine>): Set<Block> {
  const found = new Set([entry]);
  for (const { steps, next } of found)
    if (!steps.some((step) => halts(step, halting))) for (const each of next) found.add(each);
  return found;
}
