/** The one way into a machine: every input is stamped with a tick, kept, and entered from here. */

import { BusEvent } from "../events.ts";
import type { Hardware } from "../hardware.ts";
import type { Registers } from "../io.ts";
import type { Processor } from "../processor.ts";
import { parseScript } from "./script.ts";
import { Typist } from "./typist.ts";

export type Action =
  | { kind: "down" | "up"; key: number }
  | { kind: "scan"; bytes: number[] }
  | { kind: "type"; text: string }
  | { kind: "move"; x: number; y: number }
  /** Button 0 is left, 1 right and 2 middle. */
  | { kind: "press" | "release"; button: number }
  // The rest come from the debugger's monitor.
  | { kind: "in"; port: number }
  | { kind: "out"; port: number; value: number }
  | { kind: "poke"; address: number; bytes: number[] }
  | { kind: "int"; vector: number; regs: Partial<Registers> };

export type Input = Action & { tick: number };

export class Inputs {
  /** Every input so far, in order of their ticks. */
  readonly log: Input[] = [];
  readonly typist: Typist;
  /** The stamp of the first input that has not entered, or Infinity. */
  nextTick = Infinity;
  /** What the last `in` or `int` gave. */
  result: number | Registers | Error | undefined;
  private entered = 0;
  private readonly hardware: Hardware;
  private readonly processor: Processor;

  constructor(hardware: Hardware, processor: Processor) {
    this.hardware = hardware;
    this.processor = processor;
    this.typist = new Typist(hardware, processor);
  }

  /** The tick for a new input: `tick`, or that of the last input if it is later, so that inputs stay in order. */
  stamp(tick: number): number {
    return Math.max(tick, this.log.at(-1)?.tick ?? 0);
  }

  add(input: Input): void {
    this.log.push(input);
    this.nextTick = this.log[this.entered].tick;
  }

  /** Forgets the inputs stamped after `tick`, which must not have entered. */
  dropAfter(tick: number): void {
    while (this.log.length > this.entered && this.log[this.log.length - 1].tick > tick) this.log.pop();
    this.nextTick = this.log[this.entered]?.tick ?? Infinity;
  }

  /** What would let go of every key and button that the inputs so far leave held. */
  releases(): Action[] {
    const held = new Map<string, Action>();
    for (const input of this.log) {
      if (input.kind === "down") held.set(`key ${input.key}`, { kind: "up", key: input.key });
      if (input.kind === "up") held.delete(`key ${input.key}`);
      if (input.kind === "press")
        held.set(`button ${input.button}`, { kind: "release", button: input.button });
      if (input.kind === "release") held.delete(`button ${input.button}`);
    }
    return [...held.values()];
  }

  enterNext(): void {
    const input = this.log[this.entered++];
    this.nextTick = this.log[this.entered]?.tick ?? Infinity;
    const { processor } = this;
    const { x, y, buttons } = this.hardware.devices.mouse.latest();
    switch (input.kind) {
      case "down":
      case "up":
        processor.signal(input.kind === "down" ? BusEvent.KEY_DOWN : BusEvent.KEY_UP, input.key);
        break;
      case "scan":
        for (const byte of input.bytes) processor.signal(BusEvent.KEY_BYTE, byte);
        break;
      case "type":
        this.typist.add(parseScript(input.text));
        break;
      case "move":
        processor.signal(BusEvent.MOUSE, input.x, input.y, buttons);
        break;
      case "press":
        processor.signal(BusEvent.MOUSE, x, y, buttons | (1 << input.button));
        break;
      case "release":
        processor.signal(BusEvent.MOUSE, x, y, buttons & ~(1 << input.button));
        break;
      default:
        this.enterFromMonitor(input);
    }
  }

  private enterFromMonitor(input: Input): void {
    const { io } = this.processor;
    this.result = undefined;
    io.enter("monitor", [input.kind]);
    try {
      if (input.kind === "in") this.result = io.inb(input.port);
      if (input.kind === "out") io.outb(input.port, input.value);
      if (input.kind === "int") this.result = io.int(input.vector, input.regs);
      if (input.kind === "poke")
        for (const [i, byte] of input.bytes.entries()) io.poke(input.address + i, byte);
    } catch (thrown) {
      // A service that would have to wait is the user's mistake, and no reason to crash the program.
      if (!(thrown instanceof Error)) throw thrown;
      this.result = thrown;
    } finally {
      io.leave();
    }
  }
}
