import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { replay } from "../../../index.ts";
import { BusEvent, type Hardware, type Machine } from "../../../machine/index.ts";
import {
  ALL_EVENTS,
  changedPixels,
  endOfTick,
  finish,
  irqLines,
  keyRing,
  Monitor,
  type Position,
  Session,
  timerChannels,
} from "../../../tools/debug/index.ts";
import type { Vga } from "../../../vga/index.ts";
import { busy, start, TINY } from "./support.ts";

/** Large arrays as strings, which compare quickly. */
function stateOf(hardware: Hardware) {
  const { ram, vga, ...rest } = hardware.save();
  const text = (array: ArrayBufferView) => Buffer.from(array.buffer).toString("latin1");
  return { memory: text(ram) + text(vga.planes), devices: { ...rest, vga: { ...vga, planes: 0 } } };
}

function expectSame(found: ReturnType<typeof stateOf>, wanted: ReturnType<typeof stateOf>) {
  expect(found.devices).toEqual(wanted.devices);
  expect(found.memory === wanted.memory).toBe(true);
}

/** The state of a run that goes straight to a position, with none of the debugger's parts. */
function straightRun(machine: Machine, { tick, events }: Position) {
  const straight = machine.again();
  straight.runToTick(events === ALL_EVENTS ? tick : tick - 1);
  if (events === ALL_EVENTS) return stateOf(straight.hardware);
  const { hardware } = straight;
  let seen = 0;
  let state: ReturnType<typeof stateOf> | undefined;
  const count = (finishWrite?: (copy: Hardware) => void) => {
    if (++seen !== events) return;
    const copy = straight.newHardware();
    copy.restore(hardware.save());
    finishWrite?.(copy);
    state = stateOf(copy);
  };
  straight.observe({
    // An observer hears of a write before it happens.
    event: (kind, a, b, c) =>
      count((copy) => {
        if (kind === BusEvent.OUT) copy.writePort(a, b);
        if (kind === BusEvent.POKE) copy.write(a, b);
        if (kind === BusEvent.FILL) copy.fill(a, b, c);
        if (kind === BusEvent.MOVE) copy.move(a, b, c);
      }),
    interrupt: () => count(),
    enter: () => count(),
    leave: () => count(),
    line: () => count(),
  });
  straight.runToTick(tick);
  if (!state) throw new Error("the straight run never came to the position");
  return state;
}

const key = fc.constantFrom("{Left}", "{Right}", "a", "Z", "{Esc}");
const move = fc.oneof(
  fc.record({ unit: fc.constant("frame" as const), count: fc.integer({ min: -6, max: 6 }) }),
  fc.record({ unit: fc.constant("call" as const), count: fc.integer({ min: -9, max: 9 }) }),
  fc.record({ unit: fc.constant("access" as const), count: fc.integer({ min: -900, max: 900 }) }),
  fc.record({ jump: fc.integer({ min: 0, max: 100 }) }),
  fc.record({ key }),
);

