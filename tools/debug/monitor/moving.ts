/** The commands that move the cursor, and the breakpoints that stop it. */

import { TICKS_PER_SECOND, type Work } from "../../../machine/index.ts";
import { plural } from "../../formats/index.ts";
import { describeCondition } from "../breakpoints.ts";
import type { Stop } from "../session.ts";
import { describeStop } from "../status.ts";
import type { Unit } from "../steps.ts";
import { UserError } from "../user-error.ts";
import type { Command, Context } from "./command.ts";
import { CONDITION_EXAMPLES, MAX_FRAME, parseCondition } from "./conditions.ts";
import { whereReport } from "./reports.ts";

const GO_SECONDS = 60;
const MAX_GO_SECONDS = 1_000_000;

export function arrive(context: Context, stop: Stop): void {
  context.host.pause?.();
  report(context, stop);
}

function report({ session, print }: Context, stop: Stop): void {
  const reason = describeStop(session, stop);
  if (reason) print(reason.en);
  for (const line of whereReport(session)) print(line);
}

function stepper(name: string, unit: Unit, direction: number, help: string): Command {
  return {
    name,
    usage: "[n]",
    help,
    details: ["The count is decimal, and a negative one goes the other way."],
    *run(context, words): Work {
      const count = words.decimal("a count", -MAX_FRAME, MAX_FRAME, 1);
      words.end();
      const needsSource = unit === "line" || unit === "statement" || unit === "out";
      if (needsSource && !context.session.machine.program?.source)
        throw new UserError("this program has no C source");
      arrive(context, yield* context.session.step(unit, count * direction));
    },
  };
}

function* go(context: Context, seconds: number | undefined): Work {
  const { session, print } = context;
  const { breakpoints } = session;
  yield* session.goOn();
  const from = Math.max(session.cursor.position.tick, 0);
  const lastFrame = seconds === undefined ? (breakpoints.frames().at(-1)?.frame ?? 0) : 0;
  // Run far enough for the last frame breakpoint. Its tick is an estimate, doubled in case the frame rate
  // falls.
  const end = Math.max(
    from + (seconds ?? GO_SECONDS) * TICKS_PER_SECOND,
    session.endOfFrame(lastFrame).tick * 2,
  );
  // The timer goes on while a program waits for a key, so a breakpoint may yet be hit.
  const isDone = (): boolean => (breakpoints.enabled.length > 0 ? session.ended : session.idle);
  const stop = yield* session.runTo(end, seconds === undefined ? isDone : undefined);
  if (!stop && seconds === undefined) print(`Nothing stopped the run in ${GO_SECONDS} seconds.`);
  arrive(context, stop);
}

export const MOVING: Command[] = [
  stepper("frame", "frame", 1, "Step forward by frames"),
  stepper("back", "frame", -1, "Step back by frames"),
  stepper("call", "call", 1, "Step to the end of the next library call"),
  stepper("access", "access", 1, "Step by bus accesses"),
  stepper("next", "line", 1, "Step by lines of C, over calls"),
  stepper("step", "statement", 1, "Step by statements of C, into calls"),
  stepper("out", "out", 1, "Step out of the C function, to its caller"),
  {
    name: "goto",
    usage: "<frame>",
    help: "Go to the end of a frame",
    *run(context, words): Work {
      const { session } = context;
      const frame = words.decimal("a frame of this run", 0, session.frameAt(session.timeline.head));
      words.end();
      yield* session.seek(session.endOfFrame(frame));
      arrive(context, undefined);
    },
  },
  {
    name: "go",
    usage: "[seconds]",
    help: "Run to a breakpoint; from the past, on a new branch",
    details: [
      `In a terminal it runs flat out for ${GO_SECONDS} virtual seconds at most, or until the program ends.`,
      "With no breakpoint set, it also stops when the program waits for a key.",
    ],
    *run(context, words): Work {
      const seconds = words.more ? words.decimal("the time in seconds", 1, MAX_GO_SECONDS) : undefined;
      words.end();
      if (seconds === undefined && context.host.run) context.host.run((stop) => report(context, stop));
      else yield* go(context, seconds);
    },
  },
  {
    name: "replay",
    usage: "",
    help: "Follow the run as it was, to a breakpoint or its end",
    *run(context, words): Work {
      words.end();
      arrive(context, yield* context.session.runTo(context.session.timeline.head.tick));
    },
  },
  {
    name: "rewind",
    usage: "",
    help: "Go back to the last breakpoint, or to the start",
    *run(context, words): Work {
      words.end();
      arrive(context, yield* context.session.runBack());
    },
  },
  {
    name: "branch",
    usage: "[n]",
    help: "List the branches of the run, or change to one",
    *run(context, words): Work {
      const { session, print } = context;
      const id = words.decimal("a branch", 1, MAX_FRAME, 0);
      words.end();
      if (id > 0) {
        const branch = session.branches.find((known) => known.id === id);
        if (!branch) throw new UserError(`there is no branch ${id}`);
        yield* session.switchTo(branch);
        return arrive(context, undefined);
      }
      for (const branch of session.branches) {
        const mark = branch.machine === session.machine ? "*" : " ";
        print(`${mark} ${branch.id}  frames ${branch.fromFrame} to ${session.lengthOf(branch)}`);
      }
    },
  },
  {
    name: "break",
    usage: "[kind ...]",
    help: "Set a breakpoint, or list them",
    details: [
      ...Object.entries(CONDITION_EXAMPLES).map(([kind, example]) => `break ${kind} ${example}`),
      "break line 12 if i == 3 stops only when the C expression is true.",
      "Pixels, frames and lines are decimal, and the rest hex. A key may be named: break key Left.",
    ],
    choices: Object.keys(CONDITION_EXAMPLES),
    run({ session, print }, words): void {
      const { breakpoints } = session;
      if (words.more) {
        const { id, condition } = breakpoints.add(parseCondition(session, words.text));
        print(`Set breakpoint ${id} on ${describeCondition(condition)}`);
        return;
      }
      if (breakpoints.list.length === 0) print("There are no breakpoints.");
      for (const { id, condition, enabled, hits } of breakpoints.list) {
        print(`${id}  ${describeCondition(condition)}  (${plural(hits, "hit")}${enabled ? "" : ", off"})`);
      }
    },
  },
  {
    name: "delete",
    usage: "<n>|all",
    help: "Remove a breakpoint",
    choices: ["all"],
    run({ session: { breakpoints } }, words): void {
      const word = words.next("a breakpoint's number").toLowerCase();
      words.end();
      const chosen = breakpoints.list.filter(({ id }) => word === "all" || word === String(id));
      if (chosen.length === 0 && word !== "all")
        throw new UserError("there is no such breakpoint: break lists them");
      for (const breakpoint of chosen) breakpoints.remove(breakpoint);
    },
  },
];
