/** Bytes to text, for the whole project. */

import { CP437 } from "./cp437.ts";

const CP437_NAME = /^(cp|ibm|dos)?-?437$/i;
const decoders = new Map<string, InstanceType<typeof TextDecoder>>();

/**
 * `encoding` is cp437 or any name that `TextDecoder` knows; another throws a `RangeError`.
 * What is not of that encoding becomes U+FFFD.
 */
export function decodeBytes(bytes: Uint8Array, encoding = "utf-8"): string {
  if (CP437_NAME.test(encoding))
    return Array.from(bytes, (byte) => (byte < 0x80 ? String.fromCharCode(byte) : CP437[byte])).join("");
  const decoder = decoders.get(encoding) ?? new TextDecoder(encoding);
  decoders.set(encoding, decoder);
  // In one piece, Node 20 reads windows-1252 as Latin-1, which has no typographic quotes.
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

export function isEncoding(name: string): boolean {
  try {
    decodeBytes(new Uint8Array(0), name);
    return true;
  } catch {
    return false;
  }
}

/** The encoding that a byte order mark names. */
export function markedEncoding([first, second, third]: Uint8Array): string | undefined {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  if (first === 0xfe && second === 0xff) return "utf-16be";
  return first === 0xef && second === 0xbb && third === 0xbf ? "utf-8" : undefined;
}

export function isUtf8(bytes: Uint8Array): boolean {
  const text = decodeBytes(bytes);
  // The file may hold a U+FFFD of its own, left by an earlier conversion.
  return !text.includes("\ufffd") || new TextEncoder().encode(text).length === bytes.length;
}
