// Revision 1, whose keys and clicks old recordings hold. star.test.ts has what revision 2 changed.
import { describe, expect, test } from "vitest";
import { program } from "../../../games/checkers/main.ts";
import { newMatch } from "../../../games/checkers/match.ts";
import { play } from "../../../games/checkers/play.ts";
import { newGame } from "../../../games/checkers/rules.ts";
import { box } from "../../../games/kit/index.ts";
import { startGraphicsKit } from "../../../games/kit/public.ts";
import { boot } from "../../../index.ts";
import { runUntil } from "../../../tools/testing/index.ts";
import { checkersPlayer, keysBetween, place, readBoard, readRanks } from "../support/checkers.ts";
import { findText, press, readNumber, shows } from "../support/screen.ts";

const PANEL = box(480, 0, 160, 480);
const BEST = box(570, 314, 60, 18);
const SLOW = { timeout: 60_000 };

const start = (keys, options = {}) => press(press(boot(program.atRevision(1), options), "", 50), keys);
const click = (pc, x, y) => press(pc, `{Click ${x} ${y}}`, 100);
const myTurn = (pc) => runUntil(pc, () => readBoard(pc).cursor >= 0);

function clickOn(pc, words, area?) {
  const { x, y } = findText(pc, words, area);
  return click(pc, x + 36, y + 8);
}

function playToEnd(pc, options) {
  const step = checkersPlayer(pc, options);
  for (let looks = 0; step(); looks++) expect(looks).toBeLessThan(3000);
}

/** Moves by keys, and waits for a person's turn. */
function move(pc, from, to) {
  press(pc, `${keysBetween(readBoard(pc).cursor, from)} ${keysBetween(from, to)} `);
  do pc.runMs(250);
  while (readBoard(pc).cursor < 0 && !readBoard(pc).over && !pc.error);
}

describe("a player who sees only the screen", () => {
  test("wins a game of two by keys, and finds the record after a reboot", SLOW, () => {
    const pc = start("nn{Up}{Up}{Right}2");
    playToEnd(pc, { players: 2 });
    expect(readRanks(pc)).toEqual([1, 2]);
    const moves = readNumber(pc, BEST);
    expect([`${moves} moves`, "A new record!", "Play again?"].filter((words) => !shows(pc, words))).toEqual(
      [],
    );

    const rebooted = start("", { files: Object.fromEntries(pc.files) });
    expect(readNumber(rebooted, box(290, 340, 40, 30))).toBe(moves);
    expect(readBoard(press(pc, "{Enter}"))).toEqual(readBoard(press(rebooted, "nn2")));
  });

  test("finishes a game of three by the mouse alone, and leaves", SLOW, () => {
    const pc = clickOn(clickOn(start(""), "Next"), "Next");
    clickOn(clickOn(pc, "2 players", PANEL), "Play the PC", PANEL);
    playToEnd(pc, { players: 3, mouse: true });
    expect(readRanks(pc).toSorted()).toEqual([1, 2, 3]);
    clickOn(clickOn(pc, "No, quit"), "Quit");
    expect(pc.status).toBe("exited");
  });

  test("finishes a game of four on the large board, in Chinese, playing two seats", SLOW, () => {
    const pc = start("nn{Home}{Left}{Down}{Right}1b{Up}{Up}{Up}{Right}{Right}4", { language: "zh" });
    playToEnd(pc, { players: 4, size: 1 });
    expect(readRanks(pc).toSorted()).toEqual([1, 2, 3, 4]);
  });

  test("is ranked by distance after 50 idle rounds, and sets no record", SLOW, () => {
    const pc = start("nn2");
    move(pc, 3, 6);
    move(pc, 42, 38);
    for (let round = 0; round < 50; round++) {
      if (round === 45) expect(readNumber(pc, box(590, 332, 40, 18))).toBe(5);
      move(pc, ...(round % 2 ? [3, 6] : [6, 3]));
      move(pc, ...(round % 2 ? [42, 38] : [38, 42]));
    }
    expect(readRanks(pc)).toEqual([2, 1]);
    expect(shows(pc, "No progress: distance decides.")).toBe(true);
    expect(pc.files.size).toBe(0);
  });
});

describe("the screens", () => {
  test.each(["en", "zh"])("follow one another by N, B and 0 (%s)", (language) => {
    const pc = start("", { language });
    const choice = press(pc, "Nn").screen().indices;
    press(pc, "1{Tab} {Tab}0");
    runUntil(pc, () => pc.status === "exited", { maxMs: 5000 });

    const again = start("nnBbnn", { language });
    expect(Buffer.compare(again.screen().indices, choice)).toBe(0);
  });

  test("have 108 lights, 20 pixels apart, that move on clockwise every 0.1 s", () => {
    const pc = start("");
    const side = (count, point) => Array.from({ length: count }, (_, i) => point(20 * i));
    const ring = [
      ...side(31, (d) => [10 + d, 10]),
      ...side(23, (d) => [630, 10 + d]),
      ...side(31, (d) => [630 - d, 470]),
      ...side(23, (d) => [10, 470 - d]),
    ];
    const lights = ({ rgba } = pc.screen()) =>
      ring.map(([x, y]) => rgba.slice((y * 640 + x) * 4, (y * 640 + x) * 4 + 3).join());
    const before = lights();
    expect([before.length, new Set(before).size]).toEqual([108, 3]);
    pc.runMs(100);
    expect(lights()).toEqual([before[107], ...before.slice(0, 107)]);
  });

  test.each(["", "damaged", "1 2 3"])("treat the record file %j as no record", (text) => {
    const pc = start("nn2", { files: { "CHECKERS.SCO": new TextEncoder().encode(text) } });
    expect(shows(pc, "-", BEST)).toBe(true);
  });
});

