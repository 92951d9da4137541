/** Moves virtual time on: enters inputs, serves interrupts and resumes the program, each at its tick. */

import { BusEvent } from "./events.ts";
import type { Hardware } from "./hardware.ts";
import { HASH_START, hashText } from "./hash.ts";
import type { Inputs } from "./input/inputs.ts";
import type { Exit, Io, Program, Wait } from "./io.ts";
import { clearRegisters, idleTicks, type Processor, ProgramExit } from "./processor.ts";
import { shortcuts } from "./shortcut.ts";
import { Irq, Memory } from "./wiring.ts";

export type Status = "running" | "waiting" | "exited" | "crashed";

const { KEY_HEAD } = Memory;

export class Runner {
  exit: Exit | undefined;
  error: Error | undefined;
  /** A digest of the ticks at which the program took keys, for a recording's check. */
  keysTaken = HASH_START;
  /** The tick of the current turn: all the work that begins at one tick. A slice does every turn begun by its end. */
  turn = -1;
  /** The turn in which the program exited or crashed. */
  lastTurn = Infinity;
  private readonly hardware: Hardware;
  private readonly processor: Processor;
  private readonly inputs: Inputs;
  private readonly cleanUp: () => void;
  /** Undefined on an idle machine, and once the program has ended. */
  private task: Iterator<Wait, unknown> | undefined;
  private wait: Wait = "halt";
  private wakeAt = Infinity;
  /** The end of the slice. */
  private end = 0;
  /** Before this tick nothing is due but the program, unless it touches a card. */
  private quietUntil = 0;
  /** The head of the BIOS's ring of keys and the count of port 60h's rereads, when the program was resumed. */
  private head = 0;
  private rereads = 0;

  constructor(hardware: Hardware, processor: Processor, inputs: Inputs, cleanUp: () => void) {
    this.hardware = hardware;
    this.processor = processor;
    this.inputs = inputs;
    this.cleanUp = cleanUp;
    processor.onExit = (exit) => this.finish(new ProgramExit(exit));
  }

  start(program: Program): void {
    // The program is called at the first step, so that whatever it throws is a crash.
    const next = (): IteratorResult<Wait, unknown> => {
      this.task = launch(program, this.processor.io);
      return this.task.next();
    };
    this.task = { next };
    this.wakeAt = 0;
    if (!program.source) return;
    const { processor } = this;
    shortcuts.set(processor.io, {
      ram: this.hardware.ram,
      isListenedTo: () => processor.listener !== undefined && !processor.listener.ignoresRam,
      isFollowed: () => processor.observer !== undefined,
      skip: (ticks) => this.skip(ticks),
    });
  }

  get status(): Status {
    if (this.error) return "crashed";
    if (this.exit) return "exited";
    return this.wait === "key" ? "waiting" : "running";
  }

  /**
   * Does everything that is due by `end`. The clock stops there, unless the guest overshot it.
   * With `untilIdle` it stops as soon as nothing more can happen without input, and returns true.
   */
  runTo(end: number, untilIdle = false): boolean {
    const { processor } = this;
    if (processor.inGuest) throw new Error("a machine cannot be run from inside its own program");
    processor.inGuest = true;
    this.end = end;
    processor.resetLimits();
    try {
      for (;;) {
        try {
          return this.loop(end, untilIdle);
        } catch (thrown) {
          this.finish(thrown);
        }
      }
    } finally {
      processor.inGuest = false;
    }
  }

  private loop(end: number, untilIdle: boolean): boolean {
    const { clock } = this.hardware;
    const { pit, pic, keyboard } = this.hardware.devices;
    const { inputs, processor } = this;
    while (clock.now <= end) {
      const { now } = clock;
      if (now !== this.turn) processor.resetLimits();
      this.turn = now;
      pit.catchUp();
      if (now >= inputs.nextTick) inputs.enterNext();
      else if (keyboard.nextByte() !== undefined) processor.signal(BusEvent.KEY_DELIVER, keyboard.nextByte());
      else if (pic.pending() >= 0 && (processor.interruptFlag || typeof this.wait === "string")) this.serve();
      else if (now >= keyboard.state.nextRepeat)
        processor.signal(BusEvent.KEY_REPEAT, keyboard.state.repeating);
      else if (inputs.typist.busy && inputs.typist.step()) continue;
      else if (now >= this.wakeAt) this.resume();
      else if (untilIdle && this.isIdle()) return true;
      else if (now === end) break;
      else clock.now = Math.min(this.nextEvent(), end);
    }
    return false;
  }

