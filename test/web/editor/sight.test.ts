import { expect, test } from "vitest";
import { compile } from "../../../compiler/index.ts";
import { boot } from "../../../index.ts";
import { machineOf } from "../../../machine/index.ts";
import { aimedAt, readingAt, sightOf } from "../../../web/editor/pixels/sight.ts";

function sightAfter(body: string) {
  const head = "#include <graphics.h>\n#include <conio.h>\n";
  const machine = machineOf(boot(compile(`${head}main() { int d = DETECT, m; ${body} getch(); }`)));
  machine.runUntilIdle();
  return sightOf(machine, undefined);
}

test("a pixel's colour has its number, and the standard colour that it looks like", () => {
  const sight = sightAfter(`initgraph(&d, &m, ""); setbkcolor(BLUE); putpixel(5, 6, BROWN);
    putpixel(7, 6, GREEN); setrgbpalette(2, 63, 0, 63);`);
  expect(readingAt(sight, { x: 5, y: 6 }).colours).toEqual([{ number: 6, css: "#aa5500", standard: 6 }]);
  expect(readingAt(sight, { x: 6, y: 6 }).colours).toEqual([{ number: 0, css: "#0000aa", standard: 1 }]);
  expect(readingAt(sight, { x: 7, y: 6 }).colours).toMatchObject([{ number: 2, standard: undefined }]);
});

test("a cell is counted as gotoxy counts, also with 50 rows", () => {
  const sight = sightAfter(`textmode(C4350); gotoxy(80, 49); textattr(0x1e); putch('A');`);
  const { cell, colours } = readingAt(sight, { x: 79 * 9, y: 48 * 8 + 7 });
  expect(cell).toEqual({ column: 80, row: 49, isBlank: false });
  expect(colours.map(({ number }) => number)).toEqual([14, 1]);
});

test("a click beside a thin line hits it, and one further off does not", () => {
  const sight = sightAfter(`initgraph(&d, &m, ""); line(100, 0, 100, 479);`);
  expect(aimedAt(sight, { x: 103, y: 0 }, 4)).toEqual({ x: 100, y: 0 });
  expect(aimedAt(sight, { x: 105, y: 50 }, 4)).toEqual({ x: 105, y: 50 });
});
