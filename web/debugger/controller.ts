/** Joins a session to the page: it runs it against the wall clock, and tells the panels when to look again. */

import { batch, computed, signal } from "@preact/signals";
import type { ValueNode } from "../../compiler/index.ts";
import type { Hardware, Machine } from "../../machine/index.ts";
import {
  type Breakpoint,
  type Condition,
  changedPixels,
  compare,
  describeChange,
  describeStop,
  type FrameTrace,
  type HistoryEntry,
  Inspection,
  type Position,
  Session,
  START,
  type Stop,
  stepWatch,
  type Unit,
  type Work,
} from "../../tools/debug/index.ts";
import { locatePixel, type PixelLocation } from "../../vga/index.ts";
import { type PictureSource, sourceOf } from "../player/display.ts";
import { everyFrame } from "../player/pacer.ts";
import type { Phrase } from "../shared/settings.ts";
import { type Job, Jobs, within } from "./jobs.ts";
import { openSession } from "./opening.ts";
import type { Spot, Start } from "./options.ts";
import { Playback } from "./playback.ts";
import { WORDS } from "./words.ts";

export const SPEEDS = [1 / 16, 1 / 8, 1 / 4, 1 / 2, 1, 2, 4, 16, Infinity];

export interface Pixel {
  x: number;
  y: number;
}

/** A picked pixel stays the same bits of memory, even when the program shows another page. */
export interface Picked extends Pixel {
  location: PixelLocation;
}

export interface History {
  location: PixelLocation;
  entries: HistoryEntry[];
  dropped: number;
}

/** While the program runs, the panels get this much time, this often. */
const PANELS_MS = 12;
const PANELS_EVERY_MS = 160;
/** A program whose frames take longer than that to trace is left alone for so many turns. */
const BUSY_SKIPS = 10;

export class Controller {
  readonly session: Session;
  /** "replaying" follows the run as it was; "running" takes the user's keys. */
  readonly mode = signal<"paused" | "running" | "replaying">("paused");
  readonly speed = signal(1);
  /** What the screen shows: the cursor's picture, or a still while the scrubber's point is being made. */
  readonly picture = signal<{ source: PictureSource; isExact: boolean } | undefined>(undefined);
  /** Where the scrubber has been dragged to, until the cursor is there. */
  readonly wantedFrame = signal<number | undefined>(undefined);
  readonly message = signal<Phrase | undefined>(undefined);
  /** Until the run so far has been replayed, its calls and variables are not known. */
  readonly isReplayed = signal(false);
  /** The call whose line and variables are shown: 0 is the innermost. */
  readonly level = signal(0);
  /** The breakpoint whose condition the user is about to type. */
  readonly edited = signal<Breakpoint | undefined>(undefined);
  readonly watches = signal<readonly string[]>([]);
  /** The nodes of the variables' tree that show their children. */
  readonly openNodes = signal<ReadonlySet<string>>(new Set());
  readonly pixel = signal<Picked | undefined>(undefined);
  /** Undefined while it is being found. */
  readonly history = signal<History | undefined>(undefined);
  readonly trace = signal<FrameTrace | undefined>(undefined);
  readonly screen = computed(() => this.hardware.vga.screen());
  /** The pixels that have changed in this frame, up to the cursor. */
  readonly changes = computed(() => {
    const trace = this.trace.value;
    return trace && changedPixels(trace.before, this.screen.value);
  });
  /** Where it was asked to open. The panels start with what that is about. */
  spot: Spot | undefined;
  /** Called before each slice of a run. */
  beforeSlice: () => void = () => {};
  /** Told when the run that is under way stops by itself. */
  private stopped: ((stop: Stop) => void) | undefined;
  private shownAt: Position | undefined;
  private readonly version = signal(0);
  private readonly jobs = new Jobs((job) => this.jobDone(job));
  private readonly playback: Playback;
  private readonly closing = new AbortController();
  private tracedHead: Position | undefined;
  private panelsDueIn = 0;
  private refreshesToSkip = 0;
  private readonly refreshJob: Job = {
    label: WORDS.reading,
    droppable: true,
    start: () => this.refresh(),
    cancelled: () => this.pick(undefined),
  };

