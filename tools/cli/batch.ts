/** `mode12h batch`: a folder of C programs becomes a folder of pictures. */

import { mkdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { hasMain } from "../../compiler/index.ts";
import type { Files } from "../../machine/index.ts";
import { decodeText, encodePng, unescapeKeys } from "../formats/index.ts";
import { fontFor } from "../recordings/index.ts";
import { type Arguments, encodingOption, numberOption, type Values } from "./arguments.ts";
import { pictureForSheet, watchPictures } from "./batch-picture.ts";
import { compileFiles, nowarnOption, warningsOf } from "./c-sources.ts";
import { type BatchResult, contactSheet } from "./contact-sheet.ts";
import { readDrive, withDataFiles } from "./drive-folder.ts";
import { attempt, CompileFailure, ExitCode, Failure, reason, say } from "./failure.ts";
import { C_FILE, readInput, writeOutput } from "./host-files.ts";
import { readFolder } from "./host-names.ts";
import { describeEnding, type Length, lengthOf, runFor } from "./length.ts";
import { bootWith } from "./prepare.ts";
import { Progress } from "./progress.ts";
import { findingsAsText, summarise, summariseRefusal } from "./summary.ts";

interface Job {
  folder: string;
  out: string;
  values: Values;
  length: Length;
  /** Each program gets its own copy, and nothing is written back. */
  files: Files;
  progress: Progress;
}

export async function batch({ operands: [folder, ...others], values }: Arguments): Promise<number> {
  const { out } = values;
  if (others.length > 0) throw new Failure("batch takes one folder");
  if (!out) throw new Failure("batch needs --out <folder> for the pictures");
  const files = values.drive === undefined ? new Map() : readDrive(values.drive);
  const job: Job = { folder, out, values, length: lengthOf(values), files, progress: new Progress() };
  // A bad option is one mistake, not one for each program.
  bootWith(undefined, values, files);
  for (const option of ["pace", "delay-scale"] as const) numberOption(values, option, 100);
  nowarnOption(values);
  const encoding = encodingOption(values);
  const sources = attempt(`cannot read the folder ${folder}`, () => findSources(folder));
  if (sources.length === 0) throw new Failure(`there is no .c or .cpp file in ${folder}`);
  attempt(`cannot make the folder ${out}`, () => mkdirSync(out, { recursive: true }));

  // A file with no main is run last, and only if no program used it: it is then reported, not lost.
  const used = new Set<string>();
  const results: BatchResult[] = [];
  const mains = new Set(sources.filter((file) => isProgram(join(folder, file), encoding)));
  const add = async (file: string): Promise<void> => {
    results.push(await runOne(job, file, `${results.length + 1}/${sources.length} ${file}`, used));
  };
  for (const file of mains) await add(file);
  const isLeftOver = (file: string): boolean =>
    !mains.has(file) && !used.has(join(folder, file)) && !isPartOfRefused(file, results);
  for (const file of sources.filter(isLeftOver)) await add(file);
  results.sort((a, b) => a.file.localeCompare(b.file, "en", { numeric: true }));
  writeOutput(join(out, "summary.json"), `${JSON.stringify({ programs: results }, null, 2)}\n`);
  writeOutput(join(out, "index.html"), contactSheet(basename(folder), results));
  const failed = results.filter(({ error }) => error !== undefined).length;
  say(`Ran ${results.length} programs, of which ${failed} failed: see ${join(out, "index.html")}`);
  return ExitCode.OK;
}

/** Whether the only program in this file's subfolder does not compile. One card then says it all. */
function isPartOfRefused(file: string, results: BatchResult[]): boolean {
  const beside = results.filter((result) => dirname(result.file) === dirname(file));
  return dirname(file) !== "." && beside.length === 1 && beside[0].status === "compile-error";
}

/** Paths from the folder, with forward slashes. Links, and what is hidden or left by an archiver, are skipped. */
function findSources(folder: string, prefix = ""): string[] {
  return readFolder(join(folder, prefix)).flatMap((entry) => {
    if (entry.name.startsWith(".") || entry.name === "__MACOSX") return [];
    if (entry.isDirectory()) return findSources(folder, `${prefix}${entry.name}/`);
    return entry.isFile() && C_FILE.test(entry.name) ? [prefix + entry.name] : [];
  });
}

function isProgram(path: string, encoding?: string): boolean {
  try {
    return hasMain(readInput(path), encoding);
  } catch {
    return true; // running it will report why it cannot be read
  }
}

/** The keys in `prog.keys` or `prog.c.keys`, if there is one. Each line of it ends with Enter. */
function keysBeside(path: string): string | undefined {
  const name = basename(path).toLowerCase();
  const wanted = [`${name}.keys`, name.replace(C_FILE, ".keys")];
  const found = readFolder(dirname(path)).find(
    (entry) => entry.isFile() && wanted.includes(entry.name.toLowerCase()),
  );
  if (!found) return undefined;
  // An editor's final newline after a written-out Enter would press it twice.
  return decodeText(readInput(join(dirname(path), found.name))).replace(/(?<=\\[rn]|\})\r?\n$/, "");
}

async function runOne(job: Job, file: string, label: string, used: Set<string>): Promise<BatchResult> {
  const path = join(job.folder, file);
  try {
    const program = compileFiles([path], job.values, used);
    const { files, warnings } = withDataFiles(job.files, job.values.drive, program, path);
    const machine = bootWith(program, { ...job.values, keys: undefined }, files, await fontFor(program));
    const keys = keysBeside(path) ?? job.values.keys ?? "";
    attempt("its keys", () => machine.keyboard.type(unescapeKeys(keys)));
    const stop = job.progress.follow(label, watchPictures(machine, runFor(machine, job.length)));
    const ending = { ...summarise(machine, stop), note: describeEnding(machine, stop), text: machine.text() };
    const { screen, remark } = pictureForSheet(machine, stop);
    const picture = `${file}.png`;
    mkdirSync(dirname(join(job.out, picture)), { recursive: true });
    writeOutput(join(job.out, picture), encodePng(screen));
    const note = remark ? `${ending.note} ${remark}` : ending.note;
    return {
      file,
      ...ending,
      note,
      picture,
      warnings: [...warnings, ...warningsOf(program), ...(await findingsAsText(machine, true))],
    };
  } catch (thrown) {
    if (thrown instanceof CompileFailure) return { file, ...summariseRefusal(thrown) };
    return { file, status: "not-run", error: reason(thrown), diagnostics: [] };
  }
}
