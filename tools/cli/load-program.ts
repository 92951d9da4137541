/** Works out what a `<program>` operand names, and loads it. */

import { existsSync, statSync } from "node:fs";
import { extname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { catalogue, findEntry, menuEntry } from "../../games/index.ts";
import { nearest, type Program, quote, type Recording } from "../../machine/index.ts";
import { decodeText, parseRecording } from "../formats/index.ts";
import type { Arguments, Values } from "./arguments.ts";
import { attempt, Failure, reason, say } from "./failure.ts";
import { C_FILE, MODULE_FILE, readInput } from "./host-files.ts";

/** A recording comes with a program only if a module was named after it. */
type Loaded = { program: Program; recording?: undefined } | { program?: Program; recording: Recording };

export async function loadProgram({ operands, values }: Arguments): Promise<Loaded> {
  const [name, ...others] = operands;
  if (C_FILE.test(name) || isListing(name)) return { program: await loadC({ operands, values }) };
  refuseCOptions(values, "; a recording keeps its own");
  const entry = findEntry(name);
  if (!entry && !MODULE_FILE.test(name)) return loadRecording(name, others);
  refuseMore(others);
  return { program: await (entry ? entry.load() : importProgram(name)) };
}

/** A .txt is source, unless it is a recording's JSON. */
function isListing(path: string): boolean {
  return /\.txt$/i.test(path) && !/^\s*\{/.test(decodeText(readInput(path)));
}

export function refuseCOptions(values: Values, advice = ""): void {
  const cOption = (["pace", "delay-scale", "args", "encoding", "nowarn"] as const).find(
    (option) => option in values,
  );
  if (cOption) throw new Failure(`--${cOption} is for C source${advice}`);
}

export function refuseOtherThanC(paths: string[]): void {
  refuseMore(paths.filter((path) => !C_FILE.test(path) && !/\.h(pp)?$/i.test(path)));
}

export function refuseMore(others: string[]): void {
  if (others.length > 0) throw new Failure(`one program at a time: what is ${quote(others[0])}?`);
}

async function loadC({ operands, values }: Arguments): Promise<Program> {
  refuseOtherThanC(operands.slice(1));
  const { compileFiles, warningsOf } = await import("./c-sources.ts");
  const program = compileFiles(operands, values);
  for (const warning of warningsOf(program)) say(warning);
  return program;
}

/** A recording of a module does not hold the module, which is then named after it. */
async function loadRecording(path: string, [module, ...others]: string[]): Promise<Loaded> {
  if (!existsSync(path) && extname(path) === "" && !/[\\/]/.test(path)) {
    const ids = [...catalogue, menuEntry].map(({ id }) => id);
    throw new Failure(`unknown program ${quote(path)}: did you mean ${nearest(path, ids)}?`);
  }
  refuseMore(module === undefined || MODULE_FILE.test(module) ? others : [module]);
  const recording = attempt(path, () => parseRecording(readInput(path)));
  return { recording, program: module === undefined ? undefined : await importProgram(module) };
}

async function importProgram(path: string): Promise<Program> {
  attempt(`cannot read ${path}`, () => statSync(path));
  let exported: { default?: unknown };
  try {
    const { tsImport } = await import("tsx/esm/api");
    exported = await tsImport(pathToFileURL(resolve(path)).href, import.meta.url);
  } catch (thrown) {
    throw new Failure(`cannot load ${path}: ${reason(thrown).replace(/ Require stack:.*/, "")}`);
  }
  // A module outside a "type": "module" package is loaded as CommonJS, which wraps its exports once more.
  const found = [exported.default, (exported.default as typeof exported | undefined)?.default];
  const program = found.find((value) => typeof value === "function");
  if (!program) throw new Failure(`${path} has no program: write export default function* (io) { ... }`);
  return program as Program;
}
