/** The listings' comments in Chinese. They are only shown so: both languages edit, keep and run the same text. */

import type { Language } from "../../../machine/index.ts";
import CHINESE from "./comments.zh.json" with { type: "json" };

const WORDINGS = new Map(Object.entries(CHINESE));

/** A whole comment of one line, with its markers as they were. It gives nothing if there is no translation. */
export function commentIn(language: Language, comment: string): string | undefined {
  const [, words = "", markers = ""] = /^\/\* (.*?)( @.*)? \*\/$/.exec(comment) ?? [];
  return language === "zh" && WORDINGS.has(words) ? `/* ${WORDINGS.get(words)}${markers} */` : undefined;
}

/** For a listing that is only read. */
export function listingIn(language: Language, listing: string): string {
  return listing.replace(/\/\*.*?\*\//g, (comment) => commentIn(language, comment) ?? comment);
}
