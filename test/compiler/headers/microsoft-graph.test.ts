import { expect, test } from "vitest";
import { output, run } from "../run.ts";

test("text goes to a row and column that count from 1, in its colour", () => {
  const pc = run(`#include <graph.h>
    main() { puts("gone"); _clearscreen(_GCLEARSCREEN); _settextposition(2, 3); _settextcolor(14); _outtext("a\\nb"); }`);
  expect(pc.text().slice(0, 3)).toEqual(["", "  a", "b"]);
  expect(pc.io.peek(0xb8000 + 160 + 2 * 2 + 1)).toBe(14);
});

test("the background lies behind text, and is colour 0 in graphics", () => {
  const text = run(
    '#include <graph.h>\nmain() { _setbkcolor(1); _clearscreen(0); _settextcolor(14); _outtext("a"); }',
  );
  expect([text.io.peek(0xb8001), text.io.peek(0xb8000 + 3999)]).toEqual([0x1e, 0x17]);
  const graphics = run("#include <graph.h>\nmain() { _setvideomode(19); _setbkcolor(0x3F0015L); getch(); }");
  expect([...graphics.screen().rgba.slice(0, 3)]).toEqual([85, 0, 255]);
});

test("a mode is set, and a pixel and a port are written and read back", () => {
  const source = `#include <graph.h>
    main() {
      int rows = _setvideomode(_MRES256COLOR), pixel, mask;
      _setcolor(77); _setpixel(3, 1); pixel = _getpixel(3, 1) + peekb(0xA000, 323);
      _outp(0x3C6, 0x7F); mask = _inp(0x3C6); _outp(0x3C6, 0xFF);
      _setvideomode(_DEFAULTMODE); printf("%d %d %d", rows, pixel, mask);
    }`;
  expect(output(source)).toBe("25 154 127");
});

test("a program's own graph.h comes first", () => {
  const files = { "graph.h": "#define MINE 5" };
  expect(output('#include <graph.h>\nmain() { printf("%d", MINE); }', { files })).toBe("5");
});

test.each([
  ["#include <graph.h>\n#include <time.h>", "1000 988"],
  ["#include <time.h>\n#include <graph.h>", "1000 988"],
  ["", "18 18"],
])("clock counts milliseconds only beside graph.h: %j", (headers, shown) => {
  const pc = run(`${headers}\nmain() { clock(); delay(1000); printf("%d %ld", (int)CLK_TCK, clock()); }`);
  expect(pc.text()[0]).toBe(shown);
});

test("__min and __max", () => {
  expect(run('#include <stdlib.h>\nmain() { printf("%d %d", __min(3, 8), __max(3, 8)); }').text()[0]).toBe(
    "3 8",
  );
});
