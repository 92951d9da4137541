import { readFileSync } from "node:fs";
import fc from "fast-check";
import { decode } from "fast-png";
import { expect, test } from "vitest";
import { compile } from "../../../compiler/index.ts";
import { boot } from "../../../index.ts";
import { chrFile } from "../../support/chr-font.ts";
import { start } from "./support.ts";

const FONTS = {
  "MINE.CHR": chrFile(),
  "BASE.CHR": chrFile({ name: "BASE", base: 4, first: 48, headerSize: 96 }),
};
/** Of "AB" at size 3. */
const WIDTH = { own: 15, triplex: 29, bitmap: 16 };

function ran(source, files) {
  const pc = boot(compile(source), { files });
  pc.runUntilIdle();
  expect(pc.error).toBeUndefined();
  return pc;
}

test.each(["glyphs", "sizes", "scales"])("%s.c draws what Borland's library draws", (name) => {
  const { indices } = ran(readFileSync(`test/vectors/chr/${name}.c`), FONTS).screen();
  const real = decode(readFileSync(`test/vectors/chr/${name}.png`)).data;
  expect(real.filter((colour, index) => colour !== indices[index])).toHaveLength(0);
});

test.each(["TRIP.CHR", "trip.chr", "BGI/TRIP.CHR", "TC/BGI/TRIP.CHR"])(
  "%s goes before the built-in font, and costs no tick",
  (name) => {
    const source = `main() { int d = DETECT, m; initgraph(&d, &m, "C:\\\\TC\\\\BGI");
    settextstyle(TRIPLEX_FONT, 0, 3); outtext("AB"); return getx(); }`;
    const [without, withFile] = [{}, { [name]: chrFile({ name: "TRIP" }) }].map((files) =>
      ran(source, files),
    );
    expect([without.exit.code, withFile.exit.code]).toEqual([WIDTH.triplex, WIDTH.own]);
    expect(withFile.ticks).toBe(without.ticks);
  },
);

test.each([
  ["", "BGI/TRIP.CHR"],
  ["FONTS", "FONTS/TRIP.CHR"],
  ["d:\\game\\fonts\\", "FONTS/TRIP.CHR"],
])("with the path %j, %s is found", (path, name) => {
  const { g } = start({ files: { [name]: chrFile({ name: "TRIP" }) } });
  g.initgraph(g.DETECT, 0, path);
  g.settextstyle(g.TRIPLEX_FONT, 0, 3);
  expect(g.textwidth("AB")).toBe(WIDTH.own);
});

test("a font is known by four letters, and there is room for ten more", () => {
  const { g } = start();
  const names = ["MINE.CHR", "mine", "LONGNAME.CHR", "LONGER", "TRIPLEX", ..."abcdefghi"];
  expect(names.map((name) => g.installuserfont(name))).toEqual([
    11, 11, 12, 12, 1, 13, 14, 15, 16, 17, 18, 19, 20, -11,
  ]);
});

const header = FONTS["MINE.CHR"].indexOf(0x1a) + 1;
const changed = (at, byte) => FONTS["MINE.CHR"].with(at, byte);

test.each([
  ["missing", undefined, "Font file not found (MINE.CHR)"],
  ["empty", new Uint8Array(0), "Invalid font file (MINE.CHR)"],
  ["not a font", changed(0, 0), "Invalid font file (MINE.CHR)"],
  ["another font", chrFile({ name: "ELSE" }), "Invalid font file (MINE.CHR)"],
  ["too old", changed(header + 8, 0), "Invalid font file (MINE.CHR)"],
  ["too new", changed(header + 10, 2), "Invalid font file (MINE.CHR)"],
  // Borland's takes this one, and draws whatever lies in memory after it.
  ["cut short", FONTS["MINE.CHR"].slice(0, 2000), "Invalid font file (MINE.CHR)"],
])("a file that is %s gives an error, and the default font at size 1", (_, bytes, message) => {
  const { g } = start({ files: bytes ? { "MINE.CHR": bytes } : {} });
  g.settextstyle(g.installuserfont("MINE.CHR"), g.VERT_DIR, 3);
  expect(g.grapherrormsg(g.graphresult())).toBe(message);
  expect(g.gettextsettings()).toMatchObject({ font: 0, direction: 1, charsize: 1 });
  expect(g.textwidth("AB")).toBe(WIDTH.bitmap);
});

test("a font that is named as a device is not found", () => {
  const { g } = start();
  g.settextstyle(g.installuserfont("CON"), 0, 1);
  expect(g.graphresult()).toBe(g.grFontNotFound);
});

test("a font in memory is registered under the name in its header", () => {
  const pc = ran(
    `char bytes[9000];
    main() { int d = DETECT, m, before, after, width;
      fread(bytes, 1, sizeof bytes, fopen("FONT.BIN", "rb"));
      before = registerfarbgifont(bytes); installuserfont("MINE"); after = registerfarbgifont(bytes);
      initgraph(&d, &m, ""); settextstyle(after, 0, 3); width = textwidth("AB"); closegraph();
      printf("%d %d %d %d", before, after, width, registerfarbgifont("no font")); }`,
    { "FONT.BIN": FONTS["MINE.CHR"] },
  );
  expect(pc.text()[0]).toBe(`-11 11 ${WIDTH.own} -13`);
});

test("a font with any bytes changed either draws or gives an error", () => {
  const changes = fc.array(fc.tuple(fc.nat(700), fc.nat(255)), { minLength: 1, maxLength: 20 });
  const property = fc.property(changes, (each) => {
    const bytes = FONTS["MINE.CHR"].slice();
    for (const [at, byte] of each) bytes[at] = byte;
    const { g } = start({ files: { "MINE.CHR": bytes } });
    g.settextstyle(g.installuserfont("MINE"), 0, 4);
    g.outtextxy(100, 100, "Any text 中");
    expect([g.grOk, g.grInvalidFont]).toContain(g.graphresult());
  });
  fc.assert(property, { seed: 15, numRuns: 60 });
});
