/** The debugger on 30 minutes of Russian Diamond: how long a step back, a jump and a pixel's history take. */

import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { program } from "../../games/russian-diamond/main.ts";
import { boot } from "../../index.ts";
import { machineOf } from "../../machine/index.ts";
import { endOfTick, finish, Session, type Work } from "../../tools/debug/index.ts";
import { playFor } from "../games/support/play.ts";

/** A time is how many milliseconds the user waits, and is the slowest of its kind. */
export interface Figure {
  name: string;
  value: number;
  /** The most that it should be, if that has been set. */
  target: number | undefined;
  unit: string;
}

const MINUTES = 30;

export function heldBytes(): number {
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc") as () => void;
  collect();
  collect();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

function timed(work: Work<unknown>): number {
  const before = performance.now();
  finish(work);
  return performance.now() - before;
}

export function benchmarkDebugger(): Figure[] {
  const machine = machineOf(boot(program));
  playFor["russian-diamond"](machine, MINUTES * 60);
  const base = heldBytes();
  let peak = 0;
  const slowest = (times: number[]): number => {
    peak = Math.max(peak, heldBytes() - base);
    return Math.max(...times);
  };
  const session = new Session(machine);
  const openMs = slowest([timed(session.open())]);
  const stepsBack = (): number[] =>
    (["frame", "call", "access"] as const).flatMap((unit) =>
      Array.from({ length: 40 }, () => timed(session.step(unit, -1))),
    );
  const steps = [slowest(stepsBack())];
  const pixels = [300, 400, 440].map((y) => slowest([timed(session.pixelHistory(session.locate(290, y)))]));
  const jumps = [0.95, 0.9, 0.7, 0.5, 0.3, 0.1].map((share) => {
    const time = timed(session.seek(endOfTick(Math.floor(machine.reached * share))));
    steps.push(slowest(stepsBack()));
    return time;
  });
  return [
    {
      name: "A step back by a frame, a call or an access",
      value: Math.max(...steps),
      target: 50,
      unit: "ms",
    },
    { name: "A jump to any point", value: Math.max(...jumps), target: 1000, unit: "ms" },
    { name: "A pixel's history", value: Math.max(...pixels), target: 1000, unit: "ms" },
    { name: "Memory held", value: peak / 1e6, target: 200, unit: "MB" },
    {
      name: "Opening the debugger on the run, with progress shown",
      value: openMs,
      target: undefined,
      unit: "ms",
    },
  ];
}
