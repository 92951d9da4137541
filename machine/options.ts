/** Checks the boot options and fills in their defaults. */

import { isDosTime, secondsFromCivil } from "./calendar.ts";
import { driveSize } from "./cards.ts";
import type { Files } from "./devices/drive.ts";
import { dosName } from "./devices/drive-names.ts";
import { FONT_RECORD_SIZE } from "./devices/font-card.ts";
import { switchesOf } from "./revisions.ts";
import { nearest, quote } from "./suggest.ts";

export type Language = "en" | "zh";

export interface BootOptions {
  /** The machine's calendar at boot, as in "1993-06-02T12:00:00". It seeds the games. */
  date?: string;
  language?: Language;
  /**
   * What is on the drive, by name. Text is stored as UTF-8. The folders in the names are dropped, unless one
   * name is a folder's, such as "data/", or two files need them to be told apart.
   */
  files?: Record<string, Uint8Array | string> | ReadonlyMap<string, Uint8Array | string>;
  /** More characters for the font card: `chineseFont` from `mode12h/font`. */
  font?: Uint8Array;
}

export interface Settings {
  date: string;
  seconds: number;
  language: Language;
  files: Files;
  font: Uint8Array | undefined;
}

const DEFAULT_DATE = "1993-06-02T12:00:00";
const OPTION_NAMES = ["date", "language", "files", "font"];

export function isRecord(value: unknown): boolean {
  return typeof value === "object" && value !== null && !(Symbol.iterator in value);
}

export function settingsFrom(options: BootOptions, revision: number): Settings {
  if (!isRecord(options))
    throw new TypeError('the boot options must be an object, such as { language: "zh" }');
  for (const name of Object.keys(options)) {
    if (OPTION_NAMES.includes(name)) continue;
    throw new TypeError(`unknown boot option ${quote(name)}: did you mean ${nearest(name, OPTION_NAMES)}?`);
  }
  const { date = DEFAULT_DATE, language = "en", files = {}, font } = options;
  if (language !== "en" && language !== "zh") {
    throw new RangeError(`the language must be "en" or "zh", not ${quote(String(language))}`);
  }
  if (font !== undefined && !(ArrayBuffer.isView(font) && font.length % FONT_RECORD_SIZE === 0)) {
    throw new TypeError('the font must be chineseFont from "mode12h/font", or bytes in the same format');
  }
  return { date, seconds: parseDate(date), language, files: toFiles(files, revision), font };
}

function parseDate(date: string): number {
  const match = /^(\d{4})-(\d\d)-(\d\d)(?:[T ](\d\d):(\d\d)(?::(\d\d)(?:\.\d+)?)?Z?)?$/.exec(date);
  const [year, month, day, hour, minute, second] = (match ?? []).slice(1).map((text) => Number(text ?? 0));
  const time = { year, month, day, hour, minute, second };
  if (match && isDosTime(time)) return secondsFromCivil(time);
  throw new RangeError(
    `${quote(String(date))} is not a date from 1980 to 2099, written like ${DEFAULT_DATE}`,
  );
}

/** DOS drops the same part of a path whose folder does not exist. */
const bareName = (name: string): string => dosName(name.replace(/^.*[\\/:]/s, ""));

/** A name as the drive spells it, from its root. */
function pathOf(name: string): string {
  const parts = dosName(name)
    .replace(/^.:/, "")
    .split(/[\\/:]/);
  const folders = parts.slice(0, -1).filter((part) => !/^\.{0,2}$/.test(part));
  return [...folders, parts.at(-1)].join("\\");
}

function toFiles(given: NonNullable<BootOptions["files"]>, revision: number): Files {
  if (!isRecord(given) && !(given instanceof Map)) {
    throw new TypeError("the files must be an object or a Map, from names to contents");
  }
  const size = driveSize(revision);
  const entries: [string, unknown][] = given instanceof Map ? [...given] : Object.entries(given);
  const bareNames = new Set(entries.map(([name]) => bareName(name)));
  const keepsFolders = switchesOf(revision).folders && (bareNames.has("") || bareNames.size < entries.length);
  const files: Files = new Map();
  let total = 0;
  for (const [name, content] of entries) {
    if (typeof content !== "string" && !ArrayBuffer.isView(content)) {
      throw new TypeError(`the file ${quote(name)} must be a Uint8Array or a string`);
    }
    const stored = keepsFolders ? pathOf(name) : bareName(name);
    if (keepsFolders) {
      for (const { index } of stored.matchAll(/\\/g))
        files.set(stored.slice(0, index + 1), new Uint8Array(0));
      if (bareName(name) === "") continue;
    }
    if (files.has(stored)) throw new Error(`two files are named ${quote(stored)}: DOS ignores case`);
    const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
    files.set(stored, new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength).slice());
    total += bytes.byteLength;
  }
  const both = [...files.keys()].find((name) => keepsFolders && files.has(`${name}\\`));
  if (both !== undefined) throw new Error(`a file and a folder are both named ${quote(both)}`);
  if (total > size.bytes)
    throw new RangeError(`the files hold ${total} bytes, and the drive only ${size.bytes >> 20} MB`);
  if (files.size > size.files) throw new RangeError(`the drive holds at most ${size.files} files`);
  return files;
}
