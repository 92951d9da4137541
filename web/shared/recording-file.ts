/** Tells a recording from other files. It loads on demand. */

import { decodeText, MAX_RECORDING_BYTES } from "../../tools/formats/index.ts";

/** How much of a file's start is looked at. */
export function telltaleLength(path: string): number {
  return /\.json$/i.test(path) ? MAX_RECORDING_BYTES : 1024;
}

/** A recording names its format, whatever the file is called. Any other JSON is data for a program. */
export function holdsRecording(path: string, bytes: Uint8Array): boolean {
  const text = decodeText(bytes.subarray(0, telltaleLength(path)));
  return /^\s*\{/.test(text) && text.includes('"mode12h-recording"');
}