describe("wandering", () => {
  test("lands on the state that a straight run has there", () => {
    const property = fc.property(
      fc.nat(12),
      key,
      fc.array(move, { minLength: 4, maxLength: 8 }),
      (played, text, moves) => {
        const machine = start(busy);
        machine.runFrames(played / 2);
        machine.keyboard.type(text);
        machine.runFrames(played / 2);
        const session = new Session(machine, TINY);
        expect(finish(session.open())).toBe(true);
        for (const step of moves) {
          if ("key" in step) finish(session.send({ kind: "type", text: step.key }));
          else if ("unit" in step) finish(session.step(step.unit, step.count));
          else finish(session.seek(endOfTick(Math.floor((session.timeline.head.tick * step.jump) / 100))));
          expectSame(stateOf(session.cursor.hardware), straightRun(session.machine, session.cursor.position));
        }
      },
    );
    fc.assert(property, { seed: 7, numRuns: 20 });
  });

  test("frame n is where runFrames(n) ends, across a change of the frame rate", () => {
    const session = new Session(start(busy), TINY);
    const straight = start(busy);
    const states = Array.from({ length: 8 }, () => {
      straight.runFrames(1);
      finish(session.step("frame", 1));
      expect(session.cursor.position.tick).toBe(straight.reached);
      return stateOf(straight.hardware);
    });
    for (let frame = 7; frame > 0; frame--) {
      finish(session.step("frame", -1));
      expect(session.frame).toBe(frame);
      expectSame(stateOf(session.cursor.hardware), states[frame - 1]);
    }
    expect(finish(session.step("frame", -2))).toBe("start");
  });

  test("a step back undoes a step forward", () => {
    const session = new Session(start(busy), TINY);
    finish(session.step("frame", 3));
    for (const unit of ["access", "call"] as const) {
      finish(session.step(unit, 1));
      const { position } = session.cursor;
      finish(session.step(unit, 40));
      expect(session.cursor.position).not.toEqual(position);
      finish(session.step(unit, -40));
      expect(session.cursor.position).toEqual(position);
    }
  });

  test("a run with every panel open equals one with none", () => {
    const property = fc.property(
      fc.array(fc.tuple(fc.integer({ min: 1, max: 3 }), key), { maxLength: 4 }),
      (script) => {
        const plain = start(busy);
        const session = new Session(start(busy), TINY);
        const monitor = new Monitor(session, { print() {}, quit() {} });
        for (const [frames, text] of script) {
          plain.keyboard.type(text);
          plain.runFrames(frames);
          finish(session.send({ kind: "type", text }));
          finish(session.runTo(plain.reached));
          const { hardware } = session.cursor;
          changedPixels(finish(session.trace()).before, hardware.vga.screen());
          for (const panel of [keyRing, timerChannels, irqLines]) panel(hardware);
          for (const command of [
            "regs",
            "regs dac",
            "regs attribute",
            "d a000:0",
            "pixel 80 12",
            "text",
            "hash",
          ]) {
            expect(finish(monitor.execute(command))).toBe(true);
          }
          expectSame(stateOf(hardware), stateOf(plain.hardware));
        }
        expectSame(stateOf(session.close().hardware), stateOf(plain.hardware));
        expect(session.machine.recording()).toEqual(plain.recording());
        expect(session.machine.io.tracing).toBe(false);
      },
    );
    fc.assert(property, { seed: 11, numRuns: 8 });
  });

  test("one turn with more events than the log holds can still be stepped through", () => {
    const session = new Session(
      start(function* (io) {
        for (let i = 1; i <= 5000; i++) io.pokew(0x20000, i);
        yield "halt";
      }),
      TINY,
    );
    const word = () => session.cursor.hardware.ram[0x20000] + session.cursor.hardware.ram[0x20001] * 256;
    finish(session.step("access", 2 * 10));
    expect(word()).toBe(10);
    finish(session.step("access", 2 * 4000));
    expect(word()).toBe(4010);
    finish(session.step("access", -2 * 3000));
    expect(word()).toBe(1010);
  });

  test("work that is cancelled leaves the cursor where it was, and the session in order", () => {
    const machine = start(busy);
    machine.runFrames(90);
    const session = new Session(machine, TINY);
    session.open().next();
    const { position } = session.cursor;
    const seek = session.seek(session.endOfFrame(60));
    expect(seek.next().done).toBe(false);
    expect(session.cursor.position).toEqual(position);
    finish(session.seek(session.endOfFrame(40)));
    expectSame(stateOf(session.cursor.hardware), straightRun(machine, session.cursor.position));
  });

  test("the scrubber's stills are from near the point, and a branch has none of the old future", () => {
    const machine = start(function* (io) {
      for (let second = 0; ; second++) {
        io.poke(0xb8000, second);
        yield 1_193_182;
      }
    });
    machine.runMs(200_000);
    const session = new Session(machine);
    finish(session.open());
    const secondOf = (tick: number) => (session.timeline.stills.near(tick) as Vga)?.inspect(0xb8000);
    expect(Math.abs((secondOf(150 * 1_193_182) ?? 0) - 150)).toBeLessThanOrEqual(4);
    finish(session.seek(endOfTick(100 * 1_193_182)));
    finish(session.goOn());
    expect(secondOf(150 * 1_193_182)).toBeUndefined();
  });

  test("a program that does not repeat itself is found out", () => {
    let boots = 0;
    const machine = start(function* (io) {
      io.poke(0xb8000, ++boots);
      yield "halt";
    });
    machine.runFrames(2);
    expect(finish(new Session(machine).open())).toBe(false);
  });
});

describe("branches", () => {
  function played() {
    const machine = start(busy);
    machine.runFrames(4);
    machine.keyboard.down("Left");
    machine.runFrames(4);
    machine.keyboard.up("Left");
    machine.runFrames(4);
    const session = new Session(machine);
    finish(session.open());
    return { machine, session };
  }

  test("going on from the past drops the later inputs, and keeps the old run as a branch", () => {
    const { machine, session } = played();
    const told: Machine[] = [];
    session.onMachine = (next) => told.push(next);
    finish(session.step("frame", -10));
    finish(session.goOn());
    expect(session.machine.inputs.log).toEqual([]);
    expect(session.atHead).toBe(true);
    expect(machine.io.tracing).toBe(false);
    const branched = session.machine;
    finish(session.switchTo(session.branches[0]));
    expect(session.frame).toBe(12);
    expect(told).toHaveLength(2);
    expect(told[0] === branched && told[1] === machine).toBe(true);
  });

  test("a key that was held at the branch is let go", () => {
    const { session } = played();
    finish(session.step("frame", -6));
    finish(session.goOn());
    finish(session.step("frame", 1));
    expect(session.cursor.hardware.devices.keyboard.state.repeating).toBe(0);
  });

  test("a change in the middle of the last frame leaves no branch behind", () => {
    const { machine, session } = played();
    finish(session.step("access", 5));
    const { tick } = session.cursor;
    finish(session.send({ kind: "type", text: "a" }));
    expect(session.machine === machine).toBe(false);
    expect(session.machine.inputs.log.at(-1)?.tick).toBe(tick + 1);
    expect(session.branches.map((branch) => branch.machine === session.machine)).toEqual([true]);
  });

  test("a change from the monitor is in the recording", () => {
    const { session } = played();
    finish(session.step("frame", -3));
    finish(session.perform({ kind: "poke", address: 0x30000, bytes: [42] }));
    expect(replay(session.close().recording(), busy).io.peek(0x30000)).toBe(42);
  });

  test("an input takes over from a recording whose inputs still wait", () => {
    const machine = played().machine.again();
    machine.runFrames(2);
    const session = new Session(machine);
    finish(session.perform({ kind: "in", port: 0x21 }));
    expect(session.frame).toBe(3);
    expect(machine.inputs.log.map(({ kind }) => kind)).toEqual(["in"]);
  });
});
