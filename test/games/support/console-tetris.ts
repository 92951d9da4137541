/** A player of Console Tetris that sees only the text on the screen and uses only keys. */
import { readFileSync } from "node:fs";
import { cellsWide } from "../../../games/kit/index.ts";
import type { Pc } from "./screen.ts";

type Cells = { dx: number; dy: number }[];

/** The player knows the shapes from the original game's table, not from ours. */
export const { states }: { states: { state: number; next: number; cells: Cells }[] } = JSON.parse(
  readFileSync(new URL("../../vectors/games/console-tetris-shapes.json", import.meta.url), "utf8"),
);

/** The player keeps the stack below this row, so whatever is above it is still falling. */
const LOW_ROW = 6;

/** The screen with one character to a column. */
function columns(pc: Pc) {
  return pc
    .text()
    .map((line) => [...line].map((character) => character.repeat(cellsWide(character))).join(""));
}

/** Whether each cell of the well holds a tile, as `[row][column]`. */
export function readWell(pc: Pc, lines = columns(pc)) {
  return lines.slice(4, 23).map((line) => Array.from({ length: 16 }, (_, x) => line[15 + 2 * x] === "["));
}

export function readFigures(pc: Pc) {
  const lines = columns(pc);
  const [best, score, speed] = [9, 11, 13].map((row) => Number(lines[row].slice(66, 76)));
  return { best, score, speed };
}

function untidiness(well: boolean[][]) {
  const rows = well.filter((row) => row.includes(false));
  const heights = well[0].map((_, x) => {
    const top = rows.findIndex((row) => row[x]);
    return top < 0 ? 0 : rows.length - top;
  });
  const area = heights.reduce((sum, height) => sum + height);
  const holes = area - rows.flat().filter(Boolean).length;
  const steps = heights.slice(1).reduce((sum, height, x) => sum + Math.abs(height - heights[x]), 0);
  return 8 * holes + area + steps + heights.reduce((sum, height) => sum + height * height, 0) / 16;
}

function bestKeys(well: boolean[][], first: (typeof states)[number]) {
  let best = { cost: Infinity, keys: "" };
  for (let turns = 0, state = first; turns < 4; turns++, state = states[state.next - 1]) {
    const fits = (x: number, y: number) =>
      state.cells.every(({ dx, dy }) => well[y + dy]?.[x + dx] === false);
    for (let x = 0; x < 16; x++) {
      let y = 1;
      if (!fits(x, y)) continue;
      while (fits(x, y + 1)) y++;
      const after = well.map((row) => [...row]);
      for (const { dx, dy } of state.cells) after[y + dy][x + dx] = true;
      const cost = untidiness(after);
      if (cost < best.cost)
        best = { cost, keys: "w".repeat(turns) + (x < 8 ? "a" : "d").repeat(Math.abs(x - 8)) };
    }
  }
  return best.keys;
}

/** Call it as a game begins. The function that it returns places one piece. */
export function tetrisPlayer(pc: Pc, msPerKey = 10) {
  let state: (typeof states)[number] | undefined;
  return () => {
    const lines = columns(pc);
    const well = readWell(pc, lines).map((row, y) => row.map((tile) => tile && y >= LOW_ROW));
    // The first piece was never in the preview, so it goes down as it comes.
    for (const key of `${state ? bestKeys(well, state) : ""}\r`) {
      pc.keyboard.type(key);
      pc.runMs(msPerKey);
    }
    state = states.find(({ cells }) => cells.every(({ dx, dy }) => lines[3 + dy][64 + 2 * dx] === "["));
    pc.runMs(180);
  };
}
