/** The debugger apart from any view: a cursor on a run, the ways to move it, and the run's branches. */

import type { ValueNode } from "../../compiler/index.ts";
import {
  type Action,
  type Machine,
  partOf,
  type Registers,
  runTo,
  TICKS_PER_SECOND,
  type Work,
} from "../../machine/index.ts";
import { locatePixel, type PixelLocation } from "../../vga/index.ts";
import { type Breakpoint, Breakpoints } from "./breakpoints.ts";
import { type FrameTrace, traceFrame } from "./frame-trace.ts";
import { type Change, lastChange } from "./last-change.ts";
import { PixelHistory } from "./pixel-history.ts";
import { stepWatch, type Unit } from "./steps.ts";
import { Mark } from "./time/chunk.ts";
import { compare, endOfTick, type Position, START } from "./time/position.ts";
import { Reader, type Watch } from "./time/reader.ts";
import { type Limits, limitsFor, Timeline } from "./time/timeline.ts";
import { UserError } from "./user-error.ts";

/** Why the cursor stopped short of where it was sent: a breakpoint, or there was nowhere further to go. */
export type Stop = Breakpoint | "start" | "idle" | "limit" | undefined;

export interface Branch {
  id: number;
  machine: Machine;
  /** The frame at which it left another branch. */
  fromFrame: number;
  /** Its length, when it was last the live one. */
  frames: number;
}

/** A step gives up after a minute, or a quarter of a second if the program has ended or waits for a key. */
const STEP_LIMIT = 60 * TICKS_PER_SECOND;
const IDLE_LIMIT = TICKS_PER_SECOND / 4;
/** The release of a click is stamped ahead of time, but never further than this. */
const LONGEST_CLICK = TICKS_PER_SECOND / 20;

export class Session {
  /** Read its hardware and its position freely; move it only through the session. */
  readonly cursor: Reader;
  readonly breakpoints: Breakpoints;
  branches: Branch[];
  timeline: Timeline;
  /** Told whenever another machine becomes the live one. */
  onMachine: (machine: Machine) => void = () => {};
  /** For looking elsewhere while the cursor stays. */
  private readonly scout: Reader;
  private readonly limits: Limits;
  private history: PixelHistory | undefined = undefined;

  constructor(machine: Machine, limits: Partial<Limits> = {}) {
    this.limits = { ...limitsFor(machine), ...limits };
    this.timeline = new Timeline(machine, this.limits);
    this.cursor = new Reader(machine.newHardware());
    this.scout = new Reader(machine.newHardware());
    this.breakpoints = new Breakpoints(() => this.machine);
    this.branches = [{ id: 1, machine, fromFrame: 0, frames: 0 }];
    // The head is the newest point of the run. It is always in the log, so one step finishes this seek.
    this.seek(this.timeline.head).next();
  }

  get machine(): Machine {
    return this.timeline.machine;
  }

  get frame(): number {
    return this.frameAt(this.cursor.position);
  }

  get atHead(): boolean {
    return compare(this.cursor.position, this.timeline.head) >= 0;
  }

  /**
   * Whether the cursor is behind the live machine. That machine always finishes the frame in which the cursor
   * stops, so being behind within that frame does not count, unless an input lies in between.
   */
  get inPast(): boolean {
    const { tick } = this.cursor;
    const head = this.timeline.head.tick;
    const lastInput = this.machine.inputs.log.findLast((input) => input.tick <= head);
    return this.frame < this.frameAt(this.timeline.head) || (lastInput?.tick ?? -1) > tick;
  }

  /** The program has exited or crashed, by the head of the run. */
  get ended(): boolean {
    const { status } = this.machine;
    return status === "exited" || status === "crashed";
  }

  /** The program has ended, or waits for a key and none is on its way. */
  get idle(): boolean {
    const { status, inputs, program } = this.machine;
    if (this.ended) return true;
    return (status === "waiting" || !program) && inputs.nextTick === Infinity && !inputs.typist.busy;
  }

  frameAt({ tick }: Position): number {
    return this.timeline.frames.frameAt(tick);
  }

  endOfFrame(frame: number): Position {
    return endOfTick(this.timeline.frames.endOf(frame));
  }

  /** In frames. */
  lengthOf(branch: Branch): number {
    return branch.machine === this.machine ? this.frameAt(this.timeline.head) : branch.frames;
  }

  /** Learns the past of a machine that has already run. Do it first. False if the run does not repeat. */
  *open(): Work<boolean> {
    const repeats = yield* this.timeline.catchUp();
    yield* this.seek(this.timeline.head);
    return repeats;
  }

  /** Stops observing, and gives back the live machine. */
  close(): Machine {
    this.machine.observe(undefined);
    return this.machine;
  }

  /** Goes to any point up to the head. Breakpoints do not apply. */
  seek(position: Position): Work {
    return this.timeline.seek(this.cursor, position);
  }

