/** JSON for the fragment of an address: compressed with zlib, in base64url. */

import { Unzlib, zlibSync } from "fflate";
import { decodeBytes, fromBase64, toBase64 } from "../../machine/index.ts";
import { MAX_RECORDING_BYTES } from "./recording-file.ts";

/** Chromium refuses addresses over 2 MB, and Firefox over 1 MB. */
const MAX_LINK_LENGTH = 1_000_000;
/** Deflate expands a thousandfold at most, so a piece of this size cannot overrun the limit by much. */
const PIECE = 4096;
const ADLER_MODULUS = 65_521;

export class LinkError extends Error {
  override name = "LinkError";
  readonly reason: "too large" | "broken";

  constructor(reason: "too large" | "broken") {
    super(
      reason === "broken" ? "the link is cut short or damaged" : "the link is larger than the limit of 1 MB",
    );
    this.reason = reason;
  }
}

/** RFC 1950's checksum, carried on from that of the bytes before. */
function adler32(bytes: Uint8Array, before: number): number {
  let [a, b] = [before & 0xffff, before >>> 16];
  for (const byte of bytes) {
    a = (a + byte) % ADLER_MODULUS;
    b = (b + a) % ADLER_MODULUS;
  }
  return b * 0x10000 + a;
}

export function encodeLink(value: unknown): string {
  const json = JSON.stringify(value);
  // However well it packed, it could not be opened.
  if (json.length > MAX_RECORDING_BYTES) throw new LinkError("too large");
  const packed = zlibSync(new TextEncoder().encode(json), { level: 9 });
  const text = toBase64(packed).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  if (text.length > MAX_LINK_LENGTH) throw new LinkError("too large");
  return text;
}

/**
 * The value is whatever the link's maker put there: check it before use. What follows the base64url is left out,
 * since a message's full stop or bracket often becomes part of its link.
 */
export function decodeLink(text: string): unknown {
  if (text.length > MAX_LINK_LENGTH) throw new LinkError("too large");
  try {
    const packed = fromBase64(
      text
        .replace(/[^\w-].*/s, "")
        .replaceAll("-", "+")
        .replaceAll("_", "/"),
    );
    const pieces: Uint8Array[] = [];
    let size = 0;
    let sum = 1;
    const stream = new Unzlib((bytes) => {
      sum = adler32(bytes, sum);
      pieces.push(bytes.slice());
      size += bytes.length;
      if (size > MAX_RECORDING_BYTES) throw new LinkError("too large");
    });
    for (let at = 0; at < packed.length; at += PIECE) {
      stream.push(packed.subarray(at, at + PIECE), at + PIECE >= packed.length);
    }
    // fflate skips the checksum that ends the stream.
    if (sum !== new DataView(packed.slice(-4).buffer).getUint32(0)) throw new LinkError("broken");
    const json = new Uint8Array(size);
    for (const piece of pieces.reverse()) {
      size -= piece.length;
      json.set(piece, size);
    }
    return JSON.parse(decodeBytes(json));
  } catch (thrown) {
    throw thrown instanceof LinkError ? thrown : new LinkError("broken");
  }
}
