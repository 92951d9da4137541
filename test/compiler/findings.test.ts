import { expect, test } from "vitest";
import { compile, findingsOf } from "../../compiler/index.ts";
import { boot } from "../../index.ts";
import { run } from "./run.ts";

const ASK = 'installuserdriver("SVGA256", 0);';

test("a finding has its place and its tick, and is given once at a place", () => {
  const pc = run(`main() { int i;\n delay(1000); for (i = 0; i < 3; i++) ${ASK}\n delay(1000); ${ASK} }`);
  const seconds = (tick) => Math.round(tick / 1_193_182);
  expect(findingsOf(pc).map(({ code, line, tick }) => [code, line, seconds(tick)])).toEqual([
    ["missing-driver", 2, 1],
    ["missing-driver", 3, 2],
  ]);
  expect(pc.status).toBe("exited");
});

test("findings belong to a run, not to its program", () => {
  const program = compile(`main() { if (getch() == 'y') ${ASK} }`);
  const counts = ["y", "n", "y"].map((key) => {
    const pc = boot(program);
    pc.keyboard.type(key);
    pc.runUntilIdle();
    return findingsOf(pc).length;
  });
  expect(counts).toEqual([1, 0, 1]);
});

test("a run keeps 20 of one code, which leaves room for another", () => {
  const pc = run(`main() { char *s = 0; ${`${ASK}\n`.repeat(120)} *s = 1; }`);
  expect(findingsOf(pc).map(({ code }) => code)).toEqual([
    ...Array(20).fill("missing-driver"),
    "null-given-memory",
  ]);
});
