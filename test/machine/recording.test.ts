import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { firmware } from "../../bios/index.ts";
import { games } from "../../games/all.ts";
import { boot, replay } from "../../index.ts";
import { machineOf, startReplay } from "../../machine/index.ts";
import { check, machineState } from "../support/machines.ts";

/** Its picture depends on exactly when each input came, and it often runs past the end of a slice. */
function* sensitive(io) {
  io.int(0x10, { ax: 0x12 });
  io.int(0x33, { ax: 0 });
  io.int(0x33, { ax: 1 });
  for (let at = 0; ; at += 2) {
    const { bx, cx } = io.int(0x33, { ax: 3 });
    const key = bx ? 0 : (yield* io.intWait(0x16, { ax: 0x1000 })).ax;
    io.pokew(0xa0000 + (at % 30_000), key ^ cx ^ io.inb(0x40));
    if (key & 1) while (!(io.inb(0x3da) & 8));
    yield 500 + (key % 7) * 3000;
  }
}

const key = fc.constantFrom("Left", "Up", "Enter", "Space", "Shift", "Esc", "a", "w", "Pause");
const input = fc.oneof(
  key.map((name) => (pc) => pc.keyboard.down(name)),
  key.map((name) => (pc) => pc.keyboard.up(name)),
  fc.constantFrom("ab", "{Enter}{Wait 30}Q", "{Click 99 99}ü").map((text) => (pc) => pc.keyboard.type(text)),
  fc.array(fc.nat(255), { maxLength: 3 }).map((bytes) => (pc) => pc.keyboard.scan(bytes)),
  fc.tuple(fc.nat(700), fc.nat(500)).map((at) => (pc) => pc.mouse.moveTo(...at)),
  fc.tuple(fc.nat(700), fc.nat(500)).map((at) => (pc) => pc.mouse.click(...at)),
  fc
    .nat(255)
    .map((value) => (pc) => machineOf(pc).perform({ kind: "poke", address: 0x20000, bytes: [value] })),
  fc.constant((pc) => machineOf(pc).perform({ kind: "int", vector: 0x16, regs: { ax: 0x500, cx: 0x3920 } })),
  fc.nat(20).map((frames) => (pc) => pc.runFrames(frames)),
  fc.nat(200_000).map((us) => (pc) => pc.runMs(us / 1000)),
  fc.nat(50).map((maxMs) => (pc) => pc.runUntilIdle({ maxMs })),
);

describe.each([
  ["a program that overshoots its slices", sensitive],
  ["Russian Diamond", games["russian-diamond"]],
])("%s", (_, program) => {
  test("any inputs, recorded and replayed under any slicing, give the same state", () => {
    const slices = fc.array(fc.integer({ min: 50, max: 90_000 }), { minLength: 1 });
    check(25, fc.array(input, { maxLength: 60, size: "max" }), slices, (inputs, ticks) => {
      const pc = boot(program, { date: "2001-02-03T04:05:06", files: { "a.txt": "hi" } });
      for (const give of inputs) give(pc);
      const recording = JSON.parse(JSON.stringify(pc.recording()));
      const sliced = startReplay(firmware, recording, program);
      for (let i = 0; sliced.reached < recording.end; i++) {
        sliced.runToTick(Math.min(sliced.reached + ticks[i % ticks.length], recording.end));
      }
      const state = machineState(pc);
      const whole = replay(recording, program);
      expect(machineState(sliced)).toEqual(state);
      expect(machineState(whole)).toEqual(state);
      expect(whole.recording()).toEqual(recording);
    });
  });

  test("600 frames at once equal 600 single frames", () => {
    const [whole, single] = [boot(program), boot(program)];
    for (const pc of [whole, single]) pc.keyboard.type("{Wait 300}{Enter}{Wait 900}aaa{Left}");
    whole.runFrames(600);
    for (let i = 0; i < 600; i++) single.runFrames(1);
    expect(machineState(single)).toEqual(machineState(whole));
  });
});

test("a key or a mouse movement costs a few bytes", () => {
  const pc = boot();
  for (let i = 0; i < 1000; i++) {
    pc.keyboard[i % 2 ? "up" : "down"]("Left");
    pc.runFrames(3);
    pc.mouse.moveTo(300 + (i % 40), 200 - (i % 9));
    pc.runFrames(1);
  }
  expect(JSON.stringify(pc.recording()).length / 2000).toBeLessThan(8);
});

describe("replay refuses", () => {
  const program = games["lesson-control"];
  const pc = boot(program);
  pc.keyboard.type("{Right}");
  pc.runUntilIdle();
  const good = pc.recording();

  test.each([
    ["something else", { hello: 1 }, /not a mode12h recording/],
    ["a newer format", { ...good, version: 3 }, /newer version/],
    ["a newer machine", { ...good, machine: 99 }, /newer version/],
    ["a missing field", { ...good, inputs: undefined }, /"inputs" is missing/],
    ["an edit", { ...good, end: good.end + 1 }, /edited/],
    ["an endless one", { ...good, end: 2 ** 52 }, /1000 hours/],
  ])("%s", (_, recording, message) => {
    expect(() => replay(recording, program)).toThrow(message);
  });

  test("another program, or none", () => {
    expect(() => replay(good, games["lesson-itoa"])).toThrow(/is of "lesson-control"/);
    expect(() => replay(good)).toThrow(/needs the program/);
  });

  test("a run that ends otherwise", () => {
    const other = function* () {
      yield 1;
    };
    expect(() => replay(good, other)).toThrow(
      /the program is exited, not waiting; keys were taken at other times/,
    );
  });
});

test("a replay goes on frame by frame as its run would", () => {
  const pc = boot();
  for (let frame = 1; frame < 8; frame++) {
    const again = replay(pc.recording());
    for (const machine of [pc, again]) machine.runFrames(1);
    expect([again.frames, again.ticks]).toEqual([frame, pc.ticks]);
  }
});

test("a recording of a program with no name does not replay without it", () => {
  expect(() => replay(boot(sensitive).recording())).toThrow(/needs the program/);
});
