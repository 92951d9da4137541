import { expect, test } from "vitest";
import { box } from "../../../games/kit/index.ts";
import { newStage, quickBonus, STAGES } from "../../../games/link-up/journey.ts";
import { program } from "../../../games/link-up/main.ts";
import { findMove, findPath, shuffle, slideOnce } from "../../../games/link-up/rules.ts";
import { boot } from "../../../index.ts";
import "../../../tools/testing/index.ts";
import { stdlib } from "../../../turboc/index.ts";
import { clickOn, keysTo, moves, NO_TILE, readBoard, takePair } from "../support/link-up.ts";
import { findText, press, readNumber, shows } from "../support/screen.ts";

const { srand, random } = stdlib(boot().io);
const TOP = box(0, 0, 640, 26);
const RESULT = box(368, 192, 248, 254);

/** The cells that share a slide, from where the tiles gather. */
const run = (first, step, length) => Array.from({ length }, (_, at) => first + at * step);
const RUNS = {
  down: run(73, 1, 10).map((foot) => run(foot, -12, 6)),
  left: run(13, 12, 6).map((end) => run(end, 1, 10)),
  right: run(22, 12, 6).map((end) => run(end, -1, 10)),
  inwards: run(17, 12, 6).flatMap((middle) => [run(middle, -1, 5), run(middle + 1, 1, 5)]),
};

/** Packs each run at once, where the game moves tiles a cell at a time. */
function pack(tiles, slide) {
  for (const cells of RUNS[slide] ?? []) {
    let filled = 0;
    for (const cell of cells) {
      const tile = tiles[cell];
      tiles[cell] = NO_TILE;
      if (tile !== NO_TILE) tiles[cells[filled++]] = tile;
    }
  }
  return tiles;
}

/** Whether a path has at most three straight legs, and meets no tile between its ends. */
function isOpen(tiles, path) {
  return (
    path.length <= 4 &&
    path.slice(1).every((to, leg) => {
      const step = Math.sign(to - path[leg]) * (Math.floor(to / 12) === Math.floor(path[leg] / 12) ? 1 : 12);
      let cell = path[leg] + step;
      while (cell !== to && tiles[cell] === NO_TILE) cell += step;
      return cell === to && (to === path.at(-1) || tiles[to] === NO_TILE);
    })
  );
}

/** The game proposes each pair and its path. The test walks the path, and slides the tiles in its own way. */
function clears(board, slide) {
  const tiles = [...board];
  for (let pair = findMove(tiles); pair; pair = findMove(pack(tiles, slide))) {
    const path = findPath(tiles, pair[0], pair[1]);
    const [a, b] = [path[0], path.at(-1)];
    if (a === b || tiles[a] === NO_TILE || tiles[a] !== tiles[b] || !isOpen(tiles, path)) return false;
    tiles[a] = tiles[b] = NO_TILE;
  }
  return tiles.every((tile) => tile === NO_TILE);
}

const startAt = (stage, keys = "{Enter}", options = {}) => {
  const scores = STAGES.map((_, at) => (at < stage - 1 ? 100 : 0)).join("\r\n");
  return press(
    boot(program, { files: { "JOURNEY.SCO": new TextEncoder().encode(scores) }, ...options }),
    keys,
  );
};
const savedScores = (pc) =>
  new TextDecoder().decode(pc.files.get("JOURNEY.SCO")).trim().split(/\s+/).map(Number);
const inPlay = (pc) => !shows(pc, "Title screen", RESULT);

function finish(pc, pickTile = clickOn) {
  for (let turn = 0; turn < 40 && inPlay(pc); turn++) if (!takePair(pc, pickTile, 600)) pc.runMs(500);
  return pc;
}

test.each(run(1, 1, 12))("1,000 seeded deals of stage %i can be cleared", (stage) => {
  const stuck = run(1, 1, 1000).filter((seed) => {
    srand(seed);
    return !clears(newStage(stage - 1, random).board, STAGES[stage - 1].slide);
  });
  expect(stuck).toEqual([]);
});

