/** What every run of a batch is told: the options, checked once, and the inputs. */

import { statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { type Files, nearest, parseScript, quote } from "../../../machine/index.ts";
import { decodeText, unescapeKeys } from "../../formats/index.ts";
import { type Expectation, libraryFunctions } from "../../marking/index.ts";
import { encodingOption, numberOption, type Values } from "../arguments.ts";
import { nowarnOption } from "../c-sources.ts";
import { readDrive } from "../drive-folder.ts";
import { attempt, Failure } from "../failure.ts";
import { readInput } from "../host-files.ts";
import { readFolder } from "../host-names.ts";
import { DEFAULT_SECONDS, type Length, lengthOf } from "../length.ts";
import { bootWith } from "../prepare.ts";

const DEFAULT_TIMEOUT = 10;
const MAX_TIMEOUT = 24 * 3600;
const DEFAULT_EDITOR = "http://127.0.0.1:8012/";
const FRAMES_PER_SECOND = 60;
const KEYS_FILE = /^[^.].*\.keys(\.txt)?$/i;

export interface Input {
  name: string;
  /** If there are none, each program has its own. */
  keys?: string;
  /** The reference's run, and its picture as a PNG. */
  expected?: Expectation & { png: Uint8Array };
}

export interface Job {
  out: string;
  values: Values;
  length: Length;
  /** With a reference, the length is a limit, in virtual seconds. */
  seconds: number;
  /** The host's time for each run. */
  timeoutMs: number;
  /** The top of `--drive`. Each run gets its own copy, and nothing is written back. */
  files: Files;
  inputs: Input[];
  forbid: string[];
  editor: string;
}

/** A bad option is one mistake, not one for each program. */
export function jobOf(values: Values): Job {
  const { out } = values;
  if (!out) throw new Failure("batch needs --out <folder> for the pictures and the report");
  const files = values.drive === undefined ? new Map() : readDrive(values.drive);
  const length = lengthOf(values);
  bootWith(undefined, values, files);
  for (const option of ["pace", "delay-scale"] as const) numberOption(values, option, 100);
  nowarnOption(values);
  encodingOption(values);
  const seconds = length && ("frames" in length ? length.frames / FRAMES_PER_SECOND : length.seconds);
  // With no reference to say what is normal, a program may take as long as it would on a real PC.
  const usual = values.reference === undefined ? Math.max(seconds ?? 0, DEFAULT_SECONDS) : DEFAULT_TIMEOUT;
  const timeout = numberOption(values, "timeout", MAX_TIMEOUT) ?? Math.min(usual, MAX_TIMEOUT);
  return {
    out,
    values,
    length,
    seconds: seconds ?? DEFAULT_SECONDS,
    timeoutMs: Math.ceil((timeout || MAX_TIMEOUT) * 1000),
    files,
    inputs: inputsOf(values),
    forbid: forbidOption(values),
    editor: editorOption(values),
  };
}

function forbidOption({ forbid = "" }: Values): string[] {
  const names = forbid.split(/[\s,()]+/).filter(Boolean);
  const unknown = names.find((name) => !libraryFunctions().has(name));
  if (unknown === undefined) return names;
  const meant = nearest(unknown, [...libraryFunctions().keys()]);
  throw new Failure(`--forbid: the library has no function ${quote(unknown)}: did you mean ${meant}?`);
}

function editorOption({ editor = DEFAULT_EDITOR }: Values): string {
  if (/^https?:\/\//i.test(editor) && URL.canParse(editor)) return editor.replace(/#.*/s, "");
  throw new Failure(`--editor must be an address such as ${DEFAULT_EDITOR}, not ${quote(editor)}`);
}

/** An editor's final newline after a written-out Enter would press it twice. */
function readKeys(path: string): string {
  return unescapeKeys(decodeText(readInput(path)).replace(/(?<=\\[rn]|\})\r?\n$/, ""));
}

/** The keys in `prog.keys` or `prog.c.keys` if there is one, or else `--keys`. Each line of it ends with Enter. */
export function keysFor(path: string, values: Values): string {
  const name = basename(path).toLowerCase();
  const wanted = [`${name}.keys`, name.replace(/\.\w+$/, ".keys")];
  const found = readFolder(dirname(path)).find(
    (entry) => entry.isFile() && wanted.includes(entry.name.toLowerCase()),
  );
  return found ? readKeys(join(dirname(path), found.name)) : unescapeKeys(values.keys ?? "");
}

/** A notice of the text files among the inputs, which a teacher may have meant as inputs too. */
export function unusedInputs({ inputs }: Values): string[] {
  if (inputs === undefined || !statSync(inputs).isDirectory()) return [];
  const names = readFolder(inputs)
    .map(({ name }) => name)
    .filter((name) => /^[^.].*\.(txt|in|key)$/i.test(name) && !KEYS_FILE.test(name));
  return names.length > 0
    ? [`Only .keys files are inputs, so these were not typed: ${names.join(", ")}.`]
    : [];
}

function inputsOf(values: Values): Input[] {
  const { inputs, reference } = values;
  if (inputs === undefined) {
    const keys = reference && attempt(`cannot read ${reference}`, () => keysFor(reference, values));
    return [{ name: "1", keys }];
  }
  if (values.keys !== undefined) throw new Failure("give --keys or --inputs, not both");
  const paths = attempt(`cannot read the folder ${inputs}`, () => {
    if (!statSync(inputs).isDirectory()) return [inputs];
    const entries = readFolder(inputs).filter(({ name }) => KEYS_FILE.test(name));
    return entries.map(({ name }) => join(inputs, name));
  });
  if (paths.length === 0)
    throw new Failure(`there is no .keys file in ${inputs}: give each input a name such as 1.keys`);
  return paths
    .sort((a, b) => a.localeCompare(b, "en", { numeric: true }))
    .map((path) => {
      // The last line ends with Enter too, whether or not the editor saved one.
      const keys = readKeys(path).replace(/[^\r\n}]$/, "$&\r");
      attempt(path, () => parseScript(keys));
      return { name: basename(path).replace(/\.keys(\.txt)?$/i, ""), keys };
    });
}
