/** Runs the teacher's answer on each input, before any student's. */

import { hasMain } from "../../../compiler/index.ts";
import type { Files } from "../../../machine/index.ts";
import { isZipName } from "../../formats/index.ts";
import { hasAnswer, Trial, tellingWordsOf } from "../../marking/index.ts";
import { fontFor } from "../../recordings/index.ts";
import { compileFiles } from "../c-sources.ts";
import { withDataFiles } from "../drive-folder.ts";
import { ExitCode, Failure } from "../failure.ts";
import { C_FILE } from "../host-files.ts";
import { bootWith } from "../prepare.ts";
import type { Job } from "./job.ts";
import { quickPng } from "./quick-png.ts";
import { within } from "./time-limit.ts";

/** Unless `--timeout` says otherwise, a student has at least this many times the reference's time. */
const TIME_FACTOR = 5;
const REFERENCE_TIMEOUT_MS = 120_000;
const MAX_SOURCE_BYTES = 2 ** 20;

export const referencePicture = (input: number): string => `pictures/reference-${input + 1}.png`;

/**
 * --drive may be the folder that has the answer and the download, and whatever a program can open may end up on its
 * student's page. Takes those off the drive, and gives a notice of any that do not look like it.
 */
function withholdSource(drive: Files): string[] {
  const notices: string[] = [];
  for (const [name, bytes] of drive) {
    if (C_FILE.test(name) || /\.h(pp)?$/i.test(name) || isZipName(name)) drive.delete(name);
    else if (bytes.length <= MAX_SOURCE_BYTES && hasMain(bytes)) {
      drive.delete(name);
      notices.push(`${name} reads like a C program, so the programs do not get it from --drive.`);
    }
  }
  return notices;
}

/** Fills in the job's expectations. `notices` are what the teacher should know, and `used` the reference's files. */
export async function runReference(job: Job, path: string): Promise<{ notices: string[]; used: string[] }> {
  const { values, inputs, files } = job;
  const used = new Set<string>();
  const program = compileFiles([path], values, used);
  const font = await fontFor(program);
  const notices =
    values.drive === undefined
      ? withDataFiles(files, undefined, program, path).warnings.map((advice) => `${path}: ${advice}`)
      : withholdSource(files);
  for (const input of inputs) {
    const { name, keys = "" } = input;
    const machine = bootWith(program, { ...values, keys: undefined }, files, font);
    machine.keyboard.type(keys);
    const start = performance.now();
    const ran = within(Math.max(job.timeoutMs, REFERENCE_TIMEOUT_MS), () =>
      new Trial(machine, job.seconds).expectation(),
    );
    const which = values.inputs === undefined ? "" : ` on input ${name}`;
    if (ran?.stop === "crashed")
      throw new Failure(`the reference crashed${which}: ${machine.error?.message}`, ExitCode.CRASHED);
    if (!ran?.still)
      throw new Failure(
        `the reference does not finish${which}: it has to end or wait for a key; --${ran ? "seconds" : "timeout"} gives it longer`,
      );
    if (values.timeout === undefined)
      job.timeoutMs = Math.ceil(Math.max(job.timeoutMs, TIME_FACTOR * (performance.now() - start)));
    const { still, frame, restarts, drawsMore, asksMore } = ran;
    if (asksMore && keys === "")
      throw new Failure(
        `the reference asks for input${which}, and there is none: put what to type in a .keys file, and name its folder with --inputs`,
      );
    if (asksMore)
      notices.push(
        `The reference is still asking for input${which}, and is compared as it stands. Unless that is its menu, the input is too short.`,
      );
    else if (drawsMore)
      notices.push(
        `The reference draws more after another key${which}. To compare that picture, add the key to the input.`,
      );
    else if (still.rows && !hasAnswer(still.rows))
      notices.push(`The reference shows no figure and prints no answer${which}. Is the input too short?`);
    input.expected = {
      still,
      frame,
      restarts,
      keys,
      tellingWords: new Set(),
      png: quickPng(still.screen),
    };
  }
  const tellingWords = tellingWordsOf(
    inputs.flatMap(({ expected }) => (expected?.still.rows ? [expected.still.rows] : [])),
  );
  for (const { expected } of inputs) if (expected) expected.tellingWords = tellingWords;
  return { notices, used: [...used, path] };
}