  constructor(machine: Machine, onMachine: (machine: Machine) => void) {
    this.session = new Session(machine);
    this.playback = new Playback(this.session);
    this.session.onMachine = (next) => {
      this.tracedHead = undefined;
      onMachine(next);
    };
    this.show();
    everyFrame((ms) => this.tick(ms), this.closing.signal);
  }

  /** The session, for a component that must be drawn again whenever the cursor has moved. */
  get now(): Session {
    this.version.value;
    return this.session;
  }

  get hardware(): Hardware {
    return this.now.cursor.hardware;
  }

  get hasSource(): boolean {
    return this.session.machine.program?.source !== undefined;
  }

  get inspection(): Inspection | undefined {
    return Inspection.of(this.now.cursor, this.level.value);
  }

  /** The machine that takes keys and the mouse now. */
  inputTarget(): Machine | undefined {
    return this.mode.peek() === "running" && !this.jobs.behind ? this.session.machine : undefined;
  }

  open(start: Start | undefined, marked?: number): void {
    const { session, message, isReplayed } = this;
    if (typeof start === "object" && "position" in start) this.spot = start;
    const pick = (): void => this.spot?.pixel && this.pick(this.spot.pixel);
    this.add({
      label: WORDS.opening,
      *start(): Work {
        message.value = yield* openSession(session, start, marked);
        isReplayed.value = true;
        pick();
      },
    });
    if (start === "run") this.run();
  }

  close(): Machine {
    this.closing.abort();
    this.jobs.clear();
    this.playback.speaker.close();
    return this.session.close();
  }

  add(job: Job): void {
    this.jobs.add(job);
  }

  cancel(): void {
    this.jobs.cancel();
  }

  /** A C program that has ended starts again, as in Turbo C. */
  run(stopped?: (stop: Stop) => void): void {
    const { session } = this;
    this.stopped = stopped;
    if (this.hasSource && session.atHead && session.ended && !stopped)
      this.add({ label: WORDS.seeking, start: () => session.seek(START) });
    this.playback.stepEnds = undefined;
    this.message.value = undefined;
    this.mode.value = "running";
    this.add({ label: WORDS.branching, start: () => this.session.goOn(), cancelled: () => this.halt() });
  }

  replay(): void {
    this.stopped = undefined;
    this.playback.stepEnds = undefined;
    this.message.value = undefined;
    if (!this.session.atHead) this.mode.value = "replaying";
  }

  /** At ordinary speeds it finishes the frame, so that the trace is a whole one. */
  pause(): void {
    const { session } = this;
    if (this.jobs.behind) this.cancel();
    else if (this.mode.peek() !== "paused" && this.speed.peek() >= 1)
      this.move(() => session.runTo(session.endOfFrame(session.frame).tick));
    this.halt();
  }

  /** Stops at once. */
  halt(): void {
    this.mode.value = "paused";
    this.playback.speaker.silence();
    if (!this.jobs.busy) this.jobDone();
  }

  step(unit: Unit, count: number): void {
    // A key that is held down must not pile up steps behind a slow one.
    if (!this.jobs.behind) this.move(() => this.stepOrWait(unit, count));
  }

  seek(position: Position): void {
    this.move(() => this.session.seek(position), true);
  }

  scrub(frame: number): void {
    const position = this.session.endOfFrame(frame);
    this.wantedFrame.value = frame;
    this.seek(position);
    const source = this.session.timeline.stills.near(position.tick);
    if (source && this.session.frame !== frame) this.picture.value = { source, isExact: false };
  }

  /** Pauses, and moves the cursor. */
  move(start: () => Work<Stop> | Work, droppable = false): void {
    const { session } = this;
    this.moveAndSay(function* (): Work<Phrase | undefined> {
      return describeStop(session, (yield* start()) ?? undefined);
    }, droppable);
  }

  goToLastChange(node: ValueNode, name: string): void {
    const { session } = this;
    if (this.jobs.behind) return;
    this.moveAndSay(function* (): Work<Phrase> {
      return describeChange(name, yield* session.goToLastChange(node));
    });
  }

