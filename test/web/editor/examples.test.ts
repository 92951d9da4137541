/** Each example is run as the editor runs it. The expected pixels are worked out from its source. */

import { describe, expect, test } from "vitest";
import { compile } from "../../../compiler/index.ts";
import { boot, type Pc } from "../../../index.ts";
import { fontFor } from "../../../tools/recordings/index.ts";
import { EXAMPLES } from "../../../web/editor/examples/index.ts";

function pixel(pc: Pc, x: number, y: number) {
  const { indices, width } = pc.screen();
  return indices[y * width + x];
}

const coloursOf = (pc: Pc) => [...new Set(pc.screen().indices)].sort((a, b) => a - b);

const USES: Record<string, (pc: Pc) => void> = {
  house(pc) {
    pc.runUntilIdle();
    expect([pixel(pc, 540, 95), pixel(pc, 270, 200), pixel(pc, 5, 470)]).toEqual([14, 4, 2]);
  },
  line(pc) {
    pc.keyboard.type("0 0\r4 2\r");
    pc.runUntilIdle();
    const filled = (y: number) => [0, 1, 2, 3, 4].filter((x) => pixel(pc, 22 + x * 20, 118 + y * 20) === 3);
    expect([0, 1, 2].map(filled)).toEqual([[0, 1], [2, 3], [4]]);
  },
  bounce(pc) {
    pc.runMs(100);
    const before = pc.screen().indices.indexOf(9);
    pc.runMs(100);
    expect(pc.screen().indices.indexOf(9)).not.toBe(before);
    expect(coloursOf(pc).length).toBeGreaterThanOrEqual(7);
  },
  flood(pc) {
    pc.runUntilIdle();
    expect([pixel(pc, 320, 220), pixel(pc, 272, 180), pixel(pc, 10, 10)]).toEqual([9, 0, 0]);
    expect(pixel(pc, 320, 340)).not.toBe(0);
  },
  paint(pc) {
    pc.runMs(100);
    pc.keyboard.type("{Click 180 20}");
    pc.runMs(300);
    for (const step of [() => pc.mouse.moveTo(100, 200), pc.mouse.down, () => pc.mouse.moveTo(300, 200)]) {
      step();
      pc.runMs(30);
    }
    expect(pixel(pc, 200, 200)).toBe(4);
  },
  ports(pc) {
    pc.runMs(1000);
    const before = pc.screen();
    pc.runMs(100);
    const after = pc.screen();
    expect([pixel(pc, 160, 100), pixel(pc, 208, 100)]).toEqual([128, 128 + 48]);
    expect(Buffer.compare(after.indices, before.indices)).toBe(0);
    expect(after.rgba.subarray(0, 4)).not.toEqual(before.rgba.subarray(0, 4));
  },
  guess(pc) {
    for (let low = 1, high = 100; pc.status !== "exited" && low <= high; ) {
      const guess = (low + high) >> 1;
      pc.keyboard.type(`${guess}\r`);
      pc.runUntilIdle();
      if (pc.text().join("\n").includes(`: ${guess}  Higher`)) low = guess + 1;
      else high = guess - 1;
    }
    expect(pc.text().join("\n")).toContain("That's it!");
  },
  turtle(pc) {
    pc.runUntilIdle();
    expect(coloursOf(pc)).toEqual([0, 11, 12, 13, 14]);
  },
  poem(pc) {
    pc.runUntilIdle();
    // A missing character would be the same hollow box each time.
    const { indices } = pc.screen();
    const verse = (i: number) =>
      indices.subarray((140 + 70 * i) * 640, (188 + 70 * i) * 640).map((c) => +(c === 15));
    expect(new Set([0, 1, 2, 3].map((i) => verse(i).join(""))).size).toBe(4);
  },
};

describe.each(EXAMPLES)("$id", ({ id, files: [main, ...others] }) => {
  test("compiles with no warning, does what it says, and ends", async () => {
    const files = Object.fromEntries(others.map(({ name, text }) => [name, text]));
    const program = compile(main.text, { name: main.name, files });
    expect([program.warnings, program.suggestedDelayScale]).toEqual([[], undefined]);
    const pc = boot(program, { font: await fontFor(program) });
    USES[id](pc);
    pc.keyboard.type(" ");
    pc.runMs(200);
    expect(pc.exit).toEqual({ code: 0 });
  });
});
