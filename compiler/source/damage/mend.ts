/** Undoes what web pages, books and chats do to a listing. Each step leaves a text without its damage as it is. */

import type { Damage } from "../../messages/table.ts";
import { withoutEntities } from "./entities.ts";
import { withoutFences } from "./fences.ts";
import { withoutLineNumbers } from "./line-numbers.ts";
import { withoutLookAlikes } from "./look-alikes.ts";
import { withLinesApart } from "./run-together.ts";

const STEPS: readonly [Damage, (text: string) => string][] = [
  ["fence", withoutFences],
  ["numbers", withoutLineNumbers],
  ["entities", withoutEntities],
  ["lookAlikes", withoutLookAlikes],
  ["runTogether", withLinesApart],
];
/** One damage may hide another, as line numbers do that stand before a fence. */
const ROUNDS = 3;

export function mendListing(listing: string): { text: string; kinds: Damage[] } {
  const kinds = new Set<Damage>();
  let text = listing;
  for (let round = 0, before = ""; round < ROUNDS && text !== before; round++) {
    before = text;
    for (const [kind, step] of STEPS) {
      const mended = step(text);
      if (mended !== text) kinds.add(kind);
      text = mended;
    }
  }
  return { text, kinds: [...kinds] };
}