  private moveAndSay(start: () => Work<Phrase | undefined>, droppable = false): void {
    const { message } = this;
    this.stopped = undefined;
    this.mode.value = "paused";
    this.playback.speaker.silence();
    this.add({
      label: WORDS.seeking,
      droppable,
      *start(): Work {
        message.value = yield* start();
      },
    });
  }

  pick(pixel: Pixel | undefined): void {
    const location = pixel && locatePixel(this.session.cursor.hardware.vga.state, pixel.x, pixel.y);
    batch(() => {
      this.pixel.value = location && { x: pixel.x, y: pixel.y, location };
      this.history.value = undefined;
    });
    if (pixel && !this.jobs.behind) this.add(this.refreshJob);
  }

  /** One that is off is turned on again. */
  toggleBreakpoint(condition: Condition): void {
    const { breakpoints } = this.session;
    const known = breakpoints.find(condition);
    if (known?.enabled) breakpoints.remove(known);
    else breakpoints.add(known?.condition ?? condition);
    this.show();
  }

  /** Has everything look at the session again. */
  show(): void {
    const { position } = this.session.cursor;
    batch(() => {
      if (this.shownAt && compare(this.shownAt, position) !== 0) this.level.value = 0;
      this.shownAt = position;
      this.version.value++;
      this.showPicture();
    });
  }

  private showPicture(): void {
    const { vga } = this.session.cursor.hardware;
    // At rest it is the moment itself that is looked at, so an effect across the frame shows only in a run.
    const effect = this.mode.peek() === "running" ? vga.effect() : undefined;
    this.picture.value = { source: effect ? sourceOf(effect) : vga, isExact: true };
  }

  /** A line of C that waits for keys runs until it has them, as in Turbo C. */
  private *stepOrWait(unit: Unit, count: number): Work<Stop> {
    const { session } = this;
    const ends =
      unit === "line" || unit === "statement" || unit === "out" ? stepWatch(unit, session.cursor) : undefined;
    const stop = yield* session.step(unit, count);
    if (ends && stop === "idle" && session.machine.status === "waiting") {
      this.playback.stepEnds = ends;
      this.mode.value = "running";
    }
    return stop;
  }

  private jobDone(job?: Job): void {
    if (job === this.refreshJob || this.closing.signal.aborted) return;
    if (!this.jobs.busy) this.wantedFrame.value = undefined;
    this.show();
    if (!this.jobs.busy && this.mode.peek() === "paused") this.add(this.refreshJob);
  }

  /** Finds what the panels need and cannot read off the hardware. */
  private *refresh(): Work<true> {
    const { session } = this;
    const { position } = session.cursor;
    const trace = this.trace.peek();
    const { head } = session.timeline;
    const isListed =
      trace && compare(trace.listed.from, position) <= 0 && compare(position, trace.listed.to) <= 0;
    if (!isListed || trace.frame !== session.frame || this.tracedHead?.tick !== head.tick) {
      this.trace.value = yield* session.trace();
      this.tracedHead = head;
    }
    const location = this.pixel.peek()?.location;
    if (location) {
      const { entries, dropped } = yield* session.pixelHistory(location);
      this.history.value = { location, entries, dropped };
    }
    return true;
  }

  private tick(ms: number): void {
    const mode = this.mode.peek();
    if (mode === "paused" || this.jobs.busy) return;
    const { session } = this;
    this.beforeSlice();
    const lastTick = mode === "replaying" ? session.timeline.head.tick : Infinity;
    const paused = this.playback.play(ms, this.speed.peek(), lastTick);
    if (paused) {
      this.message.value = describeStop(session, paused.stop);
      this.stopped?.(paused.stop);
      this.halt();
      return;
    }
    this.panelsDueIn -= ms;
    if (this.panelsDueIn > 0) {
      this.showPicture();
      return;
    }
    this.panelsDueIn = PANELS_EVERY_MS;
    batch(() => {
      this.show();
      if (--this.refreshesToSkip > 0 || within(PANELS_MS, this.refresh())) return;
      this.trace.value = undefined;
      this.refreshesToSkip = BUSY_SKIPS;
    });
  }
}
