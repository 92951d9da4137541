import { describe, expect, test } from "vitest";
import { box } from "../../../games/kit/index.ts";
import { program } from "../../../games/link-up/main.ts";
import { boot } from "../../../index.ts";
import { BusEvent, TICKS_PER_SECOND } from "../../../machine/index.ts";
import { runUntil } from "../../../tools/testing/index.ts";
import {
  bruteForce,
  cellBox,
  clickOn,
  keysTo,
  moves,
  NO_TILE,
  playLinkUp,
  readBoard,
  takePair,
} from "../support/link-up.ts";
import { busEvents, findText, press, readNumber, shows } from "../support/screen.ts";

const YELLOW = 14;
const TOP = box(0, 0, 640, 26);
const FOOT = box(0, 458, 640, 22);
const RESULT = box(368, 192, 248, 254);
const OFF_SCREEN = 0xa0000 + 80 * 480;

const CLASSIC = "{Down}{Down}{Enter}";
const start = (keys = `${CLASSIC}{Enter}`, options = {}) => press(boot(program, options), keys);
const score = (pc) => readNumber(pc, box(56, 5, 32, 16));
const tilesLeft = (pc) => readBoard(pc).tiles.filter((tile) => tile !== NO_TILE).length;
const bestTimes = (pc) =>
  new TextDecoder().decode(pc.files.get("LINKUP.SCO")).trim().split(/\s+/).map(Number);
const withFile = (text) => ({ files: { "LINKUP.SCO": new TextEncoder().encode(text) } });
const runToMenu = (pc, maxMs = 2000) => runUntil(pc, () => pc.status === "waiting", { maxMs });

function clearBoard(pc, pickTile = clickOn, ms = 500) {
  for (let pair = 0; pair < 30; pair++) expect(takePair(pc, pickTile, ms)).toBe(true);
  runToMenu(pc);
  return pc;
}

function clickText(pc, words, area?) {
  const { x, y } = findText(pc, words, area);
  pc.mouse.click(x + 4, y + 8);
  pc.runMs(30);
}

describe("whole games", () => {
  test("the mouse alone clears a board, and the time is there after a reboot", () => {
    const pc = start("");
    clickText(pc, "Classic game");
    clickText(press(pc, "", 500), "Normal");
    clickOn(pc, 0, 20);
    expect(new Set(readBoard(pc).tiles).size).toBe(16);
    clearBoard(pc);
    expect(shows(pc, "A new best time!", RESULT) && shows(pc, "600", RESULT)).toBe(true);
    // 59 clicks, half a second apart, come before the last.
    const [easy, normal, hard] = bestTimes(pc);
    expect([easy, hard]).toEqual([0, 0]);
    expect(Math.abs(normal - 2950)).toBeLessThan(20);
    const time = `0:${(normal / 100).toFixed(2)}`;
    expect(shows(start(CLASSIC, { files: Object.fromEntries(pc.files) }), `Best ${time}`)).toBe(true);
    clickText(pc, "Exit", RESULT);
    expect(pc.exit).toEqual({ code: 0 });
  });

  test("keys alone clear a board, and a slower time is no record", () => {
    const pc = clearBoard(start(`${CLASSIC}{Down}{Enter}`, withFile("1 2 1500")), keysTo);
    expect(shows(pc, "Board cleared", RESULT) && shows(pc, "0:15.00", RESULT)).toBe(true);
    expect(bestTimes(pc)).toEqual([1, 2, 1500]);
    expect(tilesLeft(press(pc, "{Enter}"))).toBe(60);
  });

  test.each([
    ["{Up}", 300, 5],
    ["", 180, 3],
    ["{Down}", 90, 1],
  ])("level %j is lost after %i seconds, and has %i hints", (keys, seconds, hints) => {
    const pc = start(`${CLASSIC}${keys}{Enter}`);
    expect(shows(pc, `Hint (${hints})`, FOOT)).toBe(true);
    takePair(pc);
    pc.runMs(seconds * 1000 - 1500);
    expect(shows(pc, "0:01", TOP)).toBe(true);
    pc.runMs(500);
    expect(shows(pc, "Pairs left", RESULT) && shows(pc, "29", RESULT)).toBe(true);
    // A late Enter, meant for a tile, does not answer the menu.
    runToMenu(press(pc, "{Enter}"));
    expect(pc.files.size).toBe(0);
    expect(shows(press(pc, "{Esc}"), "How to play")).toBe(true);
  });

  test.each(["", "fast", "1 2", "0 999999999 0"])("the file %j counts as no record", (text) => {
    expect(shows(start(CLASSIC, withFile(text)), "Normal  3:00   Best -:--.--")).toBe(true);
  });

  test.each([
    ["en", "No moves left"],
    ["zh", "无牌可连"],
  ])(
    "a dead end brings a message, and a shuffle that costs no time, and Esc in it opens the menu (%s)",
    (language, message) => {
      const pc = start(undefined, { language });
      let chance = 1;
      let taken = [];
      let tiles = [];
      const dealt = readBoard(pc).tiles;
      while (!tiles.some((tile) => tile !== NO_TILE)) {
        [tiles, taken] = [[...dealt], []];
        for (let open = [...moves(tiles)]; open.length > 0; open = [...moves(tiles)]) {
          chance = (chance * 75) % 65537;
          const pair = open[chance % open.length];
          for (const cell of pair) tiles[cell] = NO_TILE;
          taken.push(...pair);
        }
      }
      const impatient = start();
      for (const cell of taken) for (const machine of [pc, impatient]) clickOn(machine, cell);
      expect(shows(press(press(impatient, "", 600), "{Esc}", 100), "Resume")).toBe(true);
      expect([...moves(readBoard(press(impatient, "{Esc}", 100)).tiles)]).not.toEqual([]);
      pc.runMs(600);
      expect(shows(pc, message)).toBe(true);
      expect(pc).toMatchScreen(`shuffle-${language}`);
      const clock = readNumber(pc, box(464, 5, 40, 16));
      expect(clock).toBeGreaterThan(250);
      pc.runMs(1400);
      expect(readNumber(pc, box(464, 5, 40, 16))).toBe(clock);
      expect(readBoard(pc).tiles.map((tile) => tile === NO_TILE)).toEqual(
        tiles.map((tile) => tile === NO_TILE),
      );
      for (let left = 60 - taken.length; left > 0; left -= 2) expect(takePair(pc)).toBe(true);
      expect(shows(pc, "600", RESULT)).toBe(true);
    },
  );

  test("the player for benchmarks goes on from board to board", () => {
    const pc = boot(program);
    playLinkUp(pc, 40);
    expect(shows(pc, "Stage 2", TOP)).toBe(true);
    expect(score(pc)).toBeGreaterThan(0);
  });
});

