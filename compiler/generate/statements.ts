/**
 * A function and its statements as JavaScript. Statements keep their shape unless a `goto` can enter them;
 * those are flattened into the cases of one `switch`.
 */

import { type FunctionFacts, Site } from "../inspect/site.ts";
import { storeName } from "../runtime/access.ts";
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
import { ExpressionWriter, MARKS_PER_FRAME } from "./expressions.ts";
import type { Frame } from "./layout.ts";

type Of<Kind extends Statement["kind"]> = Statement & { kind: Kind };

function callsSetjmp(node: Expression): boolean {
  if (node.kind === "function") return returnsTwice(node.routine);
  return childrenOf(node).some(callsSetjmp);
}

export class FunctionWriter {
  private readonly context: Context;
  private readonly routine: Routine;
  private readonly body: Body;
  private readonly frame: Frame;
  private readonly expressions: ExpressionWriter;
  private readonly facts: FunctionFacts;
  /** The marks of the start and the end of a call, if the debugger can stop in it. */
  private readonly edges: { enter: string; leave: string };
  private readonly assembly?: AssemblyWriter;
  private readonly isPlain: boolean;
  /** The statements that can be entered from outside. */
  private readonly open = new Set<Statement>();
  /** The statements that `longjmp` can return to. */
  private readonly landings = new Set<Statement>();
  /** Each label's number, and for those of statements that kept their shape, the jump to it. */
  private readonly numbers = new Map<Label, number>();
  private readonly jumps = new Map<Label, string>();

  constructor(context: Context, routine: Routine, body: Body) {
    const { layout } = context;
    this.context = context;
    this.routine = routine;
    this.body = body;
    this.frame = layout.frames.get(routine) as Frame;
    this.expressions = new ExpressionWriter(context, this.frame);
    this.assembly = body.assembly && new AssemblyWriter(context, routine, body.assembly, this.expressions);
    const { offsets, size } = this.frame;
    this.facts = { program: context.facts, routine, parameters: body.parameters, offsets, frameSize: size };
    this.isPlain = context.styles.get(routine) === "plain";
    this.edges = { enter: this.edge("enter"), leave: this.edge("leave") };
  }

  /** docs/architecture.md shows the code of a small function. */
  write(): string {
    const { parameters, locals, statement } = this.body;
    const { offsets, localsSize, size } = this.frame;
    const { variadic } = this.routine.type;
    const isFlat = this.findOpen(statement);
    const { probes } = this.context;
    const entry = probes.entry(this.routine);
    const fallingOff = this.assembly ? "" : probes.fallingOff(this.routine);
    let code = this.statement(statement) + fallingOff + this.leave(this.assembly?.result() ?? "ax");
    if (isFlat) code = `switch(pc){case 0:${code}}`;
    if (this.landings.size > 0) {
      const isOurs = `thrown instanceof LongJump&&Math.floor(thrown.mark/${MARKS_PER_FRAME})===frame`;
      const land = `pc=thrown.mark%${MARKS_PER_FRAME};jumped=thrown.value;stack.pointer=frame`;
      code = `try{${code}}catch(thrown){if(!(${isOurs}))throw thrown;${land};${this.charge(Cost.LOOP_TURN)}}`;
    }
    if (isFlat) code = `let pc=0,jumped=0;dispatch:for(;;)${code}`;
    const names = parameters.map((_, i) => `a${i}`);
    const stores = parameters.map((variable, i) => {
      const { type } = variable;
      const place = `frame+${offsets.get(variable)}`;
      return type.kind === "record"
        ? `copy(${place},a${i},${type.size});`
        : `ram.${storeName(type)}(${place},a${i});`;
    });
    const hasLocals = locals.some((variable) => (offsets.get(variable) ?? size) < localsSize);
    return [
      `function${this.isPlain ? "" : "*"} ${this.context.nameOf(this.routine)}(${names.concat(variadic ? "words=[]" : [])}){`,
      `const top=stack.pointer,frame=stack.pointer=top-${size}${variadic ? "-words.length*2" : ""};`,
      "if(frame<stack.floor)run.overflow();",
      hasLocals ? `io.fill(frame,${localsSize},0);` : "",
      entry,
      ...stores,
      variadic ? `ram.setWords(frame+${size},words);` : "",
      this.isPlain ? "const tracing=io.tracing;" : "",
      this.edges.enter,
      this.charge(Cost.CALL),
      this.assembly?.start() ?? "",
      this.expressions.places.declareOrigins(parameters),
      `let ax=0;${this.expressions.declareTemporaries()}\n${code}}`,
    ].join("");
  }

