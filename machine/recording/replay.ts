import type { Program } from "../io.ts";
import { type Firmware, Machine } from "../machine.ts";
import { quote } from "../suggest.ts";
import { fromBase64 } from "./base64.ts";
import type { Recording } from "./format.ts";
import { decodeInputs } from "./input-codec.ts";
import { endCheck } from "./record.ts";
import { RecordingError } from "./validate.ts";

/**
 * A machine just booted as a validated recording says, with all its inputs waiting.
 * Run it to `recording.end` in any slices, then ask `replayMismatch`.
 */
export function startReplay(
  firmware: Firmware,
  recording: Recording,
  program: Program | undefined,
  font?: Uint8Array,
): Machine {
  checkIdentity(recording.program, program);
  const { date, language } = recording.options;
  try {
    const files = new Map(
      Object.entries(recording.options.files).map(([name, text]) => [name, fromBase64(text)]),
    );
    const machine = new Machine(firmware, program, { date, language, files, font }, recording.machine);
    for (const input of decodeInputs(recording.inputs)) machine.inputs.add(input);
    return machine;
  } catch (cause) {
    throw new RecordingError(`the recording is damaged: ${(cause as Error).message}`, { cause });
  }
}

function checkIdentity({ id, revision, idle }: Recording["program"], program: Program | undefined): void {
  if (program === undefined ? !idle : typeof program !== "function") {
    throw new RecordingError("a replay needs the program that was recorded");
  }
  if (id === undefined || program?.id === undefined) return;
  if (id !== program.id)
    throw new RecordingError(`the recording is of ${quote(id)}, not ${quote(program.id)}`);
  if (revision !== program.revision) {
    throw new RecordingError(
      `the recording is of revision ${revision} of ${quote(id)}, not ${program.revision}`,
    );
  }
}

/** How a replay that has reached its end differs from the recorded run, if it does. */
export function replayMismatch(machine: Machine, { check }: Recording): string | undefined {
  const found = endCheck(machine);
  const differences = [
    found.status !== check.status && `the program is ${found.status}, not ${check.status}`,
    found.keys !== check.keys && "keys were taken at other times",
    found.drive !== check.drive && "the drive differs",
  ].filter(Boolean);
  if (differences.length === 0) return undefined;
  return `the replay did not end as the recording did: ${differences.join("; ")}`;
}
