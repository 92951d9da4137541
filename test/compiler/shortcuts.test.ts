/**
 * Compiled C goes straight to RAM while nobody listens, and does not stop for a yield in which nothing happens. Random
 * programs must run just as they do with every access on the bus and every yield made.
 */

import fc from "fast-check";
import { expect, test } from "vitest";
import { compile, findingsOf } from "../../compiler/index.ts";
import { boot } from "../../index.ts";
import { BusEvent, machineOf } from "../../machine/index.ts";
import { CallStack } from "../../tools/debug/time/call.ts";

const NUMBERS = [
  "c",
  "i",
  "u",
  "l",
  "f",
  "d",
  "local",
  "total",
  "ticks",
  "record.l",
  "record.bits",
  "p->d",
  "*q",
];
const form = (parts, ...holes) =>
  fc.tuple(...holes).map((filled) => parts.reduce((text, part, i) => text + filled[i - 1] + part));
const either = (...choices) => fc.oneof({ maxDepth: 3, depthSize: "large" }, ...choices);

const { statement } = fc.letrec((tie) => {
  const [value, place, statement] = ["value", "place", "statement"].map(tie);
  return {
    // `row` is overrun, and `screen` is video memory.
    place: either(
      fc.constantFrom(...NUMBERS),
      form`row[(int)${value} & 15]`,
      form`table[(int)${value} & 3][(int)${value} & 3]`,
      form`q[(int)${value} & 7]`,
      form`screen[(int)${value} & 1023]`,
    ),
    value: either(
      fc.constantFrom(...NUMBERS, "3", "70000L", "0.25", "inportb(0x3da)", "strlen(text)", "kbhit()"),
      place,
      form`(${value} ${fc.constantFrom("+", "-", "*", "<", "&&", "||", ",")} ${value})`,
      form`(${value} ? ${value} : ${value})`,
      form`(${place} ${fc.constantFrom("=", "+=")} ${value})`,
      form`${fc.constantFrom("plain", "slow", "deep", "pointer")}(${value})`,
    ),
    statement: either(
      form`${place} = ${value};`,
      form`if (${value}) { ${statement} } else { ${statement} }`,
      form`{ int n; for (n = 0; n < 5; n++) { ${statement} if (${value}) continue; ${statement} } }`,
      form`switch ((int)${value} & 3) { case 0: ${statement} case 1: ${statement} break; default: ${statement} }`,
      form`text[(int)${value} & 7] = 0; strcat(strcpy(text + 1, text), "ab"); i = strcmp(text + 1, "ab") + !strchr(text, c);`,
      form`${place} = slow(${value}); *p = record;`,
    ),
  };
});

const programOf = (statements) => `#include <conio.h>
#include <dos.h>
#include <setjmp.h>
#include <string.h>
char c, text[80] = "seven letters", far *screen = (char far *)0xB8000000L;
int i, row[4], ticks; unsigned u; long l, total, table[4][4]; float f; double d;
struct { char odd; long l; double d; int bits : 5; } record, other, *p = &other;
jmp_buf back;
void interrupt (*old)();
void interrupt timer() { ticks++; total += i; old(); }
int plain(int n) { return n + 1; }
long slow(long n) { int k; for (k = 0; k < (n & 63) * 9; k++) total += k; return total & 255; }
int down(int n) { if (n == 0 && (ticks & 7) == 7) longjmp(back, 1); return n ? down(n - 1) + 1 : 0; }
int deep(int n) { return down(n & 255); }
int (*pointer)(int) = deep;
void work(void) { int local, own[8], *q = own; ${statements.join("\n")} }
int main() {
  old = getvect(8); setvect(8, timer); outportb(0x43, 0x36); outportb(0x40, 0); outportb(0x40, 16);
  setjmp(back);
again: work(); if (kbhit()) putch(getch()); goto again;
}`;

const SLICES = 12;
const ignore = () => {};

/** The state after each slice, with a digest of what a listener saw in it. */
function history(program, isListenedTo, isNoted) {
  const pc = machineOf(boot(program));
  const states = [];
  let seen = 0;
  const see = (...numbers) => {
    for (const number of numbers) seen = (Math.imul(seen, 31) + number) | 0;
  };
  const observer = {
    event: (kind, a, b) => see(kind, a, b, pc.ticks, pc.turn),
    line: ({ line }, frame) => see(line, frame),
    interrupt: ignore,
    enter: ignore,
    leave: ignore,
  };
  for (let slice = 0; slice < SLICES; slice++) {
    if (slice === 4) pc.keyboard.type("ok");
    seen = 0;
    pc.observe(isListenedTo(slice) ? observer : undefined);
    pc.runMs(4.3);
    states.push([pc.ticks, pc.keysTaken, isNoted(slice) && seen]);
  }
  expect(pc.error).toBeUndefined();
  return {
    states,
    text: pc.text(),
    findings: findingsOf(pc),
    ram: Buffer.from(pc.hardware.ram).toString("latin1"),
  };
}

test("a listener, coming and going, sees all that a program does and changes none of it", () => {
  const options = fc.record({ pace: fc.constantFrom(1, 0.3, 2), check: fc.boolean() });
  const property = fc.property(
    fc.array(statement, { minLength: 4, maxLength: 8 }),
    options,
    (body, options) => {
      const program = compile(programOf(body), options);
      const sometimes = (slice) => slice % 3 === 1;
      // Only a program that has its source is given the shortcuts.
      const { ram, ...expected } = history(
        (io) => program(io),
        () => true,
        sometimes,
      );
      const { ram: quickRam, ...quick } = history(program, sometimes, sometimes);
      expect(quick).toEqual(expected);
      expect(quickRam === ram).toBe(true);
    },
  );
  fc.assert(property, { seed: 23, numRuns: 16, endOnFailure: true });
});

/** The statement of each call that is under way, after each slice. */
function stacks(program, marksOnly) {
  const pc = machineOf(boot(program));
  const stack = new CallStack();
  const line = (position, frame) => stack.pass(position, frame);
  pc.observe({ line, event: ignore, interrupt: ignore, enter: ignore, leave: ignore }, marksOnly);
  return Array.from({ length: SLICES }, () => {
    pc.runMs(1.7);
    const places = [];
    for (let at = stack.statement; at; at = at.caller)
      places.push(`${program.positions.indexOf(at.source)} ${at.frame}`);
    return places.join();
  });
}

test("one who is told only the marks before pauses knows where the program stands between slices", () => {
  const property = fc.property(fc.array(statement, { minLength: 4, maxLength: 8 }), (body) => {
    const program = compile(programOf(body));
    expect(stacks(program, true)).toEqual(stacks(program, false));
  });
  fc.assert(property, { seed: 23, numRuns: 12, endOnFailure: true });
});

test("a listener that ignores RAM is shown the screen's bytes, and not the variables", () => {
  const program = compile("int i; int main() { for (i = 0; i < 500; i++) *(char far *)0xB8000000L = i; }");
  const pokes = (ignoresRam) => {
    const pc = machineOf(boot(program));
    const counts = { ram: 0, screen: 0 };
    const event = (kind, address) =>
      kind === BusEvent.POKE && counts[address === 0xb8000 ? "screen" : "ram"]++;
    pc.observe({ ignoresRam, event, line: ignore, interrupt: ignore, enter: ignore, leave: ignore });
    pc.runUntilIdle();
    return counts;
  };
  const [all, few] = [pokes(false), pokes(true)];
  expect([all.screen, few.screen]).toEqual([500, 500]);
  expect(all.ram - few.ram).toBeGreaterThanOrEqual(2 * 500);
});
