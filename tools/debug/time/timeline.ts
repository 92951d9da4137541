/**
 * One branch of a run. It keeps as much of the log before the live machine as fits, and some more near the
 * point last looked at. Any other part it makes again, by booting afresh and replaying the inputs.
 */

import {
  type Machine,
  partOf,
  runTo,
  ticksFromMs,
  type Work,
  withoutChecks,
} from "../../../machine/index.ts";
import type { Log } from "./chunk.ts";
import { FrameTable } from "./frames.ts";
import { ALL_EVENTS, compare, earlier, endOfTick, justBefore, type Position, START } from "./position.ts";
import type { Reader, Watch } from "./reader.ts";
import { Stills } from "./stills.ts";
import { Tape, type TapeLimits } from "./tape.ts";

export interface Limits extends TapeLimits {
  /** The budget for a stretch that is made again. */
  pastBytes: number;
  /** How much of the run before a point is logged on the way to it. */
  leadTicks: number;
  /** A replay yields after each slice of this length. */
  sliceTicks: number;
}

/** Compiled C makes far more events than a game, so less of it fits in the log. */
export function limitsFor(machine: Machine): Limits {
  const [lead, slice] = machine.program?.source ? [1000, 20] : [30_000, 250];
  const ticks = { leadTicks: ticksFromMs(lead), sliceTicks: ticksFromMs(slice) };
  return { chunkEvents: 100_000, bytes: 128_000_000, pastBytes: 32_000_000, ...ticks };
}

/** The machine at boot again. The findings of a checked run are the live machine's, so a replay need not check. */
function forReplay(machine: Machine): Machine {
  return machine.again(machine.program && withoutChecks.get(machine.program)?.());
}

export class Timeline {
  readonly frames: FrameTable;
  readonly stills: Stills;
  private live: Tape;
  private past: Tape | undefined = undefined;
  private readonly limits: Limits;

  constructor(machine: Machine, limits: Limits, frames = new FrameTable(), stills = new Stills()) {
    this.limits = limits;
    this.frames = frames;
    this.stills = stills;
    this.live = new Tape(machine, this.frames, limits);
    this.live.restart(true);
  }

  get machine(): Machine {
    return this.live.machine;
  }

  get head(): Position {
    return this.live.head;
  }

  /**
   * For a machine that has run unobserved: replays it, so that the log, the calls under way and the line
   * of C are known at its head. It returns false if the replay came to another state.
   */
  *catchUp(): Work<boolean> {
    const { machine } = this;
    if (machine.reached < 0) return true;
    const tape = new Tape(forReplay(machine), this.frames, this.limits);
    yield* this.logRun(tape, machine.reached);
    const replayed = tape.machine;
    const same = replayed.ticks === machine.ticks && replayed.keysTaken === machine.keysTaken;
    const { planes } = machine.hardware.vga.state;
    if (!same || replayed.hardware.vga.state.planes.some((word, i) => word !== planes[i])) return false;
    tape.moveTo(machine);
    this.live = tape;
    return true;
  }

  /** A new timeline that is this one up to a tick, with none of the inputs after it. */
  *branchAt(tick: number, reader: Reader): Work<Timeline> {
    // The log says which calls are under way there, so the replay can go unobserved, at full speed.
    yield* this.seek(reader, endOfTick(tick));
    const { call, statement } = reader;
    const machine = this.machine.again();
    machine.inputs.dropAfter(tick);
    yield* runTo(machine, tick, this.limits.sliceTicks);
    const branch = new Timeline(
      machine,
      this.limits,
      this.frames.upTo(machine.ticks),
      this.stills.upTo(tick),
    );
    branch.live.setStack(call, statement);
    branch.live.continueFrom(this.live.chunkAt(branch.head) ? this.live : (this.past ?? this.live));
    return branch;
  }

  /** The first end of a frame after a tick. The live machine is run no further ahead of the cursor than this. */
  nextFrameEnd(tick: number): number {
    return this.frames.endOf(this.frames.frameAt(tick + 1));
  }

  /** Runs the live machine on, in one slice. */
  extendTo(tick: number): void {
    this.machine.runToTick(tick);
    this.endSlice(this.live);
  }

  /** Frees the log. What is wanted of it later is made again. */
  forget(): void {
    this.live.restart(true);
    this.past = undefined;
  }

  /** Forgets the inputs that wait beyond a tick, as those of a recording do. */
  dropInputsAfter(tick: number): void {
    this.machine.inputs.dropAfter(tick);
    this.past = undefined;
  }

  /** Puts a reader at a position. It stays where it was until the work is done. */
  *seek(reader: Reader, wanted: Position): Work {
    const position = earlier(wanted, this.head);
    // Start just before the event and play it, so that the reader knows what it has stopped after.
    const from = position.events === ALL_EVENTS ? position : justBefore(position);
    reader.load(yield* this.cover(from), position);
  }

