/** A whole computer. The host runs it a slice of time at a time, and the slices' lengths never change the run. */

import type { Files } from "./devices/drive.ts";
import type { Observer } from "./events.ts";
import { Hardware } from "./hardware.ts";
import { createKeyboard, createMouse } from "./input/controls.ts";
import { type Action, Inputs } from "./input/inputs.ts";
import { type Exit, type Io, type Program, type Registers, TICKS_PER_SECOND } from "./io.ts";
import { LastPicture } from "./last-picture.ts";
import { type BootOptions, isRecord, type Settings, settingsFrom } from "./options.ts";
import type { Pc, PcKeyboard, PcMouse, Picture, Screen } from "./pc.ts";
import { Processor } from "./processor.ts";
import type { Recording } from "./recording/format.ts";
import { record } from "./recording/record.ts";
import { MACHINE_REVISION } from "./revisions.ts";
import { Runner, type Status } from "./runner.ts";
import { screenText } from "./screen-text.ts";

export interface Firmware {
  /** The font card's built-in characters. */
  font(): Uint8Array;
  /**
   * The power-on self-test, which installs the services of a revision of the machine.
   * It returns what is to be done when the program ends.
   */
  post(io: Io, revision: number): () => void;
}

const COUNTRY = { en: 1, zh: 86 } as const;
/** Sixty slices of 1000/60 ms must end on the same tick as one of 1000 ms. */
const ROUNDING = 1e-6;
const DEFAULT_MAX_MS = 60_000;

export class Machine implements Pc {
  /** Which cards it has, and how they and the firmware behave. A replay has that of its recording. */
  readonly revision: number;
  readonly hardware: Hardware;
  readonly program: Program | undefined;
  readonly settings: Settings;
  readonly firmware: Firmware;
  readonly inputs: Inputs;
  readonly io: Io;
  readonly lastPicture: LastPicture;
  readonly keyboard: PcKeyboard = createKeyboard((action) => this.send(action));
  readonly mouse: PcMouse = createMouse((action, delay) => this.send(action, delay));
  readonly vga = { plane: (plane: number): Uint8Array => this.hardware.vga.plane(planeNumber(plane)) };
  /** The tick that it has been run to, or -1 before the first slice. The program may have taken the clock past it. */
  reached = -1;
  /** The part of a tick that the last slice was meant to take beyond `reached`. */
  private fraction = 0;
  /** The raster position at which the last slice was meant to end, if it was counted in frames. */
  private framePosition: number | undefined = 0;
  private clockAfterSlice = 0;
  private readonly processor: Processor;
  private readonly runner: Runner;

  constructor(firmware: Firmware, program?: Program, options: BootOptions = {}, revision = MACHINE_REVISION) {
    if (program !== undefined && typeof program !== "function") {
      throw new TypeError("the program must be a generator function, or undefined for an idle machine");
    }
    this.firmware = firmware;
    this.program = program;
    this.revision = revision;
    this.settings = settingsFrom(options, revision);
    this.hardware = this.newHardware();
    this.processor = new Processor(this.hardware);
    this.io = this.processor.io;
    this.inputs = new Inputs(this.hardware, this.processor);
    this.hardware.romWritable = true;
    const cleanUp = this.processor.timeless(() => firmware.post(this.io, revision));
    this.hardware.romWritable = false;
    this.lastPicture = new LastPicture(this.hardware);
    if (program?.source) this.hardware.onModeChange = () => this.lastPicture.beforeModeChange();
    this.runner = new Runner(this.hardware, this.processor, this.inputs, cleanUp);
    if (program) this.runner.start(program);
  }

  /** Hardware like this machine's, as it comes from the factory: somewhere to restore a saved state. */
  newHardware(): Hardware {
    const { seconds, language, files, font } = this.settings;
    const fonts = font ? [this.firmware.font(), font] : [this.firmware.font()];
    return new Hardware({ revision: this.revision, seconds, country: COUNTRY[language], files, fonts });
  }

  /** The same revision, program and options, just booted, with this machine's inputs waiting at their ticks. */
  again(program = this.program): Machine {
    const { date, language, files, font } = this.settings;
    const machine = new Machine(this.firmware, program, { date, language, files, font }, this.revision);
    for (const input of this.inputs.log) machine.inputs.add(input);
    return machine;
  }

  get status(): Status {
    return this.runner.status;
  }

  get exit(): Exit | undefined {
    return this.runner.exit;
  }

  get error(): Error | undefined {
    return this.runner.error;
  }

  get turn(): number {
    return this.runner.turn;
  }

  get lastTurn(): number {
    return this.runner.lastTurn;
  }

  get keysTaken(): number {
    return this.runner.keysTaken;
  }

  get ticks(): number {
    return this.hardware.clock.now;
  }

  get frames(): number {
    // A frame counts from the tick in which it starts.
    return Math.floor(this.hardware.vga.rasterPosition(this.ticks + 1));
  }

  get files(): Files {
    return this.hardware.devices.drive.files;
  }

  screen(): Screen {
    return this.hardware.vga.screen();
  }

  lastFrame(): Picture {
    return this.hardware.vga.lastFrame();
  }

  /** The picture with its copper bars or the like, while a program is making some. */
  effect(): Picture | undefined {
    return this.status === "exited" || this.status === "crashed" ? undefined : this.hardware.vga.effect();
  }

