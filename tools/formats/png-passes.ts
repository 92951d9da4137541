/**
 * Takes a PNG apart into plain ones, one for each pass of its interlacing. The library cannot read an interlaced
 * picture of under 8 bits, and it would unpack a small file to any size.
 */

import { Unzlib, zlibSync } from "fflate";

/** Every `stepX`th pixel from `x` on, in every `stepY`th row from `y` on. */
type Grid = [x: number, y: number, stepX: number, stepY: number];

export interface Pass {
  grid: Grid;
  /** It has no checksums. */
  png: Uint8Array;
}

const SIGNATURE_SIZE = 8;
const Header = { WIDTH: 0, HEIGHT: 4, DEPTH: 8, COLOUR_TYPE: 9, INTERLACE: 12 } as const;
const CHANNELS: Record<number, number> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };
const WHOLE: Grid[] = [[0, 0, 1, 1]];
// biome-ignore format: a table
const ADAM7: Grid[] = [[0, 0, 8, 8], [4, 0, 8, 8], [0, 4, 4, 8], [2, 0, 4, 4], [0, 2, 2, 4], [1, 0, 2, 2], [0, 1, 1, 2]];
/** Deflate packs at most about 1,000 to 1, so a slice gives 16 MB at worst. */
const SLICE = 16_384;

const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** The contents of the chunks of one type. Each chunk is a length, a type, the contents and a checksum. */
function chunksOf(file: Uint8Array, type: string): Uint8Array[] {
  const found: Uint8Array[] = [];
  for (let at = SIGNATURE_SIZE, name = ""; name !== "IEND"; ) {
    const length = viewOf(file).getUint32(at);
    name = String.fromCharCode(...file.subarray(at + 4, at + 8));
    if (name === type) found.push(file.subarray(at + 8, at + 8 + length));
    at += 12 + length;
  }
  return found;
}

function assemble(signature: Uint8Array, chunks: [type: string, contents: Uint8Array][]): Uint8Array {
  const file = new Uint8Array(chunks.reduce((sum, [, { length }]) => sum + 12 + length, SIGNATURE_SIZE));
  file.set(signature);
  let at = SIGNATURE_SIZE;
  for (const [type, contents] of chunks) {
    viewOf(file).setUint32(at, contents.length);
    file.set(new TextEncoder().encode(type), at + 4);
    file.set(contents, at + 8);
    at += 12 + contents.length;
  }
  return file;
}

/** Throws as soon as there is more than `size`, and if there is less. */
function unpack(parts: Uint8Array[], size: number): Uint8Array {
  const rows = new Uint8Array(size);
  let length = 0;
  const stream = new Unzlib((bytes) => {
    if (length + bytes.length > size) throw new Error("there is too much image data");
    rows.set(bytes, length);
    length += bytes.length;
  });
  for (const part of parts)
    for (let at = 0; at < part.length; at += SLICE) stream.push(part.subarray(at, at + SLICE));
  stream.push(new Uint8Array(0), true);
  if (length < size) throw new Error("there is too little image data");
  return rows;
}

/** `width` and `height` are the header's, which the caller has checked. */
export function passesOf(file: Uint8Array, width: number, height: number): Pass[] {
  const [header] = chunksOf(file, "IHDR");
  const palettes = chunksOf(file, "PLTE").map((colours): [string, Uint8Array] => ["PLTE", colours]);
  if (header[Header.DEPTH] > 16) throw new Error("the depth is too great");
  const bits = header[Header.DEPTH] * CHANNELS[header[Header.COLOUR_TYPE]];
  const shapes = (header[Header.INTERLACE] ? ADAM7 : WHOLE).flatMap((grid) => {
    const [x, y, stepX, stepY] = grid;
    const [columns, rows] = [Math.ceil((width - x) / stepX), Math.ceil((height - y) / stepY)];
    // A row starts with a byte that names its filter.
    return columns > 0 && rows > 0
      ? [{ grid, columns, rows, size: rows * (1 + Math.ceil((columns * bits) / 8)) }]
      : [];
  });
  const data = unpack(
    chunksOf(file, "IDAT"),
    shapes.reduce((sum, { size }) => sum + size, 0),
  );
  let end = 0;
  return shapes.map(({ grid, columns, rows, size }) => {
    const own = Uint8Array.from(header);
    viewOf(own).setUint32(Header.WIDTH, columns);
    viewOf(own).setUint32(Header.HEIGHT, rows);
    own[Header.INTERLACE] = 0;
    end += size;
    const packed = zlibSync(data.subarray(end - size, end), { level: 0 });
    const png = assemble(file.subarray(0, SIGNATURE_SIZE), [
      ["IHDR", own],
      ...palettes,
      ["IDAT", packed],
      ["IEND", new Uint8Array(0)],
    ]);
    return { grid, png };
  });
}
