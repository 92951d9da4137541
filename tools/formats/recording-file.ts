import { type Files, type Recording, RecordingError, validateRecording } from "../../machine/index.ts";
import { decodeText } from "./text.ts";

/** Room for a drive of 20 MB and a million inputs. */
export const MAX_RECORDING_BYTES = 32 * 1024 * 1024;
const BASE64_GROWTH = 4 / 3;

export function checkRecordingSize(bytes: number): void {
  if (bytes <= MAX_RECORDING_BYTES) return;
  throw new RecordingError(`the recording is larger than the limit of ${MAX_RECORDING_BYTES >> 20} MB`);
}

function tooLarge(driveBytes: number): RecordingError {
  const [held, taken] = [driveBytes, driveBytes * BASE64_GROWTH].map((bytes) => Math.round(bytes / 2 ** 20));
  return new RecordingError(
    `the run is too large for a recording, which holds ${MAX_RECORDING_BYTES >> 20} MB: ` +
      `the ${held} MB on its drive take ${taken} MB there`,
  );
}

/** Throws a `RecordingError` if the drive alone is too large. Encoding it to find that out would take seconds. */
export function checkDriveFits(files: Files): void {
  const bytes = [...files.values()].reduce((sum, { length }) => sum + length, 0);
  if (bytes * BASE64_GROWTH > MAX_RECORDING_BYTES) throw tooLarge(bytes);
}

/** Throws a `RecordingError` rather than make a file that could not be opened again. */
export function formatRecording(recording: Recording): string {
  const text = `${JSON.stringify(recording, null, 2)}\n`;
  if (text.length <= MAX_RECORDING_BYTES) return text;
  const base64 = Object.values(recording.options.files).reduce((sum, { length }) => sum + length, 0);
  throw tooLarge(base64 / BASE64_GROWTH);
}

/** Throws a `RecordingError` that names the cause. */
export function parseRecording(content: Uint8Array | string): Recording {
  checkRecordingSize(content.length);
  const text = decodeText(content).trim();
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    if (text === "") throw new RecordingError("the recording is empty");
    if (!text.startsWith("{")) throw new RecordingError("this is not a mode12h recording");
    throw new RecordingError("the recording is cut short or damaged: it is not complete JSON");
  }
  return validateRecording(value);
}
