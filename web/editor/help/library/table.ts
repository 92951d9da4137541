/** Reads a page of the table in `../table/`. docs/editor.md describes the format. */

import type { Phrase } from "../../../shared/settings.ts";

export interface Page {
  id: string;
  /** Its main header. */
  title: string;
  about: Phrase;
  topics: Topic[];
}

/** Kindred names, and the example that they share. */
export interface Topic {
  page: Page;
  entries: Entry[];
  example: string;
  /** A line that the example expects to be typed. */
  typed?: string;
  /** The last lines that it prints. */
  printed?: string;
}

export interface Entry {
  /** Such as `circle`, `struct tm` or `ios::fail`. */
  key: string;
  says: Phrase;
  topic: Topic;
}

/** `sin{,l}` is `sin` and `sinl`. */
function expand(names: string): string[] {
  const [, before, choices, after] = /^(.*?)\{(.*?)\}(.*)$/.exec(names) ?? [];
  return choices ? choices.split(",").flatMap((choice) => expand(before + choice + after)) : [names];
}

function row(line: string): [string, Phrase] {
  const [head, en, zh, extra] = line.split(" | ");
  if (!en || !zh || extra) throw new Error(`not "names | English | Chinese": ${line}`);
  return [head, { en, zh }];
}

export function readPage(id: string, text: string): Page {
  const [heading, ...blocks] = text.trim().split(/\r?\n\r?\n/);
  const [title, about] = row(heading.slice("# ".length));
  const page: Page = { id, title, about, topics: [] };
  const notes: [RegExp, Phrase][] = [];

  function noted(key: string, { en, zh }: Phrase): Phrase {
    const note = notes.find(([names]) => names.test(key))?.[1];
    return note ? { en: `${en} ${note.en}`, zh: zh + note.zh } : { en, zh };
  }

  for (const lines of blocks.map((block) => block.split(/\r?\n/))) {
    const marked = (mark: string): string[] =>
      lines.filter((line) => line.startsWith(mark)).map((line) => line.slice(2));
    for (const [names, note] of marked("+ ").map(row)) notes.push([new RegExp(names), note]);
    const [example, typed, printed] = ["  ", "< ", "> "].map((mark) => marked(mark).join("\n") || undefined);
    const topic: Topic = { page, entries: [], example: example ?? "", typed, printed };
    for (const [names, says] of lines.filter((line) => !/^[ +<>] /.test(line)).map(row)) {
      const keys = names.match(/((struct|union) )?\S+/g)?.flatMap(expand) ?? [];
      topic.entries.push(...keys.map((key) => ({ key, says: noted(key, says), topic })));
    }
    if (topic.entries.length > 0) page.topics.push(topic);
  }
  return page;
}
