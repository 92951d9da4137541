/** The drawing that gives the games one look. It expects the whole screen as viewport, and page 0. */
import type { Io } from "../../machine/io.ts";
import { bitmapGraphics, COPY_PUT, SOLID_FILL } from "../../turboc/index.ts";
import { type Box, box, inset } from "./box.ts";
import { cellsWide, type Words, wrap } from "./language.ts";
import type { Theme } from "./palette.ts";
import { enlarge, letter, letterEvenly, type Stencil, stamp, TEXT_HEIGHT } from "./stencil.ts";
import { SCREEN_HEIGHT, SCREEN_WIDTH } from "./video.ts";

export const SCREEN = box(0, 0, SCREEN_WIDTH, SCREEN_HEIGHT);
export const HINT_BAR = box(0, 458, SCREEN_WIDTH, 22);
export const LINE_HEIGHT = 20;

interface TextStyle {
  /** One colour, or bands of colour from the top down. The theme's text colour, white, by default. */
  colour?: number | readonly number[];
  /** Which part of the text is at x. */
  align?: "left" | "centre" | "right";
  /** A whole number. At 1, letters are 8x16 and Chinese characters 16x16. */
  scale?: number;
  /** @internal Spaces letters by their shapes, so that wide ones do not touch: for logos. `textWidth` ignores it. */
  even?: boolean;
  /** @internal */
  shadow?: number;
  /** @internal */
  outline?: number;
}

/** The name of a key, and what it does. */
export type Hint = readonly [keys: Words, does: Words];

export interface Draw {
  /** @internal */
  readonly theme: Theme;
  /** @internal */
  fill(area: Box, colour: number): void;
  /** @internal A pattern of eight rows in `colour` on colour 0. */
  pattern(area: Box, rows: readonly number[], colour: number): void;
  /** @internal An edge just inside the box: `light` at the top and left, `dark` at the bottom and right. */
  bevel(area: Box, light: number, dark?: number, thickness?: number): void;
  /** @internal A raised panel. A title takes its top 26 pixels. */
  panel(area: Box, title?: Words): void;
  /** @internal A sunken field. */
  well(area: Box, colour?: number): void;
  /** One line, its top at y. Only the ink is drawn. */
  text(x: number, y: number, words: Words, style?: TextStyle): void;
  /** @internal Fills the box and puts a line in it, in the middle unless aligned otherwise. For values that change. */
  label(area: Box, words: Words, background: number, style?: TextStyle): void;
  /** @internal Wraps text to a width, a line every `LINE_HEIGHT`. Returns the y below it. */
  paragraph(x: number, y: number, width: number, words: Words, style?: TextStyle): number;
  /** @internal */
  textWidth(words: Words, scale?: number): number;
  /** @internal A line of key hints, centred on a filled box: by default the strip at the foot of the screen. */
  hints(hints: readonly Hint[], area?: Box, background?: number): void;
  /** @internal Copies part of the screen. The returned function puts it back. */
  save(area: Box): () => void;
}

/** `getimage` holds at most 64 KB, which is this many full rows with room to spare. */
const ROWS_PER_IMAGE = 160;
const HINT_GAP = 20;
const MOST_STENCILS = 200;

