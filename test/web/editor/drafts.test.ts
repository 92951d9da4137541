import { readFileSync } from "node:fs";
import { openDB } from "idb";
import { afterEach, expect, test, vi } from "vitest";
import { surplus } from "../../../web/editor/drafts/limits.ts";
import { gistOf, namesOf } from "../../../web/editor/drafts/names.ts";
import { projectOf } from "../../../web/editor/project.ts";
import { RunDrive } from "../../../web/editor/run-drive.ts";
import { notices } from "../../../web/shared/notices.ts";
import { bytes, everything, newBrowser, openTab, says, told } from "./support.ts";

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

const program = (words: string, data?: string) => ({
  ...projectOf([{ name: "noname.c", text: says(words) }]),
  drive: new Map(data ? [["N.DAT", bytes(data)]] : []),
});
const storedFiles = async () => (await openDB("mode12h")).count("contents");

const fillDatabase = () =>
  vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(() => {
    throw new DOMException("full", "QuotaExceededError");
  });
const texts = async (library) =>
  (await everything(library)).map(({ project }) => project.files[0].text).sort();

async function tabWith(project) {
  newBrowser();
  const tab = await openTab();
  tab.workspace.openNew(project);
  await tab.library.list();
  return tab;
}

test("Undo puts a data file back in its own draft, whichever is open", async () => {
  const { workspace, library } = await tabWith(program("A", "of A"));
  workspace.removeData("N.DAT");
  workspace.openNew(program("B", "of B"));
  await notices.value[0].action.run();
  expect((await everything(library)).map(({ project }) => project)).toEqual([
    program("A", "of A"),
    program("B", "of B"),
  ]);
});

test("an Undo goes with its editor, since the next one would not see what it did", async () => {
  const { workspace } = await tabWith(program("A", "of A"));
  workspace.removeData("N.DAT");
  expect(notices.value).toHaveLength(1);
  workspace.close();
  expect(notices.value).toEqual([]);
});

test("the history keeps 100 states of each kind, and each data file once for as long as one has it", async () => {
  const { workspace, library } = await tabWith(program("first", "same"));
  workspace.paste("noname.c", says("second"));
  for (let run = 0; run < 120; run++) {
    workspace.takeDrive(new Map([...workspace.current().drive, ["RUN.DAT", bytes(`${run}`)]]), `run ${run}`);
    if (run % 7 === 0) await library.list();
  }
  const [{ history }] = await everything(library);
  expect(history).toHaveLength(101);
  expect(history[99].drive.get("RUN.DAT")).toEqual(bytes("19"));
  expect(history[100]).toEqual(program("first", "same"));
  expect(await storedFiles()).toBe(1 + 101);
});

test("a deleted draft can be had back for 30 days, and then its files go too", async () => {
  const { workspace } = await tabWith(program("old", "data"));
  await workspace.discardDraft(workspace.draftId, "old");
  const now = Date.now();
  vi.spyOn(Date, "now").mockReturnValue(now + 29 * 86_400_000);
  expect(await everything((await openTab()).library)).toMatchObject([{ project: program("old", "data") }]);
  vi.spyOn(Date, "now").mockReturnValue(now + 31 * 86_400_000);
  expect(await everything((await openTab()).library)).toEqual([]);
  expect(await storedFiles()).toBe(0);
});

test("with the database full, work stays listed, and is written once there is room", async () => {
  const { workspace, library } = await tabWith(program("one"));
  const put = fillDatabase();
  workspace.paste("noname.c", says("two"));
  const both = [{ project: program("two"), history: [program("one")] }];
  expect(await everything(library)).toMatchObject(both);
  expect(library.failing.value).toBe(true);
  put.mockRestore();
  workspace.change({ pace: 1 });
  await library.list();
  expect(library.failing.value).toBe(false);
  expect(await everything((await openTab()).library)).toMatchObject(both);
});

test("with the database full, two tabs that edit one draft each keep their version", async () => {
  const first = await tabWith(program("one"));
  const put = fillDatabase();
  first.workspace.paste("noname.c", says("two"));
  first.library.secure();
  const second = await openTab();
  second.workspace.paste("noname.c", says("second's"));
  first.workspace.paste("noname.c", says("first's"));
  first.close();
  second.close();
  const both = [says("first's"), says("second's")];
  expect(await texts((await openTab()).library)).toEqual(both);
  put.mockRestore();
  expect(await texts((await openTab()).library)).toEqual(both);
});

test("with the database full, a tab that only looks does not write over what another has left", async () => {
  const first = await tabWith(program("one"));
  fillDatabase();
  first.workspace.paste("noname.c", says("two"));
  first.library.secure();
  const second = await openTab();
  first.workspace.paste("noname.c", says("three"));
  first.close();
  second.close();
  expect(await texts((await openTab()).library)).toEqual([says("three")]);
});

