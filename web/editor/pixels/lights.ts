/** Joins the picture to the source: a pixel lights the lines that drew it, and lines light their pixels. */

import { batch, computed, signal } from "@preact/signals";
import { type Machine, type Screen, ticksFromMs } from "../../../machine/index.ts";
import { type Drawing, DrawingTracer, type Pixels, type SourceLine } from "../../../tools/debug/index.ts";
import { work } from "../../shared/long-work.ts";
import { because, notify } from "../../shared/notices.ts";
import { followLines } from "../follow-lines.ts";
import type { SourceFile } from "../project.ts";
import type { Workspace } from "../workspace.ts";
import { isSameSight, type Point, type Sight, sightOf } from "./sight.ts";
import { PIXEL_WORDS } from "./words.ts";

/** A running program whose picture has stood for this long is at rest too: it polls for a key. */
const STILL_TICKS = ticksFromMs(1200);
const MOUSE_SERVICES = 0x33;

/** Some lines of a file as it is now. */
export interface Lines {
  file: string;
  first: number;
  last: number;
}

/** A line of the run's source that had a part in a pixel. */
export interface Link extends SourceLine {
  role: "drew" | "called" | "copied";
  /** As it was compiled. */
  text: string;
  /** Its number now, unless an edit has taken it away. */
  now: number | undefined;
}

interface Run {
  machine: Machine;
  files: SourceFile[];
}

/** A stretch of time in which the picture stays the same. */
interface Spell {
  sight: Sight;
  tick: number;
  keysTaken: number;
  isStopped: boolean;
}

export class Lights {
  readonly sight = signal<Sight | undefined>(undefined);
  /** What a click on the picture does now. */
  readonly clicks = signal<"ask" | "program" | "nothing">("nothing");
  readonly paused = signal(false);
  /** The pixel that was clicked. */
  readonly pixel = signal<Point | undefined>(undefined);
  /** The lines at the cursor. If there are any, they are lit in place of `pixel`. */
  readonly lines = signal<Lines | undefined>(undefined);
  /** The line to bring into view, and if `cursor`, to put the cursor on. A new object each time. */
  readonly sought = signal<(SourceLine & { cursor: boolean }) | undefined>(undefined);
  private readonly run = signal<Run | undefined>(undefined);
  private readonly drawing = signal<Drawing | undefined>(undefined);
  private readonly workspace: Workspace;
  private wiped: Screen | undefined;
  private spell: Spell | undefined;
  private isAtRest = false;
  private tracer: DrawingTracer | undefined;
  private tracing: AbortController | undefined;
  /** The user has cancelled a long trace, so only a click starts another. */
  private isDeclined = false;

  /** For each file of the run, where its lines are now. */
  private readonly moves = computed(() => {
    const { files } = this.workspace.project.value;
    const pairs = (this.run.value?.files ?? []).map(({ name, text }) => {
      const now = files.find((file) => file.name === name);
      return [name, now && followLines(text, now.text)] as const;
    });
    return new Map(pairs);
  });

  /** The lines behind the clicked pixel, the one that drew it first. Undefined until they are known. */
  readonly links = computed((): Link[] | undefined => {
    const [pixel, drawing] = [this.pixel.value, this.drawing.value];
    if (!pixel || !drawing) return undefined;
    const { chain, origin } = drawing.authorsAt(pixel.x, pixel.y);
    const linksOf = (lines: readonly SourceLine[], role: Link["role"]): Link[] =>
      lines.map((line, i) => this.link(line, i === 0 ? role : "called"));
    return [...linksOf(origin, "drew"), ...linksOf(chain, origin.length > 0 ? "copied" : "drew")];
  });

  readonly lit = computed((): Pixels | undefined => {
    const [pixel, lines, drawing] = [this.pixel.value, this.lines.value, this.drawing.value];
    if (!lines || !drawing) return pixel && drawing?.pixelsLike(pixel.x, pixel.y);
    const moves = this.moves.value.get(lines.file);
    return drawing.pixelsOf(({ file, line }) => {
      const now = (file === lines.file && moves?.get(line)) || 0;
      return now >= lines.first && now <= lines.last;
    });
  });

  constructor(workspace: Workspace) {
    this.workspace = workspace;
  }

  /** Starts on the run that the monitor shows, or with none, lets go of it. */
  follow(run: Run | undefined): void {
    this.tracer = this.wiped = undefined;
    this.isDeclined = false;
    batch(() => {
      this.run.value = run;
      this.sight.value = undefined;
      this.clicks.value = "nothing";
      this.begin(undefined);
      this.clear();
    });
  }

