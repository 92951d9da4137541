// No game has a second revision yet, so this one is the test's own.
import { expect, test } from "vitest";
import { identify } from "../../games/revisions.ts";
import { boot, replay } from "../../index.ts";
import { machineOf } from "../../machine/index.ts";

const SCORE = 0x20000;

function* counter(io, has) {
  for (;;) {
    yield* io.intWait(0x16, { ax: 0 });
    io.poke(SCORE, io.peek(SCORE) + (has.doublePoints ? 2 : 1));
    yield has.shortPause ? 1000 : 5000;
  }
}

/** The same body of code, as three releases would have had it. */
const releases = [{}, { shortPause: 2 }, { shortPause: 2, doublePoints: 3 }].map((changes) =>
  identify("counter", counter, changes),
);

function press(pc, keys) {
  pc.keyboard.type(keys);
  pc.runUntilIdle();
  return pc;
}

test.each([
  [1, 4],
  [2, 4],
  [3, 8],
])(
  "the newest release resumes a game of revision %i by its rules, and saves it as that",
  (revision, score) => {
    const old = press(boot(releases[revision - 1]), "abc");
    const resumed = replay(old.recording(), releases[2]);
    for (const pc of [old, resumed]) press(pc, "d");
    expect([resumed.io.peek(SCORE), resumed.ticks]).toEqual([score, old.ticks]);
    expect(resumed.recording()).toEqual(old.recording());
    // The debugger and the GIF writer run it again in this way.
    expect(machineOf(resumed).again().recording().program).toEqual({ id: "counter", revision });
  },
);

test("an earlier release leaves a later revision's recording alone", () => {
  expect(() => replay(boot(releases[2]).recording(), releases[1])).toThrow("newer version of counter");
});

test("a program that only carries a revision's number plays no other", () => {
  const outside = Object.assign((io) => releases[1](io), releases[1]);
  expect(() => replay(boot(releases[0]).recording(), outside)).toThrow('revision 1 of "counter", not 2');
});