test.each([false, true])(
  "the history stays in order when the clock is set back (database full: %s)",
  async (isFull) => {
    let tab = await tabWith(program("0"));
    if (isFull) fillDatabase();
    for (const words of "123") {
      tab.workspace.paste("noname.c", says(words));
      tab.close();
      vi.spyOn(Date, "now").mockReturnValue(Date.now() - 86_400_000);
      tab = await openTab(tab.session);
    }
    expect(await everything(tab.library)).toMatchObject([
      { project: program("3"), history: [..."210"].map((words) => program(words)) },
    ]);
  },
);

test("with the database full, edits and reloads make one draft, with its history", async () => {
  let tab = await tabWith(program("0"));
  const put = fillDatabase();
  for (const words of "123") {
    tab.workspace.paste("noname.c", says(words));
    tab.close();
    tab = await openTab(tab.session);
    expect(tab.workspace.current()).toEqual(program(words));
  }
  put.mockRestore();
  expect(await everything((await openTab()).library)).toMatchObject([
    { project: program("3"), history: [..."210"].map((words) => program(words)) },
  ]);
  expect(Object.keys(localStorage)).toEqual([]);
});

test("a damaged record is told of and left as it is, and the others open", async () => {
  const { workspace, library } = await tabWith(program("whole"));
  const database = await openDB("mode12h");
  const whole = await database.get("drafts", workspace.draftId);
  const damaged = [
    { ...whole, id: "no source", state: { ...whole.state, files: [] } },
    { ...whole, id: "no time", savedAt: "soon" },
  ];
  expect(told()).toBe("");
  for (const record of damaged) await database.put("drafts", record);
  expect((await openTab()).workspace.current()).toEqual(program("whole"));
  expect(await texts(library)).toEqual([says("whole")]);
  expect(told()).toMatch(/could not be read/);
  for (const record of damaged) expect(await database.get("drafts", record.id)).toEqual(record);
});

test("a draft that has lost one data file does not open, but can be saved with the others", async () => {
  const whole = program("A", "there");
  const { library } = await tabWith({
    ...whole,
    drive: new Map([["GONE.DAT", bytes("gone")], ...whole.drive]),
  });
  const [{ state }] = await library.list();
  await (await openDB("mode12h")).delete("contents", state.drive[0][1]);
  await expect(library.projectOf(state)).rejects.toThrow("GONE.DAT");
  const onMissing = vi.fn();
  expect(await library.projectOf(state, onMissing)).toEqual(whole);
  expect(onMissing).toHaveBeenCalledOnce();
});

test("drafts that a later version has taken over are not passed off as none", async () => {
  await tabWith(program("there"));
  await openDB("mode12h", 2);
  await openTab();
  expect(told()).toMatch(/could not be read/);
});

test("large data files push out only the states that have them", () => {
  const past = (at, drive) => ({ id: `${at}`, at, reason: "run", state: { ...program("a"), drive } });
  const runs = [2, 3, 4, 5, 6].map((at) => past(at, [["BIG.DAT", `digest ${at}`, 60 * 2 ** 20]]));
  expect(surplus([past(1, []), ...runs]).map(({ at }) => at)).toEqual([2]);
});

test.each([true, false])(
  "a branch in the debugger keeps the files that were left (own run: %s)",
  async (own) => {
    const { workspace, library } = await tabWith(program("A"));
    const drive = new RunDrive(workspace, new Map(), own);
    drive.collect(program("A", "typed in").drive, true);
    drive.branch();
    drive.collect(new Map(), true);
    const [{ project, history }] = await everything(library);
    expect(project).toEqual(program("A"));
    expect(history).toContainEqual(program("A", "typed in"));
  },
);

test.each([
  ["/*****\n * Lab 3: a clock\n *****/\nmain() {}", "Lab 3: a clock"],
  ["#include <stdio.h>\n// 学生成绩管理\nmain() {}", "学生成绩管理"],
  ['main() { initgraph(&d, &m, "c:\\\\tc\\\\bgi"); printf("\\nEnter radius: %d"); }', "Enter radius"],
  [
    'void main() { initgraph(&d, &m, ""); setcolor(2); circle(1, 2, 3); line(1, 2, 3, 4); getch(); }',
    "circle, line",
  ],
])("a pasted listing is named after what it says: %j", (text, name) => {
  expect(gistOf(text)).toBe(name);
});

test("drafts of one name are numbered, and a name that the user gives stays", async () => {
  const { workspace, library } = await tabWith(program("Hello"));
  workspace.openNew(program("Hello"));
  workspace.openNew(program("Hello"));
  await workspace.renameDraft(workspace.draftId, " Mine ");
  workspace.paste("noname.c", says("Other"));
  expect([...namesOf(await library.list()).values()]).toEqual(["Hello", "Hello (2)", "Mine"]);
});

