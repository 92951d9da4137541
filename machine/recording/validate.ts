/** Makes sure that a value from outside is a recording that this version can play. */

import * as v from "valibot";
import { unknownCompileOption } from "../io.ts";
import { MACHINE_REVISION } from "../revisions.ts";
import { quote } from "../suggest.ts";
import { TICKS_PER_SECOND } from "../wiring.ts";
import { checksum, FORMAT, FORMAT_VERSION, type Recording } from "./format.ts";

const MAX_HOURS = 1000;

/** A recording that cannot be played, or whose replay ended otherwise. */
export class RecordingError extends Error {
  override name = "RecordingError";
}

/** A recording from a later version. It is not damaged, so whoever stores it must keep it as it is. */
export class NewerRecordingError extends RecordingError {
  readonly isNewer = true;

  constructor(of = "mode12h") {
    super(`the recording is from a newer version of ${of}: update to play it`);
  }
}

const whole = (min: number): v.GenericSchema<number> => v.pipe(v.number(), v.safeInteger(), v.minValue(min));

const schema: v.GenericSchema<Recording> = v.object({
  format: v.literal(FORMAT),
  version: whole(1),
  machine: whole(1),
  program: v.object({
    id: v.optional(v.string()),
    revision: v.optional(v.number()),
    idle: v.optional(v.literal(true)),
    source: v.optional(
      v.object({
        files: v.array(v.object({ name: v.string(), text: v.string() })),
        options: v.record(v.string(), v.union([v.string(), v.number()])),
      }),
    ),
  }),
  options: v.object({
    date: v.string(),
    language: v.picklist(["en", "zh"]),
    files: v.record(v.string(), v.string()),
  }),
  inputs: v.string(),
  end: whole(-1),
  check: v.object({
    status: v.picklist(["running", "waiting", "exited", "crashed"]),
    drive: v.string(),
    keys: v.string(),
    picture: v.optional(v.string()),
    font: v.optional(v.string()),
  }),
  checksum: v.string(),
});

export function validateRecording(value: unknown): Recording {
  const { format, version, machine, program }: Partial<Recording> =
    typeof value === "object" && value ? value : {};
  if (format !== FORMAT) throw new RecordingError("this is not a mode12h recording");
  if (Number(version) > FORMAT_VERSION || Number(machine) > MACHINE_REVISION) throw new NewerRecordingError();
  const option = unknownCompileOption(program?.source?.options);
  if (option !== undefined)
    throw new NewerRecordingError(`mode12h, with the compile option ${quote(option)}`);
  const parsed = v.safeParse(schema, value, { abortEarly: true });
  if (!parsed.success) {
    const field = quote(v.getDotPath(parsed.issues[0]) ?? "");
    throw new RecordingError(`the recording is damaged: ${field} is missing or wrong`);
  }
  const { checksum: stored, ...content } = parsed.output;
  if (content.end > MAX_HOURS * 3600 * TICKS_PER_SECOND) {
    throw new RecordingError(`the recording is longer than the limit of ${MAX_HOURS} hours`);
  }
  if (stored !== checksum(content)) {
    throw new RecordingError("the recording was edited or damaged: its checksum does not match");
  }
  return parsed.output;
}
