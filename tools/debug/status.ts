/** Where the cursor is and why it stopped there, in words. The monitor takes the English ones. */

import type { RunError, Words } from "../../compiler/index.ts";
import { type Breakpoint, describeCondition } from "./breakpoints.ts";
import type { Change } from "./last-change.ts";
import type { Session, Stop } from "./session.ts";

export const NOT_REPEATABLE =
  "A replay of this run came to another state, so its past may not be shown as it was. " +
  "The program may use the host's clock or random numbers, or keep state between runs.";

const say = (en: string, zh: string): Words => ({ en, zh });

/** What the program is doing at the head of the run. */
export function describeProgram({ machine }: Session): Words {
  const { error, exit } = machine;
  if (error) {
    const zh = (error as Partial<RunError>).wording?.zh ?? error.message;
    return say(`The program crashed: ${error.message}`, `程序崩溃了：${zh}`);
  }
  if (exit)
    return say(`The program has ended with code ${exit.code}.`, `程序已结束，返回码为 ${exit.code}。`);
  if (!machine.program) return say("No program is loaded.", "没有加载程序。");
  return machine.status === "waiting"
    ? say("The program is waiting for a key.", "程序正在等待按键。")
    : say("The program is running.", "程序正在运行。");
}

function describeHit({ id, condition, problem }: Breakpoint): Words {
  const what = describeCondition(condition);
  return say(
    `Breakpoint ${id}: ${what}${problem ? ` (${problem.en})` : ""}`,
    `断点 ${id}：${what}${problem ? `（${problem.zh}）` : ""}`,
  );
}

/** Nothing if the cursor came to where it was sent, and the program goes on from there. */
export function describeStop(session: Session, stop: Stop): Words | undefined {
  if (stop === undefined) return session.atHead && session.ended ? describeProgram(session) : undefined;
  if (stop === "start") return say("This is the start of the run.", "这里是运行的开头。");
  if (stop === "idle") return describeProgram(session);
  if (stop === "limit")
    return say(
      "There was nothing to stop at in a minute of the run.",
      "运行了一分钟，没有遇到可以停下的地方。",
    );
  return describeHit(stop);
}

export function describeChange(name: string, change: Change | undefined): Words {
  if (!change)
    return say(`${name} has not changed since the program began.`, `程序开始以来，${name} 没有变过。`);
  const { before, after } = change;
  return before === undefined
    ? say(`${name} has been ${after} since this call began.`, `从这次调用开始，${name} 一直是 ${after}。`)
    : say(
        `This line changes ${name} from ${before} to ${after}.`,
        `这一行把 ${name} 从 ${before} 改为 ${after}。`,
      );
}
