/** `mode12h batch`: a class's download becomes pictures, verdicts and a report. */

import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmdirSync, rmSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { hasMain } from "../../../compiler/index.ts";
import { type Assignment, counted, studentsOf, VERDICTS } from "../../marking/index.ts";
import type { Arguments } from "../arguments.ts";
import { attempt, ExitCode, Failure, say } from "../failure.ts";
import { C_FILE, writeOutput } from "../host-files.ts";
import { finishBeforeExit } from "../interrupt.ts";
import { Progress } from "../progress.ts";
import { Download, type DownloadFile } from "./download.ts";
import { type Job, jobOf, unusedInputs } from "./job.ts";
import { type Answer, resultFile, runAll } from "./pool.ts";
import { referencePicture, runReference } from "./reference.ts";
import { Report } from "./report.ts";
import { type Done, notRun, type Task } from "./run-program.ts";
import { layOut, type Source, type Submission } from "./submission.ts";

export async function batch({ operands: [source, ...others], values }: Arguments): Promise<number> {
  if (others.length > 0)
    throw new Failure("batch takes one folder or ZIP; your own answer goes after --reference");
  const job = jobOf(values);
  const { out } = job;
  const { reference } = values;
  // --drive may be the folder that has the answer, and a student's program must not be able to print that.
  if (reference !== undefined)
    for (const [name, bytes] of job.files)
      if (C_FILE.test(name) || (/\.txt$/i.test(name) && hasMain(bytes))) job.files.delete(name);
  const { notices, used } =
    reference === undefined ? { notices: [], used: [] } : await runReference(job, reference);
  notices.push(...unusedInputs(values));
  // Said at once, so that the teacher need not wait for a whole class to learn of a mistake.
  for (const notice of notices) say(notice);

  return finishBeforeExit(async (signal) => {
    const made = attempt(`cannot make the folder ${out}`, () => mkdirSync(out, { recursive: true }));
    const scratch = attempt(`cannot write in ${out}`, () => mkdtempSync(join(out, ".unpacked-")));
    try {
      const teachers = [...used, values.inputs ?? [], reference === undefined ? [] : out].flat();
      const { submissions, leftOut } = readClass(source, job, scratch, teachers);
      const ran = await runClass(submissions, job, scratch, signal);
      const cutShort = signal.aborted ? ["The command was interrupted, so some programs were not run."] : [];
      const report = new Report(assignmentOf(source, job), out, scratch);
      for (const submission of submissions) {
        if (ran.isStudent(submission)) report.add(submission, ran.resultsOf(submission));
        else leftOut.push(`${submission.paths.join(", ")}: it has no main, and is a part of another program`);
      }
      report.finish([...notices, ...cutShort], leftOut);
      tell(report, job, [...cutShort, ...leftOut.map((path) => `Left out, as no student's: ${path}`)]);
      return ExitCode.OK;
    } finally {
      rmSync(scratch, { recursive: true, force: true });
      if (made && readdirSync(out).length === 0) rmdirSync(out);
    }
  });
}

function readClass(
  source: string,
  job: Job,
  scratch: string,
  teachers: string[],
): { submissions: Submission[]; leftOut: string[] } {
  const { reference, inputs, encoding } = job.values;
  const { files } = new Download(source, scratch, teachers, encoding);
  const described = ({ path, problem }: DownloadFile): string => (problem ? `${path}: ${problem}` : path);
  const { students, nobodys } = studentsOf(files);
  const inPlace = reference === undefined && inputs === undefined;
  const hasSource = files.some(({ path, program }) => program || C_FILE.test(path));
  const problems = files
    .filter(({ problem }) => problem)
    .slice(0, 1)
    .map(described);
  if (!hasSource) throw new Failure([`there is no .c or .cpp file in ${source}`, ...problems].join("; "));
  return {
    // Two folders deep, since each #include looks through the folder above the program's.
    submissions: students.map((student, i) =>
      layOut(student, join(scratch, `student-${i}`, "files"), inPlace),
    ),
    leftOut: nobodys.map(described),
  };
}

/** A file with no main is run last, and only if no program used it: it is then reported, not lost. */
async function runClass(
  submissions: Submission[],
  job: Job,
  scratch: string,
  signal: AbortSignal,
): Promise<{ isStudent(submission: Submission): boolean; resultsOf(submission: Submission): Done[] }> {
  const sources = submissions.flatMap((submission) => submission.sources);
  const tasks = new Map<Source, Task>();
  const answers = new Map<Task, Answer>();
  const progress = new Progress();
  async function run(some: Source[]): Promise<void> {
    const added = some.map((source) => {
      const number = tasks.size + 1;
      const task = {
        ...source,
        number,
        picture: source.home ? `pictures/${number}-1.png` : `${source.file}.png`,
      };
      tasks.set(source, task);
      return task;
    });
    await runAll(added, { job, scratch }, signal, (task, answer) => {
      answers.set(task, answer);
      progress.show(`${answers.size}/${tasks.size} ${task.file}`, answers.size / tasks.size);
    });
    progress.clear();
  }

  await run(sources.filter(({ hasMain }) => hasMain));
  const used = new Set([...answers.values()].flatMap((answer) => answer.used));
  /** Whether the only program in this file's subfolder does not compile. One row then says it all. */
  const isPartOfRefused = ({ file }: Source): boolean => {
    const beside = [...answers].filter(([task]) => dirname(task.file) === dirname(file));
    return dirname(file) !== "." && beside.length === 1 && beside[0][1].status === "compile-error";
  };
  const isLeftOver = (source: Source, { sources }: Submission): boolean =>
    !source.hasMain &&
    !used.has(source.host) &&
    (source.home ? !sources.some(({ hasMain }) => hasMain) : !isPartOfRefused(source));
  await run(
    submissions.flatMap((submission) =>
      submission.sources.filter((source) => isLeftOver(source, submission)),
    ),
  );

  function resultOf(task: Task): Done {
    const path = resultFile(scratch, task);
    if (existsSync(path)) return JSON.parse(readFileSync(path, "utf8"));
    return notRun(task, job, answers.get(task)?.death ?? "the command was interrupted");
  }
  return {
    // A loose module that went into another file's program is a part of that.
    isStudent: ({ sources }) => sources.length === 0 || sources.some((source) => tasks.has(source)),
    resultsOf: ({ sources }) => sources.flatMap((source) => tasks.get(source) ?? []).map(resultOf),
  };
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
      `Marked ${counted(verdicts.length, "student")}, each by their worst input (${counts.join(", ")}): ${where}`,
    );
    return;
  }
  if (count("no-source") > 0) say(`There is no source for ${counted(count("no-source"), "student")}.`);
  const failed = programs.filter(({ error }) => error !== undefined).length;
  say(`Ran ${programs.length} programs, of which ${failed} failed: ${where}`);
}
