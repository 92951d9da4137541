import { expect, test } from "vitest";
import { followLines } from "../../../web/editor/follow-lines.ts";

const LINES = ["int i;", "circle(10, 20, 5);", "delay(1);", "line(0, 0, 9, 9);", "delay(1);", "getch();"];

/** Where each of LINES is afterwards, or 0. */
function after(edit: (lines: string[]) => string[]) {
  const moves = followLines(LINES.join("\n"), edit([...LINES]).join("\n"));
  return LINES.map((_, i) => moves.get(i + 1) ?? 0);
}

test.each([
  ["nothing", (l) => l, [1, 2, 3, 4, 5, 6]],
  ["lines put above", (l) => ["", "/* new */", ...l], [3, 4, 5, 6, 7, 8]],
  ["a line deleted", (l) => l.toSpliced(1, 1), [1, 0, 2, 3, 4, 5]],
  ["a line retyped", (l) => l.with(1, ""), [1, 2, 3, 4, 5, 6]],
  ["a line broken in two", (l) => l.toSpliced(1, 1, "circle(10, 20,", "5);"), [1, 2, 4, 5, 6, 7]],
  ["a line moved down", (l) => [l[0], l[2], l[3], l[1], l[4], l[5]], [1, 4, 2, 3, 5, 6]],
  ["all indented, in a block", (l) => ["{", ...l.map((line) => `\t${line}`), "}"], [2, 3, 4, 5, 6, 7]],
  [
    "changes far apart",
    (l) => ["#define N 1", ...l.with(3, "line(0, 0, 99, 9);"), "x();"],
    [2, 3, 4, 5, 6, 7],
  ],
  ["another program", () => ["main()", "{", "}"], [0, 0, 0, 0, 0, 0]],
])("lines are followed through %s", (_, edit, expected) => {
  expect(after(edit)).toEqual(expected);
});

test("a long file that has changed at both ends is followed too", () => {
  const lines = Array.from({ length: 20_000 }, (_, i) => `f(${i});`);
  expect(followLines(lines.join("\n"), ["top", ...lines, "end"].join("\n")).get(12_345)).toBe(12_346);
});