  /** Steps back if `count` is negative. Forward it follows the run as it was, then runs the machine on. */
  *step(unit: Unit, count: number): Work<Stop> {
    const { cursor } = this;
    if (count === 0) return undefined;
    if (unit === "frame") {
      const inside = compare(cursor.position, this.endOfFrame(this.frame)) < 0;
      const frame = this.frame + count - (inside && count > 0 ? 1 : 0);
      if (count > 0) return yield* this.forward(() => this.endOfFrame(frame));
      yield* this.seek(this.endOfFrame(frame));
      return frame < 0 ? "start" : undefined;
    }
    // Step lines one at a time, since each step may end in another function than the last.
    const [times, each] = unit === "line" || unit === "out" ? [Math.abs(count), 1] : [1, Math.abs(count)];
    for (let time = 0; time < times; time++) {
      const ends = stepWatch(unit, cursor);
      const stop = yield* count > 0 ? this.stepForward(ends, each) : this.stepBack(ends, each);
      if (stop) return stop;
      if (time + 1 < times) yield time / times;
    }
    return undefined;
  }

  /** Goes forward to a tick, or until a breakpoint is hit, `isDone` says so at the head or `ends` does. */
  runTo(tick: number, isDone?: () => boolean, ends?: Watch): Work<Stop> {
    return this.forward(() => endOfTick(tick), ends, isDone);
  }

  /** Goes back to the last point at which a breakpoint would have stopped the run. */
  *runBack(): Work<Stop> {
    const origin = this.cursor.position;
    let hit: Breakpoint | undefined;
    const watch = this.breakpoints.watch((breakpoint) => {
      if (compare(this.scout.position, origin) < 0) hit = breakpoint;
    });
    let found = watch && (yield* this.timeline.findBack(this.scout, origin, watch, 1));
    for (const { breakpoint, frame } of this.breakpoints.frames()) {
      const end = this.endOfFrame(frame);
      if (compare(end, origin) < 0 && compare(end, found ?? START) >= 0) [hit, found] = [breakpoint, end];
    }
    yield* this.seek(found ?? START);
    return hit ?? "start";
  }

  /** Goes to the first statement of `main`. Breakpoints do not apply. */
  *goToMain(): Work<Stop> {
    yield* this.seek(START);
    const inMain: Watch = ({ kind }, { source }) => kind === Mark.LINE && source?.functionName === "main";
    const limit = (): Position => endOfTick(Math.max(STEP_LIMIT, this.timeline.head.tick));
    return yield* this.forward(limit, inMain, () => this.idle, false);
  }

  /** Goes to the start of a statement that has run: the one after `index` others that started in its tick. */
  *goToStatement(tick: number, index: number): Work {
    const isEarlier: Watch = ({ kind }, { hardware }) => kind === Mark.LINE && hardware.clock.now < tick;
    yield* this.seek((yield* this.timeline.findBack(this.scout, endOfTick(tick), isEarlier, 1)) ?? START);
    let left = index;
    yield* this.timeline.play(this.cursor, endOfTick(tick), ({ kind }) => kind === Mark.LINE && left-- === 0);
  }

  /** Goes back to the statement that last changed a value of the cursor's. It stays if none did. */
  *goToLastChange(node: ValueNode): Work<Change | undefined> {
    const change = yield* lastChange(this.timeline, this.scout, this.cursor.position, node);
    if (change) yield* this.seek(change.position);
    return change;
  }

  /** Makes ready to run on from the cursor: from the past, that is a new branch without the later inputs. */
  *goOn(): Work {
    if (this.inPast) yield* this.branch();
  }

  /** Gives the machine an input at the cursor, on a new branch if that is in the past. */
  *send(action: Action): Work {
    if (this.cursor.position.tick < this.timeline.head.tick) yield* this.branch();
    const { machine, timeline } = this;
    const soon = timeline.head.tick + LONGEST_CLICK;
    // Inputs that lie further ahead are those of a recording being watched. The user's input replaces them.
    if ((machine.inputs.log.at(-1)?.tick ?? 0) > soon) {
      timeline.dropInputsAfter(timeline.head.tick);
      machine.releaseHeld();
    }
    machine.send(action);
  }

  /** Sends an input from the monitor and runs until it has entered. Gives what an `in` or an `int` gave. */
  *perform(action: Action): Work<number | Registers | Error | undefined> {
    const refusal = yield* this.refusalOf(action);
    if (refusal) return refusal;
    yield* this.send(action);
    const { inputs } = this.machine;
    while (inputs.nextTick !== Infinity)
      this.timeline.extendTo(Math.max(inputs.nextTick, this.machine.ticks));
    yield* this.seek(this.timeline.head);
    return inputs.result;
  }

  /** Makes another branch the live one, with the cursor at its end. */
  *switchTo({ machine }: Branch): Work {
    if (machine === this.machine) return;
    this.timeline.forget();
    const timeline = new Timeline(machine, this.limits);
    yield* timeline.catchUp();
    this.adopt(timeline);
    yield* this.seek(timeline.head);
  }

  /** Where a pixel of the cursor's picture is kept. */
  locate(x: number, y: number): PixelLocation {
    const { vga } = this.cursor.hardware;
    const location = locatePixel(vga.state, x, y);
    if (location) return location;
    const { width, height } = vga.size();
    throw new UserError(
      `${x}, ${y} is off the screen, which is ${width} by ${height}`,
      `${x}, ${y} 在 ${width}×${height} 的屏幕之外`,
    );
  }

