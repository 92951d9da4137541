/** One-colour pictures: lettering made from the machine's fonts, and the way they reach the planes. */
import { cp437FromUnicode, Gc, type Io, linear, Memory, Port, perMachine } from "../../machine/io.ts";
import { cellsWide } from "./language.ts";
import { addressOf, BYTES_PER_ROW, SCREEN_HEIGHT, setRegister, WriteMode } from "./video.ts";

/** A byte a pixel: 1 for ink, 0 for none. */
export interface Stencil {
  width: number;
  height: number;
  ink: Uint8Array;
  /** What `stamp` writes, by the left edge's place in its byte. Made when first needed. */
  masks: number[][];
}

// Copied for speed: V8 looks up an import each time.
const [ROWS, PITCH] = [SCREEN_HEIGHT, BYTES_PER_ROW];

export const TEXT_HEIGHT = 16;

/** The address of the 8x16 ROM font, from INT 10h AX=1130h. */
const romFont = perMachine((io) => {
  const { es, bp } = io.int(0x10, { ax: 0x1130, bx: 0x0600 });
  return linear(es, bp);
});

export function stencilOf(width: number, height: number, inked: (x: number, y: number) => boolean): Stencil {
  const ink = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) ink[y * width + x] = inked(x, y) ? 1 : 0;
  return { width, height, ink, masks: [] };
}

function inkAt({ width, height, ink }: Stencil, x: number, y: number): boolean {
  return x >= 0 && x < width && y >= 0 && y < height && ink[y * width + x] === 1;
}

/** A line of text, 16 pixels high: code page 437 from the ROM font, the rest from the font card. */
export function letter(io: Io, text: string): Stencil {
  const width = cellsWide(text) * 8;
  const ink = new Uint8Array(width * TEXT_HEIGHT);
  let left = 0;
  for (let i = 0; i < text.length; i++) {
    const code = cp437FromUnicode(text.charCodeAt(i));
    if (code === undefined) io.outw(Port.FONT_CARD, text.charCodeAt(i));
    const cells = code === undefined ? 2 : 1;
    let address = code === undefined ? Memory.GLYPH : romFont(io) + code * TEXT_HEIGHT;
    for (let y = 0; y < TEXT_HEIGHT; y++) {
      for (let cell = 0; cell < cells; cell++) {
        let at = y * width + left + cell * 8;
        for (let bits = io.peek(address++); bits !== 0; bits = (bits << 1) & 0xff) ink[at++] = bits >> 7;
      }
    }
    left += cells * 8;
  }
  return { width, height: TEXT_HEIGHT, ink, masks: [] };
}

/** Like `letter`, but each character takes only the width of its ink, and one clear pixel after it. */
export function letterEvenly(io: Io, text: string): Stencil {
  const columns = [...text].flatMap((character) => {
    const { width, ink } = letter(io, character);
    const all = Array.from({ length: width }, (_, x) => ink.filter((_, at) => at % width === x));
    const inked = all.map((column) => column.includes(1));
    const kept = inked.includes(true)
      ? all.slice(inked.indexOf(true), inked.lastIndexOf(true) + 1)
      : all.slice(4);
    return [...kept, new Uint8Array(TEXT_HEIGHT)];
  });
  return stencilOf(Math.max(columns.length - 1, 0), TEXT_HEIGHT, (x, y) => columns[x][y] === 1);
}

const CORNERS = [
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
];

/** Whether a clear pixel's corner lies in a step of a slope, and not in a right angle or a notch. */
function inStep(small: Stencil, x: number, y: number, dx: number, dy: number): boolean {
  if (!inkAt(small, x + dx, y) || !inkAt(small, x, y + dy)) return false;
  if (!inkAt(small, x + dx, y + dy)) return true;
  const rightAngle = inkAt(small, x + dx, y - dy) && inkAt(small, x - dx, y + dy);
  return !rightAngle && !inkAt(small, x - dx, y) && !inkAt(small, x, y - dy);
}

/** Enlarges a stencil, filling each step of a slope with a triangle so that the slope comes out straight. */
export function enlarge(small: Stencil, scale: number): Stencil {
  const width = small.width * scale;
  const ink = new Uint8Array(width * small.height * scale);
  for (let row = 0; row < small.height; row++) {
    for (let column = 0; column < small.width; column++) {
      const solid = inkAt(small, column, row);
      if (!solid && !inkAt(small, column - 1, row) && !inkAt(small, column + 1, row)) continue;
      for (let corner = 0; corner < (solid ? 1 : CORNERS.length); corner++) {
        const dx = CORNERS[corner][0];
        const dy = CORNERS[corner][1];
        if (!solid && !inStep(small, column, row, dx, dy)) continue;
        for (let down = 0; down < scale; down++) {
          const y = row * scale + (dy < 0 ? down : scale - 1 - down);
          for (let across = 0; across < (solid ? scale : scale - 1 - down); across++) {
            ink[y * width + column * scale + (dx < 0 ? across : scale - 1 - across)] = 1;
          }
        }
      }
    }
  }
  return { width, height: small.height * scale, ink, masks: [] };
}

/** The bytes that have ink, when the left edge is so many pixels into its byte. Each is a row, a column and a mask. */
function masksOf({ width, height, ink }: Stencil, shift: number): number[] {
  const masks: number[] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0, column = 0; x < width; column++) {
      let bits = 0;
      do bits |= ink[y * width + x] << (7 - ((x + shift) & 7));
      while (++x < width && ((x + shift) & 7) !== 0);
      if (bits !== 0) masks.push((y << 20) | (column << 8) | bits);
    }
  }
  return masks;
}

/**
 * Paints a stencil, clipped to the screen. The colours are bands of equal height, top first.
 * In write mode 3 the byte written is itself the mask, so eight pixels cost one read and one write.
 */
export function stamp(io: Io, stencil: Stencil, left: number, top: number, colours: readonly number[]): void {
  const corner = addressOf(left, top);
  let bandEnd = 0;
  stencil.masks[left & 7] ??= masksOf(stencil, left & 7);
  setRegister(io, Gc.MODE, WriteMode.MASKED);
  for (const mask of stencil.masks[left & 7]) {
    const row = mask >> 20;
    const column = (mask >> 8) & 0xfff;
    if (row >= bandEnd) {
      const band = Math.floor((row * colours.length) / stencil.height);
      bandEnd = ((band + 1) * stencil.height) / colours.length;
      setRegister(io, Gc.SET_RESET, colours[band]);
    }
    // As unsigned numbers, those below 0 are too large as well.
    if ((top + row) >>> 0 >= ROWS || ((left >> 3) + column) >>> 0 >= PITCH) continue;
    const address = corner + row * PITCH + column;
    io.peek(address);
    io.poke(address, mask);
  }
  setRegister(io, Gc.MODE, WriteMode.DATA);
}
