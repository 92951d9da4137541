/** What is on the monitor at one moment, and what is to be said of a point of it. */

import { type Machine, pixelValues, type Screen } from "../../../machine/index.ts";

type Vga = Machine["hardware"]["vga"];

export interface Point {
  x: number;
  y: number;
}

export interface Sight {
  screen: Screen;
  /** On a text screen. */
  cells: (NonNullable<ReturnType<Vga["textCells"]>> & Pick<ReturnType<Vga["screen"]>, "palette">) | undefined;
}

export interface Colour {
  number: number;
  css: string;
  /** The number of the standard colour that it looks like, if it is one of the sixteen. */
  standard: number | undefined;
}

export interface Reading {
  /** On a text screen, counted from 1 as `gotoxy` counts. */
  cell?: { column: number; row: number; isBlank: boolean };
  /** The pixel's, or a cell's foreground and background. */
  colours: Colour[];
}

/** Red, green and blue of the sixteen standard colours, in thirds of full brightness. */
const STANDARD = "000 002 020 022 200 202 210 222 111 113 131 133 311 313 331 333".split(" ");
const THIRD = 85;
const SPACE = 0x20;

/** `wiped` is the picture that is shown in place of the machine's own. */
export function sightOf(machine: Machine, wiped: Screen | undefined): Sight {
  if (wiped) return { screen: wiped, cells: undefined };
  const { vga } = machine.hardware;
  const [screen, cells] = [vga.screen(), vga.textCells()];
  return { screen, cells: cells && { ...cells, palette: screen.palette } };
}

function isEqual(a: ArrayLike<number>, b: ArrayLike<number>): boolean {
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}

/** Blinking and changes of the palette draw nothing, and do not count. */
export function isSameSight(a: Sight, b: Sight): boolean {
  if (!a.cells || !b.cells)
    return a.cells === b.cells && isEqual(pixelValues(a.screen), pixelValues(b.screen));
  return isEqual(a.cells.codes, b.cells.codes) && isEqual(a.cells.attributes, b.cells.attributes);
}

function colourOf(number: number, rgb: readonly number[]): Colour {
  const standard = STANDARD.indexOf(rgb.map((part) => part / THIRD).join(""));
  return {
    number,
    css: `#${rgb.map((part) => part.toString(16).padStart(2, "0")).join("")}`,
    standard: standard < 0 ? undefined : standard,
  };
}

export function readingAt({ screen, cells }: Sight, { x, y }: Point): Reading {
  if (!cells) {
    const at = y * screen.width + x;
    return { colours: [colourOf(pixelValues(screen)[at], [...screen.rgba.subarray(at * 4, at * 4 + 3)])] };
  }
  const column = Math.floor((x * cells.columns) / screen.width);
  const row = Math.min(Math.floor(y / Math.floor(screen.height / cells.rows)), cells.rows - 1);
  const attribute = cells.attributes[row * cells.columns + column];
  return {
    cell: { column: column + 1, row: row + 1, isBlank: cells.codes[row * cells.columns + column] === SPACE },
    colours: [attribute & 0x0f, (attribute >> 4) & 0x07].map((number) =>
      colourOf(number, cells.palette[number]),
    ),
  };
}

/** The pixel at a share of the way across and down, or the nearest one. */
export function pixelAt({ screen }: Sight, across: number, down: number): Point {
  const along = (share: number, size: number): number =>
    Math.min(Math.max(Math.floor(share * size), 0), size - 1);
  return { x: along(across, screen.width), y: along(down, screen.height) };
}

/** A line is one pixel wide, so a click on the background within `reach` of something is meant for that. */
export function aimedAt({ screen, cells }: Sight, point: Point, reach: number): Point {
  const { width, height } = screen;
  const values = pixelValues(screen);
  let nearest = point;
  let least = cells ? 0 : reach + 0.5;
  for (let y = Math.max(point.y - reach, 0); y <= Math.min(point.y + reach, height - 1); y++) {
    for (let x = Math.max(point.x - reach, 0); x <= Math.min(point.x + reach, width - 1); x++) {
      const distance = Math.hypot(x - point.x, y - point.y);
      if (values[y * width + x] === 0 || distance >= least) continue;
      nearest = { x, y };
      least = distance;
    }
  }
  return nearest;
}
