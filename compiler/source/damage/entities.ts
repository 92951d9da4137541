/** HTML's entities: those that a page left in, and those that a browser saw where there were none. */

import { codeOf, NOT_CODE } from "./code.ts";
import { withoutLookAlikes } from "./look-alikes.ts";

// biome-ignore format: a table
const ESCAPED: Readonly<Record<string, string>> = {
  lt: "<", gt: ">", amp: "&", quot: '"', apos: "'", nbsp: " ", ensp: " ", emsp: " ",
  ldquo: "“", rdquo: "”", lsquo: "‘", rsquo: "’", ndash: "–", mdash: "—", hellip: "…",
};
const ENTITY = new RegExp(
  `&(?:(${Object.keys(ESCAPED).join("|")})|#(\\d{1,5})|#[xX]([\\da-fA-F]{1,4}));`,
  "g",
);

/** Browsers take these even with no semicolon, so that `&regs` becomes `®s`. */
// biome-ignore format: a table
const SWALLOWED: Readonly<Record<string, string>> = {
  "®": "reg", "©": "copy", "¶": "para", "§": "sect", "°": "deg", "¬": "not", "×": "times", "÷": "divide",
  "¢": "cent", "¤": "curren", "£": "pound", "¥": "yen", "µ": "micro", "·": "middot", "¯": "macr", "ð": "eth",
};
const SIGNS = `[${Object.keys(SWALLOWED).join("")}]`;

function characterOf(_: string, name?: string, decimal?: string, hex = ""): string {
  return name ? ESCAPED[name] : String.fromCodePoint(decimal ? Number(decimal) : Number.parseInt(hex, 16));
}

/** A page may have escaped what was already escaped, up to `times` in all. */
export function withoutEntities(text: string, times = 3): string {
  if (text.search(ENTITY) < 0 && !new RegExp(SIGNS).test(text)) return text;
  const code = codeOf(withoutLookAlikes(text));
  // `p = &amp;` is C if the program has an `amp`.
  const names = new Set(
    code
      .replace(/&(amp;)+/g, "&")
      .replace(ENTITY, " ")
      .match(/\w+/g),
  );
  const isEscaped = [...code.matchAll(ENTITY)].some(([, name]) => !names.has(name));
  if (isEscaped && times > 0) return withoutEntities(text.replace(ENTITY, characterOf), times - 1);
  const swallowed = new RegExp(`${NOT_CODE}|(${SIGNS})(\\w*)(?=( *\\n)?)`, "g");
  return text.replace(swallowed, (match, sign?: string, rest?: string, lineEnd?: string) => {
    if (!sign || !names.has(SWALLOWED[sign] + rest)) return match;
    // A semicolon straight after the name went with it.
    return `&${SWALLOWED[sign]}${rest}${!rest && lineEnd ? ";" : ""}`;
  });
}