describe("at the board", () => {
  test("W, A, S and D go up-left, down-left, down-right and up-right, and stop at the edge", () => {
    const pc = start("nn2");
    const after = (keys) => place(readBoard(press(pc, keys)).cursor);
    expect(["w", "a", "S", "d", "W", "d"].map(after)).toEqual([
      [240, 30],
      [205, 65],
      [240, 100],
      [275, 65],
      [240, 30],
      [240, 30],
    ]);
  });

  test("Space picks a piece and marks its holes, picks another, and ignores an illegal target", () => {
    const pc = start("nn2a ");
    const { pieces } = readBoard(pc);
    expect(readBoard(pc)).toMatchObject({ picked: 1, marked: [7] });
    expect(readBoard(press(pc, "s "))).toMatchObject({ picked: 4, marked: [6, 7] });
    expect(readBoard(press(pc, "as "))).toMatchObject({ picked: 4, marked: [6, 7], pieces, turn: 0 });
    expect(readBoard(press(pc, "{Esc}"))).toMatchObject({ picked: -1, marked: [] });
  });

  test("the panel follows the turn, and each cursor stays where it was left", () => {
    const pc = start("nn2");
    expect(readBoard(pc).turn).toBe(0);
    move(pc, 4, 6);
    expect(readBoard(pc)).toMatchObject({ turn: 2, cursor: 44 });
    move(pc, 40, 37);
    expect(readBoard(pc)).toMatchObject({ turn: 0, cursor: 6 });
    // Between people there is no taking back.
    expect(readBoard(press(pc, "u")).pieces[37]).toBe(2);
  });

  test("a chain is shown hop by hop", () => {
    const pc = start("nn2");
    for (const [from, to] of [
      [4, 7],
      [40, 37],
      [3, 6],
      [37, 40],
    ])
      move(pc, from, to);
    // From the corner over hole 1 into 3, and on over 6 into 10.
    press(pc, `${keysBetween(6, 0)} ${keysBetween(0, 10)} `);
    const stops = new Set();
    runUntil(pc, () => {
      const { pieces, turn } = readBoard(pc);
      for (const hole of [3, 10]) if (pieces[hole] === 0) stops.add(hole);
      return turn === 2;
    });
    expect([...stops]).toEqual([3, 10]);
  });

  test("against the computer, U takes back a move and its answer, even while it thinks", () => {
    const pc = start("nn{Home}{Right}1");
    const first = readBoard(pc).pieces;
    move(pc, 4, 6);
    const second = readBoard(pc).pieces;
    press(pc, `${keysBetween(6, 5)} a `);
    runUntil(pc, () => readBoard(pc).turn === 1);
    expect(readBoard(press(pc, "u"))).toMatchObject({ pieces: second, turn: 0 });
    expect(readBoard(press(pc, "uu"))).toMatchObject({ pieces: first, turn: 0 });
  });

  test("a pause stops the computer, and leaves no trace", () => {
    const pc = start("nn1as a ");
    runUntil(pc, () => readBoard(pc).turn === 2);
    expect(shows(press(pc, "p", 5000), "Paused")).toBe(true);
    expect(readBoard(pc).pieces.slice(39)).toEqual([2, 2, 2, 2, 2, 2]);
    myTurn(press(pc, "p"));
    const before = pc.screen().indices;
    expect(shows(press(pc, "{Esc}"), "Paused")).toBe(true);
    expect(Buffer.compare(press(pc, "{Esc}").screen().indices, before)).toBe(0);
  });

  test("a player with no move is told so, and the turn passes", () => {
    const settings = { board: 0, playerCount: 2, seating: [0, 0, 0, 0] };
    const match = newMatch(settings);
    match.game = newGame(
      match.game.board,
      2,
      new Int8Array(45).fill(-1).fill(2, 1, 6).with(0, 0).with(4, -1),
    );
    const pc = boot(function* (io) {
      yield* play(startGraphicsKit(io, { fingers: false }), { has: {}, settings, records: [[]] }, match);
    });
    expect(shows(press(pc, "", 100), "No move: pass", PANEL)).toBe(true);
    myTurn(pc);
    expect(readBoard(pc).turn).toBe(2);
  });

  test("B and 0 lose nothing: the game resumes, drawn afresh just as it stood", SLOW, () => {
    const pc = start("nn{Home}{Left}{Down}{Right}1");
    const step = checkersPlayer(pc, { players: 4, size: 1 });
    for (let looks = 0; looks < 30; looks++) step();
    runUntil(pc, () => readBoard(pc, 1).cursor >= 0);
    const before = press(pc, "{Tab} {Tab}{Tab}{Esc}").screen().indices;
    expect(shows(press(pc, "b"), "Resume", PANEL)).toBe(true);
    expect(Buffer.compare(press(pc, "{Enter}0b").screen().indices, before)).toBe(0);
  });
});
