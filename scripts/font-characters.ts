import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { cp437FromUnicode } from "../machine/cp437.ts";

/** The Unicode values that the sources in a folder of the project use and code page 437 lacks. */
export function wideCharactersIn(folder: string): Set<number> {
  const root = fileURLToPath(new URL(`../${folder}`, import.meta.url));
  const found = new Set<number>();
  for (const name of readdirSync(root, { recursive: true, encoding: "utf8" })) {
    if (!/\.(tsx?|c|h|json)$/.test(name)) continue;
    for (const [character] of readFileSync(join(root, name), "utf8").matchAll(
      /[\u00a1-\ud7ff\uf900-\ufffc]/g,
    )) {
      const unicode = character.charCodeAt(0);
      if (cp437FromUnicode(unicode) === undefined) found.add(unicode);
    }
  }
  return found;
}
