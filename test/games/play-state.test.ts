/** What each game says at 0040:00F0: bit 0 in play, bit 1 its own pause, bit 2 no peeking. */

import { expect, test } from "vitest";
import { games } from "../../games/all.ts";
import { boot } from "../../index.ts";

function typist(id) {
  const pc = boot(games[id]);
  pc.runMs(500);
  return (keys, ms = 500) => {
    pc.keyboard.type(keys);
    pc.runMs(ms);
    return pc.io.peek(0x4f0);
  };
}

test.each([
  ["russian-diamond", "{Enter}", " ", 1],
  ["console-tetris", "{Enter}", " ", 1],
  ["cross-clear", "{Enter}", "p", 5],
  ["link-up", "{Enter}", "p", 5],
  ["checkers", "nn{Enter}", "p", 1],
])("%s is in play after its title, and says when it has paused", (id, start, pause, playing) => {
  const type = typist(id);
  expect([type(""), type(start, 2000), type(pause), type(pause)]).toEqual([0, playing, playing | 2, playing]);
});

test.each(["russian-diamond", "console-tetris", "cross-clear", "link-up"])(
  "%s's ending is not in play",
  (id) => {
    const type = typist(id);
    expect(type("{Enter}") & 1).toBe(1);
    let seconds = 0;
    while (seconds < 900 && type("", 5000) !== 0) seconds += 5;
    expect(seconds).toBeLessThan(900);
  },
);

test("a demo is not in play", () => {
  const type = typist("russian-diamond");
  for (let seconds = 0; seconds < 60; seconds += 5) expect(type("", 5000)).toBe(0);
});

test("a match of Checkers stays in play on the screens from which it can be resumed", () => {
  const type = typist("checkers");
  expect([type("nn"), type("{Enter}"), type("b")]).toEqual([0, 1, 1]);
});
