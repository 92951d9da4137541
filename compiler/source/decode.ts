/** A source file's bytes to its text. */

import { decodeBytes, gbkOrCp437, isUtf8, markedEncoding } from "../../machine/io.ts";
import { BYTE_FF } from "./encoding.ts";

const CONTROL_Z = 0x1a;

/** DOS ends a text at Ctrl-Z, and what follows may be any bytes. */
function beforeControlZ(bytes: Uint8Array): Uint8Array {
  return bytes.includes(CONTROL_Z) ? bytes.subarray(0, bytes.indexOf(CONTROL_Z)) : bytes;
}

/** The encoding in which a file is read, and whether that is a guess. */
export function encodingOf(bytes: Uint8Array, named?: string): { encoding: string; isGuess: boolean } {
  const known = markedEncoding(bytes) ?? named ?? (isUtf8(beforeControlZ(bytes)) ? "utf-8" : undefined);
  return { encoding: known ?? gbkOrCp437(beforeControlZ(bytes)), isGuess: known === undefined };
}

function textOf(bytes: Uint8Array, named?: string): string {
  const { encoding } = encodingOf(bytes, named);
  const isWide = decodeBytes(Uint8Array.of(0x41, 0x41), encoding) !== "AA";
  const text = decodeBytes(isWide ? bytes : beforeControlZ(bytes), encoding);
  return encoding.endsWith("437") ? text.replaceAll("\u00a0", BYTE_FF) : text;
}

/** Text with LF line ends, up to a Ctrl-Z. A byte order mark overrules `encoding`. */
export function decodeSource(source: string | Uint8Array, encoding?: string): string {
  const [text] = (typeof source === "string" ? source : textOf(source, encoding)).split("\x1a", 1);
  return text.replace(/^\ufeff+/, "").replace(/\r\r?\n|\r/g, "\n");
}
