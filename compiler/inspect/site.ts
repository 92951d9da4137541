/** A place in the source, as the debugger is told of it, with the ways to look at the program from there. */

import type { SourcePosition, SourceVariable } from "../../machine/io.ts";
import { registersIn } from "../runtime/asm/registers.ts";
import { addressOf } from "../tree/pointers.ts";
import type { Routine, Step, Variable } from "../tree/tree.ts";
import { isReference, typeName } from "../tree/types.ts";
import { readExpression } from "./expression.ts";
import { Formatter, load, type Peek } from "./format.ts";
import { addressIn, type Moment, type ProgramFacts, type Surroundings, variablesIn } from "./moment.ts";
import { failedNode, nodeOf, type ValueNode } from "./nodes.ts";
import { WatchError, type Words } from "./problems.ts";
import { fieldOf, scalar, type Term, variableTerm } from "./terms.ts";

/** What all the sites in one function share. */
export interface FunctionFacts {
  program: ProgramFacts;
  routine: Routine;
  parameters: Variable[];
  offsets: Map<Variable, number>;
  frameSize: number;
}

export class Site implements SourcePosition, Surroundings {
  readonly file: string;
  readonly line: number;
  /** It is no statement, but the start or the end of a call. */
  readonly edge: "enter" | "leave" | undefined;
  readonly #step: Step;
  readonly #facts: FunctionFacts;

  constructor(step: Step, facts: FunctionFacts, edge?: Site["edge"]) {
    this.file = step.at.file.name;
    this.line = step.at.line;
    this.edge = edge;
    this.#step = step;
    this.#facts = facts;
    // The release's positions had a plain function here.
    this.variables = this.variables.bind(this);
  }

  /** With the variables that this line is about to declare, unless they would hide one that it may still use. */
  get visible(): Step["visible"] {
    let { visible } = this.#step;
    const { locals, globals } = variablesIn({ visible, program: this.program });
    const { owner } = this.#facts.routine;
    const names = new Set(["", ...[...locals, ...globals].map(({ name }) => name)]);
    const isTaken = (name: string): boolean =>
      names.has(name) ||
      Boolean(owner && fieldOf(owner, name)) ||
      this.program.meaningOf(name)?.kind === "constant";
    for (const variable of this.offsets.keys()) {
      const { name, at } = variable;
      if (at.line === this.line && at.file.name === this.file && !isTaken(name))
        visible = { variable, outer: visible };
    }
    return visible;
  }

  get program(): ProgramFacts {
    return this.#facts.program;
  }

  get offsets(): Map<Variable, number> {
    return this.#facts.offsets;
  }

  get frameSize(): number {
    return this.#facts.frameSize;
  }

  /** The function's name, with its class. */
  get functionName(): string {
    const { owner, name } = this.#facts.routine;
    return owner && !name.includes("::") ? `${owner.name}::${name}` : name;
  }

  /** The line of the function's name. */
  get functionLine(): number {
    return this.#facts.routine.at.line;
  }

  variables(peek: Peek, frame: number): SourceVariable[] {
    const { locals, globals } = variablesIn(this);
    const named = [...locals, ...globals].map((variable) => {
      const own = { type: variable.type, address: addressIn({ source: this, frame }, variable) };
      const stored = isReference(own.type)
        ? { type: own.type.target, address: addressOf(load(peek, own)) }
        : own;
      const value = new Formatter(peek, this.program.chinese).value(stored);
      return { name: variable.name, type: typeName(variable.type), value, address: stored.address };
    });
    return [...named, ...this.registers(peek)];
  }

  /** The registers and flags, if this is an instruction of inline assembly. */
  registers(peek: Peek): SourceVariable[] {
    return this.#step.isInstruction ? registersIn(peek) : [];
  }

  nodes(moment: Moment, which: "parameters" | "locals" | "globals"): ValueNode[] {
    const parameters = this.#facts.parameters.filter(({ name }) => name !== "" && name !== "this");
    return { ...variablesIn(this), parameters }[which].map((variable) => {
      try {
        return nodeOf(moment, variable.name, variableTerm(variable));
      } catch (thrown) {
        return failedNode(variable.name, thrown);
      }
    });
  }

  watch(moment: Moment, expression: string): ValueNode {
    try {
      return nodeOf(moment, expression, readExpression(expression, this));
    } catch (thrown) {
      return failedNode(expression, thrown);
    }
  }

  /** A breakpoint's condition, or why it is none. The test gives a problem too, such as a null pointer. */
  condition(expression: string): ((moment: Moment) => boolean | Words) | Words {
    const attempt = <Result>(work: () => Result): Result | Words => {
      try {
        return work();
      } catch (thrown) {
        if (!(thrown instanceof WatchError)) throw thrown;
        return thrown.wording;
      }
    };
    const term = attempt((): Term => scalar("if", readExpression(expression, this)));
    return "en" in term ? term : (moment) => attempt(() => term.value(moment) !== 0);
  }
}
