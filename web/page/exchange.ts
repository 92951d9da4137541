/** What comes into the page: recordings and links. It loads on demand. */

import { NewerRecordingError, type Recording, validateRecording } from "../../machine/index.ts";
import {
  checkRecordingSize,
  decodeLink,
  MAX_RECORDING_BYTES,
  parseRecording,
} from "../../tools/formats/index.ts";
import type { Arrival } from "../shared/arrivals.ts";
import { holdsRecording, telltaleLength } from "../shared/recording-file.ts";

export function readLink(data: string): Recording {
  return validateRecording(decodeLink(data));
}

/** A file inside a folder never counts here, since folders go whole to the editor. */
export async function isRecording({ path, file }: Arrival): Promise<boolean> {
  if (path.includes("/")) return false;
  return holdsRecording(path, new Uint8Array(await file.slice(0, telltaleLength(path)).arrayBuffer()));
}

/** The machine's own messages are in English. */
export function causeInChinese(error: unknown, file: Blob): string {
  if (error instanceof NewerRecordingError) return "录像来自更新的版本，请刷新页面";
  return file.size > MAX_RECORDING_BYTES
    ? "录像超过了 32 MB 的上限"
    : "录像不完整、已损坏或被改动过，或其中的程序无法运行";
}

export async function readRecording(file: Blob): Promise<Recording> {
  checkRecordingSize(file.size);
  return parseRecording(new Uint8Array(await file.arrayBuffer()));
}
