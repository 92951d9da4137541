/** `mode12h batch`: a class's download becomes pictures, verdicts and a report. */

import { mkdirSync, mkdtempSync, readdirSync, rmdirSync, rmSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { plural } from "../../formats/index.ts";
import { type Assignment, VERDICTS } from "../../marking/index.ts";
import type { Arguments } from "../arguments.ts";
import { attempt, ExitCode, Failure, say } from "../failure.ts";
import { writeOutput } from "../host-files.ts";
import { finishBeforeExit } from "../interrupt.ts";
import { EarlierMarking } from "./earlier-marking.ts";
import { type Job, jobOf, unusedInputs } from "./job.ts";
import { readClass } from "./read-class.ts";
import { referencePicture, runReference } from "./reference.ts";
import { Report } from "./report.ts";
import { runClass } from "./run-class.ts";

export async function batch({ operands: [source, ...others], values }: Arguments): Promise<number> {
  if (others.length > 0)
    throw new Failure("batch takes one folder or ZIP; your own answer goes after --reference");
  const job = jobOf(values);
  const { out } = job;
  const { reference } = values;
  const { notices, used } =
    reference === undefined ? { notices: [], used: [] } : await runReference(job, reference);
  notices.push(...unusedInputs(values));
  // Said at once, so that the teacher need not wait for a whole class to learn of a mistake.
  for (const notice of notices) say(notice);

  return finishBeforeExit(async (signal) => {
    const made = attempt(`cannot make the folder ${out}`, () => mkdirSync(out, { recursive: true }));
    const scratch = attempt(`cannot write in ${out}`, () => mkdtempSync(join(out, ".unpacked-")));
    try {
      const { submissions, leftOut } = readClass(source, job, scratch, used);
      const earlier = new EarlierMarking(out);
      for (const notice of earlier.clearParts()) say(notice);
      const ran = await runClass(submissions, job, scratch, signal);
      const cutShort = signal.aborted ? ["The command was interrupted, so some programs were not run."] : [];
      const report = new Report(assignmentOf(source, job), out, scratch, earlier);
      for (const submission of submissions) {
        if (ran.isStudent(submission)) report.add(submission, ran.resultsOf(submission));
        else leftOut.push(`${submission.paths.join(", ")}: it has no main, and is a part of another program`);
      }
      cutShort.push(...report.timeNotices());
      report.finish([...notices, ...cutShort], leftOut);
      tell(report, job, [...cutShort, ...leftOut.map((path) => `Left out, as no student's: ${path}`)]);
      return ExitCode.OK;
    } finally {
      rmSync(scratch, { recursive: true, force: true });
      if (made && readdirSync(out).length === 0) rmdirSync(out);
    }
  });
}

/** It also writes the reference's pictures. */
function assignmentOf(
  source: string,
  { values: { reference }, inputs, forbid, editor, out }: Job,
): Assignment {
  return {
    title: basename(resolve(source)),
    reference: reference && basename(reference),
    forbid,
    editor,
    inputs: inputs.map(({ name, keys, expected }, i) => {
      if (!expected) return { name, keys };
      mkdirSync(join(out, "pictures"), { recursive: true });
      writeOutput(join(out, referencePicture(i)), expected.png);
      return { name, keys, picture: referencePicture(i), text: expected.still.rows?.map(({ text }) => text) };
    }),
  };
}

function tell({ programs, verdicts }: Report, { values, out }: Job, notices: string[]): void {
  for (const notice of notices) say(notice);
  const where = `see ${join(out, "index.html")}`;
  const count = (verdict: string): number => verdicts.filter((each) => each === verdict).length;
  if (values.reference !== undefined) {
    const counts = VERDICTS.filter(count).map((verdict) => `${count(verdict)} ${verdict}`);
    say(
      `Marked ${plural(verdicts.length, "student")}, each by their worst input (${counts.join(", ")}): ${where}`,
    );
    return;
  }
  if (count("no-source") > 0) say(`There is no source for ${plural(count("no-source"), "student")}.`);
  const failed = programs.filter(({ error }) => error !== undefined).length;
  say(`Ran ${programs.length} programs, of which ${failed} failed: ${where}`);
}