  private leave(value: string, result = "result"): string {
    return `{const result=${value};${this.assembly?.end() ?? ""}${this.edges.leave}stack.pointer=top;return ${result}}\n`;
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

  private charge(ticks: number): string {
    const owed = ticks > 0 ? `(run.owed+=${ticks})` : "run.owed";
    return this.isPlain ? `${owed};` : `if(${owed}>=${this.context.due})yield run.pay();`;
  }

  /** The debugger can only come or go while a function waits, so one that never does asks once. */
  private get tracing(): string {
    return this.isPlain ? "tracing" : "io.tracing";
  }

  private edge(edge: "enter" | "leave"): string {
    const { at, implicit, name } = this.routine;
    if (at.file.library || implicit || name === "") return "";
    let visible: Visible | undefined;
    for (const variable of this.body.parameters) if (variable.name) visible = { variable, outer: visible };
    const index = this.context.image.edges.push(new Site({ at, visible }, this.facts, edge)) - 1;
    return `if(${this.tracing})io.line(edges[${index}],frame);`;
  }

  private mark(step: Step | undefined): string {
    if (!step || step.at.file.library) return "";
    const index = this.context.image.positions.push(new Site(step, this.facts)) - 1;
    return `if(${this.tracing})io.line(positions[${index}],frame);${this.context.probes.step()}`;
  }

  /** Marks a statement, and charges for it. A loop's own test is part of its turn. */
  private begin(step: Step | undefined): string {
    return step ? `${this.mark(step)}run.owed+=${Cost.STATEMENT};` : "";
  }

  private unless({ value }: Evaluation, jump: string): string {
    return `if(!${this.expressions.root(value, "test")})${jump}`;
  }

  private evaluate({ step, value }: Evaluation): string {
    const { calls } = this.expressions;
    // A function that forgets its `return` gives what is left in AX, and some programs rely on that.
    const { name, type } = this.routine;
    const staysInAx = (value.kind === "call" || value.kind === "assign") && name !== "main";
    const kept = staysInAx && isScalar(type.result) && sameType(value.type, type.result) ? "ax=" : "";
    const root = this.expressions.root(value, "value");
    const code = `${this.begin(step)}${this.assembly?.call(value, kept + root) ?? kept + root};`;
    return `${code}${this.expressions.calls > calls && !this.isPlain ? this.charge(0) : ""}\n`;
  }

  private statement(statement: Statement): string {
    if (!this.landings.has(statement)) return this.proper(statement);
    const landing: Label = {};
    this.expressions.landing = this.numberOf(landing);
    return this.here(landing) + this.proper(statement);
  }

  private proper(statement: Statement): string {
    const isOpen = this.open.has(statement);
    switch (statement.kind) {
      case "evaluate":
        return this.evaluate(statement.evaluation);
      case "block":
        return statement.body.map((each) => this.statement(each)).join("");
      case "if":
        return isOpen ? this.flatIf(statement) : this.if(statement);
      case "loop":
        return this.loop(statement, isOpen);
      case "switch":
        return isOpen ? this.flatSwitch(statement) : this.switch(statement);
      case "label":
        return this.here(statement.label);
      case "jump": {
        const cleanups = statement.cleanups.map((value) => this.evaluate({ value })).join("");
        const charge = statement.isGoto ? this.charge(Cost.LOOP_TURN) : "";
        return this.mark(statement.step) + cleanups + charge + this.goTo(statement.label);
      }
      case "instruction": {
        const { jump, step } = statement;
        const cleanups = jump?.cleanups.map((value) => this.evaluate({ value })).join("");
        const leave = jump ? cleanups + this.charge(0) + this.goTo(jump.label) : "";
        return this.assembly?.instruction(statement, this.mark(step), leave) ?? "";
      }
      case "return": {
        const value = statement.value ? this.expressions.root(statement.value, "value") : "0";
        const result = statement.value?.type.kind === "void" ? (this.assembly?.result() ?? "0") : "result";
        return this.mark(statement.step) + this.leave(value, result);
      }
    }
  }

  /** The branches follow each other in one block, so that a long `else if` chain does not nest. */
  private if({ branches, otherwise }: Of<"if">): string {
    const end: Label = {};
    const name = this.exitOf(end);
    const tried = branches.map(({ test, body }) => {
      return `${this.begin(test.step)}if(${this.expressions.root(test.value, "test")}){${this.statement(body)}${this.goTo(end)}}`;
    });
    return `${name}{${tried.join("")}${otherwise ? this.statement(otherwise) : ""}}`;
  }

  private flatIf({ branches, otherwise }: Of<"if">): string {
    const end: Label = {};
    const tried = branches.map(({ test, body }) => {
      const next: Label = {};
      const check = this.begin(test.step) + this.unless(test, this.goTo(next));
      return check + this.statement(body) + this.goTo(end) + this.here(next);
    });
    return tried.join("") + (otherwise ? this.statement(otherwise) : "") + this.here(end);
  }

  private loop({ test, testFirst, advance, body, next, end }: Of<"loop">, isOpen: boolean): string {
    const [loopName, bodyName] = isOpen ? ["", ""] : [this.exitOf(end), this.exitOf(next)];
    const check = this.mark(test.step) + this.unless(test, this.goTo(end));
    const before = this.charge(Cost.LOOP_TURN) + (testFirst ? check : "");
    const inner = this.statement(body);
    const after = (advance ? this.evaluate(advance) : "") + (testFirst ? "" : check);
    if (!isOpen) return `${loopName}for(;;){${before}\n${bodyName}{${inner}}${after}}`;
    const top: Label = {};
    return this.here(top) + before + inner + this.here(next) + after + this.goTo(top) + this.here(end);
  }

  private switch({ test, body, end }: Of<"switch">): string {
    const head = `${this.begin(test.step)}${this.exitOf(end)}switch(${this.expressions.root(test.value, "value")})`;
    // What comes before the first case never runs.
    const first = body.findIndex(({ kind }) => kind === "label");
    const items = (first < 0 ? [] : body.slice(first)).map((each) =>
      each.kind === "label" ? caseOf(each.label) : this.statement(each),
    );
    return `${head}{${items.join("")}}`;
  }

  private flatSwitch({ test, cases, body, end }: Of<"switch">): string {
    const head = `${this.begin(test.step)}switch(${this.expressions.root(test.value, "value")})`;
    const jumps = cases.map((label) => caseOf(label) + this.goTo(label)).join("");
    return `${head}{${jumps}}${this.goTo(end)}${body.map((each) => this.statement(each)).join("")}${this.here(end)}`;
  }
}

function caseOf({ value }: Label): string {
  return value === undefined ? "default:" : `case ${value}:`;
}
