/**
 * Shapes of which nothing shows. What moves may well start or end off the screen, so only a still picture is judged:
 * one that the program stops to show, and has not cleared, or gone on drawing between the waits of a loop.
 */

import type { Io } from "../../../machine/io.ts";
import { stateOf } from "../../../turboc/graphics/bitmap-graphics.ts";
import type { State } from "../../../turboc/graphics/state.ts";
import type { Path, Reporter } from "./reporter.ts";

/** Some points, as x and y in turn, that a shape lies among. */
type Extent = (args: number[], state: State) => number[];

const corners: Extent = (args) => args.slice(0, 4);
const around = (x: number, y: number, rx: number, ry = rx): number[] => [x - rx, y - ry, x + rx, y + ry];

const SHAPES = new Map<string, Extent>(
  Object.entries<Extent>({
    putpixel: (args) => args.slice(0, 2),
    line: corners,
    rectangle: corners,
    bar: corners,
    bar3d: ([left, top, right, bottom, depth]) => [left, top - depth, right + depth, bottom],
    lineto: ([x, y], { settings }) => [settings.x, settings.y, x, y],
    linerel: ([dx, dy], { settings: { x, y } }) => [x, y, x + dx, y + dy],
    circle: ([x, y, radius]) => around(x, y, radius),
    arc: ([x, y, , , radius]) => around(x, y, radius),
    pieslice: ([x, y, , , radius]) => around(x, y, radius),
    fillellipse: ([x, y, rx, ry]) => around(x, y, rx, ry),
    ellipse: ([x, y, , , rx, ry]) => around(x, y, rx, ry),
    sector: ([x, y, , , rx, ry]) => around(x, y, rx, ry),
    // Text that starts at its point's left and top, as it does by default, only goes right and down.
    outtextxy: ([x, y], { settings: { text } }) =>
      text.horiz === 0 && text.vert === 2 && text.direction === 0 ? [x, y, x + 0x7fff, y + 200] : [],
  }),
);

const PAUSES = /^(getche?|getchar|bioskey|closegraph|restorecrtmode)$/;
/** More of the picture may follow these. */
const SHORT_WAITS = /^(kbhit|delay|sleep)$/;
const CLEARINGS = /^(cleardevice|clearviewport|setactivepage)$/;

interface Miss {
  name: string;
  at: number;
  moment: number;
  isRepeated: boolean;
  box: [left: number, top: number, right: number, bottom: number];
  screen: [right: number, bottom: number];
}

export class StillPicture {
  /** A curve is plotted from several places, so all pixels count as one shape. */
  private readonly misses = new Map<Path | "pixels", Miss>();
  private readonly shown = new Set<Path | "pixels">();
  private hasWaited = false;
  private readonly io: Io;
  private readonly reporter: Reporter;

  constructor(io: Io, reporter: Reporter) {
    this.io = io;
    this.reporter = reporter;
  }

  /** What to do before each call of a library function, if anything. */
  watcherOf(name: string): ((args: number[]) => void) | undefined {
    const extent = SHAPES.get(name);
    // Once a pixel has shown, it no longer matters where the others are.
    const isSettled = (): boolean => name === "putpixel" && !this.hasWaited && this.shown.has("pixels");
    if (extent) return (args) => isSettled() || this.drawn(name, extent(args, stateOf(this.io)));
    if (CLEARINGS.test(name)) return () => this.misses.clear();
    const isPause = PAUSES.test(name);
    if (!isPause && !SHORT_WAITS.test(name)) return undefined;
    return () => {
      if (this.reporter.path.isRepeated) this.waitInLoop();
      else if (isPause) this.judge();
    };
  }

  /** What was drawn before the loop stays in doubt, since the loop may only be `while (!kbhit());`. */
  private waitInLoop(): void {
    for (const [shape, { isRepeated }] of this.misses) if (isRepeated) this.misses.delete(shape);
    this.hasWaited = true;
  }

  drawn(name: string, points: number[]): void {
    const { path, moment } = this.reporter;
    if (this.hasWaited) this.misses.clear();
    this.hasWaited = false;
    const shape = name === "putpixel" ? "pixels" : path;
    if (this.shown.has(shape) || points.length === 0) return;
    const { surface, settings } = stateOf(this.io);
    if (!surface) return;
    const along = (axis: number, origin: number): number[] =>
      points.filter((_, i) => i % 2 === axis).map((each) => each + origin);
    const [xs, ys] = [along(0, settings.view.left), along(1, settings.view.top)];
    const [left, top, right, bottom] = [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
    const { width, height } = surface.mode;
    // A thick line reaches a pixel further, and a frame is often put one past the last row on purpose.
    if (right >= -1 && bottom >= -1 && left <= width && top <= height) {
      this.shown.add(shape);
      this.misses.delete(shape);
    } else if (!this.misses.has(shape)) {
      const box: Miss["box"] = name === "outtextxy" ? [left, top, left, top] : [left, top, right, bottom];
      this.misses.set(shape, {
        name,
        at: path.site.at,
        moment,
        isRepeated: path.isRepeated,
        box,
        screen: [width - 1, height - 1],
      });
    }
  }

  judge(): void {
    for (const { name, at, moment, box, screen } of this.misses.values())
      this.reporter.warnOf(moment, at, "off-screen", name, box, screen);
    this.misses.clear();
  }
}
