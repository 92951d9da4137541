/** Writes bios/fonts/rom-data.ts from Debian's seabios package. Usage: npx tsx scripts/make-rom-fonts.ts [rom] */

import { existsSync, readFileSync, writeFileSync } from "node:fs";

const rom = process.argv[2] ?? "/usr/share/seabios/vgabios-stdvga.bin";
if (!existsSync(rom)) {
  console.error(
    `${rom} is missing. Install Debian's seabios package, or give the path of its vgabios-stdvga.bin.`,
  );
  process.exit(1);
}
const image = readFileSync(rom);

/** Each font is found by its first two glyphs: a blank and a smiling face. */
const FACES = {
  8: "7e81a581bd99817e",
  14: "00007e81a58181bd99817e000000",
  16: "00007e81a58181bd9981817e00000000",
};

const declarations = Object.entries(FACES).map(([height, face]) => {
  const start = image.indexOf(Buffer.from("00".repeat(Number(height)) + face, "hex"));
  if (start < 0) throw new Error(`${rom} has no 8x${height} font`);
  const font = image.subarray(start, start + 256 * Number(height));
  return `export const FONT_8X${height}: string =\n  "${font.toString("hex")}";\n`;
});

const header =
  "// Made by scripts/make-rom-fonts.ts. Code page 437 in hexadecimal, public domain: see NOTICES.md.\n";
writeFileSync(new URL("../bios/fonts/rom-data.ts", import.meta.url), [header, ...declarations].join("\n"));