const released = (name: string) => JSON.parse(readFileSync(`test/releases/0.1.0/page/${name}.json`, "utf8"));
const oldKeys = () => Object.keys(localStorage).filter((key) => key.startsWith("mode12h:draft"));
const asReleased = ({ files, drive, pace, delayScale }) => ({
  sources: Object.fromEntries(files.map(({ name, text }) => [name, text])),
  drive: Object.fromEntries([...drive].map(([name, data]) => [name, Buffer.from(data).toString("latin1")])),
  options: { pace, delayScale },
});

async function expectReleasedDrafts(library) {
  const drafts = (await everything(library)).reverse();
  const expected = released("contents").drafts.map(({ sources, drive, options }) => ({
    sources,
    drive,
    options,
  }));
  expect(drafts.map(({ project }) => asReleased(project))).toEqual(expected);
}

// Moving them takes four writes: two drafts and two data files.
test.each([0, 1, 2, 3, 4])(
  "the drafts of 0.1.0 open whole if their move fails after %i writes",
  async (count) => {
    newBrowser(released("storage"));
    const { put } = IDBObjectStore.prototype;
    let writes = 0;
    const failing = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(function (...given) {
      if (writes++ >= count) throw new DOMException("gone", "UnknownError");
      return put.apply(this, given);
    });
    const first = await openTab();
    expect(oldKeys().length > 0).toBe(count < 4);
    await expectReleasedDrafts(first.library);
    first.close();
    failing.mockRestore();
    await expectReleasedDrafts((await openTab()).library);
    expect(oldKeys()).toEqual([]);
  },
);

test("a move that ended before the old items were removed makes no doubles", async () => {
  newBrowser(released("storage"));
  await openTab();
  Object.assign(localStorage, released("storage").localStorage);
  await expectReleasedDrafts((await openTab()).library);
});

test("what a tab of 0.1.0 writes later is taken in, and displaces nothing", async () => {
  function oldTabWrites(words: string, savedAt: number) {
    const data = { files: program(words).files, pace: 1, delayScale: 1, savedAt };
    localStorage.setItem("mode12h:draft:a", JSON.stringify({ version: 1, data }));
  }
  newBrowser();
  oldTabWrites("one", 1);
  await openTab();
  oldTabWrites("two", 2);
  const { workspace, library } = await openTab();
  expect(await everything(library)).toMatchObject([{ project: program("two"), history: [program("one")] }]);
  workspace.paste("noname.c", says("new page"));
  oldTabWrites("three", 3);
  await library.tidy();
  expect((await everything(library)).map(({ project }) => project)).toEqual([
    { ...program("new page"), pace: 1 },
    { ...program("three"), pace: 1 },
  ]);
});

test("a drive that 0.1.0 could fit only in the tab's storage joins its draft", async () => {
  const storage = released("storage");
  const key = "mode12h:draft-drive:15un89pulvmva";
  storage.sessionStorage[key] = storage.localStorage[key];
  delete storage.localStorage[key];
  newBrowser(storage);
  await expectReleasedDrafts((await openTab()).library);
});

test.each(["draft", "draft-drive"])(
  "a %s of 0.1.0 in the tab's storage joins the rest, also if another tab has moved that",
  async (kind) => {
    const storage = released("storage");
    const key = `mode12h:${kind}:15un89pulvmva`;
    const overflow = storage.localStorage[key];
    if (kind === "draft-drive") delete storage.localStorage[key];
    newBrowser(storage);
    await openTab();
    sessionStorage.setItem(key, overflow);
    const drafts = (await everything((await openTab()).library)).map(({ project }) => asReleased(project));
    expect(drafts).toHaveLength(2);
    for (const { sources, drive, options } of released("contents").drafts)
      expect(drafts).toContainEqual({ sources, drive, options });
    expect(sessionStorage.getItem(key)).toBe(null);
  },
);

test("a draft of 0.1.0 that is edited before it could be moved does not go back to how it was", async () => {
  newBrowser(released("storage"));
  const put = fillDatabase();
  const { workspace, library, session } = await openTab();
  put.mockRestore();
  workspace.paste(workspace.shownFile.name, says("edited"));
  await library.list();
  const reloaded = await openTab(session);
  expect(reloaded.workspace.shownFile.text).toBe(says("edited"));
  expect(await reloaded.library.list()).toHaveLength(2);
});

test("a run that may not keep its files differs from the draft only where the bytes do", async () => {
  newBrowser();
  const { workspace } = await openTab();
  const holding = (text: string) => new Map([["A.TXT", bytes(text)]]);
  workspace.addSources([], holding("same"));
  const drive = new RunDrive(workspace, holding("same"), false);
  drive.collect(holding(""), false);
  expect(drive.differences.value).toEqual([...holding("")]);
  drive.collect(holding("same"), false);
  expect(drive.differences.value).toEqual([]);
  workspace.removeData("A.TXT");
  expect(drive.differences.value).toEqual([...holding("same")]);
});