  /** The writes to a pixel over the whole run, before and after the cursor. */
  *pixelHistory(location: PixelLocation): Work<PixelHistory> {
    const known = this.history?.location;
    const isSame =
      known?.offset === location.offset && known.mask === location.mask && known.planes === location.planes;
    if (!this.history || !isSame) this.history = new PixelHistory(this.timeline, location);
    const { history } = this;
    yield* history.update();
    return history;
  }

  /** The frame that the cursor is in, or at the end of. */
  trace(): Work<FrameTrace> {
    return traceFrame(this.timeline, this.scout, this.cursor.position);
  }

  private *stepForward(ends: Watch, count: number): Work<Stop> {
    let left = count;
    let since = this.cursor.position.tick;
    const watch: Watch = (event, reader) => {
      if (!ends(event, reader)) return false;
      since = reader.position.tick;
      return --left === 0;
    };
    const isIdle = (): boolean => this.idle && this.timeline.head.tick - since > IDLE_LIMIT;
    const limit = (): Position => endOfTick(Math.max(since + STEP_LIMIT, this.timeline.head.tick));
    const stop = yield* this.forward(limit, watch, isIdle);
    return stop ?? (left > 0 ? "limit" : undefined);
  }

  private *stepBack(ends: Watch, count: number): Work<Stop> {
    const found = yield* this.timeline.findBack(this.scout, this.cursor.position, ends, count);
    yield* this.seek(found ?? START);
    return found ? undefined : "start";
  }

  /** The goal is asked for again and again, since the end of a frame moves when the frame rate changes. */
  private *forward(goal: () => Position, ends?: Watch, isDone?: () => boolean, mayBreak = true): Work<Stop> {
    const { cursor, timeline } = this;
    const from = cursor.position;
    let hit: Breakpoint | undefined;
    const onHit = (breakpoint: Breakpoint): void => {
      hit = breakpoint;
    };
    const breaks = mayBreak ? this.breakpoints.watch(onHit) : undefined;
    const both: Watch = (event, reader) =>
      Number(breaks?.(event, reader)) + Number(ends?.(event, reader)) > 0;
    const watch = breaks && ends ? both : (breaks ?? ends);
    const nextFrame = this.breakpoints
      .frames()
      .find(({ frame }) => mayBreak && compare(this.endOfFrame(frame), from) > 0);
    const isFrameFirst = (): boolean =>
      nextFrame !== undefined && compare(this.endOfFrame(nextFrame.frame), goal()) <= 0;
    const limit = (): Position => (nextFrame && isFrameFirst() ? this.endOfFrame(nextFrame.frame) : goal());
    const share = (): number => (cursor.tick - from.tick) / (limit().tick - from.tick + 1);
    let stopped = false;
    while (!stopped && compare(cursor.position, limit()) < 0) {
      const { atHead } = this;
      if (atHead) {
        if (isDone?.()) return "idle";
        timeline.extendTo(Math.min(limit().tick, timeline.nextFrameEnd(timeline.head.tick)));
      }
      const play = timeline.play(cursor, limit(), watch);
      stopped = yield* atHead ? partOf(share(), play) : play;
      if (!stopped && compare(cursor.position, limit()) < 0) yield share();
    }
    if (!stopped && isFrameFirst()) hit = nextFrame?.breakpoint;
    if (hit) hit.hits++;
    return hit;
  }

  /** Only an interrupt can be refused. From the past it is tried on a copy first, so that a refusal is no branch. */
  private *refusalOf(action: Action): Work<Error | undefined> {
    const { tick } = this.cursor.position;
    if (action.kind !== "int" || tick >= this.timeline.head.tick) return undefined;
    const copy = this.machine.again();
    copy.inputs.dropAfter(tick);
    yield* runTo(copy, tick, this.limits.sliceTicks);
    const result = copy.perform(action);
    return result instanceof Error ? result : undefined;
  }

  private *branch(): Work {
    const { position } = this.cursor;
    const fromFrame = this.frame;
    const timeline = yield* this.timeline.branchAt(position.tick, this.scout);
    const { machine } = timeline;
    // The inputs that would have released held keys and buttons were dropped with all the later ones.
    machine.releaseHeld();
    const { branches } = this;
    if (this.inPast || this.machine.inputs.log.some(({ tick }) => tick > position.tick)) {
      const id = Math.max(...branches.map((branch) => branch.id)) + 1;
      this.branches = [...branches, { id, machine, fromFrame, frames: fromFrame }];
    } else {
      // Only the rest of a frame is given up, so this is still the same branch.
      for (const branch of branches) if (branch.machine === this.machine) branch.machine = machine;
    }
    this.adopt(timeline);
    yield* this.seek(position);
  }

  private adopt(timeline: Timeline): void {
    const left = this.branches.find(({ machine }) => machine === this.machine);
    if (left) left.frames = this.frameAt(this.timeline.head);
    this.machine.observe(undefined);
    this.timeline = timeline;
    this.history = undefined;
    this.onMachine(timeline.machine);
  }
}
