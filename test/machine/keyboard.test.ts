import { describe, expect, test } from "vitest";
import { boot } from "../../index.ts";
import { machineOf } from "../../machine/index.ts";
import { chain, SECOND, takeKeys } from "../support/machines.ts";

function typed(text) {
  const words = [];
  const pc = boot(function* (io) {
    for (;;) words.push((yield* io.intWait(0x16, { ax: 0x1000 })).ax);
  });
  pc.keyboard.type(text);
  pc.runUntilIdle();
  expect(pc.status).toBe("waiting");
  return words;
}

/** The times, in ms, of the make codes of a held key. */
function makeTimes(pc, ms) {
  const times = [];
  chain(pc.io, 9, () => pc.io.inb(0x60) === 0x1e && times.push((pc.ticks * 1000) / SECOND));
  pc.keyboard.down("a");
  pc.runMs(ms);
  pc.keyboard.up("a");
  pc.runMs(1000);
  return times.map(Math.round);
}

describe("typing ahead", () => {
  test("gives the words of a US keyboard", () => {
    expect(typed("aA!\r\n\n{{}")).toEqual([0x1e61, 0x1e41, 0x0221, 0x1c0d, 0x1c0d, 0x1a7b, 0x1b7d]);
    expect(typed("{Left}{esc}{F1}{F12}{Ctrl+C}{Alt+x}")).toEqual([
      0x4be0, 0x11b, 0x3b00, 0x8600, 0x2e03, 0x2d00,
    ]);
  });

  test("enters other characters of code page 437 with Alt and the keypad", () => {
    expect(typed("üα")).toEqual([0x81, 0xe0]);
  });

  test("has no limit of 15 keys", () => {
    expect(typed("x".repeat(3000))).toHaveLength(3000);
  });

  test("waits in its turn", () => {
    const ticks = [];
    const pc = boot(function* (io) {
      for (;;) {
        yield* io.intWait(0x16, { ax: 0 });
        ticks.push(pc.ticks);
      }
    });
    pc.keyboard.type("a{Wait 500}b");
    pc.runUntilIdle();
    expect((ticks[1] - ticks[0]) / SECOND).toBeCloseTo(0.5, 3);
  });

  test.each([
    ["{Lfet}", /unknown key "Lfet": did you mean Left\?/],
    ["a{Left", /has no "}"/],
    ["{Wait soon}", /\{Wait 500\}/],
    ["{Click 1}", /\{Click 320 240\}/],
    ["中", /code page 437/],
  ])("refuses %s and types none of it", (text, message) => {
    const pc = boot();
    expect(() => pc.keyboard.type(text)).toThrow(message);
    pc.runMs(10);
    expect(takeKeys(pc)).toEqual([]);
  });
});

describe("a held key", () => {
  test("repeats after 500 ms, 10.9 times a second, until it is let go", () => {
    expect(makeTimes(boot(), 800)).toEqual([0, 500, 592, 683, 775]);
  });

  test("repeats after 250 ms, 30 times a second, once INT 16h AH=03h has said so", () => {
    const pc = boot();
    pc.io.int(0x16, { ax: 0x0305, bx: 0 });
    expect(makeTimes(pc, 360)).toEqual([0, 250, 283, 317, 350]);
  });

  test("stops repeating when another goes down", () => {
    const pc = boot();
    pc.keyboard.down("a");
    pc.keyboard.down("b");
    pc.runMs(550);
    expect(takeKeys(pc)).toEqual([0x1e61, 0x3062, 0x3062]);
  });
});

test("the sixteenth key is lost with a short beep", () => {
  const pc = boot();
  const { pit } = machineOf(pc).hardware.devices;
  pc.keyboard.scan(Array(15).fill(0x1e));
  pc.runMs(1);
  expect(pit.sound().hz).toBe(0);
  pc.keyboard.scan([0x30]);
  pc.runMs(1);
  expect(pit.sound().hz).toBeCloseTo(896, 0);
  pc.runMs(200);
  expect([pit.sound().hz, takeKeys(pc)]).toEqual([0, Array(15).fill(0x1e61)]);
});

test("a hook on INT 09h sees each byte and can chain to the BIOS", () => {
  const pc = boot();
  const bytes = [];
  chain(pc.io, 9, () => bytes.push(pc.io.inb(0x60)));
  pc.keyboard.type("{Left}");
  pc.runMs(1);
  expect([bytes, pc.io.int(0x16, { ax: 0 }).ax]).toEqual([[0xe0, 0x4b, 0xe0, 0xcb], 0x4b00]);
});

test("Pause presses neither Ctrl nor Num Lock", () => {
  const pc = boot();
  pc.keyboard.type("{Pause}a");
  pc.runMs(1);
  expect([pc.io.peek(0x417), takeKeys(pc)]).toEqual([0, [0x1e61]]);
});

test("Ctrl+Break empties the ring, sets its flag and stores a zero word", () => {
  const pc = boot();
  pc.keyboard.scan([0x1e, 0x9e, 0x1d, 0xe0, 0x46, 0xe0, 0xc6, 0x9d]);
  pc.runMs(1);
  expect([pc.io.peek(0x471), takeKeys(pc)]).toEqual([0x80, [0]]);
});

test("the controller and the keyboard answer their commands", () => {
  const { io } = boot();
  const reply = () => (io.inb(0x64) & 1 ? io.inb(0x60) : "none");
  io.outb(0x64, 0xaa);
  expect(reply()).toBe(0x55);
  io.outb(0x60, 0xee);
  expect(reply()).toBe(0xee);
  io.outb(0x60, 0xf2);
  expect([reply(), reply(), reply(), reply()]).toEqual([0xfa, 0xab, 0x41, "none"]);
});

test("one character in braces is that character", () => {
  const pc = boot();
  pc.keyboard.type("{+}");
  pc.runMs(1);
  expect(takeKeys(pc)).toEqual([0x0d2b]);
});
