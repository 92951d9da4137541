/** Text in two languages, and its measure in character cells. */
import { cp437FromUnicode, type Io } from "../../machine/io.ts";

export type Language = "en" | "zh";
export type Translations = Record<Language, string>;
/** A plain string is the same in both languages, or already chosen. */
export type Words = Translations | string;

const CHINA = 86;
const COUNTRY_BUFFER = 0x1000;

/** Asks DOS which country the machine is in. */
export function machineLanguage(io: Io): Language {
  return io.int(0x21, { ax: 0x3800, ds: COUNTRY_BUFFER, dx: 0 }).bx === CHINA ? "zh" : "en";
}

/** Cells of 8 pixels: one for a character of code page 437, two for any other. */
export function cellsWide(text: string): number {
  let cells = 0;
  for (let i = 0; i < text.length; i++) cells += cp437FromUnicode(text.charCodeAt(i)) === undefined ? 2 : 1;
  return cells;
}

/** A run of Latin letters or one wide character, with the punctuation and spaces that must stay behind it. */
const UNBREAKABLE = /[“（]?(?:[^\s\u2e80-\uffff]+|\S)[，。、：；！？）”]* */g;

/** Breaks text into lines of at most `cells`. A "\n" forces a break. */
export function wrap(text: string, cells: number): string[] {
  return text.split("\n").flatMap((paragraph) => {
    const lines = [""];
    for (const word of paragraph.match(UNBREAKABLE) ?? []) {
      const line = lines[lines.length - 1];
      if (line && cellsWide((line + word).trimEnd()) > cells) lines.push(word);
      else lines[lines.length - 1] = line + word;
    }
    return lines.map((line) => line.trimEnd());
  });
}