export function createDraw(io: Io, say: (words: Words) => string, theme: Theme): Draw {
  const { bar, setfillstyle, setfillpattern, getimage, putimage } = bitmapGraphics(io);
  const stencils = new Map<string, Stencil>();

  function fill({ x, y, width, height }: Box, colour: number): void {
    if (width <= 0 || height <= 0) return;
    setfillstyle(SOLID_FILL, colour);
    bar(x, y, x + width - 1, y + height - 1);
  }

  function pattern({ x, y, width, height }: Box, rows: readonly number[], colour: number): void {
    setfillpattern([...rows], colour);
    bar(x, y, x + width - 1, y + height - 1);
  }

  function bevel(area: Box, light: number, dark: number = light, thickness: number = 1): void {
    for (let ring = 0; ring < thickness; ring++) {
      const { x, y, width, height } = inset(area, ring);
      fill(box(x, y, width, 1), light);
      fill(box(x, y, 1, height), light);
      fill(box(x + 1, y + height - 1, width - 1, 1), dark);
      fill(box(x + width - 1, y + 1, 1, height - 1), dark);
    }
  }

  function panel(area: Box, title?: Words): void {
    fill(inset(area, 3), theme.panel);
    bevel(area, theme.light);
    bevel(inset(area, 1), theme.light, theme.dark, 2);
    if (title === undefined) return;
    const style = { colour: theme.accent, align: "centre", shadow: theme.dark } as const;
    text(area.x + (area.width >> 1), area.y + 6, title, style);
    fill(box(area.x + 8, area.y + 24, area.width - 16, 1), theme.dark);
    fill(box(area.x + 8, area.y + 25, area.width - 16, 1), theme.light);
  }

  function well(area: Box, colour: number = theme.dark): void {
    fill(inset(area, 1), colour);
    bevel(area, theme.dark, theme.light);
  }

  function textWidth(words: Words, scale: number = 1): number {
    return cellsWide(say(words)) * 8 * scale;
  }

  /** The same few words are drawn again and again, so they are kept. */
  function lettering(line: string, scale: number, even: boolean = false): Stencil {
    const key = `${scale} ${even} ${line}`;
    let stencil = stencils.get(key);
    if (stencil === undefined) {
      const small = (even ? letterEvenly : letter)(io, line);
      stencil = scale === 1 ? small : enlarge(small, scale);
      if (stencils.size >= MOST_STENCILS) stencils.clear();
      stencils.set(key, stencil);
    }
    return stencil;
  }

  function text(x: number, y: number, words: Words, style: TextStyle = {}): void {
    const { colour = theme.text, align = "left", scale = 1, shadow, outline } = style;
    const { tracing } = io;
    if (tracing) io.enter("text", [x, y, say(words)]);
    const stencil = lettering(say(words), scale, style.even);
    const left = align === "left" ? x : x - (align === "right" ? stencil.width : stencil.width >> 1);
    if (shadow !== undefined) stamp(io, stencil, left + scale, y + scale, [shadow]);
    if (outline !== undefined) {
      for (const dx of [-1, 1]) for (const dy of [-1, 1]) stamp(io, stencil, left + dx, y + dy, [outline]);
    }
    stamp(io, stencil, left, y, typeof colour === "number" ? [colour] : colour);
    if (tracing) io.leave();
  }

  function label(area: Box, words: Words, background: number, style: TextStyle = {}): void {
    const { align = "centre", scale = 1 } = style;
    const offset = align === "left" ? 0 : align === "right" ? area.width : area.width >> 1;
    fill(area, background);
    text(area.x + offset, area.y + ((area.height - TEXT_HEIGHT * scale) >> 1), words, { ...style, align });
  }

  function paragraph(x: number, y: number, width: number, words: Words, style: TextStyle = {}): number {
    const offset = style.align === "centre" ? width >> 1 : style.align === "right" ? width : 0;
    const lines = wrap(say(words), width >> 3);
    for (const [row, line] of lines.entries()) text(x + offset, y + row * LINE_HEIGHT, line, style);
    return y + lines.length * LINE_HEIGHT;
  }

  function hints(list: readonly Hint[], area: Box = HINT_BAR, background: number = theme.dark): void {
    const widths = list.map(([keys, does]) => textWidth(keys) + 6 + textWidth(does));
    const used = widths.reduce((sum, width) => sum + width, 0);
    const gap = Math.min(HINT_GAP, Math.floor((area.width - used) / list.length));
    const y = area.y + ((area.height - TEXT_HEIGHT) >> 1);
    let x = area.x + ((area.width - used - gap * (list.length - 1)) >> 1);
    fill(area, background);
    for (const [index, [keys, does]] of list.entries()) {
      text(x, y, keys, { colour: theme.accent });
      text(x + widths[index], y, does, { colour: theme.dim, align: "right" });
      x += widths[index] + gap;
    }
  }

  function save({ x, y, width, height }: Box): () => void {
    const strips: [number, Uint8Array][] = [];
    for (let top = y; top < y + height; top += ROWS_PER_IMAGE) {
      strips.push([top, getimage(x, top, x + width - 1, Math.min(top + ROWS_PER_IMAGE, y + height) - 1)]);
    }
    return () => {
      for (const [top, image] of strips) putimage(x, top, image, COPY_PUT);
    };
  }

  return { theme, fill, pattern, bevel, panel, well, text, label, paragraph, textWidth, hints, save };
}
