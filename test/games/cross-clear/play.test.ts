import { describe, expect, test } from "vitest";
import { program } from "../../../games/cross-clear/main.ts";
import { box, contains } from "../../../games/kit/index.ts";
import { boot } from "../../../index.ts";
import { BusEvent, TICKS_PER_SECOND } from "../../../machine/index.ts";
import { runUntil } from "../../../tools/testing/index.ts";
import { leastDifference, VISIONS } from "../support/colour-vision.ts";
import {
  clickOn,
  cornerOf,
  firstMove,
  isShuffling,
  keysTo,
  playCrossClear,
  readBoard,
  takeTurn,
  WALL,
  wouldRemove,
} from "../support/cross-clear.ts";
import { busEvents, findText, press, readNumber, shows } from "../support/screen.ts";

const [MINT, GROUND, RED, GOLD] = [5, 10, 12, 14];
const NEWS = box(136, 4, 368, 18);
const DIALOG = box(168, 90, 304, 300);
const TITLE_MENU = box(400, 208, 208, 224);
const FOOT = box(0, 458, 640, 22);
const FIGURES = { level: 96, score: 252, target: 416, time: 568 };

const CLASSIC = "{Down}{Enter}";
const start = (keys = CLASSIC, options = {}) => press(boot(program, options), keys);
const withFile = (text) => ({ files: { "CROSS.SCO": new TextEncoder().encode(text) } });
const figure = (pc, name) => readNumber(pc, box(FIGURES[name], 439, 24, 16));
const pixel = (pc, x, y) => pc.screen().indices[y * 640 + x];
const runToMenu = (pc, maxMs = 3000) => runUntil(pc, () => pc.status === "waiting", { maxMs });
const firstMiss = (tiles) => tiles.findIndex((tile, cell) => !tile && !wouldRemove(tiles, cell).length);
const barWidth = (pc, wanted) =>
  pc
    .screen()
    .indices.slice(640 * 430, 640 * 431)
    .filter((colour) => colour === wanted).length;

function win(pc, pickCell = clickOn) {
  for (let turn = 0; turn < 150 && pc.status !== "waiting"; turn++) takeTurn(pc, pickCell);
  return pc;
}

function clickText(pc, words, area) {
  const { x, y } = findText(pc, words, area);
  pc.mouse.click(x + 4, y + 14);
  return press(pc, "", 30);
}

/** Tries orders of moves on paper until one ends short of the target, with no move left. */
function deadEnd(dealt, target) {
  for (let stride = 2; ; stride++) {
    const [tiles, clicks] = [[...dealt], []];
    let score = 0;
    for (let idle = 0, cell = 0; idle < 273; idle++, cell = (cell + 1) % 273) {
      const gone = wouldRemove(tiles, (cell * stride) % 273);
      for (const at of gone) tiles[at] = 0;
      if (gone.length === 0) continue;
      [score, idle] = [score + gone.length, 0];
      clicks.push((cell * stride) % 273);
    }
    if (score < target && firstMove(tiles) < 0) return { tiles, clicks };
  }
}

