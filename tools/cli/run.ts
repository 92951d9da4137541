/** `mode12h run`. */

import { resolve } from "node:path";
import { type Machine, playToEnd, type Screen } from "../../machine/index.ts";
import {
  checkDriveFits,
  decodePng,
  difference,
  encodePng,
  formatRecording,
  type Picture,
} from "../formats/index.ts";
import { filmRun } from "../recordings/index.ts";
import type { Arguments, Values } from "./arguments.ts";
import { runOnDrive } from "./drive-run.ts";
import { attempt, CompileFailure, ExitCode, Failure, printable, say } from "./failure.ts";
import { checkOutput, readInput, STANDARD_OUTPUT, writeOutput } from "./host-files.ts";
import { describeEnding, type Ending, lengthOf, runFor } from "./length.ts";
import { prepare } from "./prepare.ts";
import { Progress } from "./progress.ts";
import { findingsAsText, summarise, summariseRefusal } from "./summary.ts";

const OUTPUTS = ["png", "gif", "text", "json", "record"] as const;

export async function run(given: Arguments): Promise<number> {
  const { values } = given;
  const length = lengthOf(values);
  checkOutputs(given);
  const { expect } = values;
  const expected =
    expect === undefined ? undefined : attempt(`cannot read ${expect}`, () => decodePng(readInput(expect)));
  const { machine, recording, files } = await prepare(given).catch((thrown) => {
    if (thrown instanceof CompileFailure && values.json !== undefined)
      writeOutput(values.json, asJson(summariseRefusal(thrown)));
    throw thrown;
  });

  const progress = new Progress();
  const whole = length === undefined ? recording : undefined;
  const differs = whole && progress.follow("Running", playToEnd(machine, whole));
  const work = runFor(machine, length);
  const { stop, saved } =
    values.drive === undefined
      ? { stop: whole ? ("recording" as const) : progress.follow("Running", work), saved: true }
      : await runOnDrive(
          machine,
          work,
          { folder: values.drive, program: given.operands[0], before: files },
          progress,
        );
  if (!stop) return ExitCode.BAD_INPUT;
  for (const finding of await findingsAsText(machine, !recording)) say(finding);
  const lastPicture = machine.wipedPicture();
  const screen = lastPicture ?? machine.screen();
  writeOutputs(machine, screen, stop, values, progress);
  if (!saved) return ExitCode.BAD_INPUT;
  if (differs) throw new Failure(differs, ExitCode.REPLAY_MISMATCH);
  say(describeEnding(machine, stop));
  if (lastPicture && values.png) say("The picture is its last before it closed graphics.");
  if (machine.error) return ExitCode.CRASHED;
  if (expect !== undefined && expected) compare(screen, expect, expected);
  return ExitCode.OK;
}

function checkOutputs({ operands, values }: Arguments): void {
  const taken = new Set([...operands, values.expect ?? []].flat().map((path) => resolve(path)));
  const printed = OUTPUTS.filter((option) => values[option] === STANDARD_OUTPUT);
  if (printed.length > 1 && printed.some((option) => option !== "text" && option !== "json")) {
    throw new Failure(`--${printed[0]} and --${printed[1]} cannot both go to standard output`);
  }
  for (const option of OUTPUTS) {
    const path = values[option];
    if (path === undefined || path === STANDARD_OUTPUT) continue;
    checkOutput(path);
    if (taken.has(resolve(path)))
      throw new Failure(`--${option} would replace ${path}, which this command also uses`);
    taken.add(resolve(path));
  }
}

function writeOutputs(
  machine: Machine,
  screen: Screen,
  stop: Ending,
  values: Values,
  progress: Progress,
): void {
  const make: Record<(typeof OUTPUTS)[number], () => Uint8Array | string> = {
    png: () => encodePng(screen),
    gif: () => progress.follow("Filming", filmRun(machine)),
    text: () => screenText(machine),
    json: () => asJson(summarise(machine, stop)),
    record: () => {
      checkDriveFits(machine.settings.files);
      return formatRecording(machine.recording());
    },
  };
  for (const option of OUTPUTS) {
    const path = values[option];
    if (path !== undefined) writeOutput(path, make[option]());
  }
}

function asJson(summary: object): string {
  return `${JSON.stringify(summary, null, 2)}\n`;
}

function screenText(machine: Machine): string {
  const rows = machine.text();
  if (rows.length === 0) say("The screen is in a graphics mode, so --text has no rows: use --png.");
  return printable(rows.map((row) => `${row}\n`).join("")).replace(/\n+$/, "\n");
}

function compare(screen: Screen, path: string, expected: Picture): void {
  const found = difference(expected, screen);
  if (!found) return;
  const written = `${path.replace(/\.png$/i, "")}.diff.png`;
  writeOutput(written, encodePng(found.picture));
  throw new Failure(
    `the screen is not ${path}: ${found.summary}; see ${written}`,
    ExitCode.DIFFERENT_PICTURE,
  );
}
