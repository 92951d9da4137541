/** Which line drew each pixel. A line that matters ends in a comment that names it. */

import { expect, test } from "vitest";
import { compile } from "../../../compiler/index.ts";
import { boot } from "../../../index.ts";
import { finish, machineOf } from "../../../machine/index.ts";
import { DrawingTracer } from "../../../tools/debug/index.ts";

const HEADERS = ["graphics", "conio", "dos", "stdio", "stdlib", "string", "setjmp"].map(
  (name) => `#include <${name}.h>\n`,
);
const GRAPHICS = 'int d = DETECT, m, i; initgraph(&d, &m, ""); // init';
const MODE_13H = `union REGS r; char far *vga = MK_FP(0xa000, 0); int i;
  r.x.ax = 0x13; int86(0x10, &r, &r); // init`;

function run(text: string, files = {}) {
  const program = compile(HEADERS.join("") + text, { name: "main.c", files });
  const machine = machineOf(boot(program));
  machine.runUntilIdle();
  expect(machine.error).toBeUndefined();
  const tracer = new DrawingTracer(machine);
  const nameOf = ({ file, line }) =>
    program.source.files
      .find(({ name }) => name === file)
      .text.split("\n")
      [line - 1].split("// ")[1];
  const drawing = () => finish(tracer.drawingAt(machine.reached, machine.wipedPicture() !== undefined));
  const at = (x, y, part = "chain") => drawing().authorsAt(x, y)[part].map(nameOf).join(" < ");
  return {
    machine,
    drawing,
    at,
    cell: (column, row) => at((column - 1) * 9 + 4, (row - 1) * 16 + 8),
    count: (name) => drawing().pixelsOf((line) => nameOf(line) === name).count,
  };
}

test("a pixel is its last painter's, even in the same colour, and its neighbours in the byte are not", () => {
  const { at, count } = run(`main() { ${GRAPHICS}
    bar(3, 0, 22, 9); // bar
    putpixel(5, 5, WHITE); // dot
    line(0, 20, 99, 20); // line
    getch(); }`);
  expect([at(2, 5), at(4, 5), at(5, 5), at(6, 5), at(99, 20)]).toEqual(["init", "bar", "dot", "bar", "line"]);
  expect(["bar", "dot", "line"].map(count)).toEqual([199, 1, 100]);
});

test("the chain runs through helpers and files, and not through a call that has returned", () => {
  const wall = `#include <graphics.h>
    void wall(int x) {
      bar(x, 0, x + 9, 9); // bar
    }`;
  const { at, count, drawing } = run(
    `void wall(int);
    int twice(int x) { return x * 2; } // twice
    void roof(void) { putpixel(1, 50, RED); } // tile
    void house(int x) {
      wall(twice(x)); // wall
      putpixel(twice(x), 30, RED); // door
    }
    main() { ${GRAPHICS}
      house(10); // first
      house(50); // second
      roof(); // roof
      getch(); }`,
    { "wall.c": wall },
  );
  expect([at(20, 0), at(100, 0), at(100, 30), at(1, 50)]).toEqual([
    "bar < wall < first",
    "bar < wall < second",
    "door < second",
    "tile < roof",
  ]);
  expect(["bar", "first", "twice"].map(count)).toEqual([200, 101, 0]);
  expect(drawing().pixelsLike(20, 0).count).toBe(100);
});

test("a deep recursion names each line once, and longjmp leaves no callers behind", () => {
  const { at, count } = run(`jmp_buf back;
    void down(int n) {
      if (n == 5000) longjmp(back, 1);
      putpixel(n % 500, n / 500, RED); // dot
      down(n + 1); // again
    }
    main() { ${GRAPHICS}
      if (!setjmp(back)) down(0); // start
      putpixel(0, 99, RED); // after
      getch(); }`);
  expect([at(0, 0), at(499, 9), at(0, 99)]).toEqual(["dot < start", "dot < again < start", "after"]);
  expect(count("again")).toBe(4999);
});

test("a timer's handler is not called by the line that it interrupts", () => {
  const { at } = run(`void interrupt tick(void) {
      putpixel(1, 1, RED); // handler
    }
    main() { ${GRAPHICS}
      setvect(0x1c, tick);
      delay(200); // wait
      getch(); }`);
  expect(at(1, 1)).toBe("handler");
});

test("it follows the run through its keys, to the picture that closegraph wiped, and changes nothing", () => {
  const { machine, at } = run(`main() { ${GRAPHICS}
    putpixel(1, 1, RED); // before
    putpixel(getch(), 1, RED); // after
    closegraph(); }`);
  const before = machine.recording();
  expect([at(1, 1), at(65, 1)]).toEqual(["before", "init"]);
  expect(machine.recording()).toEqual(before);
  machine.keyboard.type("A");
  machine.runUntilIdle();
  expect(machine.status).toBe("exited");
  expect([at(1, 1), at(65, 1)]).toEqual(["before", "after"]);
});

