import { describe, expect, test } from "vitest";
import { boot } from "../../index.ts";
import { machineOf } from "../../machine/index.ts";
import { bios, conio, dos } from "../../turboc/index.ts";
import { chain, ran, SECOND } from "../support/machines.ts";

test("a machine boots at tick 0 to a blank text screen", () => {
  const pc = boot();
  expect([pc.ticks, pc.frames, pc.text()]).toEqual([0, 0, Array(25).fill("")]);
});

test("a port read costs one tick, and nothing else costs any", () => {
  const pc = boot();
  pc.io.outb(0x80, 1);
  pc.io.poke(0x20000, pc.io.peek(0xb8000));
  pc.io.fill(0xb8000, 4000, 0);
  expect(pc.ticks).toBe(0);
  expect(pc.io.inb(0x123)).toBe(0xff);
  expect(pc.ticks).toBe(1);
});

test("ROM ignores writes", () => {
  const { io } = boot();
  io.poke(0xffffe, 0);
  expect(io.peek(0xffffe)).toBe(0xfc);
});

test("frames are counted exactly across a change of mode", () => {
  const pc = boot(function* (io) {
    for (const mode of [0x12, 0x03, 0x12]) {
      io.int(0x10, { ax: mode });
      yield 100_000;
    }
  });
  for (let frame = 1; frame <= 40; frame++) {
    pc.runFrames(1);
    expect(pc.frames).toBe(frame);
  }
});

test("slices keep their fractions of a tick", () => {
  const pc = boot();
  for (let i = 0; i < 600; i++) pc.runMs(1000 / 60);
  expect(pc.ticks).toBe(10 * SECOND);
});

describe("status", () => {
  test("is waiting in a blocking read, and running in a kbhit loop", () => {
    const blocked = ran(function* (io) {
      yield* bios(io).bioskey(0);
    });
    const polling = ran(function* (io) {
      while (!(yield* conio(io).kbhit()));
    });
    expect([blocked.status, blocked.ticks]).toEqual(["waiting", 0]);
    expect([polling.status, polling.ticks]).toEqual(["running", 60 * SECOND]);
  });

  test.each([
    [undefined, { code: 0 }],
    [3, { code: 3 }],
    [
      { code: 0, next: "checkers" },
      { code: 0, next: "checkers" },
    ],
  ])("is exited after a return of %j", (result, exit) => {
    const pc = ran(function* () {
      yield 1;
      return result;
    });
    expect([pc.status, pc.exit]).toEqual(["exited", exit]);
  });
});

describe("a faulty program crashes with the cause", () => {
  const faults = {
    "it throws": [
      function* () {
        yield 1;
        throw new Error("oops");
      },
      /oops/,
    ],
    "it polls a port for ever": [
      function* (io) {
        while (io.inb(0x123) !== 0);
        yield 1;
      },
      /10 seconds without yielding/,
    ],
    "it fills memory for ever": [
      function* (io) {
        while (io.peek(0x46c) !== -1) io.fill(0x20000, 0x10000, 0);
        yield 1;
      },
      /bus accesses without yielding/,
    ],
    "it forgets a yield* and ends": [
      function* (io) {
        yield 1;
        dos(io).delay(5);
      },
      /delay\(\).*yield\*/,
    ],
    "it forgets a yield* in a loop": [
      function* (io) {
        while (conio(io).getch() !== 27);
        yield 1;
      },
      /getch\(\).*yield\*/,
    ],
    "it forgets a yield* and calls exit": [
      function* (io) {
        yield 1;
        conio(io).getch();
        io.exit(0);
      },
      /getch\(\).*yield\*/,
    ],
    "it forgets a yield* and uses the result": [
      function* (io) {
        yield 1;
        conio(io).putch(conio(io).getch());
      },
      /getch\(\).*yield\*/,
    ],
    "it gives io.int half a register": [
      function* (io) {
        yield io.int(0x10, { ah: 0x0e, al: 65 }).ax;
      },
      /no register "ah"/,
    ],
    "it leaves out the star": [
      function* (io) {
        yield dos(io).delay(5);
      },
      /yield\*/,
    ],
    "it waits in io.int": [
      function* (io) {
        yield io.int(0x16, { ax: 0 }).ax;
      },
      /INT 16h.*intWait/,
    ],
    "its handler throws": [
      function* (io) {
        chain(io, 0x1c, () => JSON.parse("{"));
        for (;;) yield "halt";
      },
      /JSON/,
    ],
    "its handler calls itself": [
      function* (io) {
        chain(io, 0x60, () => io.int(0x60));
        yield io.int(0x60).ax;
      },
      /nest/,
    ],
    "it is async": [async () => {}, /generator function/],
  };
  test.each(Object.keys(faults))("%s", (name) => {
    const [program, message] = faults[name];
    const pc = ran(program);
    expect([pc.status, pc.error.message]).toEqual(["crashed", expect.stringMatching(message)]);
    pc.runMs(200);
    expect(pc.error.message).toMatch(message);
  });
});

test("a program's hooks and its tone end with it", () => {
  let calls = 0;
  const pc = ran(function* (io) {
    chain(io, 8, () => calls++);
    dos(io).sound(440);
    yield 70_000;
  });
  pc.runMs(1000);
  expect([calls, machineOf(pc).hardware.devices.pit.sound().hz]).toEqual([1, 0]);
});
