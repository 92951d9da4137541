/** What comes into the page: recordings and links. It loads on demand. */

import { type Recording, validateRecording } from "../../machine/index.ts";
import {
  checkRecordingSize,
  decodeLink,
  decodeText,
  MAX_RECORDING_BYTES,
  parseRecording,
} from "../../tools/formats/index.ts";
import type { Arrival } from "../shared/arrivals.ts";

export function readLink(data: string): Recording {
  return validateRecording(decodeLink(data));
}

/** A recording names its format, whatever the file is called. Any other JSON is data for a program. */
export async function isRecording({ path, file }: Arrival): Promise<boolean> {
  if (path.includes("/")) return false;
  const start = await file.slice(0, /\.json$/i.test(path) ? MAX_RECORDING_BYTES : 1024).arrayBuffer();
  const text = decodeText(new Uint8Array(start));
  return /^\s*\{/.test(text) && text.includes('"mode12h-recording"');
}

export function isTooLarge(file: Blob): boolean {
  return file.size > MAX_RECORDING_BYTES;
}

export async function readRecording(file: Blob): Promise<Recording> {
  checkRecordingSize(file.size);
  return parseRecording(new Uint8Array(await file.arrayBuffer()));
}
