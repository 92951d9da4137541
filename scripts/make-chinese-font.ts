/**
 * Writes the two 16x16 fonts in bios/fonts/ from Debian's unifont package: the characters that games/
 * uses, and all of GB2312. Usage: npx tsx scripts/make-chinese-font.ts [unifont.hex]
 */

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { decodeBytes } from "../machine/text.ts";
import { wideCharactersIn } from "./font-characters.ts";

const source = process.argv[2] ?? "/usr/share/unifont/unifont.hex";
if (!existsSync(source)) {
  console.error(`${source} is missing. Install Debian's unifont package, or give the path of a unifont.hex.`);
  process.exit(1);
}

const glyphs = new Map<number, string>();
for (const line of readFileSync(source, "ascii").trim().split("\n")) {
  const [code, rows] = line.split(":");
  // A half-width glyph has two digits a row. A zero digit on each side centres it.
  glyphs.set(Number.parseInt(code, 16), rows.length === 32 ? rows.replace(/../g, "0$&0") : rows);
}

function gb2312(): number[] {
  // Decoders disagree on A1A4h and A1AAh, so the font has the older table's choices too.
  const codes = [0x30fb, 0x2015];
  for (let row = 0xa1; row <= 0xf7; row++) {
    for (let cell = 0xa1; cell <= 0xfe; cell++)
      codes.push(decodeBytes(Uint8Array.of(row, cell), "gbk").charCodeAt(0));
  }
  const unassigned = (code: number): boolean => (code >= 0xe000 && code <= 0xf8ff) || code === 0xfffd;
  return codes.filter((code) => !unassigned(code));
}

function writeFont(file: string, codes: number[]): void {
  const sorted = [...new Set(codes)].sort((a, b) => a - b);
  const pictures = sorted.map((code) => {
    const rows = glyphs.get(code);
    if (rows === undefined) throw new Error(`${source} has no glyph for U+${code.toString(16)}`);
    return rows.replace(/(..)../g, "$1") + rows.replace(/..(..)/g, "$1");
  });
  const steps = Buffer.alloc(sorted.length * 2);
  for (const [i, code] of sorted.entries()) steps.writeUInt16LE(code - (sorted[i - 1] ?? 0), i * 2);
  const text = `// Made by scripts/make-chinese-font.ts from GNU Unifont, under the SIL Open Font License: see NOTICES.md.

export const CODE_STEPS: string =
  "${steps.toString("hex")}";

export const GLYPHS: string =
  "${pictures.join("").toLowerCase()}";
`;
  writeFileSync(new URL(`../bios/fonts/${file}`, import.meta.url), text);
  console.log(`bios/fonts/${file}: ${sorted.length} characters`);
}

/** No game uses these, but a program may rely on them, since 0.1.0 had them. */
const RELEASED = Array.from("´×‐‑–—‘’‚„′″−改棕紫赖青", (character) => character.charCodeAt(0));

writeFont("built-in-data.ts", [...wideCharactersIn("games"), ...RELEASED]);
writeFont("gb2312-data.ts", gb2312());
