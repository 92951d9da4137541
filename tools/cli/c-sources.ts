/** Compiles a C file with what it needs from its own project, and from nowhere else. */

import { statSync } from "node:fs";
import { basename, dirname } from "node:path";
import {
  type CompiledProgram,
  CompileError,
  compile,
  decodeSource,
  formatDiagnostic,
} from "../../compiler/index.ts";
import { numberOption, type Values } from "./arguments.ts";
import { ExitCode, Failure } from "./failure.ts";
import { readInput } from "./host-files.ts";
import { findIncluded, sourcesNear } from "./project.ts";

interface Attempt {
  result: CompiledProgram | CompileError;
  /** The paths of the files that went into it. */
  parts: string[];
}

/** Larger than any source that the compiler takes. */
const MAX_NEIGHBOUR_BYTES = 4 * 1024 * 1024;
/** How many broken neighbours a project may have. */
const MAX_DRAFTS = 4;

export function hasMain(bytes: Uint8Array): boolean {
  return /\bmain\s*\(/.test(decodeSource(bytes).replace(/\/\*[\s\S]*?(?:\*\/|$)|\/\/.*/g, ""));
}

/** Reads files, and all that they include. */
function gather(folder: string, paths: string[]): Map<string, Uint8Array> {
  const sources = new Map<string, Uint8Array>();
  const names = new Set<string>();
  const waiting = [...paths];
  for (const path of waiting) {
    if (names.has(basename(path))) continue;
    const bytes = readInput(path);
    names.add(basename(path));
    sources.set(path, bytes);
    const includes = decodeSource(bytes).matchAll(/#[^\S\n]*include[^\S\n]*["<]([^">\n]{1,260})/g);
    for (const name of new Set(Array.from(includes, (match) => match[1].trim()))) {
      const found = findIncluded(folder, dirname(path), name);
      if (found) waiting.push(found);
    }
  }
  return sources;
}

/** The C files near a program that have no main of their own. */
function modulesOf(path: string): string[] {
  return sourcesNear(dirname(path)).filter(
    (other) =>
      basename(other) !== basename(path) &&
      statSync(other).size <= MAX_NEIGHBOUR_BYTES &&
      !hasMain(readInput(other)),
  );
}

/** Whether the error is about a name that one of the modules may define. */
function needs({ diagnostics: [{ code, subjects }] }: CompileError, modules: string[]): boolean {
  const isLacking = ["undeclared", "undefined-variable", "undefined-function"].includes(code);
  const name = isLacking ? /\w+$/.exec(String(subjects[0]))?.[0] : undefined;
  return (
    name !== undefined &&
    modules.some((path) => new RegExp(`\\b${name}\\b`).test(decodeSource(readInput(path))))
  );
}

/** The first path is the program; any others are linked with it. `used` gets the paths of its parts. */
export function compileFiles(
  paths: string[],
  values: Values,
  used: Set<string> = new Set(),
): CompiledProgram {
  const name = basename(paths[0]);
  const options = {
    name,
    pace: numberOption(values, "pace", 100),
    delayScale: numberOption(values, "delay-scale", 100),
  };
  const build = (modules: string[]): Attempt => {
    const sources = gather(dirname(paths[0]), [...paths, ...modules]);
    const { [name]: main, ...files } = Object.fromEntries(
      [...sources].map(([path, bytes]) => [basename(path), bytes]),
    );
    try {
      const result = compile(main, { ...options, files });
      const names = new Set(result.source.files.map((file) => file.name));
      return { result, parts: [...sources.keys()].filter((path) => names.has(basename(path))) };
    } catch (thrown) {
      if (thrown instanceof CompileError) return { result: thrown, parts: [...sources.keys()] };
      throw thrown;
    }
  };
  // Trying it alone first keeps a broken neighbour from spoiling it.
  const alone = build([]);
  const { result, parts } =
    alone.result instanceof CompileError
      ? (asProject(alone.result, modulesOf(paths[0]), build) ?? alone)
      : alone;
  for (const path of parts) used.add(path);
  if (!(result instanceof CompileError)) return result;
  throw new Failure(result.diagnostics.map(formatDiagnostic).join("\n"), ExitCode.COMPILE_ERROR);
}

/** Builds a program with its neighbours. Gives nothing if they have no bearing on its error. */
function asProject(
  error: CompileError,
  modules: string[],
  build: (modules: string[]) => Attempt,
): Attempt | undefined {
  if (modules.length === 0) return undefined;
  const whole = build(modules);
  if (!(whole.result instanceof CompileError)) return whole;
  if (!needs(error, modules)) return undefined;
  // Projects keep drafts that were never linked.
  let { result } = whole as Attempt;
  for (let left = modules, drafts = 0; result instanceof CompileError && drafts < MAX_DRAFTS; drafts++) {
    const [{ file }] = result.diagnostics;
    const others = left.filter((path) => basename(path) !== file);
    if (others.length === left.length) break;
    left = others;
    const fewer = build(left);
    if (!(fewer.result instanceof CompileError)) return fewer;
    ({ result } = fewer);
  }
  return whole;
}

export function warningsOf(program: CompiledProgram): string[] {
  const warnings = program.warnings.map(formatDiagnostic);
  const scale = program.suggestedDelayScale;
  if (scale === undefined || program.source?.options.delayScale !== 1) return warnings;
  return [...warnings, `These waits look tuned to Turbo C 2.0's fast delay(): try --delay-scale ${scale}.`];
}
