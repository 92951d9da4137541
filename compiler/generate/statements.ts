/**
 * The statements of a function as JavaScript. They keep their shape unless a `goto` can enter them; those are
 * flattened into the cases of one `switch`. Each gives a list of statements, for `block` to put together.
 */

import { type FunctionFacts, Site } from "../inspect/site.ts";
import { Cost } from "../runtime/native.ts";
import {
  type Body,
  childrenOf,
  type Evaluation,
  type Expression,
  type Label,
  partsOf,
  type Routine,
  returnsTwice,
  type Statement,
  type Step,
  type Visible,
} from "../tree/tree.ts";
import { isScalar, sameType } from "../tree/types.ts";
import { AssemblyWriter } from "./asm/function.ts";
import type { Context } from "./context.ts";
import { ExpressionWriter } from "./expressions.ts";
import type { Frame } from "./layout.ts";
import { Locals } from "./locals.ts";
import { block, branch, statementsOf, switchOn } from "./pauses.ts";

type Of<Kind extends Statement["kind"]> = Statement & { kind: Kind };

function callsSetjmp(node: Expression): boolean {
  if (node.kind === "function") return returnsTwice(node.routine);
  return childrenOf(node).some(callsSetjmp);
}

function endsInReturn(statement: Statement | undefined): boolean {
  return statement?.kind === "block" ? endsInReturn(statement.body.at(-1)) : statement?.kind === "return";
}

export class StatementWriter {
  readonly expressions: ExpressionWriter;
  readonly assembly?: AssemblyWriter;
  readonly isFlat: boolean;
  /** The marks of the start and the end of a call, if the debugger can stop in it. */
  readonly enter: string;
  private readonly exit: string;
  private readonly context: Context;
  private readonly routine: Routine;
  private readonly body: Body;
  private readonly locals: Locals;
  private readonly facts: FunctionFacts;
  private readonly isPlain: boolean;
  /** A function that forgets its `return` gives what is left in AX, and some programs rely on that. */
  private readonly mayGiveAx: boolean;
  /** The statements that can be entered from outside. */
  private readonly open = new Set<Statement>();
  /** The statements that `longjmp` can return to. */
  private readonly landings = new Set<Statement>();
  /** Each label's number, and for those of statements that kept their shape, the jump to it. */
  private readonly numbers = new Map<Label, number>();
  private readonly jumps = new Map<Label, string>();

  constructor(context: Context, routine: Routine, body: Body, frame: Frame) {
    this.context = context;
    this.routine = routine;
    this.body = body;
    this.locals = new Locals(body.assembly !== undefined);
    this.expressions = new ExpressionWriter(context, frame, this.locals);
    this.assembly = body.assembly && new AssemblyWriter(context, routine, body.assembly, this.expressions);
    const { offsets, size } = frame;
    this.facts = { program: context.facts, routine, parameters: body.parameters, offsets, frameSize: size };
    this.isPlain = !context.mayPause(routine);
    this.isFlat = this.findOpen(body.statement);
    this.mayGiveAx =
      routine.name !== "main" && isScalar(routine.type.result) && !endsInReturn(body.statement);
    this.enter = this.edge("enter");
    this.exit = this.edge("leave");
    this.locals.keep("ax");
  }

  /** Whether `longjmp` can return to this function. */
  get canLand(): boolean {
    return this.landings.size > 0;
  }

  write(): string[] {
    const fallingOff = this.assembly ? "" : this.context.probes.fallingOff(this.routine);
    return [
      ...this.statement(this.body.statement),
      fallingOff,
      ...this.leave(this.assembly?.result() ?? "ax"),
    ];
  }

  private leave(value: string, result = "result"): string[] {
    const end = `${this.assembly?.end() ?? ""}${this.exit}stack.pointer=top;${this.locals.handOver};`;
    return statementsOf(`{const result=${value};${end}return ${result}}\n`);
  }

  private findOpen(statement: Statement): boolean {
    const { statements, expressions } = partsOf(statement);
    const ownCases = new Set(statement.kind === "switch" ? statement.cases : []);
    const entered = statements.filter(
      (each) => this.findOpen(each) && !(each.kind === "label" && ownCases.has(each.label)),
    );
    if (!this.isPlain && expressions.some(callsSetjmp)) this.landings.add(statement);
    const isOpen = statement.kind === "label" || entered.length > 0 || this.landings.has(statement);
    if (isOpen) this.open.add(statement);
    return isOpen;
  }

  private numberOf(label: Label): number {
    if (!this.numbers.has(label)) this.numbers.set(label, this.numbers.size + 1);
    return this.numbers.get(label) ?? 0;
  }

  private here(label: Label): string {
    return `case ${this.numberOf(label)}:`;
  }

  private goTo(label: Label): string {
    return this.jumps.get(label) ?? `{pc=${this.numberOf(label)};continue dispatch}`;
  }

  /** Names a JavaScript statement, so that jumping to `label` leaves it. */
  private exitOf(label: Label): string {
    const name = `exit${this.numberOf(label)}`;
    this.jumps.set(label, `break ${name};`);
    return `${name}:`;
  }

  charge(ticks: number): string {
    return this.isPlain ? `${this.locals.owed}+=${ticks};` : this.locals.chargeUpTo(this.context.due, ticks);
  }

  private edge(edge: "enter" | "leave"): string {
    const { at, implicit, name } = this.routine;
    if (at.file.library || implicit || name === "") return "";
    let visible: Visible | undefined;
    for (const variable of this.body.parameters) if (variable.name) visible = { variable, outer: visible };
    const index = this.context.image.edges.push(new Site({ at, visible }, this.facts, edge)) - 1;
    return `io.line(edges[${index}],frame);`;
  }

