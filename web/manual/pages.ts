/** The manual's pages as the build makes them, and their addresses. */

import type { Language } from "../../machine/index.ts";

/** A heading, and what stands under it up to the next one. */
export interface Section {
  anchor: string;
  level: number;
  title: string;
  /** With the heading's own. */
  html: string;
}

export interface Page {
  id: string;
  language: Language;
  /** Whether its tables have both languages, of which the reader's shows. */
  isBilingual: boolean;
  /** The first is the title's. */
  sections: Section[];
}

/** A page in the contents. */
export interface Listed {
  id: string;
  title: string;
  /** The head of the README's table that lists it. */
  group: string;
  /** What the README says of it, as plain text. */
  covers: string;
  /** The other pages of its folder, if it is a README. */
  parts: Listed[];
}

export interface Place {
  /** Empty for the contents. */
  id: string;
  /** Given only by a link to one language's page. */
  language?: Language;
  anchor: string;
}

export function addressOf({ id, language, anchor }: Place): string {
  return ["#/manual", language ? `${id}.${language}` : id, anchor].filter(Boolean).join("/");
}

/** `rest` is what follows `#/manual/`. */
export function placeOf(rest: string): Place {
  const [page, anchor = ""] = unescaped(rest).split("/");
  const [, id, language] = /^(.*?)(?:\.(en|zh))?$/s.exec(page) ?? [];
  return { id, language: language as Language | undefined, anchor };
}

function unescaped(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    // It is cut short, and names nothing.
    return text;
  }
}

/** The section with that heading, or else with a list in which an item begins with that name. */
function indexOf({ sections }: Page, anchor: string): number {
  const index = sections.findIndex((section) => section.anchor === anchor);
  return index >= 0 ? index : sections.findIndex(({ html }) => html.includes(`<li><code>${anchor}</code>`));
}

/**
 * Of a page's versions, the one in the wanted language, and the section meant. A translation with as many
 * headings has the same ones; otherwise the version that has the heading is shown.
 */
export function choose(
  versions: Page[],
  anchor: string,
  wanted: Language,
): { page: Page; section?: Section } {
  const page = versions.find(({ language }) => language === wanted) ?? versions[0];
  if (anchor === "") return { page };
  for (const version of [page, ...versions]) {
    const index = indexOf(version, anchor);
    if (index < 0) continue;
    const shown = version.sections.length === page.sections.length ? page : version;
    return { page: shown, section: shown.sections[index] };
  }
  return { page };
}

const ENTITIES: Record<string, string> = { "&lt;": "<", "&gt;": ">", "&quot;": '"', "&amp;": "&" };

/** The words of some of the manual's own HTML. */
export function textOf(html: string): string {
  return html
    .replace(/<\/?(?:span|code|a|em|strong)\b[^>]*>/g, "")
    .replace(/<[^>]*>/g, " ")
    .replace(/&#(\d+);|&\w+;/g, (entity, code) =>
      code ? String.fromCodePoint(Number(code)) : (ENTITIES[entity] ?? entity),
    )
    .replace(/\s+/g, " ")
    .trim();
}
