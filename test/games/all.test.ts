/** What must hold for every program in `games`. */
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { games } from "../../games/all.ts";
import { catalogue, findEntry, menuEntry } from "../../games/index.ts";
import { cellsWide, wrap } from "../../games/kit/index.ts";
import { boot } from "../../index.ts";
import { keyNamed, machineOf } from "../../machine/index.ts";
import { press } from "./support/screen.ts";

const TEN_MINUTES = 600_000;
const KEYS = [
  ..."{Left} {Right} {Up} {Down} {Enter} {Space} ".repeat(4).trim().split(" "),
  ..."{Esc} {Tab} {Home} {End} {Backspace} {F1} {F11} {Delete}".split(" "),
  ..."wasdWASDpPhmnbuyr01234",
];

const anyInput = fc.record({
  kind: fc.constantFrom("key", "key", "key", "key", "click", "click", "right click", "move"),
  key: fc.constantFrom(...KEYS),
  x: fc.nat(639),
  y: fc.nat(479),
  ms: fc.nat(600),
});

function randomInputs(seed, numRuns) {
  return fc.sample(anyInput, { seed, numRuns, unbiased: true });
}

const SESSIONS = { en: randomInputs(1993, 2200), zh: randomInputs(2007, 2200) };

function send(pc, { kind, key, x, y }) {
  if (kind === "key") pc.keyboard.type(key);
  else if (kind === "move") pc.mouse.moveTo(x, y);
  else pc.mouse.click(x, y, kind === "click" ? "left" : "right");
}

test("the catalogue and `games` list the same programs", () => {
  expect([...catalogue, menuEntry].map(({ id }) => id).sort()).toEqual(Object.keys(games).sort());
  expect(findEntry("constructor")).toBeUndefined();
});

test.each(catalogue.filter(({ kind }) => kind === "game"))(
  "in $id, a command's key does no more held than tapped",
  ({ id }) => {
    const [tapped, held] = [boot(games[id]), boot(games[id])];
    for (const key of ["N", "N", "Enter", "P", "P", "H", "M", "Space", "Esc", "B", "0"]) {
      for (const pc of [tapped, held]) pc.keyboard.down(key);
      tapped.keyboard.up(key);
      for (const pc of [tapped, held]) pc.runMs(400);
      held.keyboard.up(key);
    }
    expect(machineOf(held).keysTaken).toBe(machineOf(tapped).keysTaken);
  },
);

test.each([
  ["cross-clear", "{Enter}"],
  ["link-up", "{Enter}"],
  ["checkers", "nn4{Tab} {Tab} "],
  ["menu", "x"],
])("in %s the pointer leaves no mark: the screen is that of a twin that never shows it", (id, keys) => {
  const hidesOrShows = (vector, regs) => vector === 0x33 && (regs.ax === 1 || regs.ax === 2);
  const twin = (io) =>
    games[id]({ ...io, int: (vector, regs) => (hidesOrShows(vector, regs) ? regs : io.int(vector, regs)) });
  const machines = [games[id], twin].map((program) => press(boot(program), keys, 300));
  const screens = () => machines.map((pc) => pc.screen().indices);
  for (const [index, { x, y, ms }] of randomInputs(33, 40).entries()) {
    // Clicks keep to a strip in which there is no button and no menu.
    const input =
      index % 3 === 0 ? { kind: "click", x: 260 + (x % 200), y: y % 400 } : { kind: "move", x, y };
    for (const pc of machines) {
      send(pc, input);
      pc.runMs(20 + (ms >> 2));
    }
  }
  expect(Buffer.compare(...screens())).not.toBe(0);
  // A key puts the pointer away.
  for (const pc of machines) press(pc, "x", 1500);
  expect(Buffer.compare(...screens())).toBe(0);
});

describe.each(Object.keys(games))("%s", (id) => {
  const entry = findEntry(id);

  test("its entry loads it", async () => {
    expect(await entry.load()).toBe(games[id]);
    expect({ ...games[id] }).toEqual({ id, revision: id.startsWith("lesson") ? 1 : 2 });
  });

  test("its entry names real keys, and fits the menu in both languages", () => {
    for (const key of entry.touchKeys) expect(keyNamed(key)).toBeDefined();
    for (const language of ["en", "zh"]) {
      expect(cellsWide(entry.title[language])).toBeLessThanOrEqual(16);
      expect(wrap(entry.summary[language], 41).length + entry.keys.length).toBeLessThanOrEqual(11);
      for (const { keys, does } of entry.keys) {
        expect(cellsWide(keys)).toBeLessThanOrEqual(11);
        expect(cellsWide(does[language])).toBeLessThanOrEqual(27);
      }
    }
  });

  test("the same inputs give the same frames, however the run is sliced", () => {
    const [whole, sliced] = [boot(games[id]), boot(games[id])];
    for (const input of [{ kind: "key", key: "{Enter}", ms: 100 }, ...randomInputs(12, 8)]) {
      for (const pc of [whole, sliced]) send(pc, input);
      whole.runMs(input.ms);
      for (let left = input.ms; left > 0; left -= 7) sliced.runMs(Math.min(left, 7));
      expect(Buffer.compare(sliced.screen().indices, whole.screen().indices)).toBe(0);
    }
    expect(sliced.recording()).toEqual(whole.recording());
  });

  test("drawing has no bearing on time: both languages take each key at the same tick", () => {
    const [english, chinese] = ["en", "zh"].map((language) => {
      const pc = boot(games[id], { language });
      pc.keyboard.type(
        `{Enter}${randomInputs(5, 30)
          .map(({ key }) => key)
          .join("")}`,
      );
      pc.runMs(5000);
      return machineOf(pc).keysTaken;
    });
    expect(chinese).toBe(english);
  });

  // The languages differ only in what is drawn, so the programs take them in turn.
  const language = Object.keys(games).indexOf(id) % 2 ? "zh" : "en";
  test(`ten minutes of random keys and clicks neither crash nor hang it (${language})`, () => {
    let pc = boot(games[id], { language });
    let elapsed = 0;
    // Lessons and the menu end after a few keys, and have little to try: they get theirs more slowly.
    const slowness = entry.kind === "game" ? 1 : 10;
    for (const input of SESSIONS[language]) {
      if (elapsed >= TEN_MINUTES) break;
      pc.runMs(input.ms * slowness);
      send(pc, input);
      pc.runMs(20);
      elapsed += input.ms * slowness + 20;
      if (pc.error) throw pc.error;
      if (pc.status === "exited") pc = boot(games[id], { language, files: Object.fromEntries(pc.files) });
    }
    expect(elapsed).toBeGreaterThanOrEqual(TEN_MINUTES);

    // A program that has not hung empties the BIOS's key ring, or ends.
    pc.keyboard.type("x");
    pc.runMs(20_000);
    expect(pc.status === "exited" || pc.io.peekw(0x41a) === pc.io.peekw(0x41c)).toBe(true);
    expect(pc.error).toBeUndefined();
  });
});
