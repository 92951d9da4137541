/** A function as JavaScript: its frame, and how it starts, pauses and goes on. docs/architecture.md shows one. */

import { Cost } from "../runtime/native.ts";
import type { Body, Routine } from "../tree/tree.ts";
import type { Context } from "./context.ts";
import { BEFORE_PAUSE } from "./copies.ts";
import type { Frame } from "./layout.ts";
import { block, branch } from "./pauses.ts";
import { StatementWriter } from "./statements.ts";

/** A recursion empties JavaScript's stack each time that it has gone this much deeper. */
const CALLS_ON_STACK = 128;
const ALWAYS_SAVED = ["frame", "top", "pause"];

export class FunctionWriter {
  private readonly context: Context;
  private readonly routine: Routine;
  private readonly body: Body;
  private readonly frame: Frame;
  private readonly statements: StatementWriter;

  constructor(context: Context, routine: Routine, body: Body) {
    this.context = context;
    this.routine = routine;
    this.body = body;
    this.frame = context.layout.frames.get(routine) as Frame;
    this.statements = new StatementWriter(context, routine, body, this.frame);
  }

  write(): string {
    const { context, routine, statements } = this;
    const { locals } = statements.expressions;
    const entry = this.entry();
    const isDeep = `stack.depth%${CALLS_ON_STACK}===${CALLS_ON_STACK - 1}`;
    const body = block([
      context.recursive.has(routine) ? locals.pauseFor("calls.pause()", isDeep) : "",
      statements.charge(Cost.CALL),
      statements.assembly?.start() ?? "",
      statements.isFlat
        ? this.dispatch(block(["case 0:", ...statements.write()]))
        : block(statements.write()),
    ]);
    const names = [
      ...this.body.parameters.map((_, i) => `a${i}`),
      ...(routine.type.variadic ? ["words=[]"] : []),
    ];
    const head = `function ${context.nameOf(routine)}(${names}){${locals.declare()}`;
    if (!context.mayPause(routine)) return `${head}${entry}\n${body}}`;
    const saved = [...ALWAYS_SAVED, ...locals.kept];
    // They follow the function's number and `canLand`. The engine does better if it is told which are whole numbers.
    const restored = saved
      .map((name, i) => `${name}=saved[${i + 2}]${ALWAYS_SAVED.includes(name) ? "|0" : ""};`)
      .join("");
    return [
      `${head}const saved=calls.resumed;`,
      `if(saved===undefined){${entry}}else{calls.resumed=undefined;${restored}}`,
      `body:{${body}}${locals.handOver};${BEFORE_PAUSE};`,
      `return calls.save([${context.indexOf(routine)},${statements.canLand},${saved}])}`,
    ].join("\n");
  }

  /** Makes the frame, and puts the arguments in it. */
  private entry(): string {
    const { parameters, locals } = this.body;
    const { offsets, localsSize, size } = this.frame;
    const { variadic } = this.routine.type;
    const { expressions, canLand, enter } = this.statements;
    const { probes, image } = this.context;
    const { memory } = expressions.places;
    const stores = parameters.map((variable, i) => {
      const { type } = variable;
      const place = `(frame+${offsets.get(variable)})`;
      return type.kind === "record"
        ? `${expressions.locals.charging(`copy(${place},a${i},${type.size})`)};`
        : image.hasAssembly
          ? `at=${place};${memory.put(type, "at", `a${i}`, false)};`
          : `${memory.put(type, place, `a${i}`, true)};`;
    });
    const hasLocals = locals.some((variable) => (offsets.get(variable) ?? size) < localsSize);
    for (const name of probes.locals) expressions.locals.keep(name);
    return [
      `top=stack.pointer;frame=stack.pointer=top-${size}${variadic ? "-words.length*2" : ""};`,
      "if(frame<stack.floor)run.overflow();",
      hasLocals ? `clear(frame,${localsSize});` : "",
      probes.entry(this.routine),
      ...stores,
      variadic ? `ram.setWords(frame+${size},words);` : "",
      canLand ? `${expressions.locals.keep("depth")}=stack.depth;` : "",
      expressions.places.startOrigins(parameters),
      enter,
    ].join("");
  }

  /** The loop in which `goto` and `longjmp` choose among the cases of a flattened body. */
  private dispatch(cases: string): string {
    const { statements } = this;
    const { locals } = statements.expressions;
    const code = `switch(${locals.keep("pc")}){${cases}}`;
    if (!statements.canLand) return `dispatch:for(;;)${code}`;
    for (const name of ["jumped", "hasLanded"]) locals.keep(name);
    // A function that has paused is handed the jump as the result of its call.
    const handed = "if(pause!==0&&calls.result instanceof LongJump)throw calls.takeResult();";
    const passOn = "if(!(thrown instanceof LongJump&&thrown.frame===frame))throw thrown;";
    const land =
      "pause=0;pc=thrown.label;jumped=thrown.value;hasLanded=1;stack.ascendTo(depth);stack.pointer=frame;";
    return `dispatch:for(;;){${block([
      ...branch("hasLanded", ["hasLanded=0;", statements.charge(Cost.LOOP_TURN)]),
      `try{${handed}${code}}catch(thrown){${passOn}${land}${locals.takeBack}}`,
    ])}}`;
  }
}
