/** Finds what `main` can reach, parsing library bodies on the way, and checks that all of it is defined. */

import { callRoutine } from "../front/check/calls.ts";
import type { Compilation } from "../front/compilation.ts";
import type { Parser } from "../front/parse/parser.ts";
import { fail, Limit, type Place } from "../messages/diagnostics.ts";
import { address, assign, cast, element, number, rawVariable, sequence } from "../tree/nodes.ts";
import {
  type Body,
  childrenOf,
  type Expression,
  partsOf,
  type Routine,
  type Statement,
  type Variable,
} from "../tree/tree.ts";
import {
  arrayType,
  CHAR,
  functionType,
  INT,
  isArithmetic,
  isScalar,
  type PointerType,
  pointerType,
  type Type,
} from "../tree/types.ts";

/** What the generator needs to know of a function before it writes any. */
export interface Facts {
  body: Body;
  /** One entry for each call of a function written in C. */
  callees: Routine[];
  /** It loops, waits, or calls through a pointer. */
  yields: boolean;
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
  /** Some `delay` is longer than anyone would mean. */
  hasOverlongDelay: boolean;
}

export function bodyOf(routine: Routine): Body | undefined {
  routine.body ??= routine.define?.();
  return routine.body;
}

/** Room for what a program writes through a pointer that it never pointed anywhere. */
const StrayBuffer = { TEXT: 1024, IMAGE: 16_384 } as const;

/** False for the head of a list, which is meant to start out null. */
function isBufferPointer(type: Type): type is PointerType {
  if (type.kind !== "pointer" || type.reference) return false;
  const { target } = type;
  return target.kind === "record"
    ? target.fields.every((field) => field.type.kind !== "pointer")
    : isArithmetic(target) || target.kind === "void";
}

/** In milliseconds. Such waits were tuned to Turbo C 2.0's `delay`, which runs far too fast on later PCs. */
const OverlongDelay = { IN_LOOP: 4000, ONCE: 20_000 } as const;

class Linker {
  readonly routines = new Map<Routine, Facts>();
  readonly addressed = new Set<Routine>();
  readonly statics = new Set<Variable>();
  hasOverlongDelay = false;
  private readonly compilation: Compilation;
  private readonly waiting: Routine[] = [];
  private readonly written = new Set<Variable>();
  private nodes = 0;
  private loops = 0;

  constructor(compilation: Compilation) {
    this.compilation = compilation;
  }

  reach(root: Routine): void {
    this.waiting.push(root);
    for (let routine = this.waiting.pop(); routine; routine = this.waiting.pop()) {
      const body = this.routines.has(routine) ? undefined : bodyOf(routine);
      if (!body) continue;
      const facts: Facts = { body, callees: [], yields: false, frame: new Set() };
      this.routines.set(routine, facts);
      this.statement(body.statement, facts);
      this.pointStrayPointers(facts);
      for (const variable of body.locals) this.variable(variable, variable.at, facts);
    }
  }

  private statement(statement: Statement, facts: Facts): void {
    if (statement.kind === "loop" || (statement.kind === "jump" && statement.isGoto)) facts.yields = true;
    const { statements, expressions } = partsOf(statement);
    for (const each of expressions) this.expression(each, facts);
    const inner = statement.kind === "loop" ? 1 : 0;
    this.loops += inner;
    for (const each of statements) this.statement(each, facts);
    this.loops -= inner;
  }

  private expression(node: Expression, facts: Facts): void {
    if (++this.nodes > Limit.NODES) fail(node.at, "too-many-operations", Limit.NODES);
    let children = childrenOf(node);
    if (node.kind === "variable" || node.kind === "temporary") this.variable(node.variable, node.at, facts);
    else if (node.kind === "repeat") facts.yields = true;
    else if (node.kind === "function") this.addressed.add(this.defined(node.routine, node.at));
    else if (node.kind === "call" && node.callee.kind !== "function") facts.yields = true;
    else if (node.kind === "call" && node.callee.kind === "function") {
      const { native, name } = this.defined(node.callee.routine, node.at);
      if (!native) facts.callees.push(node.callee.routine);
      else if (native.waits || name === "setjmp") facts.yields = true;
      if (native && name === "delay") this.noteDelay(node.operands[0]);
      children = children.slice(1);
    } else if (["assign", "address", "fill"].includes(node.kind) && children[0].kind === "variable") {
      this.written.add(children[0].variable);
    }
    for (const child of children) this.expression(child, facts);
  }

