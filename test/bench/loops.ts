/** Endless loops of C whose calls do much work for few ticks. Each should keep up with real time. */

import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compile } from "../../compiler/index.ts";
import { boot } from "../../index.ts";
import { TICKS_PER_SECOND } from "../../machine/index.ts";
import { CACHE, COMMAND } from "./peers/setup.ts";
import { cpuSeconds } from "./timing.ts";

const HEADERS = ["stdio", "stdlib", "string", "graphics", "conio", "dos", "dir", "io"];
const INITGRAPH = 'gd = DETECT; initgraph(&gd, &gm, "");';
const STARS = `${INITGRAPH} for (i = 0; i < 2000; i++) putpixel(rand() % 640, rand() % 480, WHITE);`;
const FLOOD = "setfillstyle(SOLID_FILL, 1 + i++ % 14); floodfill(5, 5, WHITE);";
const FILES = 'for (i = 0; i < 200; i++) { sprintf(text, "f%d.txt", i); fclose(fopen(text, "w")); }';
const IMAGE = `${INITGRAPH} image = malloc(imagesize(0, 0, 199, 199)); getimage(0, 0, 199, 199, image);`;
const video = (ax, bx = 0) => `r.x.ax = ${ax}; r.x.bx = ${bx}; int86(0x10, &r, &r);`;

/** For each: what comes first, the loop's body, and any function that they need. */
export const LOOPS = {
  'system("cls")': ["", 'system("cls"); printf("x");'],
  clrscr: ["", "clrscr();"],
  "scrolling printf": ["", 'printf("%d\\n", i++);'],
  "scrolling cprintf": ["", 'cprintf("%d\\r\\n", i++);'],
  "scrolling printf in graphics": [INITGRAPH, 'printf("%d\\n", i++);'],
  "clrscr in graphics": [INITGRAPH, "clrscr();"],
  delline: ["", "delline(); insline();"],
  "gettext and puttext": ["", "gettext(1, 1, 80, 25, text); puttext(1, 1, 80, 25, text);"],
  movetext: ["", "movetext(1, 2, 80, 25, 1, 1);"],
  textmode: ["", "textmode(C80);"],
  "INT 10h scroll": ["", `r.x.cx = 0; r.x.dx = 0x184f; ${video(0x0601, 0x0700)}`],
  "INT 10h mode 3": ["", video(0x03)],
  "INT 10h mode 12h": ["", video(0x12)],
  "INT 10h mode 13h": ["", video(0x13)],
  "INT 10h mode 13h and a pixel": ["", `${video(0x13)} pokeb(0xa000, i++, 4);`],
  "VESA mode 101h": ["", video(0x4f02, 0x101)],
  initgraph: ["", INITGRAPH],
  "initgraph and a pixel": ["", `${INITGRAPH} putpixel(i++ % 640, 300, WHITE);`],
  "initgraph and closegraph": ["", `${INITGRAPH} closegraph();`],
  "initgraph, a circle and closegraph": ["", `${INITGRAPH} circle(320, 240, 50); closegraph();`],
  "setgraphmode and restorecrtmode": [INITGRAPH, "restorecrtmode(); setgraphmode(VGAHI);"],
  graphdefaults: [INITGRAPH, "graphdefaults();"],
  cleardevice: [INITGRAPH, "cleardevice();"],
  clearviewport: [INITGRAPH, "clearviewport();"],
  setallpalette: [`${INITGRAPH} getpalette(&palette);`, "setallpalette(&palette);"],
  bar: [INITGRAPH, "bar(1, 1, 638, 478);"],
  fillellipse: [INITGRAPH, "fillellipse(320, 240, 200, 200);"],
  pieslice: [INITGRAPH, "pieslice(320, 240, 0, 300, 200);"],
  getimage: [IMAGE, "getimage(0, 0, 199, 199, image);"],
  putimage: [IMAGE, "putimage(3, 3, image, XOR_PUT);"],
  outtextxy: [INITGRAPH, 'outtextxy(0, 0, "Hello, world");'],
  "large outtextxy": [`${INITGRAPH} settextstyle(DEFAULT_FONT, 0, 6);`, 'outtextxy(0, 0, "Hello, world");'],
  "stroked outtextxy": [`${INITGRAPH} settextstyle(TRIPLEX_FONT, 0, 6);`, 'outtextxy(0, 0, "Hello, world");'],
  floodfill: [INITGRAPH, FLOOD],
  "floodfill among stars": [STARS, FLOOD],
  "floodfill in a handler": [
    `${INITGRAPH} setvect(0x1c, handler);`,
    "",
    `void interrupt handler() { for (;;) { ${FLOOD} } }`,
  ],
  "findfirst among 200 files": [FILES, 'findfirst("*.dat", &found, 0);'],
  "fopen among 200 files": [FILES, 'fclose(fopen("f7.txt", "r")); fopen("none.txt", "r");'],
  "rewriting a file": [FILES, 'file = fopen("f7.txt", "w"); fputs("score", file); fclose(file);'],
};

/** These are timed in the command line too. */
export const BY_COMMAND = [
  'system("cls")',
  "findfirst among 200 files",
  "floodfill among stars",
  "initgraph",
  "initgraph and a pixel",
];
const COMMAND_SECONDS = 5;

function loopSource(name) {
  const [first, body, functions = ""] = LOOPS[name];
  return `${HEADERS.map((header) => `#include <${header}.h>\n`).join("")}
int gd, gm; unsigned i; char text[4000]; void *image; FILE *file;
union REGS r; struct ffblk found; struct palettetype palette;
${functions}
int main() { ${first} for (;;) { ${body} } }`;
}

/** Virtual seconds in a CPU second, after a second of CPU time to warm up the JIT. */
export function loopSpeed({ name, check }) {
  const pc = boot(compile(loopSource(name), { check }));
  const run = () => {
    const [ticks, start] = [pc.ticks, cpuSeconds()];
    while (cpuSeconds() - start < 1 && !pc.error) pc.runMs(10);
    return (pc.ticks - ticks) / TICKS_PER_SECOND / (cpuSeconds() - start);
  };
  const cold = run();
  if (!pc.error) return run();
  // The machine stops a handler that never returns, so that loop has only its cold run.
  if (LOOPS[name][2]) return cold;
  throw pc.error;
}

/** Virtual seconds in a wall second of the built command, from its start to its picture. */
export function loopByCommand(name) {
  const [source, png] = ["loop.c", "loop.png"].map((file) => join(CACHE, file));
  mkdirSync(CACHE, { recursive: true });
  writeFileSync(source, loopSource(name));
  const words = ["run", source, "--seconds", `${COMMAND_SECONDS}`, "--png", png];
  const start = performance.now();
  execFileSync(process.execPath, [COMMAND, ...words], { stdio: "ignore" });
  return (COMMAND_SECONDS * 1000) / (performance.now() - start);
}
