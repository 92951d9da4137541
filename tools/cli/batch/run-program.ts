/** A worker's task: one program, on every input. */

import { mkdirSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import { type CompiledProgram, decodeSource, formatDiagnostic, hasMain } from "../../../compiler/index.ts";
import { finish, type Machine, type Screen, type Status, TICKS_PER_SECOND } from "../../../machine/index.ts";
import { encodePng } from "../../formats/index.ts";
import {
  errorSentence,
  type Indexed,
  libraryCalls,
  libraryFunctions,
  type ProgramMarks,
  type Run,
  type Stop,
  Trial,
} from "../../marking/index.ts";
import { fontFor } from "../../recordings/index.ts";
import { compileFiles, warningsOf } from "../c-sources.ts";
import { withDataFiles } from "../drive-folder.ts";
import { attempt, CompileFailure, reason } from "../failure.ts";
import { readInput, writeOutput } from "../host-files.ts";
import { describeEnding, type Ending, runFor } from "../length.ts";
import { bootWith } from "../prepare.ts";
import { sourcesNear } from "../project.ts";
import { diagnosticsOf, findingsAsText, type Summary, summarise, summariseRefusal } from "../summary.ts";
import { editorLink } from "./editor-link.ts";
import { type Input, type Job, keysFor } from "./job.ts";
import { pictureForSheet, watchPictures } from "./picture.ts";
import { quickPng } from "./quick-png.ts";
import type { Source } from "./submission.ts";
import { within } from "./time-limit.ts";

export interface Task extends Source {
  number: number;
  /** The path of its picture for the first input. */
  picture: string;
}

/** An entry of summary.json's `programs`: the run on the first input. */
export interface BatchResult extends Partial<Omit<Summary, "status">> {
  file: string;
  status: Status | "compile-error" | "not-run";
  note?: string;
  picture?: string;
  text?: string[];
  warnings?: string[];
}

export interface Done {
  result: BatchResult;
  marks: ProgramMarks;
  /** The host's paths of the files that went into it. */
  used: string[];
  /** The host's clock stopped one of its runs, so its verdict may be another on another computer. */
  isTimedOut?: boolean;
}

interface Ran extends Omit<Run, "input" | "picture" | "difference"> {
  screen: Screen;
  isTimedOut: boolean;
  difference?: Indexed;
  /** Only the first input has one. */
  ending?: Summary & { note: string; text: string[] };
}

/** Compiling gets at least this much of the host's time. */
const COMPILE_MS = 60_000;
const ENDINGS: Partial<Record<Stop, Ending>> = { ended: "ended", crashed: "crashed", waiting: "waiting" };

function blankMarks({ file, name }: Source): ProgramMarks {
  return { name, file, sources: [], messages: [], advice: [], calls: [], forbidden: [], runs: [] };
}

export function notRun(source: Source, { inputs }: Job, why: string): Done {
  const runs = inputs.map(
    (input): Run => ({ input: input.name, verdict: "not-run", why: `It was not run: ${why}.` }),
  );
  return {
    result: { file: source.file, status: "not-run", error: why, diagnostics: [] },
    marks: { ...blankMarks(source), runs },
    used: [],
  };
}

export async function runProgram(task: Task, job: Job): Promise<Done> {
  const used = new Set([task.host]);
  let done: Done;
  try {
    const program = within(Math.max(job.timeoutMs, COMPILE_MS), () =>
      compileFiles([task.host], job.values, used),
    );
    if (!program) throw new Error("compiling it took too long");
    done = await runCompiled(task, job, program);
  } catch (thrown) {
    done =
      thrown instanceof CompileFailure
        ? refused(task, job, thrown, used)
        : notRun(task, job, withoutHome(reason(thrown), task));
  }
  const calls = libraryCalls(done.marks.sources.map(({ text }) => text));
  done.marks.calls = calls.filter((name) => libraryFunctions().get(name) === "graphics.h");
  done.marks.forbidden = calls.filter((name) => job.forbid.includes(name));
  return { ...done, used: [...used] };
}

/** The scratch folder means nothing to a reader. */
const withoutHome = (text: string, { home }: Task): string => (home ? text.replaceAll(home + sep, "") : text);

function refused(task: Task, job: Job, failure: CompileFailure, used: Set<string>): Done {
  const { encoding } = job.values;
  // Which of a student's modules it would have linked is not known, so they are all shown.
  const modules = task.home
    ? sourcesNear(dirname(task.host)).filter((path) => !hasMain(readInput(path), encoding))
    : [];
  const sources = [...new Set([...used, ...modules])].map((path) => ({
    name: basename(path),
    text: decodeSource(readInput(path), encoding),
  }));
  const refusal = summariseRefusal(failure);
  const runs = job.inputs.map(({ name, keys }): Run => {
    const link = editorLink({ files: sources, options: {} }, new Map(), keys);
    return { input: name, verdict: "compile-error", why: errorSentence(failure.message), link };
  });
  return {
    result: { file: task.file, ...refusal },
    marks: { ...blankMarks(task), sources, messages: refusal.diagnostics, runs },
    used: [],
  };
}

async function runCompiled(task: Task, job: Job, program: CompiledProgram): Promise<Done> {
  const { values, out } = job;
  const { files, warnings } = withDataFiles(job.files, task.home ?? values.drive, program, task.host);
  const font = await fontFor(program);
  const save = (path: string, png: Uint8Array): string => {
    mkdirSync(dirname(join(out, path)), { recursive: true });
    writeOutput(join(out, path), png);
    return path;
  };
  const advice = [...warnings.map((warning) => withoutHome(warning, task)), ...warningsOf(program)];
  const marks = blankMarks(task);
  // The run on the first input gives the real result.
  const done: Done = { result: { file: task.file, status: "not-run" }, marks, used: [] };
  const messages = new Map<string, ProgramMarks["messages"][number]>();
  for (const [i, input] of job.inputs.entries()) {
    const machine = bootWith(program, { ...values, keys: undefined }, files, font);
    const keys = input.keys ?? keysFor(task.host, values);
    attempt("its keys", () => machine.keyboard.type(keys));
    const { screen, difference, ending, isTimedOut, ...run } = input.expected
      ? judged(machine, job, input.expected, i === 0)
      : unjudged(machine, job);
    done.isTimedOut ||= isTimedOut;
    const stem = `pictures/${task.number}-${i + 1}`;
    // With no reference, a picture is byte for byte the one that `run` writes.
    const png = input.expected
      ? run.verdict === "same"
        ? input.expected.png
        : quickPng(screen)
      : encodePng(screen);
    const picture = save(i === 0 ? task.picture : `${stem}.png`, png);
    marks.runs[i] = {
      input: input.name,
      ...run,
      picture,
      difference: difference && save(`${stem}-difference.png`, quickPng(difference)),
      link: editorLink(program.source, files, keys),
    };
    for (const { file, line, severity, message } of diagnosticsOf(machine))
      messages.set(`${file}:${line}:${message}`, { file, line, severity, message });
    if (i === 0 && ending)
      done.result = {
        file: task.file,
        ...ending,
        picture,
        warnings: [...advice, ...(await findingsAsText(machine, true))],
      };
  }
  const placed = new Set(program.warnings.map(formatDiagnostic));
  marks.sources = program.source.files;
  marks.messages = [...messages.values()];
  marks.advice = advice.filter((text) => !placed.has(text));
  return done;
}

function endingOf(machine: Machine, stop: Ending): NonNullable<Ran["ending"]> {
  return { ...summarise(machine, stop), note: describeEnding(machine, stop), text: machine.text() };
}

function judged(machine: Machine, job: Job, expected: NonNullable<Input["expected"]>, isFirst: boolean): Ran {
  const trial = new Trial(machine, job.seconds);
  let ending: Ran["ending"];
  const outcome = within(job.timeoutMs, () =>
    trial.judge(expected, (stop) => {
      if (isFirst) ending = endingOf(machine, ENDINGS[stop] ?? "limit");
    }),
  );
  const seconds = (machine.ticks / TICKS_PER_SECOND).toFixed(1);
  const { still, ...judgement } = outcome ?? {
    verdict: "unfinished",
    why:
      `It is still running after ${seconds} virtual seconds, at the limit of the computer's time ` +
      `(--timeout).${trial.whereStopped()} Does a loop never end?`,
    still: trial.still(),
  };
  ending ??= outcome ? undefined : endingOf(machine, "timeout");
  return {
    ...judgement,
    screen: still.screen,
    text: still.rows?.map(({ text }) => text),
    ending,
    isTimedOut: !outcome,
  };
}

function unjudged(machine: Machine, { length, timeoutMs }: Job): Ran {
  const ran = within(timeoutMs, () => {
    const stop = finish(watchPictures(machine, runFor(machine, length)));
    return { ending: endingOf(machine, stop), ...pictureForSheet(machine, stop) };
  });
  const { ending, screen, remark } = ran ?? {
    ending: endingOf(machine, "timeout"),
    ...pictureForSheet(machine, "timeout"),
  };
  const note = remark ? `${ending.note} ${remark}` : ending.note;
  const verdict = ending.error !== undefined ? "crashed" : ran ? "ran" : "unfinished";
  return { verdict, why: note.split("\n")[0], screen, ending: { ...ending, note }, isTimedOut: !ran };
}
