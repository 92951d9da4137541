import { describe, expect, test } from "vitest";
import { box } from "../../../games/kit/index.ts";
import { program } from "../../../games/russian-diamond/main.ts";
import { boot } from "../../../index.ts";
import { BusEvent, machineOf, TICKS_PER_SECOND } from "../../../machine/index.ts";
import { runUntil } from "../../../tools/testing/index.ts";
import { Vga } from "../../../vga/index.ts";
import { diamondPlayer, readFigures, readWell, solidCells } from "../support/russian-diamond.ts";
import { doubleClick, findText, press, readNumber, shows } from "../support/screen.ts";

const [CYAN, YELLOW] = [3, 14];
const SIGN = box(390, 30, 240, 46);
const BESIDE_WELL = box(390, 216, 240, 250);
const EASY_BEST = box(506, 301, 80, 16);

function start(keys = "{Enter}", options = {}) {
  return press(boot(program, options), keys);
}

/** A game whose first piece is in full view. */
const falling = () => press(start(), "{Down}".repeat(6));
const top = (pc) => solidCells(pc)[0][0];

function dropUntilOver(pc) {
  // Down, unlike Enter, cannot answer the menu that follows.
  pc.keyboard.down("Down");
  runUntil(pc, () => pc.status === "waiting", { maxMs: 60_000 });
  pc.keyboard.up("Down");
  press(pc, "{Home}", 100);
}

describe("the title", () => {
  const colours = (pc) =>
    ["START", "SPEED", "DIFFICULTY", "END"].map((row) => findText(pc, row, box(184, 234, 272, 208))?.colour);

  test("the chosen row is yellow; Up and Down wrap, and Esc jumps to END", () => {
    const pc = start("");
    expect(colours(pc)).toEqual([YELLOW, CYAN, CYAN, CYAN]);
    expect(colours(press(pc, "{Up}"))).toEqual([CYAN, CYAN, CYAN, YELLOW]);
    expect(colours(press(pc, "{Down}{Down}"))).toEqual([CYAN, YELLOW, CYAN, CYAN]);
    expect(colours(press(pc, "{Esc}{Esc}"))).toEqual([CYAN, CYAN, CYAN, YELLOW]);
  });

  test("values wrap, and choosing easy brings the speed down to its cap", () => {
    expect(readFigures(start("{Down}{Down}{Left}{Up}{Left}{Up}{Enter}")).speed).toBe(5);
    expect(readFigures(start("{Down}{Down}{Left}{Up}{Left}{Down}{Right}{Home}{Enter}")).speed).toBe(3);
  });

  test("left alone it plays a demo that scores, sets no record and ends at a key", () => {
    const pc = start("");
    pc.runMs(60_000);
    expect(shows(pc, "DEMO", SIGN)).toBe(true);
    expect(readFigures(pc).score).toBeGreaterThan(0);
    expect(pc.files.size).toBe(0);
    expect(colours(press(pc, "x"))[0]).toBe(YELLOW);
  });

  test("END leads to a goodbye in colours 9 to 14 that cycle until a key", () => {
    const pc = start("{Esc}{Enter}");
    const seen = new Set();
    for (let step = 0; step < 6; step++) {
      // The stem of the first letter.
      seen.add(pc.screen().indices[70 * 640 + 100]);
      pc.runMs(150);
    }
    expect([...seen].sort((a, b) => a - b)).toEqual([9, 10, 11, 12, 13, 14]);
    expect(press(pc, "x").exit).toEqual({ code: 0 });
  });
});

