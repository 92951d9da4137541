/** Names that tell drafts apart, until the user gives better ones. */

import { mainFile } from "../main-file.ts";
import { NO_NAME, projectOf, type SourceFile } from "../project.ts";
import type { DraftRecord } from "./database.ts";

const MAX_LENGTH = 48;
const SEARCHED = 20_000;
/** Calls that nearly every listing has. */
const COMMON =
  /^(main|if|for|while|switch|return|sizeof|(init|close|detect)graph|graphresult|clrscr|cleardevice|getch|set\w+|exit)$/;

function tidy(words: string): string {
  const line = words.split("\n").find((each) => /\p{L}{2}/u.test(each)) ?? "";
  return [...line.replace(/^[^\p{L}\p{N}]+|[\s*/=:：-]+$/gu, "")].slice(0, MAX_LENGTH).join("");
}

/** What a listing says of itself: its opening comment, or else its first message, or else what it calls. */
export function gistOf(source: string): string {
  const text = source.slice(0, SEARCHED).replace(/^[ \t]*#.*/gm, "");
  const comment = /^\s*(?:\/\*([\s\S]*?)\*\/|((?:\/\/.*\s*)+))/.exec(text);
  const messages = [...text.matchAll(/"((?:[^"\\\n]|\\.)*)"/g)]
    .map(([, literal]) => literal)
    .filter((literal) => !/\\\\|^[rwa][bt+]*$|bgi$/i.test(literal))
    .map((literal) => literal.replace(/\\.|%[-\d.l]*[a-z]/g, " "));
  const calls = [...text.matchAll(/\b([a-z_]\w*)\s*\(/gi)].map(([, name]) => name);
  const telling = [...new Set(calls)].filter((name) => !COMMON.test(name)).slice(0, 3);
  return [comment?.[1] ?? comment?.[2] ?? "", ...messages, telling.join(", ")].map(tidy).find(Boolean) ?? "";
}

function nameFor(files: SourceFile[]): string {
  const { name, text } = mainFile(projectOf(files));
  return name === NO_NAME ? gistOf(text) || name : name;
}

/** By id. Where names would be the same, the later drafts are numbered. */
export function namesOf(drafts: DraftRecord[]): Map<string, string> {
  const names = new Map<string, string>();
  const taken = new Set<string>();
  for (const draft of [...drafts].sort((a, b) => a.createdAt - b.createdAt)) {
    const plain = draft.name ?? nameFor(draft.state.files);
    let name = plain;
    for (let count = 2; taken.has(name); count++) name = `${plain} (${count})`;
    taken.add(name);
    names.set(draft.id, name);
  }
  return names;
}