  private variable(variable: Variable, at: Place, facts: Facts): void {
    if (variable.undefined) fail(at, "undefined-variable", variable.name);
    if (!variable.alias) (variable.storage === "static" ? this.statics : facts.frame).add(variable);
  }

  private defined(routine: Routine, at: Place): Routine {
    if (!routine.native && !routine.define && !routine.body) {
      const name = routine.owner ? `${routine.owner.name}::${routine.name}` : routine.name;
      fail(at, "undefined-function", name, routine.at.line);
    }
    this.waiting.push(routine);
    return routine;
  }

  private noteDelay(node: Expression): void {
    const overlong = this.loops > 0 ? OverlongDelay.IN_LOOP : OverlongDelay.ONCE;
    if (node.kind === "number" && node.value >= overlong) this.hasOverlongDelay = true;
    if (node.kind !== "call") for (const child of childrenOf(node)) this.noteDelay(child);
  }

  private pointStrayPointers({ body, frame }: Facts): void {
    for (const variable of body.locals) {
      const value = frame.has(variable) && !body.parameters.includes(variable) && this.pointIfStray(variable);
      if (value)
        body.statement = {
          kind: "block",
          body: [{ kind: "evaluate", evaluation: { value } }, body.statement],
        };
    }
  }

  /** `char *s; gets(s);` often works by luck under Turbo C. Here it works by design. */
  pointIfStray(variable: Variable): Expression | undefined {
    const { type, at, name } = variable;
    if (!isBufferPointer(type) || this.written.has(variable)) return undefined;
    this.compilation.warnings.add(at, "stray-pointer", name);
    const size =
      type.target.kind === "void" ? StrayBuffer.IMAGE : Math.max(StrayBuffer.TEXT, type.target.size);
    const buffer: Variable = { name: "", type: arrayType(CHAR, size), at, storage: "static" };
    this.statics.add(buffer);
    this.written.add(variable);
    return assign(rawVariable(at, variable), address(rawVariable(at, buffer), CHAR));
  }
}

function madeRoutine(at: Place, steps: Expression[], value?: Expression): Routine {
  const body = steps.map((step): Statement => ({ kind: "evaluate", evaluation: { value: step } }));
  const statement: Statement = { kind: "block", body: [...body, { kind: "return", value }] };
  return { name: "", type: functionType(INT), at, body: { parameters: [], locals: [], statement } };
}

/** `main(1, { "PROGRAM.EXE", NULL }, { NULL })`, or as much of that as it takes. */
function callMain(p: Parser, main: Routine): Expression {
  const { at } = main;
  const fixed = (type: Type, bytes?: Uint8Array): Expression =>
    rawVariable(at, { name: "", type, at, storage: "static", bytes });
  const name = new TextEncoder().encode("C:\\PROGRAM.EXE");
  const text = pointerType(CHAR);
  const list = fixed(arrayType(text, 2));
  const [first, end] = [0, 1].map((i) => element(list, number(at, i, INT), text));
  const given = [number(at, 1, INT), address(first), address(end)];
  const args = main.type.parameters.map(({ type }, i) =>
    cast(given[i] ?? number(at, 0, INT), isScalar(type) ? type : INT),
  );
  const call = callRoutine(p, at, main, args);
  if (args.length < 2) return call;
  return sequence(
    at,
    [assign(first, address(fixed(arrayType(CHAR, name.length + 1), name), CHAR)), call],
    call.type,
  );
}

export function link(p: Parser, main: Routine): Linked {
  const { compilation } = p;
  const linker = new Linker(compilation);
  const call = callMain(p, main);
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
    for (const variable of compilation.globals) {
      // A global is null by the standard, so only the two kinds that are taken for buffers are given one.
      const { type } = variable;
      const isBuffer = type.kind === "pointer" && (type.target === CHAR || type.target.kind === "void");
      const store = isBuffer && linker.statics.has(variable) && linker.pointIfStray(variable);
      if (store) compilation.constants.push(store);
    }
    if (total() === before) {
      const { routines, addressed, hasOverlongDelay } = linker;
      const declared = [...compilation.libraryVariables, ...compilation.globals].filter(
        (each) => !each.undefined,
      );
      return {
        start,
        finish,
        routines,
        addressed,
        hasOverlongDelay,
        statics: new Set([...declared, ...linker.statics]),
      };
    }
    linker.routines.delete(start);
    linker.routines.delete(finish);
  }
}
