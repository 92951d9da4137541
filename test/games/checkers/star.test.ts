import { describe, expect, test } from "vitest";
import { BOARDS, STAR } from "../../../games/checkers/board.ts";
import { program } from "../../../games/checkers/main.ts";
import { afterTurn, newGame, targets } from "../../../games/checkers/rules.ts";
import { box } from "../../../games/kit/index.ts";
import { boot } from "../../../index.ts";
import { runUntil } from "../../../tools/testing/index.ts";
import { checkersPlayer, place, readBoard, readRanks } from "../support/checkers.ts";
import { findText, press, readNumber, shows } from "../support/screen.ts";

const board = BOARDS[STAR];
const SLOW = { timeout: 60_000 };
const PANEL = box(480, 0, 160, 480);

const start = (keys, options = {}) => press(press(boot(program, options), "", 50), keys);
const look = (pc) => readBoard(pc, STAR);
const myTurn = (pc) => runUntil(pc, () => look(pc).cursor >= 0);
const doubleClick = (pc, x, y) => press(press(pc, `{Click ${x} ${y}}`, 120), `{Click ${x} ${y}}`, 500);

function doubleClickOn(pc, words, area?) {
  const { x, y } = findText(pc, words, area);
  return doubleClick(pc, x + 20, y + 8);
}

describe("the star", () => {
  test("has the rows of the real board, and six camps of ten round a hexagon of 61", () => {
    const rows = Array.from(
      { length: 17 },
      (_, row) => board.holes.filter((hole) => hole.row === row).length,
    );
    expect(rows).toEqual([1, 2, 3, 4, 13, 12, 11, 10, 9, 10, 11, 12, 13, 4, 3, 2, 1]);
    expect(board.camps.map((camp) => camp.length)).toEqual([10, 10, 10, 10, 10, 10]);
    expect(board.goalOf.filter((seat) => seat < 0).length).toBe(61);
  });

  test.each([2, 3, 4, 6])("gives each of %i players the 14 opening moves", (count) => {
    const game = newGame(board, count);
    const moves = game.players.map((seat) => board.camps[seat].flatMap((hole) => targets(game, hole)).length);
    expect(moves).toEqual(Array(count).fill(14));
  });

  test("lets a piece change places with a rival's in its goal, and nowhere else", () => {
    // Holes 6 and 7 are in the top camp, 15 is in front of both, and 14 is beside that.
    const pieces = new Int8Array(121).fill(-1).with(15, 0).with(6, 3).with(7, 0).with(14, 3);
    const game = newGame(board, 2, pieces);
    expect([6, 7, 14].map((hole) => targets(game, 15).includes(hole))).toEqual([true, false, false]);
    expect(targets(game, 6)).not.toContain(15);
    expect(afterTurn(game, { from: 15, to: 6 }).pieces).toEqual(pieces.with(6, 0).with(15, 3));
  });
});

test("a player who sees only the screen finishes a game of six, and its record is kept", SLOW, () => {
  const pc = start(`nn{Home}{Down}{Left}{Down}${"{Down}{Left}".repeat(5)}n`);
  const step = checkersPlayer(pc, { players: 6, size: STAR, msPerLook: 2000 });
  for (let looks = 0; step(); looks++) expect(looks).toBeLessThan(3000);
  expect(readRanks(pc).toSorted()).toEqual([1, 2, 3, 4, 5, 6]);
  expect(look(pc).pieces.slice(0, 1)).toEqual([0]);
  const moves = readNumber(pc, box(570, 314, 60, 18));
  expect(shows(pc, `${moves} moves`)).toBe(true);
  expect(pc).toMatchScreen("results");
  expect([...pc.files.keys()]).toEqual(["STAR.SCO"]);
  expect(readNumber(start("", { files: Object.fromEntries(pc.files) }), box(535, 335, 40, 40))).toBe(moves);
  expect(shows(press(pc, "{Esc}"), "Play the PC")).toBe(true);
});

test.each(["en", "zh"])("the screens (%s)", (language) => {
  const pc = start("", { language });
  expect(pc).toMatchScreen(`welcome-${language}`);
  expect(press(pc, "n")).toMatchScreen(`rules-${language}`);
  expect(press(pc, "n")).toMatchScreen(`choice-${language}`);
  expect(press(pc, "6{Tab} {Tab}")).toMatchScreen(`play-${language}`);
  expect(press(pc, "00y")).toMatchScreen(`farewell-${language}`);
  expect(findText(pc, "Esc")).toBeDefined();
  expect(press(pc, "{Esc}", 100).status).toBe("exited");
});

test("Enter on the title starts a game against the computer, whose move stays marked", () => {
  const pc = start("{Enter}{Tab} {Tab} ");
  const before = look(pc).pieces;
  runUntil(pc, () => look(pc).turn === 3);
  myTurn(pc);
  const { pieces } = look(pc);
  const from = pieces.findIndex((seat, hole) => seat !== 3 && before[hole] === 3);
  const to = pieces.findIndex((seat, hole) => seat === 3 && before[hole] !== 3);
  const { indices } = pc.screen();
  const ringed = (radius) =>
    [...pieces.keys()].filter((hole) => {
      const [x, y] = place(hole, STAR);
      return indices[(y + radius) * 640 + x] === 15;
    });
  expect([ringed(7), ringed(15)]).toEqual([[from], [to]]);
});

test("the classic board is beside the star, and keeps its own records", () => {
  const files = { "CHECKERS.SCO": new TextEncoder().encode("0 0 31 0 0 0") };
  const pc = start("nn{Home}{Down}{Left}{Up}{Right}n", { files });
  expect(readBoard(pc).pieces.filter((seat) => seat >= 0).length).toBe(24);
  expect(shows(pc, "31", PANEL)).toBe(true);
});

test("Esc opens the menu even with a piece picked, and nothing ends the game unasked", () => {
  const pc = start("{Enter}{Tab} {Tab} ");
  runUntil(pc, () => look(pc).turn === 3);
  myTurn(pc);
  const { pieces } = look(pc);
  expect(shows(press(pc, "{Tab} {Esc}"), "Paused")).toBe(true);
  press(pc, "{Esc}");
  for (const keys of ["{Esc}{End}{Enter}", "00", "b{Enter}", "b6", "b1", "b0", "b{Esc}0"]) {
    expect([keys, shows(press(pc, keys), "End this game?")]).toEqual([keys, true]);
    press(pc, "{Enter}");
    if (shows(pc, "Resume")) press(pc, "{Enter}");
    expect(look(pc).pieces).toEqual(pieces);
  }
  expect(look(press(pc, "b{Enter}y")).pieces).toEqual([...newGame(board, 2).pieces]);
});

test("a double click picks a piece, takes back one move, and does not answer a question", () => {
  const pc = doubleClickOn(start(""), "Play the PC");
  const positions = [];
  for (const from of [111, 114]) {
    positions.push(look(pc).pieces);
    const { picked, marked } = look(doubleClick(pc, ...place(from, STAR)));
    expect(picked).toBe(from);
    myTurn(doubleClick(pc, ...place(marked[0], STAR)));
  }
  expect(look(doubleClickOn(pc, "Take back", PANEL)).pieces).toEqual(positions[1]);
  doubleClickOn(doubleClickOn(pc, "Menu", PANEL), "Quit");
  expect(shows(pc, "End this game?")).toBe(true);
});
