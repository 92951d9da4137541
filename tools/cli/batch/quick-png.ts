/** An indexed PNG by Node's own zlib. A class has thousands of pictures, and `encodePng` takes five times as long. */

import { constants, crc32, deflateSync } from "node:zlib";
import type { Screen } from "../../../machine/index.ts";
import { encodePng } from "../../formats/index.ts";
import type { Indexed } from "../../marking/index.ts";

const SIGNATURE = Buffer.from("89504e470d0a1a0a", "hex");
/** The rest of the header: 8 bits a pixel, with a palette, and no interlacing. */
const INDEXED = Buffer.of(8, 3, 0, 0, 0);

function word(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(type: string, data: Buffer): Buffer[] {
  const named = Buffer.concat([Buffer.from(type), data]);
  return [word(data.length), named, word(crc32(named))];
}

/** The VGA gives a screen its palette, but for one in direct colour. */
const hasPalette = (picture: Screen | Indexed): picture is Indexed =>
  "palette" in picture && picture.palette.length > 0;

export function quickPng(picture: Screen | Indexed): Uint8Array {
  if (!hasPalette(picture)) return encodePng(picture);
  const { width, height, indices, palette } = picture;
  // Each row starts with its filter, which is 0: none.
  const rows = new Uint8Array((width + 1) * height);
  for (let y = 0; y < height; y++)
    rows.set(indices.subarray(y * width, (y + 1) * width), y * (width + 1) + 1);
  return Buffer.concat([
    SIGNATURE,
    ...chunk("IHDR", Buffer.concat([word(width), word(height), INDEXED])),
    ...chunk("PLTE", Buffer.from(palette.flat())),
    ...chunk("IDAT", deflateSync(rows, { strategy: constants.Z_RLE })),
    ...chunk("IEND", Buffer.alloc(0)),
  ]);
}