describe("whole games", () => {
  test("the mouse wins a level, the keys another, and the third runs out of time", () => {
    const pc = clickText(start(""), "Classic game", TITLE_MENU);
    const dealt = readBoard(pc).tiles.filter(Boolean).length;
    expect(["level", "score", "target", "time"].map((name) => figure(pc, name))).toEqual([
      1,
      0,
      Math.floor(0.9 * dealt),
      290,
    ]);
    expect(shows(win(pc), "A new best level!", DIALOG)).toBe(true);
    expect(figure(pc, "score")).toBeGreaterThanOrEqual(figure(pc, "target"));

    press(clickText(pc, "Next level", DIALOG), "{Left}");
    expect(["level", "score", "time"].map((name) => figure(pc, name))).toEqual([2, 0, 280]);
    expect(shows(win(pc, keysTo), "Level 3 gives 270 seconds.", DIALOG)).toBe(true);

    const third = readBoard(press(pc, "{Enter}")).tiles;
    expect([barWidth(pc, MINT), barWidth(pc, RED)]).toEqual([629, 0]);
    pc.runMs(135_000);
    expect(barWidth(pc, GOLD)).toBe(315);
    pc.runMs(134_500);
    expect(barWidth(pc, RED)).toBe(3);
    expect(figure(pc, "time")).toBe(1);
    // A late Enter, meant for a cell, does not answer the box.
    runToMenu(press(press(pc, "", 700), "{Enter}"));
    expect([barWidth(pc, RED), shows(pc, "Level 3 starts on a new board.", DIALOG)]).toEqual([0, true]);
    expect(readBoard(press(pc, "{Enter}")).tiles).not.toEqual(third);
    expect(["level", "score", "time"].map((name) => figure(pc, name))).toEqual([3, 0, 270]);
    expect(press(pc, "{Esc}{End}{Enter}y").exit).toEqual({ code: 0 });

    const rebooted = start(CLASSIC, { files: Object.fromEntries(pc.files) });
    expect(figure(clickText(rebooted, "Go on at level 3", DIALOG), "level")).toBe(3);
  });

  test.each(["", "high", "3 4", "1000"])("the file %j counts as no record", (text) => {
    expect(figure(start(CLASSIC, withFile(text)), "level")).toBe(1);
  });

  test("a board with no move says so, and is reshuffled at no cost in time", () => {
    const [pc, chinese] = [start(), start(CLASSIC, { language: "zh" })];
    const { tiles, clicks } = deadEnd(readBoard(pc).tiles, figure(pc, "target"));
    for (const cell of clicks) for (const machine of [pc, chinese]) clickOn(machine, cell, 20);
    runUntil(chinese, isShuffling, { maxMs: 400 });
    expect(chinese).toMatchScreen("shuffle-zh");
    const time = figure(pc, "time");
    runUntil(pc, isShuffling, { maxMs: 400 });
    expect(pc).toMatchScreen("shuffle-en");
    clickOn(pc, 0, 1550);
    const shuffled = readBoard(pc).tiles;
    expect([...shuffled].sort()).toEqual([...tiles].sort());
    expect(firstMove(shuffled)).toBeGreaterThanOrEqual(0);
    expect(figure(pc, "time")).toBe(time);
    expect(shows(win(pc), "Next level", DIALOG)).toBe(true);
  });

  test("Esc in the notice of a shuffle opens the menu", () => {
    const pc = start();
    for (const cell of deadEnd(readBoard(pc).tiles, figure(pc, "target")).clicks) clickOn(pc, cell, 20);
    runUntil(pc, isShuffling, { maxMs: 400 });
    expect(shows(press(pc, "{Esc}", 100), "Resume", DIALOG)).toBe(true);
    expect(firstMove(readBoard(press(pc, "{Esc}", 100)).tiles)).toBeGreaterThanOrEqual(0);
  });

  test("the hints say what Esc does under the level box and in the last box", () => {
    const pc = press(start(CLASSIC, withFile("30")), "", 100);
    expect([shows(pc, "back", DIALOG), shows(pc, "to Exit", FOOT)]).toEqual([true, false]);
    press(pc, "{Enter}", 32_000);
    expect([shows(pc, "title", DIALOG), shows(pc, "back", DIALOG)]).toEqual([true, false]);
  });

  test("the player for benchmarks goes on to the next level", () => {
    const pc = boot(program);
    playCrossClear(pc, 100);
    expect(figure(pc, "level")).toBe(2);
  });

  test("a lower level is no record", () => {
    const pc = win(start(`${CLASSIC}{Down}{Enter}`, withFile("7")));
    expect([shows(pc, "Next level", DIALOG), new TextDecoder().decode(pc.files.get("CROSS.SCO"))]).toEqual([
      true,
      "7",
    ]);
  });

  test("the boot date decides the board, however long the title shows", () => {
    const dealAfter = (ms, options = {}) =>
      readBoard(press(press(boot(program, options), "", ms), "\r")).tiles;
    expect(dealAfter(5000)).toEqual(dealAfter(10));
    expect(dealAfter(10, { date: "1994-01-01T09:30:07" })).not.toEqual(dealAfter(10));
  });
});