describe("on the board", () => {
  test("a path is a yellow line, 3 pixels wide, for 300 ms, and leaves no trace", () => {
    const pc = start();
    const { tiles } = readBoard(pc);
    const [a, b] =
      [...moves(tiles)].find((pair) => pair[1] < 24 && bruteForce(tiles, ...pair).turns === 2) ?? [];
    const ringRow = () => pc.screen().indices.slice(640 * 26, 640 * 80);
    const before = ringRow();
    keysTo(pc, a);
    keysTo(pc, b, 0);
    runUntil(pc, () => ringRow().includes(YELLOW));
    const shownAt = pc.ticks;
    const column = cellBox(a + 1).x;
    expect(ringRow().filter((colour, at) => at % 640 === column && colour === YELLOW)).toHaveLength(3);
    runUntil(pc, () => !ringRow().includes(YELLOW));
    expect(Math.abs((pc.ticks - shownAt) / TICKS_PER_SECOND - 0.3)).toBeLessThan(0.02);
    expect(Buffer.compare(ringRow(), before)).toBe(0);
    expect([tilesLeft(pc), score(pc)]).toEqual([58, 20]);
  });

  test("the chosen tile has a frame, which the ring, the margin and the right button leave alone", () => {
    const pc = start();
    for (const cell of [13, 13, 0, 12]) clickOn(pc, cell);
    pc.mouse.click(5, 200);
    pc.mouse.click(300, 200, "right");
    pc.runMs(50);
    expect(readBoard(pc).chosen).toEqual([13]);
  });

  test("a second pick unchooses a tile, but a double click is one pick", () => {
    const pc = start();
    const afterClicks = (...waits) => {
      for (const ms of waits) clickOn(pc, 13, ms);
      return readBoard(pc).chosen;
    };
    expect([afterClicks(150, 600), afterClicks(600), afterClicks(600), afterClicks(150, 600)]).toEqual([
      [13],
      [],
      [13],
      [],
    ]);
    expect([readBoard(press(pc, " ")).chosen, readBoard(press(pc, " ")).chosen]).toEqual([[13], []]);
  });

  test.each(["New game", "Title screen", "Exit"])("%s asks first, even if it is double-clicked", (row) => {
    const pc = start();
    const { tiles } = readBoard(pc);
    const { x, y } = findText(press(pc, "{Esc}"), row);
    for (const ms of [150, 150]) {
      pc.mouse.click(x, y);
      pc.runMs(ms);
    }
    expect(shows(pc, "End this game?")).toBe(true);
    expect(readBoard(press(pc, "{Enter}")).tiles).toEqual(tiles);
  });

  test("the buttons take taps in the ring below the tiles, but not in revision 1", () => {
    const opens = (pc, y) => {
      pc.mouse.click(560, y);
      return shows(press(pc, "", 100), "Resume");
    };
    const old = press(boot(program.atRevision(1)), "{Enter}");
    expect([opens(start(), 415), opens(start(), 416), opens(old, 416)]).toEqual([false, true, false]);
  });

  test("the title's hints go while the difficulty is chosen", () => {
    const pc = start("");
    const hinted = (keys) => shows(press(pc, keys, 200), "to Exit", FOOT);
    expect(["", CLASSIC, "{Esc}"].map(hinted)).toEqual([true, false, true]);
  });

  test("the cursor comes round at the edges, and Space picks too", () => {
    const pc = start();
    expect(readBoard(press(pc, "{Left}{Up} "))).toMatchObject({ cursor: 82, chosen: [82] });
    expect(readBoard(press(pc, "{Right}{Down}")).cursor).toBe(13);
  });

  test("each hint marks a pair that can go, until none is left", () => {
    const pc = start();
    for (const left of [2, 1, 0]) {
      const { hinted } = readBoard(press(pc, left === 1 ? "H" : "h", 60));
      expect(shows(pc, `Hint (${left})`, FOOT)).toBe(true);
      for (const cell of hinted) keysTo(pc, cell, 500);
    }
    expect([score(pc), readBoard(press(pc, "h")).hinted]).toEqual([60, []]);
  });

  test.each(["Pause", "Menu"])("the %s button hides the pictures and stops the clock", (button) => {
    const pc = start();
    const { tiles } = readBoard(pc);
    clickText(pc, button, FOOT);
    pc.runMs(200_000);
    const { tiles: covered } = readBoard(pc);
    expect(new Set([13, 25, 37, 49, 61, 73, 22, 34, 46, 58, 70, 82].map((cell) => covered[cell])).size).toBe(
      1,
    );
    expect(readBoard(press(pc, "{Esc}")).tiles).toEqual(tiles);
    expect(shows(pc, "3:00", TOP)).toBe(true);
  });
});

