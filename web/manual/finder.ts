/** Finds the manual's sections by their words. */

import MiniSearch, { type SearchResult } from "minisearch";
import type { Language } from "../../machine/index.ts";
import { type Page, type Place, type Section, textOf } from "./pages.ts";

const MOST_FOUND = 30;
const EXCERPT = { before: 36, length: 150 };
const WORDS = /\p{Script=Han}+|\w+(?:-\w+)*/gu;
const CHINESE = /^\p{Script=Han}/u;

export interface Found {
  place: Place;
  title: string;
  /** Some of its text: what comes before the match, the match and what follows. */
  excerpt: [string, string, string];
}

/** Chinese has no spaces, so its words are found as pairs of characters. */
const pairsOf = (run: string): string[] => [...run.slice(1)].map((second, i) => run[i] + second);

/** A message's code is found whole, and by each of its words. */
function termsOfText(text: string): string[] {
  return (text.match(WORDS) ?? []).flatMap((word) => {
    if (CHINESE.test(word)) return [...pairsOf(word), word.slice(-1)];
    return word.includes("-") ? [word, ...word.split("-")] : word;
  });
}

function termsOfQuery(text: string): string[] {
  return (text.match(WORDS) ?? []).flatMap((word) =>
    CHINESE.test(word) && word.length > 1 ? pairsOf(word) : word,
  );
}

/** A port is the same as 3C4h, 0x3c4 and 3c4. */
const normal = (term: string): string => term.toLowerCase().replace(/^0x0*(\w+)$|^0*(\d[\da-f]*)h$/, "$1$2");

/** What the first column of its tables has: a function's name, a port, a key. */
const namesOf = ({ html }: Section): string => textOf(html.match(/<tr>\s*<td.*?<\/td>/g)?.join(" ") ?? "");

function excerptOf(text: string, wanted: string[]): Found["excerpt"] {
  const lower = text.toLowerCase();
  const match = wanted.find((each) => lower.includes(each)) ?? "";
  const at = lower.indexOf(match);
  const from = Math.max(at - EXCERPT.before, 0);
  const before = from > 0 ? `…${text.slice(from, at).replace(/^[!-~]+ /, "")}` : text.slice(0, at);
  return [before, text.slice(at, at + match.length), text.slice(at + match.length, at + EXCERPT.length)];
}

export class Finder {
  private readonly sections: { page: Page; section: Section; text: string }[] = [];
  private readonly index = new MiniSearch({
    fields: ["title", "names", "text"],
    tokenize: termsOfText,
    processTerm: normal,
  });

  add(page: Page): void {
    for (const section of page.sections) {
      const text = textOf(section.html).slice(section.title.length).trim();
      const id = this.sections.push({ page, section, text }) - 1;
      this.index.add({ id, title: section.title, names: namesOf(section), text });
    }
  }

  /**
   * The sections that have all the words, best first. If none has, as with a pasted message, those that have some.
   * Of two translations of one, only the reader's is given.
   */
  find(query: string, language: Language): Found[] {
    const translated = new Set(
      this.sections.flatMap(({ page }) => (page.language === language ? page.id : [])),
    );
    const isOther = (page: Page): boolean => page.language !== language && translated.has(page.id);
    const search = (combineWith: "AND" | "OR"): SearchResult[] =>
      this.index.search(query, {
        tokenize: termsOfQuery,
        combineWith,
        prefix: true,
        boost: { title: 8, names: 3 },
      });
    const withAll = search("AND");
    const results = withAll.length > 0 ? withAll : search("OR");
    const hits = results.map(({ id, terms }) => ({ ...this.sections[id as number], terms }));
    const keyOf = ({ page, section }: (typeof hits)[0]): string =>
      `${page.id} ${page.sections.indexOf(section)}`;
    const own = new Set(hits.filter(({ page }) => !isOther(page)).map(keyOf));
    return hits
      .filter((hit) => !isOther(hit.page) || !own.has(keyOf(hit)))
      .slice(0, MOST_FOUND)
      .map(({ page, section, text, terms }) => ({
        place: {
          id: page.id,
          language: isOther(page) ? page.language : undefined,
          anchor: section.level > 1 ? section.anchor : "",
        },
        title: section.title,
        excerpt: excerptOf(text, [query.trim().toLowerCase(), ...terms]),
      }));
  }
}
