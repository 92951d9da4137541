/** The library's reference as Markdown: an index, and a page for each page of the table. */

import { headingOf } from "../web/editor/help/library/in-manual.ts";
import type { Reference } from "../web/editor/help/library/reference.ts";
import type { Entry, Page, Topic } from "../web/editor/help/library/table.ts";

const MADE =
  "<!-- Made by scripts/make-reference.ts from web/editor/help/table/. Edit the table, not this. -->";

const code = (text: string): string => `\`${text.replace(/\s+/g, " ").replaceAll("|", "\\|")}\``;
const fenced = (kind: string, text: string): string => `\`\`\`${kind}\n${text}\n\`\`\``;
/** Outside code, Markdown would take these for marks. */
const prose = (text: string): string =>
  text.replace(/`[^`]*`|[*<]/g, (part) => (part.length > 1 ? part : `\\${part}`));

function section(reference: Reference, topic: Topic): string {
  const { entries, example, typed, printed, page } = topic;
  // Twins that say the same share a row.
  const rows = new Map<string, Entry[]>();
  for (const entry of entries) rows.set(entry.says.en, [...(rows.get(entry.says.en) ?? []), entry]);
  const lines = [...rows.values()].map((twins) => {
    const signatures = new Set(
      twins.flatMap((entry) => reference.signaturesOf(entry).map((text) => code(qualified(entry, text)))),
    );
    const headers = new Set(twins.flatMap((entry) => reference.headersOf(entry)));
    const from = headers.has(page.title) || headers.size === 0 ? "" : ` (${[...headers].join(", ")})`;
    const { en, zh } = twins[0].says;
    return `| ${[...signatures].join("<br>")}${from} | ${prose(en)}<br>${prose(zh)} |`;
  });
  return [
    `## ${headingOf(topic)}`,
    ["| Declaration<br>声明 | Meaning<br>含义 |", "| --- | --- |", ...lines].join("\n"),
    fenced("c", example),
    ...(printed ? [typed ? `Given ${code(typed)}, it prints:` : "It prints:", fenced("text", printed)] : []),
  ].join("\n\n");
}

function qualified({ key }: Entry, signature: string): string {
  const [, member] = key.split("::");
  return member ? signature.replace(new RegExp(`\\b${member}(?=[ (]|$)(?! &)`), key) : signature;
}

function pageOf(reference: Reference, { title, about, topics }: Page): string {
  const sections = topics.map((topic) => section(reference, topic));
  return [MADE, `# ${title}`, `${about.en}. ${about.zh}。[All headers](README.md)`, ...sections].join("\n\n");
}

function indexOf({ pages }: Reference): string {
  const rows = pages.map(({ id, title, about }) => `| [${title}](${id}.md) | ${about.en}<br>${about.zh} |`);
  return `${MADE}

# Library reference

Every name of the C library has an entry here, in English and Chinese. They are the entries that
[the editor](../editor.md#help) shows at F1. [turbo-c.md](../turbo-c.md) has the differences from Borland's library.

An example without a \`main\` is the body of one, and one that draws expects \`initgraph\` to have been called. The
editor's help shows each as a whole program. Tests compile and run them all, and check what they are said to print.

| Header<br>头文件 | Holds<br>内容 |
| --- | --- |
${rows.join("\n")}`;
}

/** The text of each file in docs/reference/. */
export function manualOf(reference: Reference): Record<string, string> {
  const pages = reference.pages.map((page) => [`${page.id}.md`, `${pageOf(reference, page)}\n`]);
  return { "README.md": `${indexOf(reference)}\n`, ...Object.fromEntries(pages) };
}
