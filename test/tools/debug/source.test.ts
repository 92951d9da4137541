import { expect, test } from "vitest";
import { compile, findingsOf } from "../../../compiler/index.ts";
import { finish } from "../../../tools/debug/index.ts";
import { monitorFor } from "./support.ts";

const SOURCE = `#include <graphics.h>
#include "dot.h"
int total = 5;
main()
{
  int driver = DETECT, mode, i;
  initgraph(&driver, &mode, "");
  for (i = 1; i <= 3; i++) {

    dot(i * 10);
    total += i;
  }
  getch();
  total /= i - 4;
}`;
const HEADER = `void dot(int x)
{
  int colour = x / 10;
  putpixel(x, 7, colour);
}`;

const open = () => monitorFor(compile(SOURCE, { name: "dots.c", files: { "dot.h": HEADER } })).run;
const lineOf = (report: string) => /(\S+:\d+) {2}.*$/.exec(report)?.[1];

test("next steps over a call and step goes into it, in both directions", () => {
  const run = open();
  expect(run("break line 10", "go")).toContain("dots.c:10  dot(i * 10);");
  run("delete all");
  const moves = ["next", "next -1", "step", "next", "next", "step -1", "next -2"];
  expect(moves.map((move) => lineOf(run(move)))).toEqual([
    "dots.c:11",
    "dots.c:10",
    "dot.h:3",
    "dot.h:4",
    "dots.c:11",
    "dot.h:4",
    "dots.c:10",
  ]);
});

test("the variables are those in scope, as they were at the cursor", () => {
  const run = open();
  run("break line 11", "go", "go", "go");
  expect(run("vars")).toMatch(/^i = 3 .*^total = 8 /ms);
  run("rewind");
  expect(run("vars")).toMatch(/^i = 2 .*^total = 6 /ms);
  run("break line DOT.H:4", "rewind");
  expect(run("vars")).toMatch(/^x = 20 .*^colour = 2 /ms);
  expect(run("vars")).not.toMatch(/^i =/m);
  expect(run("list")).toContain(">   4    putpixel(x, 7, colour);");
});

test("a breakpoint on a line with no statement moves on to the next", () => {
  expect(open()("break line 9")).toBe("Set breakpoint 1 on line dots.c:10");
  expect(open()("break line dot.h:1")).toBe("Set breakpoint 1 on line dot.h:3");
});

test("a pixel's history names the line", () => {
  expect(open()("go", "pixel 20 7")).toMatch(/0 → 2 +putpixel\(20, 7, 2\) {2}dot\.h:4$/);
});

test("a program that waits, or has crashed, shows its line", () => {
  const run = open();
  expect(lineOf(run("go"))).toBe("dots.c:13");
  const report = run("key x", "go");
  expect(report).toMatch(/crashed.*zero/is);
  expect(lineOf(report)).toBe("dots.c:14");
});

test("a new branch knows the line and the call that it starts in", () => {
  const run = open();
  run("frame 30", "back 10");
  expect(run("o 3ce 0", "where")).toMatch(/in getch\(\).*dots\.c:13/s);
});

test("a read of a port is shown with its one argument", () => {
  const { run } = monitorFor(compile("main() { inportb(0x3da); getch(); }"));
  run("break port 3da read");
  expect(run("go")).toContain("inportb(986)");
});

test("a checked run's finding leads to its statement, on its turn of the loop and after the calls in it", () => {
  const source = `#include <dos.h>
int a[300], i, k;
int same(int n) { k = inportb(0x3da); return n; }
void main() {
  for (i = 0; i < 900; i++)
    a[same(i)] = 1;
  for (i = 0; i < 900; i++)
    k = i * 100;
}`;
  const { session, run } = monitorFor(compile(source, { check: true }));
  run("frame 3");
  const moments = findingsOf(session.machine).map(({ statement }) => {
    finish(session.goToStatement(statement.tick, statement.index));
    return [session.cursor.source.line, run("print i")];
  });
  // 328 is the first whose hundredfold passes 32767.
  expect(moments).toEqual([
    [6, expect.stringMatching(/\b300\b/)],
    [8, expect.stringMatching(/\b328\b/)],
  ]);
});
