/** The student's program, as a lesson's check runs and examines it. */

import type { Machine, Picture, Screen } from "../../../machine/index.ts";
import { VGA_REGISTERS } from "../../../tools/debug/index.ts";
import { Log, msOf } from "./log.ts";

/** It gives "pass", or the key of a hint in the lesson's Markdown. */
export type Check = (pc: Trial) => Promise<string>;

/** What can go wrong in any lesson. The page has words for these, and a lesson may have better ones. */
export const COMMON_HINTS = ["compile", "crash", "endless", "ended", "no-picture"] as const;
export type CommonHint = (typeof COMMON_HINTS)[number];

/** Ends a check at once. */
export class Halt {
  readonly hint: CommonHint;

  constructor(hint: CommonHint) {
    this.hint = hint;
  }
}

/** Both corners belong to it, as with `bar`. */
export type Box = [left: number, top: number, right: number, bottom: number];

export interface Tone {
  hz: number;
  /** When it began, and how long it has lasted. */
  ms: number;
  lasts: number;
}

export interface TrialHost {
  boot(date?: string): Machine;
  /** Called between slices of the run, so that the page can go on. */
  breathe(): Promise<unknown> | undefined;
}

/** What the speaker does between two writes that set it up is not heard. */
const SHORTEST_TONE_MS = 0.1;
const SLICE_MS = 10;
const PATIENCE_MS = 10_000;
/** Time for a program to act on its last key. */
const MOMENT_MS = 100;

export class Trial {
  /** For whatever the helpers do not cover, such as `machine.mouse` or `machine.keyboard.down`. */
  readonly machine: Machine;
  private readonly host: TrialHost;
  private readonly sounds: { hz: number; ms: number }[] = [];
  /** The screen, while the machine stands still. */
  private seen: Screen | undefined;

  constructor(host: TrialHost, date?: string) {
    this.host = host;
    this.machine = host.boot(date);
    this.machine.hardware.onSound = ({ hz }, tick) => {
      if (hz !== (this.sounds.at(-1)?.hz ?? 0)) this.sounds.push({ hz, ms: msOf(tick) });
    };
  }

  /** The same program, just booted. Another date gives `randomize` another seed. */
  again(date?: string): Trial {
    return new Trial(this.host, date);
  }

  /** Virtual time since the boot. */
  get ms(): number {
    return msOf(this.machine.ticks);
  }

  get ended(): boolean {
    return this.machine.status === "exited";
  }

  /** Runs until the program waits for a key or ends. One that does neither gets the hint "endless". */
  async settle(maxMs = PATIENCE_MS): Promise<void> {
    for (let left = maxMs; left > 0; left -= SLICE_MS)
      if (await this.slice(() => this.machine.runMsOrUntilIdle(SLICE_MS))) return;
    // `while (!kbhit());` waits for a key too, though the machine is never idle.
    const { calls } = this.record();
    await this.wait(MOMENT_MS);
    if (!calls.some(({ name }) => name === "kbhit" || name === "bioskey")) throw new Halt("endless");
  }

  async wait(ms: number): Promise<void> {
    for (let left = ms; left > 0; left -= SLICE_MS)
      await this.slice(() => this.machine.runMs(Math.min(left, SLICE_MS)));
  }

  async frames(count: number): Promise<void> {
    for (let left = count; left > 0; left--) await this.slice(() => this.machine.runFrames(1));
  }

  /** Runs a frame at a time, and says whether `isSo` came true in time. */
  async until(isSo: () => boolean, maxMs = PATIENCE_MS): Promise<boolean> {
    for (const end = this.ms + maxMs; !isSo(); await this.frames(1)) if (this.ms >= end) return false;
    return true;
  }

  /** Types as `keyboard.type` does, and runs until the keys are in, and `thenMs` more. Says whether they all went in. */
  async type(keys: string, thenMs = MOMENT_MS): Promise<boolean> {
    const { keyboard, inputs } = this.machine;
    keyboard.type(keys);
    const isTyped = (): boolean => inputs.nextTick === Infinity && !inputs.typist.busy;
    await this.until(() => isTyped() || this.ended, 3 * PATIENCE_MS);
    await this.wait(thenMs);
    return isTyped();
  }

  /** Starts a new log, which grows as the program runs. The one before it stops. */
  record(): Log {
    const log = new Log(this.machine);
    this.machine.observe(log);
    return log;
  }

  /** Every tone since the boot. */
  get tones(): Tone[] {
    const { sounds } = this;
    return sounds
      .map(({ hz, ms }, i) => ({ hz, ms, lasts: (sounds[i + 1]?.ms ?? this.ms) - ms }))
      .filter(({ hz, lasts }) => hz > 0 && lasts >= SHORTEST_TONE_MS);
  }

  /** The picture now. A text screen gets the hint "ended" or "no-picture". */
  screen(): Screen {
    if (this.text().length > 0) throw new Halt(this.ended ? "ended" : "no-picture");
    this.seen ??= this.machine.screen();
    return this.seen;
  }

  /** A pixel's colour number, before the palette. */
  pixel(x: number, y: number): number {
    const { indices, width } = this.screen();
    return indices[y * width + x];
  }

  /** What a pixel looks like, as 0xRRGGBB. Give `lastFrame()` to see changes that were made within a frame. */
  rgb(x: number, y: number, { rgba, width }: Picture = this.screen()): number {
    const at = (y * width + x) * 4;
    return (rgba[at] << 16) | (rgba[at + 1] << 8) | rgba[at + 2];
  }

  lastFrame(): Picture {
    return this.machine.lastFrame();
  }

  /** The colour numbers in a box, or on the whole screen, in rising order. */
  colours(box?: Box): number[] {
    const found = new Set<number>();
    this.visit(box, (colour) => found.add(colour));
    return [...found].sort((a, b) => a - b);
  }

  count(colour: number, box?: Box): number {
    let count = 0;
    this.visit(box, (other) => {
      if (other === colour) count++;
    });
    return count;
  }

  /** The smallest box around the pixels of a colour. */
  bounds(colour: number, box?: Box): Box | undefined {
    let found: Box | undefined;
    this.visit(box, (other, x, y) => {
      if (other !== colour) return;
      found ??= [x, y, x, y];
      found[0] = Math.min(found[0], x);
      found[2] = Math.max(found[2], x);
      found[3] = y;
    });
    return found;
  }

  /** The rows of a text screen. There are none in a graphics mode. */
  text(): string[] {
    return this.machine.text();
  }

  /** A register of the VGA, by its name in the debugger. */
  register(name: string): number {
    const register = VGA_REGISTERS.find((known) => known.name === name);
    if (!register) throw new Error(`the debugger has no register called "${name}"`);
    return register.value(this.machine.hardware.vga.state);
  }

  /** A byte of memory. Looking loads no latch. */
  peek(address: number): number {
    return this.machine.hardware.inspect(address);
  }

  private visit(box: Box | undefined, see: (colour: number, x: number, y: number) => unknown): void {
    const { indices, width, height } = this.screen();
    const [left, top, right, bottom] = box ?? [0, 0, width - 1, height - 1];
    for (let y = top; y <= bottom; y++) for (let x = left; x <= right; x++) see(indices[y * width + x], x, y);
  }

  private async slice<Result>(run: () => Result): Promise<Result> {
    await this.host.breathe();
    this.seen = undefined;
    const result = run();
    if (this.machine.status === "crashed") throw new Halt("crash");
    return result;
  }
}
