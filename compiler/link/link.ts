/** Finds what `main` can reach, parsing library bodies on the way, and checks that all of it is defined. */

import type { Compilation } from "../front/compilation.ts";
import { fail, Limit, type Place } from "../messages/diagnostics.ts";
import type { Errors } from "../messages/errors.ts";
import { waits } from "../tree/assembly.ts";
import {
  type Body,
  childrenOf,
  type Expression,
  partsOf,
  type Routine,
  returnsTwice,
  type Statement,
  type Variable,
} from "../tree/tree.ts";
import { functionType, INT } from "../tree/types.ts";

/** What the generator needs to know of a function before it writes any. */
export interface Facts {
  body: Body;
  /** One entry for each call of a function written in C. */
  callees: Routine[];
  /** It loops, waits, or calls through a pointer. */
  mustYield: boolean;
  frame: Set<Variable>;
}

export interface Linked {
  /** Sets up the globals and calls `main`. */
  start: Routine;
  /** Destroys the globals. */
  finish: Routine;
  routines: Map<Routine, Facts>;
  /** The functions whose address is taken. */
  addressed: Set<Routine>;
  statics: Set<Variable>;
}

export function bodyOf(routine: Routine): Body | undefined {
  routine.body ??= routine.define?.();
  return routine.body;
}

class Linker {
  readonly routines = new Map<Routine, Facts>();
  readonly addressed = new Set<Routine>();
  readonly statics = new Set<Variable>();
  private readonly waiting: Routine[] = [];
  private readonly errors: Errors;
  private nodes = 0;

  constructor(errors: Errors) {
    this.errors = errors;
  }

  reach(root: Routine): void {
    this.waiting.push(root);
    for (let routine = this.waiting.pop(); routine; routine = this.waiting.pop()) {
      const body = this.routines.has(routine) ? undefined : bodyOf(routine);
      if (!body) continue;
      const facts: Facts = { body, callees: [], mustYield: false, frame: new Set() };
      this.routines.set(routine, facts);
      this.statement(body.statement, facts);
      for (const variable of body.locals) this.variable(variable, variable.at, facts);
    }
  }

  private statement(statement: Statement, facts: Facts): void {
    if (statement.kind === "loop" || (statement.kind === "jump" && statement.isGoto)) facts.mustYield = true;
    if (statement.kind === "instruction" && waits(statement.instruction)) facts.mustYield = true;
    const { statements, expressions } = partsOf(statement);
    for (const each of expressions) this.expression(each, facts);
    for (const each of statements) this.statement(each, facts);
  }

  private expression(node: Expression, facts: Facts): void {
    if (++this.nodes > Limit.NODES) fail(node.at, "too-many-operations", Limit.NODES);
    let children = childrenOf(node);
    if (node.kind === "variable" || node.kind === "temporary") this.variable(node.variable, node.at, facts);
    else if (node.kind === "repeat") facts.mustYield = true;
    else if (node.kind === "function") this.addressed.add(this.defined(node.routine, node.at));
    else if (node.kind === "call" && node.callee.kind !== "function") facts.mustYield = true;
    else if (node.kind === "call" && node.callee.kind === "function") {
      const { native } = this.defined(node.callee.routine, node.at);
      if (!native) facts.callees.push(node.callee.routine);
      else if (native.waits || returnsTwice(node.callee.routine)) facts.mustYield = true;
      children = children.slice(1);
    }
    for (const child of children) this.expression(child, facts);
  }

  private variable(variable: Variable, at: Place, facts: Facts): void {
    if (variable.undefined) this.errors.add(at, "undefined-variable", variable.name);
    if (!variable.alias) (variable.storage === "static" ? this.statics : facts.frame).add(variable);
  }

  private defined(routine: Routine, at: Place): Routine {
    if (!routine.native && !routine.define && !routine.body) {
      const name = routine.owner ? `${routine.owner.name}::${routine.name}` : routine.name;
      this.errors.add(at, "undefined-function", name, routine.at.line);
    }
    this.waiting.push(routine);
    return routine;
  }
}

function madeRoutine(at: Place, steps: Expression[], value?: Expression): Routine {
  const body = steps.map((step): Statement => ({ kind: "evaluate", evaluation: { value: step } }));
  const statement: Statement = { kind: "block", body: [...body, { kind: "return", value }] };
  return { name: "", type: functionType(INT), at, body: { parameters: [], locals: [], statement } };
}

/** `call` is the call of `main`. */
export function link(compilation: Compilation, main: Routine, call: Expression): Linked {
  const linker = new Linker(compilation.errors);
  const lists = [
    compilation.constants,
    compilation.libraryStartUp,
    compilation.startUp,
    compilation.shutDown,
  ];
  const total = (): number => lists.reduce((sum, { length }) => sum + length, 0);
  linker.reach(main);
  // Parsing a library body can add to the lists, so go round until they stay as they are.
  for (;;) {
    const before = total();
    const start = madeRoutine(main.at, lists.slice(0, 3).flat(), call);
    const finish = madeRoutine(main.at, compilation.shutDown.toReversed());
    linker.reach(start);
    linker.reach(finish);
    if (total() === before) {
      const { routines, addressed } = linker;
      const declared = [...compilation.libraryVariables, ...compilation.globals].filter(
        (each) => !each.undefined,
      );
      return {
        start,
        finish,
        routines,
        addressed,
        statics: new Set([...declared, ...linker.statics]),
      };
    }
    linker.routines.delete(start);
    linker.routines.delete(finish);
  }
}