  /** Plays a reader on, no further than the head. It returns true if the watch stopped it. */
  *play(reader: Reader, wanted: Position, watch?: Watch): Work<boolean> {
    const limit = earlier(wanted, this.head);
    const from = reader.position.tick;
    const share = (at: Position): number => (at.tick - from) / (limit.tick - from + 1);
    for (let at = reader.position; compare(at, limit) < 0; ) {
      // The log at the reader's starting point may have to be made again from boot, and that replay reports
      // its own progress. Each later chunk follows on from the last, and is a small part of this work.
      const isFar = at.tick === from && from > 0;
      const chunk = yield* isFar ? this.cover(at) : partOf(share(at), this.cover(at));
      reader.load(chunk, at);
      if (reader.play(chunk.end ? limit : earlier(limit, this.openEnd(chunk)), watch)) return true;
      at = reader.position;
      if (compare(at, limit) < 0) yield share(at);
    }
    return false;
  }

  /** The position after the `count`th matching event before `origin`, if there are so many. */
  *findBack(reader: Reader, origin: Position, matches: Watch, count: number): Work<Position | undefined> {
    let lead = this.limits.leadTicks;
    let left = count;
    for (let end = origin; compare(end, START) > 0; lead *= 2) {
      const chunk = yield* this.cover(justBefore(end), lead);
      // The last `left` matches, in a ring.
      let found = 0;
      const ticks: number[] = [];
      const events: number[] = [];
      reader.load(chunk, chunk.start);
      reader.play(end, (event) => {
        if (!matches(event, reader) || compare(reader, origin) >= 0) return false;
        ticks[found % left] = reader.tick;
        events[found++ % left] = reader.events;
        return false;
      });
      if (found >= left) return { tick: ticks[found % left], events: events[found % left] };
      left -= found;
      end = chunk.start;
      yield 1 - end.tick / origin.tick;
    }
    return undefined;
  }

  private openEnd(chunk: Log): Position {
    return this.past?.chunkAt(chunk.start) === chunk ? this.past.head : this.head;
  }

  /** The chunk that has what follows a position, made again if it is not kept. */
  private *cover(position: Position, lead = this.limits.leadTicks): Work<Log> {
    const kept = this.live.chunkAt(position);
    if (kept) return kept;
    for (;;) {
      let { past } = this;
      const isBehind = past !== undefined && compare(past.head, position) <= 0;
      const chunk = isBehind ? undefined : past?.chunkAt(position);
      if (chunk) return chunk;
      if (!past || !isBehind) {
        past = new Tape(forReplay(this.machine), this.frames, {
          ...this.limits,
          bytes: this.limits.pastBytes,
        });
      }
      this.past = past;
      past.wanted = position;
      const { inputs } = past.machine;
      for (const input of this.machine.inputs.log.slice(inputs.log.length)) inputs.add(input);
      yield* this.replay(
        past,
        position.tick,
        Math.min(this.nextFrameEnd(position.tick), this.head.tick),
        lead,
      );
    }
  }

  /**
   * Runs a new tape to `end`, and logs all of the run. Busy C would spend most of that time on a log that cannot be kept,
   * so once its log has grown large, only the last stretch is logged.
   */
  private *logRun(tape: Tape, end: number): Work {
    const { machine } = tape;
    const { pastBytes, leadTicks } = this.limits;
    for (const share of this.replay(tape, end, end, Infinity)) {
      yield share;
      if (machine.program?.source && tape.bytes > pastBytes / 2) break;
    }
    for (const _ of this.replay(tape, end, end, Math.min(leadTicks, machine.reached)))
      yield machine.reached / end;
  }

  /**
   * Runs a tape to `end`, logging from `lead` before `tick`. The program's own end is always logged, since without a log
   * C tells where it is only when it pauses.
   */
  private *replay(tape: Tape, tick: number, end: number, lead: number): Work {
    const { machine } = tape;
    const from = machine.reached;
    const logFrom = Math.min(tick, this.machine.lastTurn) - lead;
    if (from < logFrom) tape.restart(false);
    else if (!tape.recording) tape.restart(true);
    const goals = from < logFrom ? [logFrom, end] : [end];
    for (const goal of goals) {
      for (const _ of runTo(machine, goal, this.limits.sliceTicks)) {
        this.endSlice(tape);
        if (machine.reached === logFrom) tape.restart(true);
        yield (machine.reached - from) / (end - from);
      }
    }
  }

  private endSlice(tape: Tape): void {
    tape.endSlice();
    this.stills.offer(tape.machine);
  }
}