describe("in a game", () => {
  test("a key shows on the next frame", () => {
    const pc = falling();
    const before = solidCells(pc);
    pc.keyboard.down("Left");
    pc.runFrames(1);
    expect(solidCells(pc)).toEqual(before.map(([row, column]) => [row, column - 1]));
  });

  test("a held arrow reaches the wall before the BIOS's first repeat would have come", () => {
    const pc = falling();
    pc.keyboard.down("Left");
    pc.runMs(450);
    expect(Math.min(...solidCells(pc).map(([, column]) => column))).toBe(1);
  });

  test("a held Enter drops one piece", () => {
    const pc = start();
    pc.keyboard.down("Enter");
    pc.runMs(2000);
    expect(solidCells(pc).filter(([row]) => row > 12)).toHaveLength(4);
  });

  test("gravity is a row each half second, whatever keys are pressed", () => {
    const [still, busy] = [falling(), falling()];
    const from = top(still);
    busy.keyboard.type("{Left}{Wait 40}{Right}{Wait 40}".repeat(20));
    for (const pc of [still, busy]) pc.runMs(3000);
    expect([top(still), top(busy)]).toEqual([from + 6, from + 6]);
  });

  test("Down locks a piece that is resting", () => {
    const pc = start();
    while (!solidCells(pc).some(([row]) => row === 24)) press(pc, "{Down}", 10);
    const resting = solidCells(pc);
    expect(solidCells(press(pc, "{Down}{Left}", 20))).toEqual(resting);
  });

  test("quick drops do not answer the last box, which says where Esc goes", () => {
    const pc = start();
    for (let drop = 0; drop < 40; drop++) press(pc, "{Enter}", 300);
    expect(shows(pc, "GAME OVER", SIGN)).toBe(true);
    expect(press(pc, "", 600).status).toBe("waiting");
    expect(["Try again", "title", "back"].map((words) => shows(pc, words, BESIDE_WELL))).toEqual([
      true,
      true,
      false,
    ]);
    expect(shows(press(pc, "{Esc}", 200), "START")).toBe(true);
  });

  test("S and D change the speed in either case", () => {
    expect(readFigures(start("{Enter}sSsSsD")).speed).toBe(2);
  });

  test.each([
    ["a pause", " ", "x"],
    ["the menu", "{Esc}", "{Enter}"],
  ])("%s holds the piece in view, and the game goes on after it", (_, stop, goOn) => {
    const pc = falling();
    const before = readWell(pc);
    press(pc, stop, 5000);
    expect(readWell(pc)).toEqual(before);
    const from = top(pc);
    expect(top(press(pc, goOn, 500))).toBe(from + 1);
  });

  test("Esc closes the menu again, and Exit asks first; in revision 1, Esc jumps to Exit", () => {
    expect(shows(start("{Enter}{Esc}{Esc}"), "Resume", BESIDE_WELL)).toBe(false);
    const pc = start("{Enter}{Esc}{End}{Enter}");
    expect(shows(pc, "End this game?", BESIDE_WELL)).toBe(true);
    expect(press(pc, "{Enter}x").status).toBe("running");
    expect(press(pc, "{Esc}{End}{Enter}yx").status).toBe("exited");
    expect(press(boot(program.atRevision(1)), "{Enter}{Esc}{Esc}{Enter}x").status).toBe("exited");
  });

  test("in the pause, Esc and the Menu button open the menu; in revision 1, Esc only ends the pause", () => {
    expect(shows(start("{Enter} {Esc}"), "Resume", BESIDE_WELL)).toBe(true);
    const pc = start("{Enter} ");
    const { x, y } = findText(pc, "Menu", BESIDE_WELL);
    expect(shows(doubleClick(pc, x, y), "Resume", BESIDE_WELL)).toBe(true);
    expect(press(pc, "{End}{Enter}yx").status).toBe("exited");
    expect(press(boot(program.atRevision(1)), "{Enter} {Esc}").status).toBe("running");
  });

  test("double clicks alone choose a speed, play, open the menu and give up", () => {
    const pc = start("");
    const tap = (words, area) => {
      const { x, y } = findText(pc, words, area);
      // The pointer is then taken away, so that it hides no words.
      doubleClick(pc, x, y - 10).mouse.moveTo(0, 0);
      return press(pc, "");
    };
    tap("►", box(184, 234, 272, 208));
    expect(readFigures(tap("START", box(184, 234, 272, 208))).speed).toBe(2);
    expect(shows(tap("Menu", BESIDE_WELL), "Resume", BESIDE_WELL)).toBe(true);
    expect(shows(tap("Title screen", BESIDE_WELL), "End this game?", BESIDE_WELL)).toBe(true);
    expect(shows(tap("Title screen", BESIDE_WELL), "START")).toBe(true);
  });

  test("a piece is in sight, whole, as soon as it can be steered", () => {
    const pc = start();
    const aboveBrim = () => {
      const { indices } = pc.screen();
      const cells = Array.from({ length: 40 }, (_, cell) => cell);
      return cells.filter(
        (cell) => indices[(41 + 16 * Math.floor(cell / 10)) * 640 + 211 + 16 * (cell % 10)],
      );
    };
    const before = aboveBrim();
    expect(before).toHaveLength(4);
    press(pc, "{Left}");
    expect(aboveBrim()).toEqual(before.map((cell) => cell - 1));
  });

  test("a row is named on the sign, and gems run up the walls and leave them as they were", () => {
    const pc = start();
    const wall = () =>
      pc
        .screen()
        .indices.filter((_, at) => at % 640 >= 188 && at % 640 < 204)
        .join();
    const bricks = wall();
    const placePiece = diamondPlayer(pc);
    for (let piece = 0; piece < 20 && readFigures(pc).score === 0; piece++) placePiece();
    expect(press(pc, "", 60) && wall() === bricks).toBe(false);
    expect(readNumber(pc, SIGN, 2)).toBe(readFigures(pc).score);
    expect(press(pc, "", 1000) && wall() === bricks).toBe(true);
  });

  test("the boot date decides the pieces", () => {
    const stack = (date) => readWell(start("{Enter}".repeat(7), { date }));
    expect(stack("1993-06-02T12:00:00")).toEqual(stack("1993-06-02T12:00:00"));
    expect(stack("1993-06-02T12:00:00")).not.toEqual(stack("1993-06-02T12:00:01"));
  });
});

