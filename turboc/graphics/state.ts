/** What the library remembers between calls. */

import { int } from "../calls.ts";
import { RomFont } from "./bitmap.ts";
import {
  DEFAULT_FONT,
  grOk,
  HORIZ_DIR,
  LEFT_TEXT,
  NORM_WIDTH,
  SOLID_FILL,
  SOLID_LINE,
  TOP_TEXT,
} from "./constants.ts";
import type { Point } from "./ellipse.ts";
import type { FontTable } from "./font-table.ts";
import { type Pen, THIN_PEN } from "./lines.ts";
import type { Box, Surface } from "./surface.ts";

export interface ViewSettings extends Box {
  clip: number;
}

export interface LineSettings {
  linestyle: number;
  upattern: number;
  thickness: number;
}

export interface FillSettings {
  pattern: number;
  color: number;
}

export interface Extent {
  width: number;
  height: number;
}

export interface Font {
  measure(state: State, codes: readonly number[]): Extent;
  /** Justifies the text on a point of the screen. */
  draw(state: State, surface: Surface, codes: readonly number[], x: number, y: number): void;
}

export interface TextSettings {
  font: number;
  direction: number;
  charsize: number;
  horiz: number;
  vert: number;
}

/** The fractions by which a stroke font is scaled. */
export interface Scale {
  multx: number;
  divx: number;
  multy: number;
  divy: number;
}

/** What an `initgraph` that failed could not find, and what it was given. */
export type Refusal = [lacks: "driver" | "mode", driver: number, mode: number];

/** Thrown by a call that needs graphics, before `initgraph` or after `closegraph`. */
export class GraphicsNotInitializedError extends Error {
  /** The function that was called too early. */
  readonly call: string;
  readonly refusal: Refusal | undefined;

  constructor(call: string, refusal?: Refusal) {
    const why = refusal ? `initgraph found no such ${refusal[0]}` : "call initgraph first";
    super(`${call}: graphics not initialized (${why})`);
    this.refusal = refusal;
    this.call = call;
    this.name = "GraphicsNotInitializedError";
  }
}

const SOLID_ROWS = new Uint8Array(8).fill(0xff);

/** What `graphdefaults` resets, apart from the palette. */
export class Settings {
  view: ViewSettings;
  /** The current position, relative to the viewport. */
  x = 0;
  y = 0;
  color: number;
  bkcolor = 0;
  xor = false;
  line: LineSettings = { linestyle: SOLID_LINE, upattern: 0, thickness: NORM_WIDTH };
  pen: Pen = THIN_PEN;
  fill: FillSettings;
  /** The eight rows of the pattern in use, and of the last one given to `setfillpattern`. */
  fillRows: Uint8Array = SOLID_ROWS;
  userRows: Uint8Array = SOLID_ROWS;
  text: TextSettings = {
    font: DEFAULT_FONT,
    direction: HORIZ_DIR,
    charsize: 1,
    horiz: LEFT_TEXT,
    vert: TOP_TEXT,
  };
  /** The size last given to `settextstyle`, which the 8x8 font keeps after `setusercharsize`. */
  bitmapSize = 1;

  constructor(right: number, bottom: number, color: number) {
    this.view = { left: 0, top: 0, right, bottom, clip: 1 };
    this.color = color;
    this.fill = { pattern: SOLID_FILL, color };
  }
}

export class State {
  /** Missing until `initgraph`. */
  surface: Surface | undefined = undefined;
  /** Set if the last `initgraph` failed. */
  refusal: Refusal | undefined = undefined;
  settings = new Settings(0, 0, 0);
  /** The last error, until `graphresult` reads it. */
  result: number = grOk;
  palette: number[] = new Array(16).fill(0);
  aspect = { xasp: 0, yasp: 0 };
  userScale: Scale = { multx: 1, divx: 1, multy: 1, divy: 1 };
  /** The last arc's centre in the viewport, and its ends relative to that. */
  arc: { centre: Point; start: Point; end: Point } = {
    centre: { x: 0, y: 0 },
    start: { x: 0, y: 0 },
    end: { x: 0, y: 0 },
  };
  /** Missing if the program has only asked for `bitmapGraphics`. */
  strokes: { font: Font; table: FontTable } | undefined = undefined;
  /** The path that was given to `initgraph`, where font files are looked for first. */
  folder = "";
  readonly romFonts = { short: new RomFont(8), tall: new RomFont(16) };

  /** The screen, for a call that cannot do without. */
  open(call: string): Surface {
    if (this.surface === undefined) throw new GraphicsNotInitializedError(call, this.refusal);
    return this.surface;
  }

  /** An argument in the viewport's coordinates, in the screen's. */
  screenX(x: number, call: string): number {
    return int(x, call) + this.settings.view.left;
  }

  screenY(y: number, call: string): number {
    return int(y, call) + this.settings.view.top;
  }

  /** Two corners in the viewport's coordinates, in either order, as a box on the screen. */
  screenBox(x1: number, y1: number, x2: number, y2: number, call: string): Box {
    const left = this.screenX(x1, call);
    const top = this.screenY(y1, call);
    const right = this.screenX(x2, call);
    const bottom = this.screenY(y2, call);
    return {
      left: Math.min(left, right),
      top: Math.min(top, bottom),
      right: Math.max(left, right),
      bottom: Math.max(top, bottom),
    };
  }
}

/** An argument that must be an array of at least `length` numbers, as C's `int`s. */
export function ints(values: ArrayLike<number>, length: number, call: string): number[] {
  if (values === undefined) throw new TypeError(`${call}: an argument is missing`);
  if (typeof values !== "object" || !(values?.length >= length)) {
    throw new TypeError(`${call}: expected an array of ${length} numbers`);
  }
  return Array.from({ length }, (_, index) => int(values[index], call));
}