describe("the journey", () => {
  const withProgress = (text) => ({ files: { "CROSS2.SCO": new TextEncoder().encode(text) } });
  const points = (pc) => readNumber(pc, box(FIGURES.score, 439, 56, 16));

  test.each([
    [2, 20, 0],
    [3, 60, 3],
    [4, 120, 6],
  ])("%i at once score %i and win %i seconds", (count, worth, seconds) => {
    const pc = start("{Enter}");
    pc.runMs(20_000);
    const { tiles } = readBoard(pc);
    clickOn(
      pc,
      tiles.findIndex((_, cell) => wouldRemove(tiles, cell).length === count),
    );
    expect([points(pc), figure(pc, "time")]).toEqual([worth, 270 + seconds]);
  });

  test("a level with walls is won, its points go on, leaving asks first, and both records are kept", () => {
    const pc = start("{Enter}{Enter}", withProgress("5 100"));
    const walls = () => readBoard(pc).tiles.flatMap((tile, cell) => (tile === WALL ? cell : []));
    const fifth = walls();
    const won = points(win(pc));
    expect(shows(pc, "A new best score!", DIALOG)).toBe(true);
    expect(new TextDecoder().decode(pc.files.get("CROSS2.SCO"))).toBe(`6\r\n${won}\r\n`);
    expect(shows(press(pc, "{Esc}"), "End this game?")).toBe(true);
    expect([figure(press(pc, "{Enter}{Enter}"), "level"), points(pc)]).toEqual([6, won]);
    expect([fifth.length, walls().length]).toEqual([24, 40]);
    expect(pc.files.has("CROSS.SCO")).toBe(false);
  });
});