test("a player scores over 1,000, spends an eraser, sees the speed rise, loses and finds the record", () => {
  const pc = start();
  const placePiece = diamondPlayer(pc);
  for (let round = 0; round < 30 && readFigures(pc).score <= 1000; round++) {
    for (let piece = 0; piece < 15; piece++) placePiece();
  }
  const { score, speed, erasers } = readFigures(pc);
  expect(score).toBeGreaterThan(1000);
  expect({ speed, erasers }).toEqual({ speed: 1, erasers: 2 });

  press(pc, "{Enter}", 250);
  const before = readWell(pc);
  // Held down, it still spends only one.
  pc.keyboard.down("W");
  pc.runMs(600);
  pc.keyboard.up("W");
  expect(readWell(pc).slice(14)).toEqual(before.slice(12, 23));
  expect(readFigures(pc).erasers).toBe(1);

  dropUntilOver(pc);
  expect(shows(pc, "A new best score!", BESIDE_WELL)).toBe(true);
  expect(shows(pc, "Resume", BESIDE_WELL)).toBe(false);
  const best = readFigures(pc).score;
  expect(readFigures(press(pc, "{Enter}"))).toEqual({ score: 0, speed: 0, erasers: 0 });
  expect(readNumber(start("{Enter}", { files: Object.fromEntries(pc.files) }), EASY_BEST)).toBe(best);
});

test("the game's bus trace, replayed on a bare VGA, makes the same picture", () => {
  const pc = boot(program);
  const bare = new Vga({ now: 0 }, TICKS_PER_SECOND);
  const isPort = (port) => port >= 0x3b0 && port <= 0x3df;
  const isVideo = (address) => address >= 0xa0000 && address < 0xc0000;
  const ignore = () => {};
  machineOf(pc).observe({
    event(kind, a, b, c) {
      if (kind === BusEvent.IN && isPort(a)) bare.readPort(a);
      if (kind === BusEvent.OUT && isPort(a)) bare.writePort(a, b);
      if (kind === BusEvent.PEEK && isVideo(a)) bare.read(a);
      if (kind === BusEvent.POKE && isVideo(a)) bare.write(a, b);
      for (let i = 0; kind === BusEvent.FILL && isVideo(a) && i < b; i++) bare.write(a + i, c);
      for (let i = 0; kind === BusEvent.MOVE && isVideo(a) && i < c; i++) bare.write(a + i, bare.read(b + i));
    },
    interrupt: ignore,
    enter: ignore,
    leave: ignore,
    line: ignore,
  });
  const placePiece = diamondPlayer(press(pc, "{Enter}"));
  for (let piece = 0; piece < 12; piece++) placePiece();
  expect(readFigures(pc).score).toBeGreaterThan(0);
  expect(Buffer.compare(Buffer.from(bare.screen().rgba), Buffer.from(pc.screen().rgba))).toBe(0);
});

test.each(["en", "zh"])("the screens look as they did (%s)", (language) => {
  const pc = start("", { language });
  expect(pc).toMatchScreen(`title-${language}`);
  press(pc, "{Enter}{Left}{Left}{Enter}{Up}{Enter}{Esc}");
  runUntil(pc, () => pc.status === "waiting");
  expect(pc).toMatchScreen(`menu-${language}`);
});