test("the page that is shown counts, not the one that was drawn last", () => {
  const { at } = run(`main() { int d = VGA, m = VGAMED; initgraph(&d, &m, "");
    setactivepage(1); putpixel(9, 9, RED); // shown
    setactivepage(0); putpixel(9, 9, RED); // hidden
    setvisualpage(1); getch(); }`);
  expect(at(9, 9)).toBe("shown");
});

test("a sprite in XOR owns only its own pixels, and gives them back as it moves on", () => {
  const { at, count } = run(`main() { char image[200]; ${GRAPHICS}
    putpixel(2, 2, YELLOW); getimage(0, 0, 7, 7, image);
    bar(0, 100, 99, 120); // ground
    for (i = 0; i < 20; i++) { putimage(i, 100, image, XOR_PUT); putimage(i, 100, image, XOR_PUT); } // moving
    putimage(50, 100, image, XOR_PUT); // resting
    getch(); }`);
  expect([at(5, 102), at(52, 102), at(53, 102)]).toEqual(["ground", "resting", "ground"]);
  expect(["moving", "resting"].map(count)).toEqual([0, 1]);
});

test("the mouse's pointer takes nothing from what it passes over", () => {
  const { machine, count } = run(`main() { union REGS r; ${GRAPHICS}
    bar(300, 200, 399, 299); // bar
    r.x.ax = 1; int86(0x33, &r, &r);
    getch(); }`);
  expect(machine.hasCalled(0x33)).toBe(true);
  machine.mouse.moveTo(10, 10);
  machine.runMs(100);
  expect(count("bar")).toBe(10_000);
});

test("text keeps its line as it scrolls, whichever way it was written", () => {
  const { machine, cell } = run(`main() { int i;
    gotoxy(1, 10); printf("one"); // printf
    gotoxy(1, 11); cprintf("two"); // cprintf
    pokeb(0xb800, 11 * 160, '3'); // poke
    gotoxy(1, 25); printf("\\n\\n"); cprintf("\\r\\n");
    scanf("%d", &i); // scanf
  }`);
  machine.keyboard.type("4");
  machine.runUntilIdle();
  expect(machine.hasCalled(0x33)).toBe(false);
  expect([cell(3, 7), cell(3, 8), cell(1, 9), cell(1, 25)]).toEqual(["printf", "cprintf", "poke", "scanf"]);
});

test("mode 13h: single bytes, blocks, and a copy within the screen", () => {
  const { at, count } = run(`main() { ${MODE_13H}
    memset(vga + 321, 7, 10); // block
    vga[323] = 4; // byte
    memcpy(vga + 642, vga + 321, 4);
    getch(); }`);
  expect([at(0, 1), at(2, 1), at(3, 1), at(3, 2), at(4, 2)]).toEqual([
    "init",
    "block",
    "byte",
    "block",
    "byte",
  ]);
  expect(["block", "byte"].map(count)).toEqual([12, 2]);
});

test("a picture that was drawn in a buffer names both the line that drew and the one that copied", () => {
  const { at, count } = run(`char buffer[640];
    main() { ${MODE_13H}
    for (i = 0; i < 5; i++) buffer[320 + i] = 4; // draw
    memcpy(vga, buffer, 640); // flip
    getch(); }`);
  expect([at(4, 1), at(4, 1, "origin")]).toEqual(["flip", "draw"]);
  expect(["draw", "flip"].map(count)).toEqual([5, 640]);
});

test.each([
  [0x103, 1],
  [0x114, 2],
])("VESA mode %i: a pixel in a later bank", (mode, bytes) => {
  const offset = (500 * 800 + 7) * bytes;
  const { at, count } = run(`main() { union REGS r; char far *window = MK_FP(0xa000, 0);
    r.x.ax = 0x4f02; r.x.bx = ${mode}; int86(0x10, &r, &r); // init
    r.x.ax = 0x4f05; r.x.bx = 0; r.x.dx = ${offset >> 16}; int86(0x10, &r, &r);
    memset(window + ${offset & 0xffff}u, 9, ${3 * bytes}); // three
    getch(); }`);
  expect([6, 7, 9, 10].map((x) => at(x, 500))).toEqual(["init", "three", "three", "init"]);
  expect(count("three")).toBe(3);
});

test("direct writes to the planes follow the Bit Mask, and those of mode X the Map Mask", () => {
  const planar = run(`main() { ${GRAPHICS}
    outport(0x3ce, 0x3008); peekb(0xa000, 80); pokeb(0xa000, 80, 0xff); // masked
    getch(); }`);
  expect([planar.at(2, 1), planar.count("masked")]).toEqual(["masked", 2]);
  const unchained = run(`main() { ${MODE_13H}
    outport(0x3c4, 0x0604); outport(0x3d4, 0x0014); outport(0x3d4, 0xe317);
    outport(0x3c4, 0x0402); vga[81] = 9; // third
    getch(); }`);
  expect([unchained.at(6, 1), unchained.count("third")]).toEqual(["third", 1]);
});
