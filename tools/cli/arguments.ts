/** The commands' options: one table gives the parsing and the help. */

import { parseArgs } from "node:util";
import { isEncoding, nearest, quote } from "../../machine/index.ts";
import { Failure } from "./failure.ts";

interface Option {
  /** The value's placeholder in the help. In brackets, the value may be left out. A switch has none. */
  value: string;
  help: string;
}

export const OPTIONS = {
  port: {
    value: "<number>",
    help: "the port on 127.0.0.1; 0 picks a free one (default: 8012, or a free one)",
  },
  title: { value: "<text>", help: "the title of the page (default: the program's own, or its file's name)" },
  keys: {
    value: "<text>",
    help: "type ahead: \\r is Enter; also {Left}, {Esc}, {Wait 500}, {Hold Left 500}, {Click 320 240}",
  },
  frames: { value: "<n>", help: "run exactly this many frames" },
  seconds: { value: "<n>", help: "run exactly this many virtual seconds" },
  date: { value: "<date>", help: "the machine's calendar at boot (default: 1993-06-02T12:00:00)" },
  language: { value: "<en|zh>", help: "the language of the games (default: en)" },
  drive: { value: "<folder>", help: "the files on the drive; run writes changes back" },
  pace: {
    value: "<factor>",
    help: "C only: how fast compiled code runs; 1 is about a 486, and Super VGA programs get 20",
  },
  args: { value: "<words>", help: "C only: the program's command line, for argv" },
  "delay-scale": { value: "<factor>", help: "C only: multiplies every delay(), for Turbo C 2.0 listings" },
  encoding: {
    value: "<name>",
    help: "C only: how the source is read, such as cp437, gbk, big5 or windows-1252",
  },
  check: { value: "", help: "C and its recordings: report overruns and other mistakes as it runs" },
  nowarn: {
    value: "<codes>",
    help: "C only: the warnings to leave out, such as late-declaration,missing-include",
  },
  png: { value: "<file>", help: "write the last screen" },
  gif: { value: "<file>", help: "write a film of the whole run" },
  text: { value: "[file]", help: "print the rows of a text screen, or write them to a file" },
  json: { value: "[file]", help: "print status, ticks, frames and the screen's SHA-256, or write them" },
  record: { value: "<file>", help: "write a recording" },
  expect: { value: "<png>", help: "exit 1 and write the difference unless the last screen is this picture" },
  out: { value: "<folder>", help: "where the site goes, or a batch's pictures and reports" },
  reference: { value: "<file>", help: "the right answer, with which each student's program is compared" },
  inputs: { value: "<folder>", help: "run each program once for each .keys file in it" },
  forbid: { value: "<calls>", help: "flag these library calls, such as line,circle" },
  timeout: {
    value: "<seconds>",
    help: "this computer's time that one run may take (default: 60; with --reference, 10)",
  },
  editor: {
    value: "<address>",
    help: "the page that the report's links open (default: http://127.0.0.1:8012/)",
  },
} satisfies Record<string, Option>;

export type OptionName = keyof typeof OPTIONS;
/** An optional value that was left out is "-": standard output. A switch that was given is "". */
export type Values = Partial<Record<OptionName, string>>;

export interface Arguments {
  operands: string[];
  values: Values;
}

function isSwitch(name: string): boolean {
  return OPTIONS[name as OptionName]?.value === "";
}

export function parseArguments(command: string, allowed: readonly OptionName[], given: string[]): Arguments {
  const options = Object.fromEntries(
    allowed.map((name) => [name, { type: isSwitch(name) ? "boolean" : "string" } as const]),
  );
  const { tokens } = parseArgs({ args: fillOptionalValues(given), options, strict: false, tokens: true });
  const parsed: Arguments = { operands: [], values: {} };
  for (const token of tokens) {
    if (token.kind === "positional") parsed.operands.push(token.value);
    if (token.kind !== "option") continue;
    const name = allowed.find((candidate) => candidate === token.name);
    if (!name) {
      const hint = allowed.length > 0 ? `: did you mean --${nearest(token.name, allowed)}?` : "";
      throw new Failure(`${command} has no option ${quote(token.rawName)}${hint}`);
    }
    if (isSwitch(name)) {
      if (token.value !== undefined) throw new Failure(`--${name} takes no value`);
    } else if (token.value === undefined || (!token.inlineValue && /^--\w/.test(token.value))) {
      throw new Failure(`--${name} needs a value: --${name} ${OPTIONS[name].value}`);
    }
    if (name in parsed.values) throw new Failure(`--${name} is given twice`);
    parsed.values[name] = token.value ?? "";
  }
  return parsed;
}

/** `--text` and `--json` take the next word as their file only once the program has been named. */
function fillOptionalValues(given: string[]): string[] {
  let programNamed = false;
  let isValue = false;
  return given.map((word, i) => {
    const next = given.at(i + 1);
    const isOption = !isValue && word.startsWith("-");
    const optional = isOption && (word === "--text" || word === "--json");
    const bare = optional && (!programNamed || next === undefined || /^-./.test(next));
    programNamed ||= !isValue && !isOption;
    isValue = isOption && !bare && !word.includes("=") && !isSwitch(word.slice(2));
    return bare ? `${word}=-` : word;
  });
}

export function numberOption(
  values: Values,
  name: OptionName,
  max: number,
  whole = false,
): number | undefined {
  const text = values[name];
  if (text === undefined) return undefined;
  const value = text.trim() === "" ? Number.NaN : Number(text);
  if (value >= 0 && value <= max && (!whole || Number.isInteger(value))) return value;
  throw new Failure(
    `--${name} must be a ${whole ? "whole " : ""}number from 0 to ${max}, not ${quote(text)}`,
  );
}

export function encodingOption({ encoding }: Values): string | undefined {
  if (encoding === undefined || isEncoding(encoding)) return encoding;
  throw new Failure(
    `--encoding must be a name such as utf-8, cp437, gbk, big5, shift_jis or windows-1252, not ${quote(encoding)}`,
  );
}
