/** The call itself, once its arguments have been written: of a C function, of the library, or through a pointer. */

import { MARKS_PER_FRAME } from "../runtime/stack.ts";
import { type Node, type Routine, returnsTwice } from "../tree/tree.ts";
import { isScalar, type Type } from "../tree/types.ts";
import { wordsOf, wrapped } from "./code.ts";
import type { Context } from "./context.ts";
import type { Locals } from "./locals.ts";
import { inTurn } from "./pauses.ts";

export class CallWriter {
  private readonly context: Context;
  private readonly locals: Locals;

  constructor(context: Context, locals: Locals) {
    this.context = context;
    this.locals = locals;
  }

  throughPointer(node: Node<"call">, pointer: string, args: string[], variadics: Routine[]): string {
    const { callee, operands } = node;
    const { probes } = this.context;
    const steps: string[] = [];
    const isVirtual = callee.kind === "member" && callee.field.name === "";
    const found = this.locals.saved(`run.functionAt(${pointer},${isVirtual})`, steps);
    // A pointer with no prototype may hold a function that takes `...`, which wants those arguments as words.
    const choices = variadics.map((each) => {
      const { length } = each.type.parameters;
      const rest = operands.slice(length).map((operand, i) => wordsOf(args[length + i], operand.type));
      return `${pointer}===${this.context.pointerTo(each)}?[${[...args.slice(0, length), `[${rest}]`]}]:`;
    });
    const call =
      choices.length > 0
        ? this.deepCall([`${choices.join("")}[${args}]`], ([list]) => `${found}(...${list})`)
        : this.deepCall(args, (ready) => `${found}(${ready})`);
    return inTurn([...steps, resultOf(probes.returned(call), node.type)]);
  }

  own(routine: Routine, args: string[]): string {
    const name = this.context.nameOf(routine);
    const style = this.context.styles.get(routine);
    if (style === "plain") return this.locals.charging(`${name}(${args})`);
    return style === "nested"
      ? this.locals.pausing(`${name}(${args})`)
      : this.deepCall(args, (ready) => `${name}(${ready})`);
  }

  /** A call that may recurse. Room is made for it once its arguments are ready. */
  private deepCall(args: string[], write: (ready: string[]) => string): string {
    const steps: string[] = [];
    const ready = args.map((each) => this.locals.saved(each, steps));
    steps.push("run.descend()");
    const result = this.locals.saved(this.locals.pausing(write(ready)), steps);
    return inTurn([...steps, "stack.ascend()", result]);
  }

  /** `landing` is the label of the statement, for a `setjmp`. */
  library({ type }: Node<"call">, routine: Routine, args: string[], landing: number): string {
    const { locals } = this;
    const name = this.context.nameOf(routine);
    if (returnsTwice(routine)) {
      const steps = [locals.charging(`${name}(${args},frame*${MARKS_PER_FRAME}+${landing})`)];
      const value = locals.saved("jumped", steps);
      return inTurn([...steps, "jumped=0", value]);
    }
    if (routine.type.result.kind === "record") args[0] = `addressOf(${args[0]})`;
    const call = `${name}(${args})`;
    return resultOf(
      routine.native?.waits ? locals.pausing(`calls.start(${call})`) : locals.charging(call),
      type,
    );
  }
}

function resultOf(code: string, type: Type): string {
  return isScalar(type) ? wrapped(code, type) : code;
}
