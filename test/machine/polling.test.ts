import { expect, test } from "vitest";
import { compile, findingsOf } from "../../compiler/index.ts";
import { boot } from "../../index.ts";
import { corrected } from "../support/probes.ts";

/** Ticks that a poll would idle for, after each of the steps. */
const idlesAfter =
  (...steps) =>
  (pc) =>
    steps.map((step) => {
      step(pc);
      return pc.io.pollTicks();
    });

corrected(
  "polls are quick for a frame after 3DAh was polled, and not after the BIOS has set the palette",
  idlesAfter(
    (pc) => [1, 2, 3].map((bx) => pc.io.int(0x10, { ax: 0x1000, bx })),
    (pc) => [1, 2, 3].map(() => pc.io.inb(0x3da)),
    (pc) => pc.runMs(17),
    (pc) => pc.runMs(4),
  ),
  [1193, 12, 12, 1193],
  [1193, 1193, 1193, 1193],
);

test("a word to 3C0h counts as a write to the attribute controller, with a listener or without", () => {
  const ignore = () => {};
  for (const observer of [undefined, { event: ignore, interrupt: ignore, enter: ignore, leave: ignore }]) {
    const pc = boot();
    pc.observe(observer);
    for (let i = 0; i < 4; i++) {
      pc.io.outw(0x3c0, 0x20);
      pc.io.inb(0x3da);
    }
    expect(pc.io.pollTicks()).toBe(1193);
  }
});

const IN_C = `for (line = 0; line < 400; line++) {
  outportb(0x3C8, 0); outportb(0x3C9, line / 8); outportb(0x3C9, 0); outportb(0x3C9, 0);
  while (inportb(0x3DA) & 1);
  while (!(inportb(0x3DA) & 1));
}`;
const IN_ASSEMBLY = `asm { xor bx, bx
  next: mov dx, 3C8h; mov al, 0; out dx, al; inc dx; mov ax, bx; shr ax, 3; out dx, al; mov al, 0; out dx, al; out dx, al
  mov dx, 3DAh
  blank: in al, dx; test al, 1; jnz blank
  shown: in al, dx; test al, 1; jz shown
  inc bx; cmp bx, 400; jb next
}`;

function copper(lines, pace, poll = "kbhit()") {
  const source = `main() {
    int line; union REGS r;
    _AX = 0x13; geninterrupt(0x10);
    while (!(${poll})) { while (inportb(0x3DA) & 8); while (!(inportb(0x3DA) & 8)); ${lines} }
  }`;
  const pc = boot(compile(source, { pace }));
  pc.runFrames(3);
  return pc;
}

test.each([
  ["C", IN_C, 5, "kbhit()"],
  ["C with three polls", IN_C, 5, "bioskey(1) || clock() < 0 || (r.x.ax = 3, int86(0x33, &r, &r), r.x.bx)"],
  ["assembly", IN_ASSEMBLY, undefined, "kbhit()"],
])("copper bars in %s stand still in every frame", (_, lines, pace, poll) => {
  const pc = copper(lines, pace, poll);
  // Each four rows are eight scan lines, and one step redder.
  const steps = Array.from({ length: 200 }, (_, row) => row >> 2);
  for (let frame = 0; frame < 6; frame++) {
    pc.runFrames(1);
    const { width, rgba } = pc.lastFrame();
    expect(steps.map((_, row) => rgba[row * width * 4] >> 2)).toEqual(steps);
  }
  expect(findingsOf(pc)).toEqual([]);
});

test("copper bars in C at a 486's pace ask for a faster one", () => {
  expect(findingsOf(copper(IN_C)).map(({ code }) => code)).toEqual(["slow-raster"]);
});