describe("on the board", () => {
  test("the cell is dark grey and the tiles have a black frame, for 300 ms", () => {
    const pc = start();
    const { tiles } = readBoard(pc);
    const cell = firstMove(tiles);
    const gone = wouldRemove(tiles, cell);
    clickOn(pc, cell, 0);
    runUntil(pc, () => readBoard(pc).grey.length > 0);
    const shownAt = pc.ticks;
    expect(readBoard(pc)).toMatchObject({ tiles, grey: [cell], framed: gone });
    runUntil(pc, () => readBoard(pc).grey.length === 0);
    expect(Math.abs((pc.ticks - shownAt) / TICKS_PER_SECOND - 0.3)).toBeLessThan(0.02);
    expect(readBoard(pc).tiles).toEqual(tiles.map((tile, at) => (gone.includes(at) ? 0 : tile)));
    expect(figure(pc, "score")).toBe(gone.length);
  });

  test("a miss costs 10 seconds; a tile, the right button and what is round the board cost nothing", () => {
    const pc = press(start(), "", 500);
    const { tiles } = readBoard(pc);
    const miss = cornerOf(firstMiss(tiles));
    clickOn(pc, tiles.findIndex(Boolean), 20);
    pc.mouse.click(miss.x, miss.y, "right");
    for (const y of [10, 26, 417, 435]) pc.mouse.click(300, y);
    for (const x of [3, 634, 639]) pc.mouse.click(x, 200);
    pc.runMs(200);
    expect([figure(pc, "time"), readBoard(pc).tiles]).toEqual([290, tiles]);
    clickOn(pc, firstMiss(tiles));
    expect([figure(pc, "time"), shows(pc, "No pair: -10 seconds", NEWS)]).toEqual([279, true]);
  });

  test.each([150, 900])("a second click after %i ms costs nothing", (ms) => {
    const pc = start();
    const { tiles } = readBoard(pc);
    const cell = firstMove(tiles);
    for (const wait of [ms, 50]) clickOn(pc, cell, wait);
    expect([figure(pc, "time"), figure(pc, "score")]).toEqual([290, wouldRemove(tiles, cell).length]);
  });

  test.each([
    [150, 0],
    [600, 10],
  ])("a miss on the next cell, %i ms after a tap, costs %i seconds", (ms, cost) => {
    const pc = press(start(), "", 1000);
    const { tiles } = readBoard(pc);
    const cell = tiles.findIndex((_, at) => {
      const gone = wouldRemove(tiles, at);
      const after = tiles.map((tile, other) => (gone.includes(other) ? 0 : tile));
      return gone.length > 0 && at % 21 < 20 && !after[at + 1] && !wouldRemove(after, at + 1).length;
    });
    clickOn(pc, cell, ms);
    clickOn(pc, cell + 1, 50);
    expect([figure(pc, "time"), figure(pc, "score")]).toEqual([289 - cost, wouldRemove(tiles, cell).length]);
  });

  test("a second tap that strays from a menu onto the board costs nothing", () => {
    const pc = press(start(), "", 1000);
    const miss = firstMiss(readBoard(pc).tiles);
    clickOn(clickText(press(pc, "{Esc}", 100), "Resume", DIALOG), miss, 100);
    expect(figure(pc, "time")).toBe(289);
  });

  test("the buttons take taps up to the time bar, but not in revision 1", () => {
    const opens = (pc, y) => {
      pc.mouse.click(639, y);
      return shows(press(pc, "", 100), "Resume", DIALOG);
    };
    const old = press(boot(program.atRevision(1)), "{Enter}");
    expect([opens(start(), 435), opens(start(), 436), opens(old, 436)]).toEqual([false, true, false]);
  });

  test("level 30 has 30 seconds, which three misses use up", () => {
    const pc = start(`${CLASSIC}{Enter}`, withFile("30"));
    expect(figure(pc, "time")).toBe(30);
    const { tiles } = readBoard(pc);
    const misses = [...tiles.keys()].filter((cell) => !tiles[cell] && !wouldRemove(tiles, cell).length);
    for (const miss of misses.slice(0, 3)) clickOn(press(pc, "", 500), miss);
    runToMenu(pc);
    expect(shows(press(pc, `{Esc}${CLASSIC}`), "Go on at level 30", DIALOG)).toBe(true);
  });

  test("the lines of sight have the colours of the tiles they meet, and go with the pointer", () => {
    const pc = start();
    const { tiles } = readBoard(pc);
    const cell = tiles.findIndex(
      (tile, at) =>
        !tile && at % 21 > 0 && at % 21 < 20 && [-21, 1, 21, -1].every((step) => tiles[at + step]),
    );
    const { x, y } = cornerOf(cell);
    const arms = () =>
      [
        [14, 2],
        [26, 14],
        [14, 26],
        [2, 14],
      ].map(([dx, dy]) => pixel(pc, x + dx, y + dy));
    pc.mouse.moveTo(x + 20, y + 20);
    pc.runFrames(1);
    expect(arms()).toEqual([-21, 1, 21, -1].map((step) => tiles[cell + step]));
    pc.mouse.moveTo(0, 470);
    pc.runFrames(1);
    expect(arms()).toEqual([GROUND, GROUND, GROUND, GROUND]);
  });

  test("lines, frames and the cursor leave no trace", () => {
    const pc = start();
    for (let turn = 0; turn < 40; turn++) takeTurn(pc, keysTo, 100);
    press(pc, "{Down}{Left}{Left}h{Down}{Down}{Right}{Enter}{Up}{Up}{Up}{Up}{Left}");
    pc.mouse.moveTo(0, 470);
    const { indices, width } = press(pc, "", 400).screen();
    const { tiles, hint } = readBoard(pc);
    const pictures = new Map();
    for (const [cell, tile] of tiles.entries()) {
      if (cell === hint) continue;
      const { x, y } = cornerOf(cell);
      const rows = Array.from({ length: 30 }, (_, row) => (y - 1 + row) * width + x - 1);
      const picture = rows.map((at) => indices.subarray(at, at + 30)).join();
      expect(picture, `cell ${cell}`).toBe(pictures.get(tile) ?? picture);
      pictures.set(tile, picture);
    }
  });

  test("the cursor comes round at the edges", () => {
    const pc = start(`${CLASSIC}${"{Up}".repeat(7)}${"{Right}".repeat(11)}`);
    expect(readBoard(pc).cursor).toBe(12 * 21);
  });

  test("a hint costs 5 seconds once, marks a move, and is refused at the very end", () => {
    const pc = start(`${CLASSIC}{Enter}`, withFile("27"));
    const { tiles, hint, cursor } = readBoard(press(pc, "hH"));
    expect([cursor, figure(pc, "time")]).toEqual([hint, 25]);
    expect(readBoard(press(pc, " ", 350)).hint).toBe(-1);
    expect(figure(pc, "score")).toBe(wouldRemove(tiles, hint).length);
    expect(figure(pc, "score")).toBeGreaterThan(1);
    clickText(press(pc, "", 20_000), "Hint", FOOT);
    expect([figure(pc, "time"), shows(pc, "Too little time", NEWS)]).toEqual([5, true]);
  });

  test.each(["Pause", "Menu"])("the %s button hides the colours and stops the clock", (button) => {
    const pc = start();
    const { tiles } = readBoard(pc);
    press(clickText(pc, button, FOOT), "", 300_000);
    const besideTheBox = readBoard(pc).tiles.filter((_, cell) => Math.abs((cell % 21) - 10) > 5);
    // The navy in the back of a tile reads as a wall.
    expect(new Set(besideTheBox)).toEqual(new Set([0, WALL]));
    expect([readBoard(press(pc, "P")).tiles, figure(pc, "time")]).toEqual([tiles, 290]);
  });
});

