/** How `mode12h serve` and `mode12h build` hand somebody's own program to the page. Both sides are of one version. */

import type { About } from "../../games/index.ts";
import { keyNamed, type Language, type Program, type ProgramSource } from "../../machine/index.ts";

/** It stands in index.html, as JSON in the script element whose id is "program". */
export interface HostedManifest {
  /** The name of the program's file. */
  name: string;
  /** `--title`, which comes before the program's own. */
  title?: string;
  /** The address of its `HostedData`. There is none while it has problems. */
  data?: string;
  /** The address of its script, unless it is C. */
  script?: string;
  problems: SourceProblem[];
  /** Only under `serve`, which sends a new manifest to `events` at each change. `place` is a digest of the path. */
  live?: { events: string; place: string };
}

export interface HostedData {
  source?: ProgramSource;
  /** The drive, in base64. */
  files: Record<string, string>;
}

export interface SourceProblem {
  message: Record<Language, string>;
  /** Lines and columns count from 1. `text` is the line. */
  at?: { file: string; line: number; column: number; text: string };
}

/** The program and its description, out of a module's exports. It throws if either is not as it should be. */
export function readExports(
  name: string,
  { default: program, about = { title: name } }: { default?: unknown; about?: About },
): { program: Program; about: About } {
  if (typeof program !== "function")
    throw new TypeError(`${name} has no program: write export default function* (io) { ... }`);
  const { title, summary = "", keys = {} } = { ...about };
  checkWords("about.title", title);
  checkWords("about.summary", summary);
  if (typeof keys !== "object" || keys === null || Array.isArray(keys))
    throw new TypeError('about.keys must be an object, such as { "Left Right": "Move" }');
  for (const [names, does] of Object.entries(keys)) {
    for (const key of keysIn(names)) checkKey(key);
    checkWords(`about.keys["${names}"]`, does);
  }
  return { program: program as Program, about };
}

export function keysIn(names: string): string[] {
  return names.trim().split(/\s+/);
}

function checkKey(key: string): void {
  try {
    keyNamed(key);
  } catch (thrown) {
    throw new TypeError(`about.keys has an ${(thrown as Error).message}`);
  }
}

function checkWords(name: string, words: About["title"]): void {
  if (typeof words === "string" || (typeof words?.en === "string" && typeof words.zh === "string")) return;
  throw new TypeError(`${name} must be a string, or { en, zh } with one for each language`);
}

export function inBothLanguages(words: About["title"]): Record<Language, string> {
  return typeof words === "string" ? { en: words, zh: words } : words;
}
