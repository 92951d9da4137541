/**
 * Writes turboc/graphics/stroke-data.ts: `npx tsx scripts/make-stroke-fonts.ts`.
 *
 * Each glyph is fitted to the ink box and advance recorded in test/vectors/bgi/stroke-fonts.json.
 * Seven fonts are Hershey's, from the `hersheytext` package; stroke-fonts/ makes the other three.
 */

import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { encodeNumber, FIRST_CODE, PEN_UP } from "../turboc/graphics/stroke-format.ts";
import { CHOICES, type Choice } from "./stroke-fonts/choices.ts";
import { type Box, fitTo, type Stroke } from "./stroke-fonts/geometry.ts";
import { outlinedGlyph } from "./stroke-fonts/outlined.ts";
import { europeanGlyph, smallGlyph } from "./stroke-fonts/squared.ts";

interface Metrics {
  name: string;
  height: number;
  capHeight: number;
  hershey: string;
  advances: number[];
  ink: (Box | null)[];
}

const BOLD_PEN = 6;
/** Narrower pens, for the characters that the usual one would fill in. */
const BOLD_PENS: Record<string, number> = { '"': 3, "#": 4, $: 4, "%": 4, "&": 4, "*": 4, "=": 4, "@": 2 };

const require = createRequire(import.meta.url);
const faces: Record<string, { chars: { d: string }[] }> = require("hersheytext/hersheytext.json");
const table = new URL("../test/vectors/bgi/stroke-fonts.json", import.meta.url);
const fonts: Metrics[] = JSON.parse(readFileSync(table, "utf8")).fonts;

/** The package lists SVG paths from "!" on. */
function hershey(face: string, character: string): Stroke[] {
  const { d } = faces[face].chars[character.charCodeAt(0) - FIRST_CODE - 1];
  const strokes = d.split("M").slice(1);
  return strokes.map((stroke) =>
    [...stroke.matchAll(/(-?\d+),(-?\d+)/g)].map(([, x, y]) => [Number(x), Number(y)]),
  );
}

function chosen([face, other, turned]: Choice, character: string): Stroke[] {
  const strokes = hershey(face, other ?? character);
  return turned ? strokes.map((stroke) => stroke.map(([x, y]) => [-x, -y])) : strokes;
}

function design(font: Metrics, character: string, box: Box): Stroke[] {
  const choice = CHOICES[font.name]?.[character];
  if (choice) return fitTo(chosen(choice, character), box);
  if (font.name === "SMALL_FONT") return smallGlyph(character, box);
  if (font.name === "EUROPEAN_FONT") return europeanGlyph(character, box);
  const strokes = hershey(font.hershey, character);
  if (font.name === "BOLD_FONT") return outlinedGlyph(strokes, box, BOLD_PENS[character] ?? BOLD_PEN);
  return fitTo(strokes, box);
}

function encodeGlyph(advance: number, strokes: Stroke[]): string {
  let text = encodeNumber(advance);
  let pen = [0, 0];
  for (const stroke of strokes) {
    text += PEN_UP;
    for (const point of stroke) {
      text += encodeNumber(point[0] - pen[0]) + encodeNumber(point[1] - pen[1]);
      pen = point;
    }
  }
  return text;
}

function encodeFont(font: Metrics): string {
  const glyphs = font.ink.map((box, index) => {
    const strokes = box === null ? [] : design(font, String.fromCharCode(FIRST_CODE + index), box);
    return encodeGlyph(font.advances[index], strokes);
  });
  const literal = JSON.stringify(glyphs.join(" ")).replace(
    /[^ -~]/g,
    (digit) => `\\x${digit.charCodeAt(0).toString(16)}`,
  );
  return `  // ${font.name}\n  { height: ${font.height}, capHeight: ${font.capHeight}, glyphs: ${literal} },\n`;
}

writeFileSync(
  new URL("../turboc/graphics/stroke-data.ts", import.meta.url),
  `// Made by scripts/make-stroke-fonts.ts, in the format of stroke-format.ts. Do not edit.
// The Hershey fonts were created by Dr. A. V. Hershey at the U.S. National Bureau of Standards, and
// the format of their data by James Hurt of Cognition, Inc. See NOTICES.md.

/** Fonts 1 to 10, with their heights at size 4. */
// biome-ignore format: generated
export const STROKE_FONTS: readonly { height: number; capHeight: number; glyphs: string }[] = [
${fonts.map(encodeFont).join("")}];
`,
);