test("there are twelve stages, no two alike, and each is dealt at rest", () => {
  expect(new Set(STAGES.map(({ cells }) => cells.join())).size).toBe(12);
  for (const [stage, { slide }] of STAGES.entries())
    expect(slideOnce(newStage(stage, random).board, slide)).toEqual([]);
});

test.each(Object.keys(RUNS))("a shuffle rescues a stuck board whose tiles slide %s", (slide) => {
  const board = new Array(96).fill(NO_TILE);
  const corner = { down: 61, left: 13, right: 21, inwards: 17 }[slide];
  for (const [at, step] of [0, 1, 13, 12].entries()) board[corner + step] = at % 2;
  expect([...moves(board)]).toEqual([]);
  expect(clears(shuffle(board, random, slide), slide)).toBe(true);
});

test("quick pairs add 10 more each, up to 50, and a slow one adds nothing", () => {
  expect([quickBonus(0, 300), quickBonus(10, 1), quickBonus(50, 1), quickBonus(50, 301)]).toEqual([
    10, 20, 50, 0,
  ]);
});

test("a player who sees only the screen finishes three stages, and goes on after a reboot", () => {
  const pc = press(boot(program), "{Enter}");
  for (const [stage, pickTile] of [clickOn, keysTo, clickOn].entries()) {
    expect(shows(pc, `Stage ${stage + 1}`, TOP)).toBe(true);
    expect(shows(finish(pc, pickTile), "A new best score!", RESULT)).toBe(true);
    press(pc, "{Enter}");
  }
  const scores = savedScores(pc);
  // Twelve pairs, each after the first quick. The last is picked 13.8 seconds into the 120.
  expect(scores[0]).toBe(12 * 20 + (10 + 20 + 30 + 40 + 7 * 50) + 107 * 10);
  expect(scores.map((score) => score > 0).join()).toBe(STAGES.map((_, stage) => stage < 3).join());
  expect(
    shows(press(boot(program, { files: Object.fromEntries(pc.files) }), "{Enter}"), "Stage 4", TOP),
  ).toBe(true);
});

test.each([4, 6, 7, 8])("on stage %i the screen shows the tiles slid, and slow pairs score 20", (stage) => {
  const pc = startAt(stage);
  const named = (tiles) => tiles.map((tile) => (tile === NO_TILE ? tile : tiles.indexOf(tile)));
  for (let pair = 0; pair < 4; pair++) {
    const { tiles } = readBoard(pc);
    for (const cell of [...moves(tiles)][0]) {
      keysTo(pc, cell, 1700);
      tiles[cell] = NO_TILE;
    }
    expect(named(readBoard(pc).tiles)).toEqual(named(pack(tiles, STAGES[stage - 1].slide)));
  }
  expect(readNumber(pc, box(56, 5, 32, 16))).toBe(80);
});

test("the map opens cleared stages and the next, by keys or by a click, and a lost stage keeps nothing", () => {
  const pc = startAt(3, "{Down}{Enter}{Right}{Enter}");
  expect(shows(pc, "Locked")).toBe(true);
  const { x, y } = findText(pc, "Stage 2");
  pc.mouse.click(x + 60, y + 50);
  expect(shows(press(pc, "", 100), "Stage 2", TOP)).toBe(true);
  takePair(pc);
  expect(shows(press(pc, "", 141_000), "Try again", RESULT)).toBe(true);
  expect(savedScores(pc).slice(0, 3)).toEqual([100, 100, 0]);
});

test("the last stage ends the journey, and leads to the map", () => {
  const pc = finish(startAt(12));
  expect(shows(pc, "The journey is complete!", RESULT)).toBe(true);
  expect(shows(press(pc, "{Enter}"), "Stage 11")).toBe(true);
});

test.each(["en", "zh"])("the map looks as it did (%s)", (language) => {
  expect(startAt(7, "{Down}{Enter}", { language })).toMatchScreen(`map-${language}`);
});