describe("the hardware", () => {
  test("a move of the cursor latch-copies two tiles from past the screen, and touches no other cell", () => {
    const pc = start();
    const events = busEvents(pc, () => press(pc, "{Right}"));
    let [index, writeMode] = [0, 0];
    const copies = [];
    for (const [kind, a, b, count] of events) {
      if (kind === BusEvent.OUT && a === 0x3ce) index = b;
      if (kind === BusEvent.OUT && a === 0x3cf && index === 5) writeMode = b & 3;
      if (kind === BusEvent.MOVE) copies.push([writeMode, b >= OFF_SCREEN && b + count <= 0xaffff, count]);
      if (![BusEvent.POKE, BusEvent.FILL, BusEvent.MOVE].includes(kind) || a < 0xa0000) continue;
      const [x, y] = [((a - 0xa0000) % 80) * 8, Math.floor((a - 0xa0000) / 80)];
      expect(x >= 80 && x < 176 && y >= 80 && y < 134, `a write at ${x}, ${y}`).toBe(true);
    }
    expect(copies).toEqual(new Array(2 * 54).fill([1, true, 6]));
  });

  test("the timer plays the tune with no input; M and a pause silence it", () => {
    const pc = start();
    const notes = () =>
      busEvents(pc, () => pc.runMs(4000)).filter(([kind, port]) => kind === BusEvent.OUT && port === 0x42)
        .length / 2;
    expect(notes()).toBeGreaterThan(8);
    press(pc, "m", 100);
    expect([notes(), pc.io.inb(0x61) & 2]).toEqual([0, 0]);
    press(pc, "p m", 100);
    expect(notes()).toBeGreaterThan(8);
    press(pc, "p", 100);
    expect([notes(), pc.io.inb(0x61) & 2]).toEqual([0, 0]);
  });
});

test.each(["en", "zh"])("the screens look as they did (%s)", (language) => {
  const pc = start("", { language });
  expect(pc).toMatchScreen(`title-${language}`);
  expect(press(pc, "{Up}{Up}{Enter}")).toMatchScreen(`help-${language}`);
  expect(press(pc, `x{Home}${CLASSIC}{Enter}h{Down}{Enter}{Down}`)).toMatchScreen(`board-${language}`);
  expect(press(pc, "{Esc}")).toMatchScreen(`menu-${language}`);
  expect(clearBoard(press(pc, "{Down}{Enter}y"), keysTo)).toMatchScreen(`won-${language}`);
  press(pc, "{Enter}", 181_000);
  expect(pc).toMatchScreen(`lost-${language}`);
});
