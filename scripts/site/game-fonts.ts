/** A build step that cuts the built-in Chinese font into a part for each game, for web/page/first-boot.ts. */

import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { normalizePath, type Plugin } from "vite";
import { builtInChineseFont } from "../../bios/fonts/index.ts";
import { catalogue, menuEntry } from "../../games/index.ts";
import { FONT_RECORD_SIZE } from "../../machine/devices/font-card.ts";

const MODULE = "virtual:game-fonts";

/** The programs that the first frame starts. */
export const FIRST_PROGRAMS = [menuEntry, ...catalogue.filter(({ kind }) => kind === "game")].map(
  ({ id }) => id,
);

export const fontModuleOf = (id: string): string => `\0${MODULE}/font-${id}`;

/** The text of a module and of all whose values it imports statically. */
function sourcesOf(file: string, seen = new Set<string>()): string {
  if (seen.has(file)) return "";
  seen.add(file);
  const text = readFileSync(file, "utf8");
  const imports = [...text.matchAll(/^(?:import|export) (?!type )[^;]*?"(\.[^"]+)";/gm)];
  return text + imports.map(([, path]) => sourcesOf(resolve(dirname(file), path), seen)).join("");
}

/** The records of the characters in a program's sources, as the arguments of `unpackWideFont`. */
export function packedFontOf(project: string, id: string): [string, string] {
  const used = new Set(sourcesOf(resolve(project, "games", id, "main.ts")));
  const whole = Buffer.from(builtInChineseFont());
  const [steps, halves]: number[][] = [[], []];
  for (let at = 0, last = 0; at < whole.length; at += FONT_RECORD_SIZE) {
    const code = whole.readUInt16LE(at);
    if (!used.has(String.fromCharCode(code))) continue;
    const rows = whole.subarray(at + 2, at + FONT_RECORD_SIZE);
    steps.push((code - last) & 0xff, (code - last) >> 8);
    halves.push(...rows.filter((_, i) => i % 2 === 0), ...rows.filter((_, i) => i % 2 === 1));
    last = code;
  }
  return [Buffer.from(steps).toString("hex"), Buffer.from(halves).toString("hex")];
}

export function gameFonts(project: string): Plugin {
  return {
    name: "game-fonts",
    resolveId: { filter: { id: /^virtual:game-fonts/ }, handler: (id) => `\0${id}` },
    load: {
      filter: { id: /virtual:game-fonts/ },
      handler(module) {
        const game = FIRST_PROGRAMS.find((id) => fontModuleOf(id) === module);
        if (game) {
          const unpack = normalizePath(resolve(project, "bios/fonts/unpack.ts"));
          return `import { unpackWideFont } from ${JSON.stringify(unpack)};
            export const glyphs = unpackWideFont(...${JSON.stringify(packedFontOf(project, game))});`;
        }
        const loaders = FIRST_PROGRAMS.map((id) => `"${id}": () => import("${fontModuleOf(id).slice(1)}")`);
        return `export const FONT_SIZE = ${builtInChineseFont().length};
          export const GAME_FONTS = { ${loaders.join()} };`;
      },
    },
  };
}
