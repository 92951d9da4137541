/** Somebody's own program on the stage: its scores, its links and its changes. */

import { afterEach, expect, test, vi } from "vitest";
import { during, loadBest, Play, saveBest, startKit } from "../../../games/kit/public.ts";
import { encodeLink } from "../../../tools/formats/index.ts";
import { conio, stdio } from "../../../turboc/index.ts";
import { dropOwnCopies, ownCopies } from "../../../web/page/own-copies.ts";
import { notices } from "../../../web/shared/notices.ts";
import { openTab, storage } from "./support.ts";

afterEach(() => vi.useRealTimers());

/** It prints each key after `mark`, and takes a digit as a score. Q ends it, and X deletes NOTE.TXT. */
function entryOf(id, mark = "", { inPlay = false, ...more } = {}) {
  function* play(io) {
    const kit = startKit(io);
    let [best] = loadBest(io, "BEST.SCO", 1);
    for (;;) {
      const { char } = yield* kit.next();
      if (char === "q") return;
      if (char === "x") stdio(io).remove("NOTE.TXT");
      if (char === "n") saveBest(io, "NOTE.TXT", [--best]);
      conio(io).cputs(mark + char);
      if (!(Number(char) > best)) continue;
      best = Number(char);
      saveBest(io, "BEST.SCO", [best]);
    }
  }
  const program = Object.assign((io) => during(io, inPlay ? Play.IN_PLAY : 0, play(io)), { id: "game.ts" });
  const isProgramOf = (recording) => recording.program.id === "game.ts";
  return { id, kind: "game", load: async () => program, files: new Map(), isProgramOf, ...more };
}

const open = (entry, address = "#/") => openTab(storage(), address, storage(), entry);
const saved = (tab, file = "BEST.SCO") => loadBest(tab.machine.io, file, 1)[0];

function change(tab, entry, replayed) {
  tab.stage.hosted.value = entry;
  return tab.load(() => tab.stage.restartHosted(replayed));
}

test("scores survive a change of code, and are each program's own", async () => {
  const tab = await open(entryOf("first"));
  tab.play("7");
  await change(tab, entryOf("first", "+"));
  expect([saved(tab), tab.machine.text()[0].trim()]).toEqual([7, ""]);
  expect(saved(await open(entryOf("second")))).toBe(0);
});

test("a replay gives the new code the old inputs and the new data, and stops at the same tick", async () => {
  const data = (byte) => ({ files: new Map([["LEVEL.DAT", new Uint8Array([byte])]]) });
  const tab = await open(entryOf("replayed", "", data(1)));
  const { end } = tab.play("ab");
  await change(tab, entryOf("replayed", "+", data(2)), tab.run);
  expect([tab.machine.text()[0].trim(), tab.machine.reached, tab.run.startsPaused]).toEqual([
    "+a+b",
    end,
    true,
  ]);
  expect([...tab.machine.files.get("LEVEL.DAT")]).toEqual([2]);
});

test("of two tabs' scores the better stays, while any other file is as it was last written", async () => {
  const [one, other] = [await open(entryOf("two tabs")), await open(entryOf("two tabs"))];
  one.play("8n");
  other.play("3n");
  one.play("a");
  other.play("4");
  await one.reset();
  expect([saved(one), saved(one, "NOTE.TXT")]).toEqual([8, 2]);
  one.play("x");
  await one.reset();
  expect([...one.machine.files.keys()]).toEqual(["BEST.SCO"]);
});

test("a file that came with it stays deleted, also in a replay, until it comes with other content", async () => {
  const entry = (byte) => entryOf("deletes", "", { files: new Map([["NOTE.TXT", new Uint8Array([byte])]]) });
  const tab = await open(entry(1));
  const hasNote = () => tab.machine.files.has("NOTE.TXT");
  expect(hasNote()).toBe(true);
  tab.play("x");
  await tab.reset();
  expect(hasNote()).toBe(false);
  await change(tab, entry(1), tab.run);
  expect(hasNote()).toBe(false);
  await change(tab, entry(2), tab.run);
  expect(hasNote()).toBe(true);
  await tab.reset();
  expect(hasNote()).toBe(true);
});

test("its own copy of a file that came with it is named, and stays until it is dropped", async () => {
  const entry = (note) =>
    entryOf("copies", "", { files: new Map([["NOTE.TXT", new TextEncoder().encode(note)]]) });
  const tab = await open(entry("1"));
  const state = () => [ownCopies(tab.stage), saved(tab, "NOTE.TXT"), saved(tab)];
  expect(state()).toEqual([[], 1, 0]);
  tab.play("8n");
  await change(tab, entry("2"));
  expect(state()).toEqual([["NOTE.TXT"], 7, 8]);
  // The page has not yet stored this write.
  tab.machine.keyboard.type("n");
  tab.machine.runMs(500);
  await tab.load(() => dropOwnCopies(tab.stage));
  expect(state()).toEqual([[], 2, 8]);
  tab.play("x");
  await tab.reset();
  expect(state()).toEqual([["NOTE.TXT"], 0, 8]);
  await tab.load(() => dropOwnCopies(tab.stage));
  expect(state()).toEqual([[], 2, 8]);
});

test("its link opens with it, and leaves the visitor's scores alone", async () => {
  const link = `#/link/${encodeLink((await open(entryOf("sender"))).play("5"))}`;
  const tab = await open(entryOf("visitor"), link);
  expect([tab.run.own, saved(tab)]).toEqual([false, 5]);
  tab.play("9");
  expect(saved(await tab.go("#/"))).toBe(0);
});

test("it keeps its machine through the debugger, and its last screen when it ends", async () => {
  const tab = await open(entryOf("stays"));
  const { run } = tab;
  tab.stage.setDebugging(true);
  tab.stage.setDebugging(false);
  tab.play("q");
  tab.stage.programEnded(run);
  expect(tab.run).toBe(run);
  await tab.load(notices.value.at(-1).action.run);
  expect(tab.machine.exit).toBeUndefined();
});

test("a game in play comes back after a reload, and says so if changed code ends it otherwise", async () => {
  const tab = await open(entryOf("in play", "", { inPlay: true }));
  tab.play("a3");
  const again = await tab.reload();
  expect(again.machine.text()[0].trim()).toBe("a3");
  const idle = function* (io) {
    yield* startKit(io).pause(1000);
  };
  again.stage.hosted.value = entryOf("in play", "", { load: async () => idle });
  await again.reload();
  expect(notices.value.at(-1).text.en).toContain("The program has changed since this game was saved");
});
