/** What comes into the page: recordings and links. It loads on demand. */

import { type Recording, validateRecording } from "../../machine/index.ts";
import { checkRecordingSize, decodeLink, parseRecording } from "../../tools/formats/index.ts";

export function readLink(data: string): Recording {
  return validateRecording(decodeLink(data));
}

export async function readRecording(file: File): Promise<Recording> {
  checkRecordingSize(file.size);
  return parseRecording(new Uint8Array(await file.arrayBuffer()));
}