  /** What a C program had drawn, if it has come to rest on a blank screen. */
  wipedPicture(): Screen | undefined {
    const atRest = this.status === "exited" || this.status === "waiting";
    return atRest ? this.lastPicture.insteadOfBlank() : undefined;
  }

  /** Whether an interrupt has been called since boot, as INT 33h has by a program that uses the mouse. */
  hasCalled(vector: number): boolean {
    return this.processor.vectorsTaken[vector] === 1;
  }

  text(): string[] {
    return screenText(this.hardware);
  }

  recording(): Recording {
    return record(this);
  }

  /**
   * Attaches or removes the one observer. Do it between slices. With `marksOnly`, it is told neither of accesses nor
   * of the library's calls that cannot wait, and of compiled C only where it pauses.
   */
  observe(observer: Observer | undefined, marksOnly = false): void {
    this.processor.observe(observer, marksOnly);
  }

  /** Stamps an input one tick after the last slice, or `delay` ticks later still. */
  send(action: Action, delay = 0): void {
    this.followClock();
    this.inputs.add({ ...action, tick: this.inputs.stamp(Math.max(this.reached, 0) + 1) + delay });
  }

  /** Releases the keys and buttons that a recording or a rewind left down, since nobody is holding them now. */
  releaseHeld(): void {
    for (const action of this.inputs.releases()) this.send(action);
  }

  /** Sends an input and runs just until it has entered. Gives what an `in` or an `int` gave. */
  perform(action: Action): number | Registers | Error | undefined {
    this.send(action);
    const { inputs } = this;
    while (inputs.nextTick !== Infinity) this.runToTick(Math.max(inputs.nextTick, this.ticks));
    return inputs.result;
  }

  runFrames(frames: number): void {
    checkLength("runFrames", frames);
    this.followClock();
    const { vga } = this.hardware;
    let position = this.framePosition ?? this.positionAtEnd();
    // A frame at a time, since the program may change the frame rate.
    for (let left = frames; left > 0; left--) {
      position += Math.min(left, 1);
      // A change of rate inside the frame moves its end; catch up if it moved it later.
      for (let pass = 0; pass < 2; pass++) {
        const ticks = vga.tickAtRasterPosition(position) - Math.max(this.reached, 0) - this.fraction;
        if (ticks > ROUNDING) this.advance(ticks, false);
      }
    }
    this.framePosition = position;
  }

  runMs(ms: number): void {
    checkLength("runMs", ms);
    this.followClock();
    this.advance((ms * TICKS_PER_SECOND) / 1000, false);
  }

  runUntilIdle(options?: { maxMs?: number }): void {
    this.runMsOrUntilIdle(maxMsOf("runUntilIdle", options));
  }

  /** `runUntilIdle`, saying whether the machine became idle before the limit. */
  runMsOrUntilIdle(maxMs: number): boolean {
    checkLength("runUntilIdle", maxMs);
    this.followClock();
    return this.advance((maxMs * TICKS_PER_SECOND) / 1000, true);
  }

  /** Does everything that is due by a tick. */
  runToTick(tick: number): void {
    this.followClock();
    if (tick <= this.reached) return;
    this.fraction = 0;
    this.advance(tick - Math.max(this.reached, 0), false);
  }

  /**
   * The raster position at the end of the last slice. A run in frames ends partway through the tick in which a
   * frame starts, and its recording keeps only the whole tick. So if a frame starts during that tick, count
   * from there: otherwise the replay would spend its next `runFrames(1)` on less than it should.
   */
  private positionAtEnd(): number {
    const { vga } = this.hardware;
    return Math.max(
      vga.rasterPosition(this.reached + this.fraction),
      Math.floor(vga.rasterPosition(this.reached + 1)),
    );
  }

  private advance(ticks: number, untilIdle: boolean): boolean {
    const total = this.fraction + ticks;
    const whole = Math.floor(total + ROUNDING);
    const end = Math.max(this.reached, 0) + whole;
    const idle = this.runner.runTo(end, untilIdle);
    this.reached = idle ? this.ticks : end;
    this.fraction = idle ? 0 : total - whole;
    this.framePosition = undefined;
    this.clockAfterSlice = this.ticks;
    return idle;
  }

  /** Port reads through `pc.io` move the clock between slices; the next slice starts from there. */
  private followClock(): void {
    if (this.ticks === this.clockAfterSlice || this.processor.inGuest) return;
    this.reached = this.clockAfterSlice = this.ticks;
    this.fraction = 0;
    this.framePosition = undefined;
  }
}

/** The workings behind a `Pc`, for tools. */
export function machineOf(pc: Pc): Machine {
  if (pc instanceof Machine) return pc;
  throw new TypeError("expected a machine made by boot() or replay()");
}

/** The limit in a call's options. A bare number or a misspelt name must not pass for the default. */
export function maxMsOf(call: string, options: { maxMs?: number } = {}): number {
  if (!isRecord(options) || Object.keys(options).some((name) => name !== "maxMs")) {
    throw new TypeError(`${call}: write the limit like { maxMs: 1000 }`);
  }
  const { maxMs = DEFAULT_MAX_MS } = options;
  checkLength(call, maxMs);
  return maxMs;
}

function checkLength(call: string, length: number): void {
  if (Number.isFinite(length) && length >= 0) return;
  throw new RangeError(`${call}: the length must be a finite number, 0 or more, not ${String(length)}`);
}

function planeNumber(plane: number): number {
  if (plane === (plane & 3)) return plane;
  throw new RangeError(`a plane is 0, 1, 2 or 3, not ${String(plane)}`);
}
