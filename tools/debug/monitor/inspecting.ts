/** The commands that look at a C program's calls and values. */

import type { ValueNode } from "../../../compiler/index.ts";
import type { Work } from "../../../machine/index.ts";
import { plural } from "../../formats/index.ts";
import { describeStatement } from "../describe.ts";
import type { Session } from "../session.ts";
import { Inspection } from "../source.ts";
import { describeChange } from "../status.ts";
import { UserError } from "../user-error.ts";
import type { Command } from "./command.ts";
import { arrive } from "./moving.ts";

const STACK_LINES = 100;

function inspect({ cursor, machine }: Session, level = 0): Inspection {
  const inspection = Inspection.of(cursor, level);
  if (!machine.program?.source) throw new UserError("this program has no C source");
  if (!inspection) throw new UserError("no statement has begun yet: step goes to the first");
  if (level > inspection.innermost.depth) throw new UserError(`the stack has no call #${level}`);
  return inspection;
}

/** [ `#` level ] expression */
function evaluate(session: Session, text: string): ValueNode {
  const [, level = 0, expression] = /^(?:#(\d+)\s*)?(.*)$/s.exec(text) ?? [];
  if (!expression) throw new UserError("an expression is missing");
  const node = inspect(session, Number(level)).watch(expression);
  if (node.problem && !node.text) throw new UserError(node.problem.en);
  return node;
}

export const INSPECTING: Command[] = [
  {
    name: "stack",
    usage: "",
    help: "Show the C functions under way, innermost first",
    run({ session, print }, words): void {
      words.end();
      const count = inspect(session).innermost.depth + 1;
      for (let level = 0; level < Math.min(count, STACK_LINES); level++) {
        const call = inspect(session, level);
        print(`#${level}  ${call.describeCall()}  ${describeStatement(call.chosen)}`);
      }
      if (count > STACK_LINES) print(`... and ${plural(count - STACK_LINES, "more call")}`);
    },
  },
  {
    name: "print",
    usage: "<expression>",
    help: "Show the value of a C expression",
    details: [
      "print s->name[i]",
      "print p,10 shows ten elements.",
      "print #1 i is the i of the stack's call #1.",
    ],
    run({ session, print }, words): void {
      const { name, text, type, problem } = evaluate(session, words.text);
      print(`${name} = ${text}  (${type}${problem ? `, ${problem.en}` : ""})`);
    },
  },
  {
    name: "last",
    usage: "<expression>",
    help: "Go back to the line that last changed a value",
    *run(context, words): Work {
      const node = evaluate(context.session, words.text);
      const change = yield* context.session.goToLastChange(node);
      context.print(describeChange(node.name, change).en);
      if (change) arrive(context, undefined);
    },
  },
];
