/** Works out from an element's order what there is to show. */

import { type CatalogueEntry, catalogue, findEntry } from "../../games/index.ts";
import { SLOWEST_PACE } from "../../machine/index.ts";
import type { Phrase } from "../shared/settings.ts";
import { listingIn } from "../shared/snippet.ts";
import type { Order } from "./order.ts";
import { WORDS } from "./words.ts";

export interface Listing {
  name: string;
  text: string;
  options: { pace?: number; delayScale?: number; args?: string };
}

export type Subject = { entry: CatalogueEntry } | { listing: Listing } | { problem: Phrase };

/** The attributes that are numbers, each with its least value. */
const NUMBERS = { pace: SLOWEST_PACE, "delay-scale": 0 };

export async function subjectOf({ view, attributes, script, fetched }: Order): Promise<Subject> {
  const { src = "", program, pace, "delay-scale": delayScale, args } = attributes;
  const given = [src, program, script?.trim()].filter(Boolean);
  if (given.length === 0) return { problem: WORDS.noListing(view) };
  if (given.length > 1) return { problem: WORDS.severalListings };
  if (program) {
    const entry = findEntry(program);
    const known = catalogue.map(({ id }) => id);
    return entry ? { entry } : { problem: WORDS.unknownProgram(program, known) };
  }
  if (fetched && "status" in fetched) return { problem: WORDS.refused(src, fetched.status) };
  if (fetched && "trouble" in fetched) return { problem: WORDS[fetched.trouble](src) };
  for (const [name, least] of Object.entries(NUMBERS)) {
    const value = attributes[name];
    if (value && !(Number(value) >= least && Number(value) <= 100))
      return { problem: WORDS.badNumber(name, value, least) };
  }
  const text = fetched
    ? (await import("./c.ts")).decodeSource(new Uint8Array(fetched.bytes))
    : listingIn(script ?? "");
  const name = attributes.name ?? /[^/]+\.c(pp)?$/i.exec(src.split(/[?#]/)[0])?.[0] ?? "noname.c";
  return {
    listing: { name, text, options: { pace: numberIn(pace), delayScale: numberIn(delayScale), args } },
  };
}

function numberIn(value: string | undefined): number | undefined {
  return value === undefined ? undefined : Number(value);
}
