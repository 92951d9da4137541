/** A source file from its bytes. It keeps them if they could be read in another way. */

import { decodeSource, encodingOf } from "../../../compiler/index.ts";
import { fromBase64, markedEncoding, toBase64 } from "../../../machine/index.ts";
import type { SourceFile } from "../project.ts";

export function sourceFrom(name: string, bytes: Uint8Array): SourceFile {
  const text = decodeSource(bytes);
  if (markedEncoding(bytes) || bytes.every((byte) => byte < 0x80)) return { name, text };
  return { name, text, original: { base64: toBase64(bytes), encoding: encodingOf(bytes).encoding } };
}

/** The file as it was opened, in an encoding. */
export function readAs(file: SourceFile, encoding: string): SourceFile {
  if (!file.original) return file;
  const { base64 } = file.original;
  return { ...file, text: decodeSource(fromBase64(base64), encoding), original: { base64, encoding } };
}

export function isEdited(file: SourceFile): boolean {
  return file.original !== undefined && readAs(file, file.original.encoding).text !== file.text;
}