  private mark(step: Step | undefined): string {
    if (!step || step.at.file.library) return "";
    const index = this.context.image.positions.push(new Site(step, this.facts)) - 1;
    return `io.line(positions[${index}],frame);${this.context.probes.step()}`;
  }

  /** Marks a statement, and charges for it. A loop's own test is part of its turn. */
  private begin(step: Step | undefined): string {
    return step ? `${this.mark(step)}${this.locals.owed}+=${Cost.STATEMENT};` : "";
  }

  private unless({ value }: Evaluation, jump: string): string[] {
    return statementsOf(`if(!${this.expressions.root(value, "test")})${jump}`);
  }

  private evaluate({ step, value }: Evaluation): string[] {
    const { calls } = this.expressions;
    const staysInAx = this.mayGiveAx && (value.kind === "call" || value.kind === "assign");
    const kept = staysInAx && sameType(value.type, this.routine.type.result) ? "ax=" : "";
    const root = kept + this.expressions.root(value, "value");
    return [
      this.begin(step),
      ...statementsOf(`${this.assembly?.call(value, root) ?? root};\n`),
      this.expressions.calls > calls && !this.isPlain ? this.charge(0) : "",
    ];
  }

  private all(statements: Statement[]): string[] {
    return statements.flatMap((each) => this.statement(each));
  }

  private statement(statement: Statement): string[] {
    if (!this.landings.has(statement)) return this.proper(statement);
    const landing: Label = {};
    this.expressions.landing = this.numberOf(landing);
    return [this.here(landing), ...this.proper(statement)];
  }

  private proper(statement: Statement): string[] {
    const isOpen = this.open.has(statement);
    switch (statement.kind) {
      case "evaluate":
        return this.evaluate(statement.evaluation);
      case "block":
        return this.all(statement.body);
      case "if":
        return isOpen ? this.flatIf(statement) : this.if(statement);
      case "loop":
        return this.loop(statement, isOpen);
      case "switch":
        return isOpen ? this.flatSwitch(statement) : this.switch(statement);
      case "label":
        return [this.here(statement.label)];
      case "jump": {
        const cleanups = statement.cleanups.flatMap((value) => this.evaluate({ value }));
        const charge = statement.isGoto ? this.charge(Cost.LOOP_TURN) : "";
        return [this.mark(statement.step), ...cleanups, charge, this.goTo(statement.label)];
      }
      case "instruction": {
        const { jump, step } = statement;
        const cleanups = jump?.cleanups.flatMap((value) => this.evaluate({ value })) ?? [];
        const leave = jump ? [...cleanups, this.charge(0), this.goTo(jump.label)] : [];
        return this.assembly?.instruction(statement, this.mark(step), leave) ?? [];
      }
      case "return": {
        const value = statement.value ? this.expressions.root(statement.value, "value") : "0";
        const result = statement.value?.type.kind === "void" ? (this.assembly?.result() ?? "0") : "result";
        return [this.mark(statement.step), ...this.leave(value, result)];
      }
    }
  }

  /** The branches follow each other in one block, so that a long `else if` chain does not nest. */
  private if({ branches, otherwise }: Of<"if">): string[] {
    const end: Label = {};
    const name = this.exitOf(end);
    const tried = branches.flatMap(({ test, body }) => [
      this.begin(test.step),
      ...branch(this.expressions.root(test.value, "test"), [...this.statement(body), this.goTo(end)]),
    ]);
    return [`${name}{${block([...tried, ...(otherwise ? this.statement(otherwise) : [])])}}`];
  }

  private flatIf({ branches, otherwise }: Of<"if">): string[] {
    const end: Label = {};
    const tried = branches.flatMap(({ test, body }) => {
      const next: Label = {};
      const check = [this.begin(test.step), ...this.unless(test, this.goTo(next))];
      return [...check, ...this.statement(body), this.goTo(end), this.here(next)];
    });
    return [...tried, ...(otherwise ? this.statement(otherwise) : []), this.here(end)];
  }

  private loop({ test, testFirst, advance, body, next, end }: Of<"loop">, isOpen: boolean): string[] {
    const [loopName, bodyName] = isOpen ? ["", ""] : [this.exitOf(end), this.exitOf(next)];
    const check = [this.mark(test.step), ...this.unless(test, this.goTo(end))];
    const before = [this.charge(Cost.LOOP_TURN), ...(testFirst ? check : [])];
    const inner = this.statement(body);
    const after = [...(advance ? this.evaluate(advance) : []), ...(testFirst ? [] : check)];
    if (!isOpen)
      return [`${loopName}for(;;){${block([...before, `\n${bodyName}{${block(inner)}}`, ...after])}}`];
    const top: Label = {};
    return [this.here(top), ...before, ...inner, this.here(next), ...after, this.goTo(top), this.here(end)];
  }

  private switch({ test, body, end }: Of<"switch">): string[] {
    const [begin, name] = [this.begin(test.step), this.exitOf(end)];
    const value = this.expressions.root(test.value, "value");
    // What comes before the first case never runs.
    const first = body.findIndex(({ kind }) => kind === "label");
    const items = (first < 0 ? [] : body.slice(first)).flatMap((each) =>
      each.kind === "label" ? caseOf(each.label) : this.statement(each),
    );
    return [begin, ...switchOn(name, value, items, () => this.locals.keep())];
  }

  private flatSwitch({ test, cases, body, end }: Of<"switch">): string[] {
    const jumps = cases.map((label) => caseOf(label) + this.goTo(label)).join("");
    return [
      this.begin(test.step),
      ...statementsOf(`switch(${this.expressions.root(test.value, "value")}){${jumps}}`),
      this.goTo(end),
      ...this.all(body),
      this.here(end),
    ];
  }
}

function caseOf({ value }: Label): string {
  return value === undefined ? "default:" : `case ${value}:`;
}
