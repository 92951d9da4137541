/** Compiles a C file with what it needs from its own project, and from nowhere else. */

import { statSync } from "node:fs";
import { basename, dirname } from "node:path";
import {
  type CompiledProgram,
  CompileError,
  checkedCodes,
  compileProject,
  decodeSource,
  formatDiagnostic,
  hasMain,
} from "../../compiler/index.ts";
import { encodingOption, numberOption, type Values } from "./arguments.ts";
import { attempt, CompileFailure } from "./failure.ts";
import { readInput } from "./host-files.ts";
import { onHost } from "./host-names.ts";
import { findIncluded, sourcesNear } from "./project.ts";

/** Larger than any source that the compiler takes. */
const MAX_NEIGHBOUR_BYTES = 4 * 1024 * 1024;

/** Reads files, and all that they include. */
function gather(folder: string, paths: string[], encoding?: string): Map<string, Uint8Array> {
  const sources = new Map<string, Uint8Array>();
  const names = new Set<string>();
  const waiting = [...paths];
  for (const path of waiting) {
    if (names.has(basename(path))) continue;
    const bytes = readInput(path);
    names.add(basename(path));
    sources.set(path, bytes);
    const includes = decodeSource(bytes, encoding).matchAll(/#[^\S\n]*include[^\S\n]*["<]([^">\n]{1,260})/g);
    for (const name of new Set(Array.from(includes, (match) => match[1].trim()))) {
      const found = findIncluded(folder, dirname(path), name);
      if (found) waiting.push(found);
    }
  }
  return sources;
}

/** The C files near a program that have no main of their own. */
function modulesOf(path: string, encoding?: string): string[] {
  return sourcesNear(dirname(path)).filter(
    (other) =>
      basename(other) !== basename(path) &&
      statSync(onHost(other)).size <= MAX_NEIGHBOUR_BYTES &&
      !hasMain(readInput(other), encoding),
  );
}

export function nowarnOption({ nowarn = "" }: Values): string[] {
  return attempt("--nowarn", () => checkedCodes(nowarn.split(/[\s,]+/).filter(Boolean)));
}

/** The first path is the program; any others are linked with it. `used` gets the paths of its parts. */
export function compileFiles(
  paths: string[],
  values: Values,
  used: Set<string> = new Set(),
): CompiledProgram {
  const name = basename(paths[0]);
  const encoding = encodingOption(values);
  const options = {
    name,
    encoding,
    pace: numberOption(values, "pace", 100),
    delayScale: numberOption(values, "delay-scale", 100),
    args: values.args,
    nowarn: nowarnOption(values),
    check: "check" in values,
  };
  const folder = dirname(paths[0]);
  let sources = gather(folder, paths, encoding);
  const byName = (): [string, Uint8Array][] => [...sources].map(([path, bytes]) => [basename(path), bytes]);
  const nearby = (): [string, Uint8Array][] => {
    sources = gather(folder, [...paths, ...modulesOf(paths[0], encoding)], encoding);
    return byName();
  };
  const use = (names: string[]): void => {
    for (const path of sources.keys()) if (names.includes(basename(path))) used.add(path);
  };
  const [[, main], ...files] = byName();
  try {
    const program = compileProject(main, { ...options, files: Object.fromEntries(files) }, nearby);
    use(program.source.files.map((file) => file.name));
    return program;
  } catch (thrown) {
    if (!(thrown instanceof CompileError)) throw thrown;
    use([...files.map(([file]) => file), ...thrown.diagnostics.map(({ file }) => file)]);
    throw new CompileFailure(thrown.message, thrown.diagnostics);
  }
}

export function warningsOf(program: CompiledProgram): string[] {
  const warnings = program.warnings.map(formatDiagnostic);
  const scale = program.suggestedDelayScale;
  if (scale === undefined || program.source?.options.delayScale !== 1) return warnings;
  return [...warnings, `These waits look tuned to Turbo C 2.0's fast delay(): try --delay-scale ${scale}.`];
}
