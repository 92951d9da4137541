/** The library's reference: the table's words joined to the headers' declarations. */

import { Names, type Source } from "../c/names.ts";
import type { Declaration } from "../c/outline.ts";
import { isIdentifier, tokenize } from "../c/tokens.ts";
import { Declared, keyOf, signatureOf } from "./declared.ts";
import { type Entry, type Page, readPage, type Topic } from "./table.ts";

/** The pages that a student needs most come first, and the rest by name. */
const FIRST_PAGES = ["graphics", "conio", "stdio", "stdlib", "string", "math", "dos", "iostream"];
export const CPP_HEADER = /stream|iomanip|constrea|algorithm/;

export class Reference {
  readonly declared = new Declared();
  readonly pages: Page[];
  readonly entries: Map<string, Entry>;

  /** `texts` has the table's pages by their paths. */
  constructor(texts: Record<string, string>) {
    const rank = ({ id }: Page): number =>
      FIRST_PAGES.includes(id) ? FIRST_PAGES.indexOf(id) : FIRST_PAGES.length;
    this.pages = Object.entries(texts)
      .map(([path, text]) => readPage(path.replace(/^.*\/|\.txt$/g, ""), text))
      .sort((a, b) => rank(a) - rank(b) || (a.id < b.id ? -1 : 1));
    const entries = this.pages.flatMap(({ topics }) => topics).flatMap(({ entries }) => entries);
    this.entries = new Map(entries.map((entry) => [entry.key, entry]));
  }

  /** None for the program's own names. A structure's member has its structure's. */
  entryOf(declaration: Declaration): Entry | undefined {
    if (declaration.file !== "") return undefined;
    const { owner } = declaration;
    const keys = [keyOf(declaration), `struct ${owner}`, `union ${owner}`, owner ?? ""];
    return keys.map((key) => this.entries.get(key)).find(Boolean);
  }

  signaturesOf({ key }: Entry): string[] {
    return this.declared.byKey.get(key)?.declarations.map(signatureOf) ?? [];
  }

  headersOf({ key }: { key: string }): string[] {
    return this.declared.byKey.get(key)?.headers ?? [];
  }

  /** The entries whose names or words have the text: whole names first, then their starts. */
  search(text: string): Entry[] {
    const wanted = text.trim().toLowerCase();
    function rank({ key, says }: Entry): number {
      const name = key.replace(/^.*(::| )/, "").toLowerCase();
      const found = [name === wanted, name.startsWith(wanted), key.toLowerCase().includes(wanted)];
      return [...found, `${says.en} ${says.zh}`.toLowerCase().includes(wanted)].indexOf(true);
    }
    return [...this.entries.values()].filter((entry) => rank(entry) >= 0).sort((a, b) => rank(a) - rank(b));
  }

  /** An example as a whole program, with its headers, and with graphics started if it draws. */
  programOf({ example }: Pick<Topic, "example">): Source {
    const used = this.usedBy(example);
    const draws = used.some(
      (each) => each.kind === "function" && this.headersOf({ key: keyOf(each) }).includes("graphics.h"),
    );
    const statements = draws && !/\binit(graph|window)\(/.test(example) ? withGraphics(example) : example;
    const body = /\bmain\(/.test(example)
      ? example.replace(/\n(?=int main)/, "\n\n")
      : `int main(void)\n{\n${`${statements}\nreturn 0;`.replace(/^(?=.)/gm, "    ")}\n}`;
    const headers: string[] = [];
    const choices = this.usedBy(body).map((each) => this.headersOf({ key: keyOf(each) }));
    // A name that several headers have goes with one that is needed anyway.
    for (const each of choices.sort((a, b) => a.length - b.length))
      if (each.length > 0 && !each.some((header) => headers.includes(header))) headers.push(each[0]);
    const includes = headers
      .sort()
      .map((header) => `#include <${header}>\n`)
      .join("");
    const name = headers.some((header) => CPP_HEADER.test(header)) ? "example.cpp" : "example.c";
    return { name, text: `${includes}\n${body}\n`.trimStart() };
  }

  private usedBy(code: string): Declaration[] {
    const text = /\bmain\(/.test(code) ? code : `main() {\n${code}\n}`;
    const names = new Names({ name: "example", text }, [], this.declared.globals);
    return tokenize(text)
      .filter(isIdentifier)
      .flatMap(({ from }) => names.meaningsAt(from).slice(0, 1))
      .filter(({ file }) => file === "");
  }
}

/** C wants declarations first, and an example's may call the library, so they get a block of their own. */
function withGraphics(example: string): string {
  const lines = example.split("\n");
  const count = lines.findIndex((line) => !/^(int|char|void|struct) /.test(line));
  const declarations = lines.slice(0, count);
  const start = ["int driver = DETECT, mode;", 'initgraph(&driver, &mode, "");'];
  const middle = declarations.some((line) => line.includes("("))
    ? [...start, "{", ...lines.map((line) => `    ${line}`), "}"]
    : [...declarations, ...start, ...lines.slice(count)];
  return [...middle, "getch();", "closegraph();"].join("\n");
}