describe("the hardware", () => {
  test.each(Object.keys(VISIONS))("the tiles' colours and the ground are far apart (%s)", (vision) => {
    const { indices, rgba } = start().screen();
    const colours = [1, 2, 3, 4, 5, 6, 7, 8, 9, GROUND].map((colour) => {
      const at = 4 * indices.indexOf(colour);
      return [...rgba.subarray(at, at + 3)];
    });
    expect(leastDifference(VISIONS[vision], colours)).toBeGreaterThan(25);
    // Nine hues at one saturation and value, as the tutorial has them, fail for all but full colour vision.
    const [high, middle, low] = [204, 163, 82];
    const hues = [
      [high, middle, low],
      [middle, high, low],
      [low, high, low],
      [low, high, middle],
    ];
    expect(leastDifference(VISIONS[vision], hues) < 10).toBe(vision !== "normal");
  });

  test("each colour has a shape of its own, and the ground is RGB(220, 220, 220) in a white grid", () => {
    const pc = start();
    const { indices, rgba } = pc.screen();
    const { tiles } = readBoard(pc);
    const shapes = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((colour) => {
      const { x, y } = cornerOf(tiles.indexOf(colour));
      return Array.from(
        { length: 400 },
        (_, at) => indices[(y + 4 + Math.floor(at / 20)) * 640 + x + 4 + (at % 20)] === colour,
      );
    });
    for (const [at, shape] of shapes.entries())
      for (const other of shapes.slice(0, at))
        expect(shape.filter((bare, n) => bare !== other[n]).length).toBeGreaterThan(20);
    expect(Math.abs(rgba[4 * indices.indexOf(GROUND)] - 220)).toBeLessThan(4);
    const grid = 4 * (640 * 57 + 34);
    expect([...rgba.subarray(grid, grid + 3)]).toEqual([255, 255, 255]);
  });

  test("a step of the cursor from tile to tile writes to those two cells only", () => {
    const pc = start();
    const { tiles } = readBoard(pc);
    const cell = tiles.findIndex((tile, at) => tile && tiles[at + 1]);
    keysTo(pc, cell, 30);
    const { x, y } = cornerOf(cell);
    const writes = busEvents(pc, () => press(pc, "{Right}"))
      .filter(([kind, address]) => [BusEvent.POKE, BusEvent.FILL].includes(kind) && address >= 0xa0000)
      .map(([, address]) => ({ x: ((address - 0xa0000) % 80) * 8, y: Math.floor((address - 0xa0000) / 80) }));
    expect(writes.length).toBeGreaterThan(0);
    expect(writes.filter((point) => !contains(box(x - 8, y - 1, 68, 30), point))).toEqual([]);
  });

  test("a move sounds the speaker, which then falls silent", () => {
    const pc = press(start(), "", 1000);
    const speaker = () => pc.io.inb(0x61) & 2;
    clickOn(pc, firstMove(readBoard(pc).tiles), 40);
    expect(speaker()).toBe(2);
    pc.runMs(300);
    expect(speaker()).toBe(0);
  });
});

test.each(["en", "zh"])("the screens look as they did (%s)", (language) => {
  const pc = start("", { language });
  expect(pc).toMatchScreen(`title-${language}`);
  expect(press(pc, "{Up}{Up}{Enter}")).toMatchScreen(`rules-${language}`);
  expect(press(pc, "x{Home}{Enter}h")).toMatchScreen(`board-${language}`);
  expect(press(pc, "{Esc}")).toMatchScreen(`pause-${language}`);
  expect(win(press(pc, "{Esc}"))).toMatchScreen(`won-${language}`);
  expect(press(pc, "{Enter}", 282_000)).toMatchScreen(`lost-${language}`);
});
