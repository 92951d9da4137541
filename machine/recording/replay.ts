import { fromBase64 } from "../base64.ts";
import type { Program, ProgramSource, RevisedProgram } from "../io.ts";
import { type Firmware, Machine } from "../machine.ts";
import { quote } from "../suggest.ts";
import { runTo, type Work } from "../work.ts";
import type { Recording } from "./format.ts";
import { decodeInputs } from "./input-codec.ts";
import { endCheck, fontDigest } from "./record.ts";
import { NewerRecordingError, RecordingError } from "./validate.ts";

/** A machine just booted as a validated recording says, at its revisions and with all its inputs waiting. */
export function startReplay(
  firmware: Firmware,
  recording: Recording,
  given: Program | undefined,
  font?: Uint8Array,
): Machine {
  const program = recordedProgram(recording.program, given);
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

/** The given program at the recording's revision. Throws if it is another program, or lacks that revision. */
function recordedProgram(
  { id, revision, idle }: Recording["program"],
  program: Program | undefined,
): Program | undefined {
  if (program === undefined ? !idle : typeof program !== "function") {
    throw new RecordingError("a replay needs the program that was recorded");
  }
  if (id === undefined || program?.id === undefined) return program;
  if (id !== program.id)
    throw new RecordingError(`the recording is of ${quote(id)}, not ${quote(program.id)}`);
  if (revision === program.revision) return program;
  if (isRevised(program) && revision !== undefined) {
    const found = program.atRevision(revision);
    if (found) return found;
    if (revision > program.revision) throw new NewerRecordingError(id);
  }
  throw new RecordingError(
    `the recording is of revision ${revision} of ${quote(id)}, not ${program.revision}`,
  );
}

function isRevised(program: Program): program is RevisedProgram {
  return "atRevision" in program;
}

/** Runs a replay to its recording's end. Gives how it ended otherwise than the recorded run, if it did. */
export function* playToEnd(machine: Machine, recording: Recording): Work<string | undefined> {
  yield* runTo(machine, recording.end);
  const { check } = recording;
  const found = endCheck(machine);
  const differences = [
    found.status !== check.status && `the program is ${found.status}, not ${check.status}`,
    found.keys !== check.keys && "keys were taken at other times",
    found.drive !== check.drive && "the drive differs",
    found.picture !== check.picture && owesPicture(machine, recording) && "the last picture differs",
  ].filter(Boolean);
  if (differences.length === 0) return undefined;
  return `the replay did not end as the recording did: ${differences.join("; ")}`;
}

/** Whether the replay must end on the recorded picture. It need not if the source or the font is different. */
function owesPicture(machine: Machine, { program, check }: Recording): boolean {
  if (check.picture === undefined || !isSameSource(machine.program?.source, program.source)) return false;
  return check.font === undefined || check.font === fontDigest(machine);
}

function isSameSource(a: ProgramSource | undefined, b: ProgramSource | undefined): boolean {
  if (!a || !b || a.files.length !== b.files.length) return false;
  const sameText = a.files.every(({ text }, index) => text === b.files[index].text);
  return sameText && Object.entries(b.options).every(([name, value]) => a.options[name] === value);
}
