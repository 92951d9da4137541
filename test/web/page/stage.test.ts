/** Nothing that was played is lost. */

import { afterEach, expect, test, vi } from "vitest";
import { games } from "../../../games/all.ts";
import { catalogue } from "../../../games/index.ts";
import { boot } from "../../../index.ts";
import { finish, Monitor, Session } from "../../../tools/debug/index.ts";
import { encodeLink } from "../../../tools/formats/index.ts";
import { parseAddress } from "../../../web/shared/address.ts";
import { notices, notify } from "../../../web/shared/notices.ts";
import { resealed } from "../../support/machines.ts";
import { releases } from "../../support/releases.ts";
import { openTab, storage } from "./support.ts";

const TETRIS = "#/console-tetris";
const RUN = "mode12h:run:console-tetris";
const item = (data) => JSON.stringify({ version: 1, data });
const checksums = (local) => Object.values(local).map((text) => JSON.parse(text).data.checksum);

afterEach(() => vi.useRealTimers());

async function chooseInMenu(tab, id) {
  await tab.go("#/");
  tab.play(`x${catalogue.findIndex((entry) => entry.id === id) + 1}`, 1000);
  await tab.load(() => tab.stage.programEnded(tab.run));
}

/** Runs the monitor's commands on the tab's machine, as the page's debugger does. */
function debug(tab, ...commands) {
  const { run } = tab;
  const session = new Session(run.machine);
  session.onMachine = (machine) => tab.stage.replaceMachine(run, machine);
  finish(session.open());
  const monitor = new Monitor(session, { print() {}, quit() {} });
  for (const command of commands) expect(finish(monitor.execute(command)), command).toBe(true);
  tab.stage.replaceMachine(run, session.close());
  tab.stage.save();
}

test("the boot menu continues a match, and no number of title screens displaces it", async () => {
  const local = storage();
  const tab = await openTab(local, "#/checkers");
  const match = tab.play("nn{Enter}{Tab} {Tab} ", 3000);
  for (let time = 0; time < 3; time++) {
    await chooseInMenu(tab, "checkers");
    expect([tab.machine.recording(), tab.run.startsPaused]).toEqual([match, true]);
    await tab.reset();
    tab.play("n");
    expect(tab.others).toMatchObject([{ checksum: match.checksum }]);
  }
  expect(checksums(local)).toEqual([match.checksum]);
});

test("lessons and titles are not saved, and follow a change of language", async () => {
  const local = storage();
  for (const address of ["#/lesson-keycodes", TETRIS]) {
    const tab = await openTab(local, address);
    tab.play("2");
    tab.language.value = "zh";
    await tab.load(() => tab.stage.followLanguage());
    expect(tab.machine.settings.language).toBe("zh");
  }
  expect({ ...local }).toEqual({});
});

test("a game that ends is forgotten, and the one before it stays", async () => {
  const local = storage();
  const tab = await openTab(local, TETRIS);
  const first = tab.play("{Enter}");
  await tab.reset();
  tab.play("{Enter}");
  tab.play("{Esc}{Down}{Down}{Enter}y");
  expect(checksums(local)).toEqual([first.checksum]);
  const again = await tab.reload();
  expect(again.machine.inputs.log).toEqual([]);
  await again.goBackTo(again.others[0]);
  expect([again.machine.recording(), again.others]).toEqual([first, []]);
  expect((await again.reload()).machine.recording()).toEqual(first);
});

test("a game in its own pause comes back with no second pause", async () => {
  const tab = await openTab(storage(), TETRIS);
  tab.play("{Enter}");
  expect((await tab.reload()).run.startsPaused).toBe(true);
  tab.play(" ");
  expect((await tab.reload()).run.startsPaused).toBe(false);
});

test("two tabs that go on from one game keep both, and each reloads into its own", async () => {
  const local = storage();
  const a = await openTab(local, TETRIS);
  a.play("{Enter}");
  const b = await openTab(local, TETRIS);
  let ends = [];
  for (let turn = 0; turn < 3; turn++) ends = [a.play("a"), b.play("d")];
  expect(checksums(local).sort()).toEqual(ends.map(({ checksum }) => checksum).sort());
  expect([(await a.reload()).machine.recording(), (await b.reload()).machine.recording()]).toEqual(ends);
});

