/** Runs the programs of all the students. */

import { existsSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { Progress } from "../progress.ts";
import type { Job } from "./job.ts";
import { type Answer, resultFile, runAll } from "./pool.ts";
import { type Done, notRun, type Task } from "./run-program.ts";
import type { Source, Submission } from "./submission.ts";

/** A file with no main is run last, and only if no program used it: it is then reported, not lost. */
export async function runClass(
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
