/** What the lessons of the falling-block course say about the machine and their listings. */

import { describe, expect, test } from "vitest";
import { Inspection, keyRing } from "../../../../tools/debug/index.ts";
import {
  blocks,
  corner,
  sameShape,
  started,
  steadyBlocks,
} from "../../../../web/learn/courses/blocks/well.ts";
import { COURSES, lesson, shown, trialOf } from "../support.ts";

/** The value of each of a link's watches, where the link stops. */
async function watched(name: string, index: number) {
  const id = `blocks/${name}`;
  const cursor = await shown(id, index);
  const inspection = Inspection.of(cursor);
  const values = lesson(id)
    .text("en")
    .shows[index].watches.map((watch) => inspection?.watch(watch).text.replaceAll(" ", ""));
  return { values, cursor, inspection };
}

const STEPS = COURSES.find(({ id }) => id === "blocks")?.lessons ?? [];
const OPEN_ROW = "{8,0,0,0,0,0,0,0,0,0,0,8}";

describe("Show me stops where the text says", () => {
  test.each([
    ["layout", 0, ["0", "11", "8", "0"]],
    ["layout", 1, [OPEN_ROW, OPEN_ROW]],
    ["drawing", 0, ["140", "159", "230", "249"]],
    ["coordinates", 0, ["3", "11", "220", "60"]],
    ["pieces", 0, ["2", "0", "3", "2", '{"...","###","#..",""}']],
    ["keys", 1, ["19200", "19200", "4"]],
    ["collisions", 0, ["1", "0", "8"]],
    ["collisions", 1, ["17", "4", OPEN_ROW, OPEN_ROW]],
    ["rows", 0, ["18", "{8,13,0,0,0,0,0,0,0,14,14,8}", "{8,10,10,10,12,12,12,10,10,10,10,8}"]],
    ["rows", 1, ["2", "30", "0"]],
    ["turning", 0, ['{"...","###","#..",""}', '{".##",".#.",".#.",""}']],
    ["menu", 0, ["1", "2", '{"Play","Level2","Quit"}']],
    ["menu", 1, ["4", "25"]],
  ])("%s, link %i", async (name, index, values) => {
    expect((await watched(name, index)).values).toEqual(values);
  });

  test("a pixel of the well comes through draw_well, draw_cell and draw_block", async () => {
    const { cursor } = await watched("coordinates", 1);
    const names = [0, 1, 2].map((level) => Inspection.of(cursor, level)?.chosen.source.functionName);
    expect(names).toEqual(["draw_block", "draw_cell", "draw_well"]);
  });

  test("piece.row is 1 while the piece is drawn at row 0", async () => {
    const { values, cursor } = await watched("animation", 0);
    const { indices } = cursor.hardware.vga.screen();
    const column4 = [1, 2, 3].map((row) => indices[(40 + 20 * row) * 640 + 290]);
    expect([values, column4]).toEqual([["1"], [12, 12, 0]]);
  });

  test("the queue holds a grey Left as 4BE0", async () => {
    const { hardware } = await shown("blocks/keys", 0);
    expect(keyRing(hardware)[0].word).toBe(0x4be0);
  });
});

test("each listing holds the lines that the solution before it added", () => {
  const lines = (text: string) => text.split("\n").map((line) => line.replace(/ *(\/\*.*| };)$/, ""));
  expect(STEPS).toHaveLength(10);
  for (const [i, { listing, solution }] of STEPS.slice(0, -1).entries()) {
    const added = lines(solution).filter((line) => !lines(listing).includes(line) && !/^enum/.test(line));
    expect(added).not.toEqual([]);
    expect(lines(STEPS[i + 1].listing)).toEqual(expect.arrayContaining(added));
  }
});

