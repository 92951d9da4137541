/** Makes the files that the page needs to run somebody's own program. */

import { basename } from "node:path";
import { type Diagnostic, formatDiagnostic, wordingOf } from "../../../compiler/index.ts";
import { type ProgramSource, quote, toBase64 } from "../../../machine/index.ts";
import { type HostedData, type HostedManifest, type SourceProblem, sha256 } from "../../formats/index.ts";
import type { Arguments } from "../arguments.ts";
import { compileFiles, warningsOf } from "../c-sources.ts";
import { CompileFailure, Failure } from "../failure.ts";
import { C_FILE, MODULE_FILE, readInput } from "../host-files.ts";
import { refuseCOptions, refuseMore, refuseOtherThanC } from "../load-program.ts";
import { shippedDrive } from "./shipped-drive.ts";

export interface Packed {
  manifest: HostedManifest;
  /** By their addresses, which change with their content. */
  files: Map<string, Buffer>;
  /** The names on the program's drive. */
  drive: string[];
  /** Its problems or its warnings, for a terminal. */
  messages: string[];
}

interface Compiled {
  source?: ProgramSource;
  script?: string;
  sourceMap?: string;
  problems?: SourceProblem[];
  messages: string[];
}

export function digest(content: string | Uint8Array): string {
  return sha256(Buffer.from(content)).slice(0, 16);
}

/** A program that has `problems` and nothing else. */
export function unpackable(
  { operands, values }: Arguments,
  problems: SourceProblem[],
  messages: string[],
): Packed {
  const manifest = { name: basename(operands[0]), title: values.title, problems };
  return { manifest, files: new Map(), drive: [], messages };
}

/** A mistake in the source is one of the manifest's problems, and any other throws. `read` gets the paths used. */
export async function packProgram(given: Arguments, read: Set<string> = new Set()): Promise<Packed> {
  const [path] = given.operands;
  if (!C_FILE.test(path) && !MODULE_FILE.test(path))
    throw new Failure(`${quote(path)} is not a program's source: name a .ts, .js, .c or .cpp file`);
  read.add(path);
  const compiled = C_FILE.test(path) ? compileC(given, read) : await compileModule(given, read);
  const { source, script, sourceMap, problems, messages } = compiled;
  if (problems) return unpackable(given, problems, messages);

  const { manifest, files } = unpackable(given, [], []);
  const drive = shippedDrive({ source }, path, given.values, read);
  const encoded = [...drive.files].map(([name, bytes]) => [name, toBase64(bytes)]);
  const data = JSON.stringify({ source, files: Object.fromEntries(encoded) } satisfies HostedData);
  manifest.data = `assets/program-${digest(data)}.json`;
  files.set(manifest.data, Buffer.from(data));
  if (script !== undefined) {
    manifest.script = `assets/program-${digest(script + sourceMap)}.js`;
    files.set(manifest.script, Buffer.from(script));
    files.set(`${manifest.script}.map`, Buffer.from(sourceMap ?? ""));
  }
  return { manifest, files, drive: [...drive.files.keys()], messages: [...messages, ...drive.warnings] };
}

function compileC({ operands, values }: Arguments, read: Set<string>): Compiled {
  refuseOtherThanC(operands);
  try {
    const program = compileFiles(operands, values, read);
    return { source: program.source, messages: warningsOf(program) };
  } catch (thrown) {
    if (!(thrown instanceof CompileFailure)) throw thrown;
    const errors = thrown.diagnostics.filter(({ severity }) => severity === "error");
    return { problems: errors.map(problemOf), messages: [thrown.message] };
  }
}

function problemOf(diagnostic: Diagnostic): SourceProblem {
  const { file, line, column, text } = diagnostic;
  return { message: wordingOf(diagnostic), at: { file, line, column, text } };
}

async function compileModule(
  { operands: [path, ...others], values }: Arguments,
  read: Set<string>,
): Promise<Compiled> {
  refuseMore(others);
  refuseCOptions(values);
  readInput(path); // for its message, if the file cannot be read
  const bundle = await (await import("./bundle-module.ts")).bundleModule(path, read);
  const messages =
    "problems" in bundle
      ? bundle.problems.map((problem) => forTerminal(problem, "error"))
      : bundle.warnings.map((problem) => forTerminal(problem, "warning"));
  return { ...bundle, messages };
}

function forTerminal(
  { message: { en: message }, at }: SourceProblem,
  severity: Diagnostic["severity"],
): string {
  return at ? formatDiagnostic({ ...at, severity, message }) : `${severity}: ${message}`;
}
