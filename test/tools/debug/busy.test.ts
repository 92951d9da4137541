import { expect, test } from "vitest";
import { compile } from "../../../compiler/index.ts";
import { boot } from "../../../index.ts";
import { machineOf, ticksFromMs } from "../../../machine/index.ts";
import { endOfTick, finish, Session } from "../../../tools/debug/index.ts";

const SOURCE = `#include <dos.h>
#include <stdlib.h>
long turns;
void mode(int number) { _AX = number; geninterrupt(0x10); }
void spin(int depth) {
  char *block = malloc(10 + depth);
  if (depth < 3) spin(depth + 1);
  for (;;) if (++turns % 20000 == 0) mode(turns % 40000 ? 0x12 : 0x13);
}
int main() { spin(0); }`;

/** What the debugger knows at the end of the run, and then in its middle. */
function opened(pastBytes, check) {
  const machine = machineOf(boot(compile(SOURCE, { check })));
  machine.runMs(200);
  const { positions } = machine.program;
  const session = new Session(machine, { pastBytes, leadTicks: ticksFromMs(20) });
  const view = () => {
    const { statement, hardware } = session.cursor;
    const lines = [];
    for (let at = statement; at; at = at.caller)
      lines.push([at.source.line, positions.indexOf(at.source), at.frame]);
    return {
      lines,
      heap: statement.heap,
      frame: session.frame,
      ram: Buffer.from(hardware.ram).toString("latin1"),
    };
  };
  expect(finish(session.open())).toBe(true);
  const atEnd = view();
  finish(session.seek(endOfTick(ticksFromMs(100))));
  return [atEnd, view()];
}

test("a busy C program, checked and with only its end logged, looks as it does unchecked with a whole log", () => {
  const [whole, partial] = [opened(1e9, false), opened(1e6, true)];
  expect(whole[0].lines).toHaveLength(5);
  expect(whole[0].lines.flat()).not.toContain(-1);
  for (const [i, { ram, ...rest }] of whole.entries()) {
    expect(partial[i]).toMatchObject(rest);
    expect(partial[i].ram === ram).toBe(true);
  }
});

test("a busy program that crashed long ago is shown at the line of the crash, in a function that never pauses", () => {
  const source = `int share(int n) {
  return 100 / n;
}
int main() { int n = 20000; for (;;) share(--n); }`;
  const machine = machineOf(boot(compile(source)));
  machine.runMs(2000);
  const session = new Session(machine, { pastBytes: 1e6, leadTicks: ticksFromMs(20) });
  expect(finish(session.open())).toBe(true);
  const { source: site, caller } = session.cursor.statement;
  expect([machine.status, site.line, caller.source.line]).toEqual(["crashed", 2, 4]);
});
