/** The finished game, played from the screen and the keys alone. */

import { expect, test } from "vitest";
import { findingsOf } from "../../../../compiler/index.ts";
import {
  blocks,
  type Cell,
  clockwise,
  corner,
  dropped,
  hasWalls,
  isHigh,
  same,
  shifted,
  steadyBlocks,
} from "../../../../web/learn/courses/blocks/well.ts";
import type { Trial } from "../../../../web/learn/format/trial.ts";
import { lesson, trialOf } from "../support.ts";

const GAME = lesson("blocks/menu").solution;

/** Hears the program's library calls, and not each access as `pc.record()` does. */
function callsOf(pc: Trial) {
  const calls: { name: string; args: readonly unknown[] }[] = [];
  const enter = (name: string, args: readonly unknown[]) => void calls.push({ name, args: [...args] });
  pc.machine.observe({ enter, leave() {}, event() {}, interrupt() {}, line() {} });
  return calls;
}

/** Gives the last strings that the program has drawn. */
function reader(pc: Trial) {
  const calls = callsOf(pc);
  return (count: number) =>
    calls
      .filter(({ name }) => name === "outtextxy")
      .slice(-count)
      .map(({ args }) => (args[2] instanceof Uint8Array ? String.fromCharCode(...args[2]) : args[2]));
}

/** The turns and the column that put a piece lowest, with the fewest holes under it. */
function bestPlace(piece: Cell[], pile: Cell[]) {
  const places = [];
  for (let turns = 0, shape = piece; turns < 4; turns++, shape = clockwise(shape))
    for (let col = 1; col <= 10; col++) {
      const top = shifted(shape, -corner(shape).row, col - corner(shape).col);
      if (top.some((cell) => cell.col > 10)) continue;
      const cells = dropped(top, pile);
      const holes = cells.filter((cell) => dropped([cell], [...pile, ...cells])[0].row > cell.row).length;
      places.push({ turns, col, cells, worth: cells.reduce((sum, { row }) => sum + row, -8 * holes) });
    }
  return places.sort((a, b) => b.worth - a.worth)[0];
}

test("from the menu, through a cleared row, to game over and out", async () => {
  const pc = await trialOf(GAME);
  const drawn = reader(pc);
  await pc.type("{Down}{Enter}");
  expect(drawn(3)).toEqual(["Play", "Level 2", "Quit"]);
  await pc.type("{Up}{Enter}", 200);
  expect(drawn(6)).toEqual(["SCORE", "0", "ROWS", "0", "LEVEL", "2"]);

  let pile: Cell[] = [];
  let full: number[] = [];
  const falling = async () => (await steadyBlocks(pc)).filter(isHigh);
  for (let dealt = 0; full.length === 0; dealt++) {
    expect(dealt).toBeLessThan(12);
    const { turns, col, cells } = bestPlace(await falling(), pile);
    await pc.type("{Up}".repeat(turns), 20);
    const steps = col - corner(await falling()).col;
    const landed = [...pile, ...cells];
    full = [19, 18, 17, 16].filter((row) => landed.filter((cell) => cell.row === row).length === 10);
    pile = landed
      .filter(({ row }) => !full.includes(row))
      .map(({ row, col }) => ({ row: row + full.filter((gone) => gone > row).length, col }));
    await pc.type(
      `${(steps < 0 ? "{Left}" : "{Right}").repeat(Math.abs(steps))}{Space}`,
      250 + 110 * full.length,
    );
    const seen = (await steadyBlocks(pc)).filter((cell) => !isHigh(cell));
    expect(same(seen, pile)).toBe(true);
  }
  const score = 2 * [0, 10, 30, 60, 100][full.length];
  expect(drawn(6)).toEqual(["SCORE", `${score}`, "ROWS", `${full.length}`, "LEVEL", "2"]);

  await pc.type("{Space}".repeat(20), 200);
  expect([pc.machine.status, ...drawn(2)]).toEqual(["waiting", "GAME OVER", "Press Esc"]);
  await pc.type("{Esc}");
  expect([hasWalls(pc), ...drawn(3)]).toEqual([false, "Play", "Level 2", "Quit"]);
  await pc.type("{Enter}", 200);
  expect([blocks(pc).length, ...drawn(6)]).toEqual([4, "SCORE", "0", "ROWS", "0", "LEVEL", "2"]);
  await pc.type("{Esc}{Up}{Enter}");
  expect([pc.ended, pc.text().length, findingsOf(pc.machine)]).toEqual([true, 25, []]);
});

test("a piece falls every 50 passes at level 1, and every 25 at level 4, after thirty rows", async () => {
  const pc = await trialOf(GAME.replace("score = cleared = 0;", "score = 0; cleared = 30;"));
  async function passesBetweenFalls(ms: number) {
    const calls = callsOf(pc);
    await pc.wait(ms);
    const marks = calls.map(({ name }) => ({ delay: ".", bar: "#" })[name] ?? "").join("");
    return /#(\.+)#/.exec(marks)?.[1].length;
  }
  await pc.type("{Enter}", 300);
  expect(await passesBetweenFalls(1000)).toBe(50);
  await pc.type("{Space}", 300);
  expect(await passesBetweenFalls(600)).toBe(25);
});

test("the clock chooses the pieces", async () => {
  const first = await trialOf(GAME);
  const deals = [];
  for (const second of ["00", "00", "07"]) {
    const pc = first.again(`1993-06-02T12:00:${second}`);
    await pc.type("{Enter}{Space}", 250);
    deals.push(`${pc.colours([220, 30, 419, 429])} ${pc.colours([480, 60, 600, 170])}`);
  }
  expect(deals.map((deal) => deal === deals[0])).toEqual([true, true, false]);
});