  /**
   * Lets ticks pass without suspending the program, if `loop` would do nothing else meanwhile. Says whether
   * it did.
   */
  private skip(ticks: number): boolean {
    const { hardware } = this;
    const wakeAt = hardware.clock.now + (ticks || 1);
    if (hardware.cardsTouched) this.lookAhead();
    if (wakeAt >= this.quietUntil || hardware.ram[KEY_HEAD] !== this.head) return false;
    this.turn = hardware.clock.now = wakeAt;
    this.processor.resetLimits();
    return true;
  }

  private lookAhead(): void {
    const { inputs, hardware } = this;
    const { pit, pic, keyboard } = hardware.devices;
    const isBusy =
      keyboard.nextByte() !== undefined ||
      pic.pending() >= 0 ||
      inputs.typist.busy ||
      keyboard.rereads !== this.rereads;
    this.quietUntil = isBusy
      ? 0
      : Math.min(this.end + 1, pit.state.nextInterrupt, inputs.nextTick, keyboard.state.nextRepeat);
    hardware.cardsTouched = false;
  }

  private isIdle(): boolean {
    if (this.exit || this.error) return true;
    const blocked = this.wait === "key" || this.task === undefined;
    return blocked && this.inputs.nextTick === Infinity && !this.inputs.typist.busy;
  }

  private nextEvent(): number {
    const { pit, pic, keyboard } = this.hardware.devices;
    const { inputs } = this;
    // While the last request is still waiting, further edges of the timer change nothing.
    const timer = pic.state.irr & (1 << Irq.TIMER) ? Infinity : pit.state.nextInterrupt;
    return Math.min(this.wakeAt, timer, inputs.nextTick, inputs.typist.resumeAt, keyboard.state.nextRepeat);
  }

  private serve(): void {
    const { clock } = this.hardware;
    const { pic, keyboard } = this.hardware.devices;
    const { rereads } = keyboard;
    const line = pic.pending();
    this.processor.signal(BusEvent.ACKNOWLEDGE, line);
    if (this.task && typeof this.wait === "string") this.wakeAt = clock.now;
    this.processor.interrupt(pic.state.vectorBase + line, clearRegisters(), true);
    if (line !== Irq.KEYBOARD && keyboard.rereads !== rereads) this.inputs.typist.portWatched();
    this.processor.checkWaits();
  }

  private resume(): void {
    if (!this.task) return;
    const { clock, ram, devices } = this.hardware;
    this.rereads = devices.keyboard.rereads;
    this.head = ram[KEY_HEAD];
    this.hardware.cardsTouched = true; // so that `skip` looks ahead again
    let result: IteratorResult<Wait, unknown>;
    try {
      result = this.task.next();
    } finally {
      // Hash the tick at which the program was resumed, and not that of the read, which drawing could shift.
      if (ram[KEY_HEAD] !== this.head) this.keysTaken = hashText(this.keysTaken, `${this.turn},`);
    }
    if (devices.keyboard.rereads !== this.rereads) this.inputs.typist.portWatched();
    const ticks = result.done ? 0 : idleTicks(result.value);
    this.processor.checkWaits();
    if (result.done) throw new ProgramExit((result.value ?? 0) as number | Exit);
    this.wait = result.value;
    this.wakeAt = clock.now + ticks;
  }

  /** The program has ended or crashed. The machine goes on idling, with the last screen. */
  private finish(cause: unknown): void {
    // A forgotten wait came first, and is the likely cause of whatever followed it.
    const thrown = this.processor.takeForgottenWait() ?? cause;
    if (!this.exit && !this.error) {
      this.lastTurn = this.turn;
      if (thrown instanceof ProgramExit) this.exit = toExit(thrown.exit);
      else this.error = thrown instanceof Error ? thrown : new Error(String(thrown));
    }
    this.task = undefined;
    this.wait = "halt";
    this.wakeAt = Infinity;
    this.processor.resetLimits();
    this.cleanUp();
  }
}

function launch(program: Program, io: Io): Iterator<Wait, unknown> {
  const task = program(io);
  if (typeof task?.[Symbol.iterator] !== "function") {
    // An async function's promise is dropped here, and its rejection must not end the host.
    Promise.resolve(task).catch(() => {});
    throw new TypeError("a program must be a generator function: write function* name(io) { ... }");
  }
  return task[Symbol.iterator]();
}

function toExit(exit: number | Exit): Exit {
  if (typeof exit === "number") return { code: exit };
  return typeof exit?.code === "number" ? { ...exit } : { code: 0 };
}
