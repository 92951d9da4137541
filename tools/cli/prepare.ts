/** Boots the machine that the command line describes. */

import { firmware } from "../../bios/index.ts";
import { findEntry } from "../../games/index.ts";
import {
  type Files,
  type Language,
  Machine,
  type Program,
  type Recording,
  RecordingError,
} from "../../machine/index.ts";
import { unescapeKeys } from "../formats/index.ts";
import { bootRecording, fontFor, largeFont } from "../recordings/index.ts";
import type { Arguments, Values } from "./arguments.ts";
import { readDrive, withDataFiles } from "./drive-folder.ts";
import { attempt, Failure, reason, say } from "./failure.ts";
import { MODULE_FILE } from "./host-files.ts";
import { loadProgram } from "./load-program.ts";

export interface Prepared {
  machine: Machine;
  /** If it is a replay: the machine is at its start, with the inputs waiting. */
  recording?: Recording;
  /** The `--drive` folder as it was. */
  files: Files;
}

export function bootWith(
  program: Program | undefined,
  values: Values,
  files: Files,
  font?: Uint8Array,
): Machine {
  const language = values.language as Language | undefined; // the machine checks it
  const machine = new Machine(firmware, program, { date: values.date, language, files, font });
  const { keys } = values;
  if (keys !== undefined) attempt("--keys", () => machine.keyboard.type(unescapeKeys(keys)));
  return machine;
}

export async function prepare(given: Arguments): Promise<Prepared> {
  const { values, operands } = given;
  const { program, recording } = await loadProgram(given);
  // A module may draw any character; a built-in program needs only the built-in ones.
  const font = operands.some((operand) => MODULE_FILE.test(operand)) ? await largeFont() : undefined;
  const check = "check" in values;
  if (check && !(recording?.program ?? program)?.source)
    throw new Failure("--check is for C source, or a recording of it");
  if (!recording) {
    const top = values.drive === undefined ? new Map() : readDrive(values.drive);
    const { files, warnings } = withDataFiles(top, values.drive, program, operands[0]);
    for (const warning of warnings) say(warning);
    return { machine: bootWith(program, values, files, font ?? (await fontFor(program))), files };
  }
  const fixed = (["keys", "date", "language", "drive"] as const).find((option) => option in values);
  if (fixed) throw new Failure(`--${fixed} cannot be used with a recording, which has its own`);
  try {
    return { machine: await bootRecording(recording, { program, font, check }), recording, files: new Map() };
  } catch (thrown) {
    const { id = "", source } = recording.program;
    const lacksModule = thrown instanceof RecordingError && !program && !source && !findEntry(id);
    const advice = lacksModule ? "; name its module after the recording" : "";
    throw new Failure(`${operands[0]}: ${reason(thrown)}${advice}`);
  }
}