test.each(STEPS)("$id gives the lines where its functions really begin", ({ listing, text }) => {
  const [en, zh] = (["en", "zh"] as const).map((language) => {
    const { body, exercise } = text(language);
    const places = [...body, ...exercise].join("").matchAll(/(\w+)<\/code>\s*(?:\(line|（代码第)\s(\d+)/g);
    return [...places].map(([, name, line]) => `${name} ${line}`).sort();
  });
  const defined = listing.split("\n").map((line, i) => `${/^\w[\w ]* (\w+)[([]/.exec(line)?.[1]} ${i + 1}`);
  expect(en).not.toEqual([]);
  expect(defined).toEqual(expect.arrayContaining(en));
  expect(zh).toEqual(en);
});

test("a block is a bar of 20 by 20 with light lines over it, and colour - 8 is its darker twin", async () => {
  const pc = await trialOf(lesson("blocks/drawing").solution);
  await pc.settle();
  expect([pc.screen().width, pc.screen().height]).toEqual([640, 480]);
  expect([229, 230, 231, 249, 250].map((y) => pc.pixel(150, y))).toEqual([0, 15, 9, 1, 0]);
  expect([139, 140, 141, 159, 160].map((x) => pc.pixel(x, 240))).toEqual([0, 15, 9, 1, 0]);
  expect([pc.rgb(150, 240), pc.rgb(150, 249)]).toEqual([0x5555ff, 0x0000aa]);
});

test("delay(500) reads the timer for half a second, and a key ends the animation", async () => {
  const pc = await trialOf(lesson("blocks/animation").solution);
  const log = pc.record();
  await pc.wait(650);
  const [first, second] = log.calls.filter(({ name }) => name === "delay");
  expect(Math.round((second.ms - first.ms) / 10)).toBe(50);
  const reads = log.accesses.filter(({ address, within }) => address === 0x40 && within[0] === "delay");
  expect(reads.length).toBeGreaterThan(10);
  await pc.type("x", 500);
  expect(pc.ended).toBe(true);
});

test("bioskey(1) looks, bioskey(0) takes or waits, and C's numbers are as the text says", async () => {
  const pc = await trialOf(`#include <bios.h>
#include <limits.h>
#include <stdio.h>
int main(void) {
  int minus = -1;
  printf("%d %d %d\\n", bioskey(1), minus % 3, INT_MAX);
  while (!bioskey(1)) {}
  printf("%04x ", bioskey(1));
  for (;;) printf("%04x ", bioskey(0));
}`);
  await pc.wait(20);
  await pc.type("{Esc}{Space}{Up}{Left}{Right}{Down}{Enter}");
  expect(pc.text().slice(0, 2)).toEqual(["0 -1 32767", "011b 011b 3920 4800 4b00 4d00 5000 1c0d"]);
  expect(pc.machine.status).toBe("waiting");
});

test("before collisions, a held arrow repeats and the piece eats through the wall", async () => {
  const pc = await trialOf(lesson("blocks/keys").listing);
  await pc.type("{Hold Left 1200}", 20);
  expect([5, 2].map((row) => pc.pixel(207, 42 + 20 * row))).toEqual([8, 0]);
});

test("with only the first reflection, the L takes the blue piece's shape", async () => {
  const pc = await trialOf(lesson("blocks/turning").listing);
  await pc.type("{Up}", 50);
  // The blue piece, "###" over "..#", turned anticlockwise.
  const blue = [
    [0, 0],
    [0, 1],
    [1, 0],
    [2, 0],
  ].map(([row, col]) => ({ row, col }));
  expect(sameShape(blocks(pc), blue)).toBe(true);
});

test("the long piece by the left wall asks for column -1, and does not turn", async () => {
  const text = lesson("blocks/turning")
    .solution.replace("next = pieces[0]", "next = pieces[4]")
    .replace("return row < ROWS", "if (col == -1) putpixel(0, 0, WHITE);\n  return row < ROWS");
  const pc = await trialOf(text);
  await started(pc);
  await pc.type(`{Up}${"{Left}".repeat(6)}`, 20);
  expect(pc.pixel(0, 0)).toBe(0);
  await pc.type("{Up}", 20);
  const piece = await steadyBlocks(pc);
  expect([pc.pixel(0, 0), corner(piece).col, new Set(piece.map(({ row }) => row)).size]).toEqual([15, 1, 4]);
});