  /** `wiped` is the picture that the monitor shows in place of the machine's own. */
  cover(wiped: Screen | undefined): void {
    this.wiped = wiped;
    this.begin(undefined);
    this.look();
  }

  setPaused(paused: boolean): void {
    this.paused.value = paused;
    this.look();
  }

  /** Catches up with the machine. Call it a few times a second. */
  look(): void {
    const machine = this.run.peek()?.machine;
    if (!machine) return;
    const { spell } = this;
    const { status, keysTaken, reached } = machine;
    const isFrozen = this.paused.peek() || status === "exited" || status === "crashed";
    if (isFrozen && spell?.isStopped && spell.tick === reached && this.clicks.peek() === "ask") return;
    const sight = sightOf(machine, this.wiped);
    const isStopped = isFrozen || status === "waiting";
    const goesOn =
      spell?.keysTaken === keysTaken && spell.isStopped === isStopped && isSameSight(spell.sight, sight);
    const current = goesOn ? spell : { sight, tick: reached, keysTaken, isStopped };
    batch(() => {
      if (!goesOn) this.begin(current);
      this.sight.value = sight;
      this.isAtRest = isStopped || reached - current.tick >= STILL_TICKS;
      const hasMouse = !isFrozen && machine.hasCalled(MOUSE_SERVICES);
      this.clicks.value = hasMouse ? "program" : this.isAtRest ? "ask" : "nothing";
    });
    this.trace();
  }

  askPixel(pixel: Point): void {
    this.isDeclined = false;
    batch(() => {
      this.lines.value = undefined;
      this.pixel.value = pixel;
    });
    this.seekAuthor();
    this.trace();
  }

  /** The cursor has moved. The clicked pixel is kept while the cursor is on one of its lines. */
  askLines(lines: Lines): void {
    const isLink = ({ file, now = 0 }: Link): boolean =>
      file === lines.file && now >= lines.first && now <= lines.last;
    batch(() => {
      if (!this.links.peek()?.some(isLink)) this.pixel.value = undefined;
      if (JSON.stringify(lines) !== JSON.stringify(this.lines.peek())) this.lines.value = lines;
    });
    this.trace();
  }

  seek({ file, now }: Link, cursor: boolean): void {
    if (now === undefined) return;
    batch(() => {
      this.workspace.shown.value = file;
      this.sought.value = { file, line: now, cursor };
    });
  }

  clear(): void {
    this.tracing?.abort();
    batch(() => {
      this.pixel.value = this.lines.value = this.sought.value = undefined;
    });
  }

  private begin(spell: Spell | undefined): void {
    this.spell = spell;
    this.isAtRest = false;
    this.tracing?.abort();
    batch(() => {
      this.drawing.value = this.pixel.value = undefined;
    });
  }

  private link({ file, line }: SourceLine, role: Link["role"]): Link {
    const source = this.run.value?.machine.program?.source?.files.find(({ name }) => name === file);
    const text = source?.text.split("\n", line)[line - 1]?.trim() ?? "";
    return { file, line, role, text, now: this.moves.value.get(file)?.get(line) };
  }

  private seekAuthor(): void {
    const link = this.links.peek()?.find(({ now }) => now !== undefined);
    if (link) this.seek(link, false);
  }

  /** Finds out who drew the picture, once it is at rest and somebody has asked. */
  private trace(): void {
    const machine = this.run.peek()?.machine;
    const isWanted = (this.pixel.peek() || this.lines.peek()) && !this.drawing.peek() && !this.isDeclined;
    const isUnderWay = this.tracing?.signal.aborted === false;
    if (!machine || !this.spell || !this.isAtRest || !isWanted || isUnderWay) return;
    const tracing = new AbortController();
    this.tracing = tracing;
    this.tracer ??= new DrawingTracer(machine);
    work(
      PIXEL_WORDS.tracing,
      this.tracer.drawingAt(this.spell.tick, this.wiped !== undefined),
      tracing.signal,
    )
      .then((drawing) => {
        if (tracing.signal.aborted) return;
        this.drawing.value = drawing;
        this.seekAuthor();
      })
      .catch((error) => {
        if (tracing.signal.aborted) return;
        this.isDeclined = true;
        this.clear();
        if (error?.name !== "AbortError")
          notify(because(PIXEL_WORDS.cannotTrace, error), { kind: "problem" });
      })
      .finally(() => tracing.abort());
  }
}