test.each(["own", "shared"])("a branch leaves the whole of a run (%s) to go back to", async (kind) => {
  let tab = await openTab(storage(), TETRIS);
  const whole = tab.play("{Enter}aad", 12_000);
  if (kind === "shared") await tab.load(() => tab.stage.openRecording(whole));
  for (let frame = 100; frame > 90; frame--) debug(tab, `goto ${frame}`, "i 3cc", "frame 5", "key a");
  tab = await tab.reload();
  expect(tab.machine.frames).toBeLessThan(110);
  await tab.goBackTo(tab.others[0]);
  expect(tab.machine.recording()).toEqual(whole);
});

test("a branch back to the title displaces nothing, and one within a frame leaves no copy", async () => {
  const local = storage();
  const tab = await openTab(local, TETRIS);
  tab.play("");
  tab.play("{Enter}", 2000);
  debug(tab, "key a", "frame 2", "access 3", "i 3cc");
  const whole = tab.machine.recording();
  expect(checksums(local)).toEqual([whole.checksum]);
  debug(tab, "goto 5", "i 3cc");
  expect([checksums(local), tab.others.length]).toEqual([[whole.checksum], 1]);
});

test("twenty earlier games are kept, and beyond them the shortest goes", async () => {
  const local = storage();
  const tab = await openTab(local, TETRIS);
  const played = [];
  for (const ms of [5000, 300, ...Array(20).fill(400)]) {
    played.push(tab.play("{Enter}", ms).checksum);
    await tab.reset();
  }
  expect(checksums(local).sort()).toEqual(played.toSpliced(1, 1).sort());
});

test("with no room to move a saved game, it is not written over", async () => {
  let limit = Infinity;
  const local = storage({}, () => limit);
  const tab = await openTab(local, TETRIS);
  const first = tab.play("{Enter}adad", 2000);
  limit = local[RUN].length + 100;
  await tab.reset();
  tab.play("{Enter}");
  const second = tab.play("a");
  expect(checksums(local)).toEqual([first.checksum]);
  expect((await tab.reload()).machine.recording()).toEqual(second);
});

test("a game that will not replay in one tab leaves another tab's saved", async () => {
  const local = storage();
  const theirs = (await openTab(local, TETRIS)).play("{Enter}");
  const broken = item(resealed(theirs, { check: { ...theirs.check, keys: "0" } }));
  const session = storage({ [RUN]: broken });
  await openTab(local, TETRIS, session);
  expect({ ...session }).toEqual({ "mode12h:unreadable:run:console-tetris:1": broken });
  expect({ ...local }).toEqual({ [RUN]: item(theirs) });
});

test.each(releases)("both games that $release stored open, and outlast a new one", async ({ json }) => {
  const { latest, earlier } = json("page/contents.json");
  const tab = await openTab(storage(json("page/storage.json").localStorage), "#/russian-diamond");
  const isOpen = ({ options, inputs, end }) =>
    expect(tab.machine.recording()).toMatchObject({ options, inputs, end });
  isOpen(latest);
  await tab.reset();
  tab.play("{Enter}");
  for (const game of [earlier, latest]) {
    await tab.goBackTo(tab.others.find(({ checksum }) => checksum === game.checksum));
    isOpen(game);
  }
  expect(tab.others).toHaveLength(2);
});

test("a problem goes with its address, unless it holds everywhere", async () => {
  const tab = await openTab(storage(), TETRIS);
  notices.value = [];
  notify({ en: "here", zh: "" }, { kind: "problem" });
  notify({ en: "everywhere", zh: "" }, { kind: "problem", everywhere: true });
  await tab.go("#/");
  expect(notices.value.map(({ text }) => text.en)).toEqual(["everywhere"]);
});

test.each([".", ").", "%E3%80%82", "%EF%BC%89"])(
  "an address opens with %s stuck to its end",
  async (tail) => {
    expect(parseAddress(TETRIS + tail)).toEqual(parseAddress(TETRIS));
    const pc = boot(games["console-tetris"]);
    pc.runMs(100);
    const tab = await openTab(storage(), `#/link/${encodeLink(pc.recording())}${tail}`);
    expect(tab.machine.recording()).toEqual(pc.recording());
  },
);

test("a shared run that was played on outlasts the next one, and one that was only watched does not", async () => {
  const files = [100, 200, 300].map((ms) => {
    const pc = boot(games["console-tetris"]);
    pc.runMs(ms);
    return pc.recording();
  });
  const tab = await openTab(storage(), "#/");
  const open = (file) => tab.load(() => tab.stage.openRecording(file));
  await open(files[0]);
  await open(files[1]);
  expect(tab.others).toEqual([]);
  const played = tab.play("{Enter}");
  await open(files[2]);
  expect(tab.others.map(({ checksum }) => checksum)).toEqual([played.checksum]);
});
