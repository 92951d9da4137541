/** What to offer for the word before the cursor. */

import type { Names } from "./c/names.ts";
import type { Declaration } from "./c/outline.ts";
import { CPP_WORDS, KEYWORDS } from "./c/tokens.ts";
import { keyOf } from "./library/declared.ts";
import { CPP_HEADER, type Reference } from "./library/reference.ts";

export interface Suggestion {
  label: string;
  kind: Declaration["kind"] | "keyword" | "header";
  meanings: Declaration[];
  /** What goes in, if that is more than the label. */
  insert?: string;
}

export interface Suggestions {
  /** The range that a choice replaces. */
  from: number;
  to: number;
  list: Suggestion[];
}

/** Fewer letters than this bring up no list by themselves, except for members and headers. */
const FEWEST_LETTERS = 2;
/** Other compilers' names are offered only to a program that includes their header. */
const FOREIGN_HEADERS = ["windows.h", "graph.h"];
const DIRECTIVES = "include define ifdef ifndef if else elif endif undef pragma error".split(" ");

const word = (label: string): Suggestion => ({ label, kind: "keyword", meanings: [] });

/** `files` are the names of the project's other files. Unless the list was `asked` for, it keeps out of the way. */
export function suggest(
  reference: Reference,
  names: Names,
  files: string[],
  position: number,
  asked: boolean,
): Suggestions | undefined {
  const { text, name } = names.source;
  const line = text.slice(text.slice(0, position).lastIndexOf("\n") + 1, position);
  const [, opener, path] = /^\s*#\s*include\s*([<"])([\w./+-]*)$/.exec(line) ?? [];
  const typed = path ?? /[\w$]*$/.exec(line)?.[0] ?? "";
  const from = position - typed.length;

  if (opener) {
    const closer = opener === "<" ? ">" : '"';
    const own = opener === "<" ? [] : files.filter((file) => /\.h(pp)?$/i.test(file));
    const list = [...own, ...usefulHeaders(reference)].map(
      (label): Suggestion => ({ label, kind: "header", meanings: [], insert: label + closer }),
    );
    const rest = /^[\w./+-]*[>"]?/.exec(text.slice(position))?.[0] ?? "";
    return matching({ from, to: position + rest.length, list }, typed);
  }
  if (names.isInText(position) || /^\d/.test(typed)) return undefined;
  const { choices, areMembers } = names.choicesAt(from);
  if (!asked && !areMembers && (typed.length < FEWEST_LETTERS || names.isDeclaredAt(from))) return undefined;

  const isCpp = !/\.c$/i.test(name);
  const included = names.included();
  const wantsTag = /\b(struct|union|class|enum)\s+\w*$/.test(line);
  const isUsable = (header: string): boolean =>
    FOREIGN_HEADERS.includes(header) ? included.has(header) : isCpp || !CPP_HEADER.test(header);
  function hasUsableHeader(each: Declaration): boolean {
    const headers = each.file === "" ? reference.headersOf({ key: keyOf(each) }) : [];
    return headers.length === 0 || headers.some(isUsable);
  }
  const suits = (each: Declaration): boolean =>
    (isCpp || wantsTag || each.kind !== "tag") && hasUsableHeader(each);
  const named = grouped(
    reference,
    choices.filter(
      (each) =>
        /^[\w$]+$/.test(each.name) &&
        each.name !== each.owner &&
        suits(each) &&
        !(each.file === name && each.from === from),
    ),
  );
  const keywords =
    areMembers || wantsTag ? [] : [...KEYWORDS].filter((each) => isCpp || !CPP_WORDS.has(each));
  const isOwn = ({ meanings }: Suggestion): boolean => meanings[0].file !== "";
  const list = /^\s*#\s*\w*$/.test(line)
    ? DIRECTIVES.map(word)
    : [...named.filter(isOwn), ...keywords.map(word), ...named.filter((each) => !isOwn(each))];
  // A word that is whole needs nothing, and a list would only take the arrow keys.
  if (!asked && list.some(({ label }) => label === typed)) return undefined;
  return matching({ from, to: position, list }, typed);
}

/** Those that start with what has been typed, and first those that do so in its own case. */
function matching(all: Suggestions, typed: string): Suggestions | undefined {
  const list = all.list
    .filter(({ label }) => label.toLowerCase().startsWith(typed.toLowerCase()))
    .sort((a, b) => Number(b.label.startsWith(typed)) - Number(a.label.startsWith(typed)));
  return list.length > 0 ? { ...all, list } : undefined;
}

/** One suggestion for each name. The library's are in the table's order, which has the common ones first. */
function grouped(reference: Reference, choices: Declaration[]): Suggestion[] {
  const byName = new Map<string, Suggestion>();
  for (const each of choices) {
    const known = byName.get(each.name);
    if (!known) byName.set(each.name, { label: each.name, kind: each.kind, meanings: [each] });
    else if (known.meanings[0].file === each.file && each.parameters && known.kind === each.kind)
      known.meanings.push(each);
  }
  const order = new Map([...reference.entries.values()].map((entry, i) => [entry, i]));
  const rank = ({ meanings }: Suggestion): number => {
    const entry = reference.entryOf(meanings[0]);
    return (entry && order.get(entry)) ?? -1;
  };
  return [...byName.values()].sort((a, b) => rank(a) - rank(b));
}

/** The headers that declare something, starting with those that have a page in the table. */
function usefulHeaders({ declared, pages }: Reference): string[] {
  const declaring = new Set([...declared.byKey.values()].flatMap(({ headers }) => headers));
  return [...new Set([...pages.map(({ title }) => title), ...declaring])].filter((each) =>
    declaring.has(each),
  );
}
