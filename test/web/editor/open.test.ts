import { createHash } from "node:crypto";
import { unzipSync, zipSync } from "fflate";
import { afterAll, expect, test, vi } from "vitest";
import { saveProject } from "../../../web/editor/exchange.ts";
import { readAs } from "../../../web/editor/files/encoding.ts";
import { openArrivals, openLink } from "../../../web/editor/files/open.ts";
import { zipAll, zipOne } from "../../../web/editor/files/zip.ts";
import { linkOf, projectFromLink, projectOf } from "../../../web/editor/project.ts";
import { toPlay } from "../../../web/shared/arrivals.ts";
import { saveFile } from "../../../web/shared/download.ts";
import { notices } from "../../../web/shared/notices.ts";
import { bytes, everything, newBrowser, openTab, says, told } from "./support.ts";

vi.mock("../../../web/shared/download.ts");
vi.mock("../../../web/shared/route.ts", () => ({}));
afterAll(() => void vi.unstubAllGlobals());

const arriving = (files) =>
  Object.entries(files).map(([path, content]) => ({ path, file: new Blob([content]) }));
const zip = (files, options = {}) =>
  zipSync(
    Object.fromEntries(Object.entries(files).map(([name, data]) => [name, data.buffer ? data : bytes(data)])),
    options,
  );

async function opened(files) {
  newBrowser();
  const tab = await openTab();
  await openArrivals(tab.workspace, arriving(files));
  const drafts = await everything(tab.library);
  const names = drafts.map(({ name, project }) => [
    name,
    ...project.files.map((f) => f.name),
    ...project.drive.keys(),
  ]);
  return { ...tab, drafts, names };
}

/** Puts bytes in the place of a name, which leaves it unmarked, as Windows and macOS do. */
function renamed(archive, from: string, to: Uint8Array) {
  const text = Buffer.from(archive).toString("latin1");
  return Buffer.from(text.replaceAll(from, Buffer.from(to).toString("latin1")), "latin1");
}

const TRICKY = {
  breakpoints: [{ file: "z.c", line: 2, condition: "i == 5", enabled: true }],
  watches: ["i"],
  files: [
    { name: "z.c", text: says("汉") },
    { name: "données.h", text: "" },
  ],
  drive: new Map([
    ["Z.C", bytes("written by the program")],
    ["LIST.TXT", bytes(says("data, not a listing"))],
    ["../UP.DAT", Uint8Array.of(0, 255, 26)],
    ["MODE12H.JSON", bytes("{}")],
    ["A.ZIP", zip({ "a.c": says("inside") })],
    [".HIDDEN", bytes("")],
  ]),
  pace: 2,
  delayScale: 0.005,
};

test("our own ZIP opens as the draft that it was, and has no path that leads out", async () => {
  const saved = zipOne({ name: "Mine", project: TRICKY });
  expect(Object.keys(unzipSync(saved)).filter((name) => name.includes("/"))).toEqual([]);
  const { drafts } = await opened({ "z.zip": saved });
  expect(drafts.map(({ name, project }) => ({ name, project }))).toEqual([{ name: "Mine", project: TRICKY }]);
});

test("all drafts in one ZIP open again, also one with no main", async () => {
  const all = [
    { name: "a/b", project: TRICKY },
    { name: "A:B", project: projectOf([{ name: "noname.c", text: "int unfinished" }]) },
    { name: undefined, project: projectOf([{ name: "noname.c", text: says("third") }]) },
  ];
  const { drafts } = await opened({
    "all.zip": zipAll(all.map((each) => ({ ...each, title: each.name ?? "实验" })))[0],
  });
  expect(drafts.map(({ name, project }) => ({ name, project }))).toEqual(all);
});

test.each([
  { files: 7, bytes: Infinity },
  { files: Infinity, bytes: 25_000 },
])("drafts that are too much for one Open go whole into several ZIPs: %o", async (most) => {
  const all = [..."abcde"].map((name) => ({
    name,
    title: name,
    project: {
      ...projectOf([{ name: "a.c", text: says(name) }]),
      drive: new Map([["N.DAT", new Uint8Array(10_000)]]),
    },
  }));
  const names = [];
  for (const part of zipAll(all, most))
    names.push((await opened({ "part.zip": part })).drafts.map(({ name }) => name).join(""));
  expect(names).toEqual(["ab", "cd", "e"]);
});

test("a student's ZIP: litter goes, GBK names are read, and each folder with a main is a draft", async () => {
  const archive = zip({
    "work/XXXX/main.c": says("one"),
    "work/XXXX/data/n.dat": "1",
    "work/lab2/YYYYYY.dat": "2",
    "work/lab2/listing.txt": says("two"),
    "work/lab2/notes.txt": "main() is in the listing",
    "work/lab2/.DS_Store": "\0",
    "work/common.h": "int both;",
    "__MACOSX/work/lab2/._listing.c": "\0\x05",
  });
  const named = renamed(
    renamed(archive, "XXXX", Uint8Array.of(0xca, 0xb5, 0xd1, 0xe9)),
    "YYYYYY",
    bytes("成绩"),
  );
  const { names } = await opened({ "hand-in.zip": named });
  expect(names).toEqual([
    ["实验", "main.c", "common.h", "DATA\\", "DATA\\N.DAT"],
    ["lab2", "listing.c", "common.h", "成绩.DAT", "NOTES.TXT"],
  ]);
  expect(told()).toBe("2 programs have been opened. They are under Drafts.");
});

test("data keeps its folders, also beside the source's, and files of one name all arrive", async () => {
  const { drafts } = await opened({
    "p/src/main.c": `${says("a")}\nchar *names[] = { "c:\\\\p\\\\maps\\\\a.map", "top.dat" };`,
    "p/src/maps/a.map": "1",
    "p/src/old/maps/a.map": "2",
    "p/maps/a.map": "3",
    "p/font/top.dat": "4",
    "p/src/u.h": "5",
    "p/other/u.h": "6",
  });
  const { files, drive } = drafts[0].project;
  expect(files.map(({ name }) => name)).toEqual(["main.c", "u.h"]);
  expect(Object.fromEntries([...drive].map(([key, data]) => [key, String.fromCharCode(...data)]))).toEqual({
    ...Object.fromEntries(
      ["MAPS", "OLD", "OLD\\MAPS", "P", "P\\MAPS", "FONT", "OTHER"].map((key) => [`${key}\\`, ""]),
    ),
    "MAPS\\A.MAP": "1",
    "OLD\\MAPS\\A.MAP": "2",
    "P\\MAPS\\A.MAP": "3",
    "FONT\\TOP.DAT": "4",
    "TOP.DAT": "4",
    "OTHER\\U.H": "6",
  });
  expect(told()).toMatch(/On the drive, not among the tabs.*other\/u\.h/);
});

test("our own ZIP keeps the arguments and the folders, empty ones too, and none leads out", async () => {
  const keys = ["A\\", "A\\B\\", "A\\B\\MAIN.C", "EMPTY\\", "..\\", "..\\X"];
  const drive = new Map(keys.map((key) => [key, bytes(key.endsWith("\\") ? "" : says(key))]));
  const project = {
    ...projectOf([{ name: "a.c", text: says("a") }]),
    drive,
    args: '-x "two words"',
    keys: "7\r",
  };
  const saved = zipOne({ project });
  expect(Object.keys(unzipSync(saved))).toEqual([
    "a.c",
    "A/",
    "A/B/",
    "A/B/MAIN.C",
    "EMPTY/",
    "__/",
    "__/X",
    "mode12h.json",
  ]);
  const { drafts, workspace } = await opened({ "a.zip": saved });
  expect(drafts.map((draft) => draft.project)).toEqual([project]);
  expect(projectFromLink(linkOf(project))).toEqual(project);

  workspace.removeData("A\\");
  expect([...workspace.current().drive.keys()].sort()).toEqual(["..\\", "..\\X", "EMPTY\\"]);
  await notices.value.at(-1).action.run();
  expect(workspace.current()).toEqual(project);
});

const ONE = projectOf([{ name: "a.c", text: says("a") }]);

test.each([
  [{}, "a.c"],
  [{ args: "-x" }, "a.zip"],
  [{ keys: "7\r" }, "a.zip"],
])("one file with %j is saved as %s", (options, name) => {
  saveProject({ ...ONE, ...options });
  expect(saveFile.mock.lastCall[0]).toBe(name);
});

test("a deleted input stays away after a reload, and both Undo and the history have it", async () => {
  const project = { ...ONE, keys: "7\r" };
  const { workspace, library, session } = await opened({ "a.zip": zipOne({ project }) });
  workspace.removeInput();
  expect((await everything(library))[0].history).toEqual([project]);
  expect((await openTab(session)).workspace.current()).toEqual(ONE);
  await notices.value.at(-1).action.run();
  expect(workspace.current()).toEqual(project);
});

test.each([
  ["ZIP", (workspace, project) => openArrivals(workspace, arriving({ "a.zip": zipOne({ project }) }))],
  ["link", (workspace, project) => openLink(workspace, projectFromLink(linkOf(project)))],
])("a %s whose input cannot be typed opens without it, and says why", async (_, open) => {
  newBrowser();
  const { workspace } = await openTab();
  await open(workspace, { ...ONE, args: "-x", keys: "{oops" });
  expect(workspace.current()).toEqual({ ...ONE, args: "-x" });
  expect(told()).toMatch(/^The input was left out.*has no "}"/);
});

test("a link that asks to be kept opens the draft that it already is, until that is changed", async () => {
  newBrowser();
  async function follow() {
    const { workspace, library } = await openTab();
    workspace.openBlank();
    await openLink(workspace, { ...ONE, keep: true });
    expect(workspace.current()).toEqual(ONE);
    return { workspace, library, ids: (await library.list()).map(({ id }) => id) };
  }
  const first = await follow();
  const { workspace, library, ids } = await follow();
  expect(ids).toEqual([first.workspace.draftId]);
  expect(workspace.draftId).toBe(ids[0]);
  workspace.edit("a.c", says("b"));
  await library.list();
  expect((await follow()).ids).toHaveLength(2);
});

test("a design is opened before the demo in its copy of Borland's BGI folder", async () => {
  const { workspace } = await opened({ "p/BGI/demo.c": says("demo"), "p/src/main.c": says("mine") });
  expect(workspace.shownFile.name).toBe("main.c");
});

test("a class's ZIP of ZIPs gives a draft for each student", async () => {
  const own = (words) => zip({ "main.c": says(words) });
  const { names } = await opened({ "class.zip": zip({ "101.zip": own("a"), "102.zip": own("b") }) });
  expect(names).toEqual([
    ["101", "main.c"],
    ["102", "main.c"],
  ]);
});

test("a newer main.c by itself keeps its header and data, and can be opened apart instead", async () => {
  const { workspace, library } = await opened({ "main.c": says("old"), "a.h": "int a;", "n.dat": "1" });
  const before = workspace.current();
  await openArrivals(workspace, arriving({ "main.c": says("new") }));
  const newer = { name: "main.c", text: says("new") };
  expect(await everything(library)).toMatchObject([
    { project: { ...before, files: [newer, before.files[1]] }, history: [before] },
  ]);
  await notices.value[0].action.run();
  expect((await everything(library)).map(({ project }) => project)).toEqual([projectOf([newer]), before]);
});

test("an archive that claims to hold too much is refused before it is unpacked", async () => {
  const archive = Buffer.from(zip({ "a.c": createHash("shake128", { outputLength: 600_000 }).digest() }));
  archive.writeUInt32LE(513 << 20, archive.indexOf("PK\x01\x02") + 24);
  expect((await opened({ "a.zip": archive })).names).toEqual([]);
  expect(told()).toContain("20,000 files and 512 MB");
});

const locked = Buffer.from(zip({ "a.c": says("a") }));
locked[locked.lastIndexOf("PK\x01\x02") + 8] |= 1;

test.each([
  [{ "a.zip": locked }, "has a password"],
  [{ "a.zip": zip({ "a.c": says("a") }).slice(0, -30) }, "cut short, damaged or has a password"],
  [{ "a.zip": zip({ "__MACOSX/._a.c": "x" }) }, "no files in it"],
  [{ "a.rar": "Rar!" }, "Unpack it, and open the folder"],
])("what cannot be opened is named, and changes nothing: %#", async (files, message) => {
  expect((await opened(files)).names).toEqual([]);
  expect(told()).toContain(message);
});

const RECORDING = '{ "format": "mode12h-recording" }';
const played = () => Promise.all(toPlay.value.map(async ({ path, file }) => [path, await file.text()]));

test.each([{ "a.zip": zip({ "runs/r.json": RECORDING }) }, { "runs/r.json": RECORDING }])(
  "a recording that is all there is in a ZIP or a folder is played: %#",
  async (files) => {
    toPlay.value = [];
    expect((await opened(files)).names).toEqual([]);
    expect(await played()).toEqual([["r.json", RECORDING]]);
  },
);

test("a recording beside source is offered, and other JSON is not", async () => {
  toPlay.value = [];
  const { names } = await opened({ "a.c": says("a"), "n.json": "{}", "r.json": RECORDING });
  expect(names).toEqual([[undefined, "a.c", "N.JSON", "R.JSON"]]);
  expect(told()).toMatch(/^.r\.json. is a recording\.$/);
  expect(await played()).toEqual([]);
  notices.value[0].action.run();
  expect(await played()).toEqual([["r.json", RECORDING]]);
});

test("our own ZIP adds only the drafts that have since been changed or deleted", async () => {
  const all = [..."abc"].map((name) => ({ name, title: name, project: TRICKY }));
  const files = { "all.zip": zipAll(all)[0] };
  const { workspace, library, drafts } = await opened(files);
  const live = async () =>
    (await library.list()).flatMap((draft) => (draft.deletedAt ? [] : draft.name)).sort();
  await openArrivals(workspace, arriving(files));
  expect(await live()).toEqual(["a", "b", "c"]);
  expect(told()).toContain("3 drafts are already here");

  workspace.addSources([], new Map([["Z.C", bytes("changed")]]));
  await workspace.discardDraft(drafts[1].id, "b");
  await openArrivals(workspace, arriving(files));
  expect(await live()).toEqual(["a", "a", "b", "c"]);
  expect(told()).toContain("1 draft is already here");

  await openArrivals(workspace, arriving({ "c.zip": zipOne(all[2]) }));
  expect(workspace.draftId).toBe(drafts[2].id);
});

test("our own ZIP keeps a source's bytes, so that it can still be read in another way", async () => {
  const gbk = Uint8Array.of(...bytes("main() {} // "), 0xca, 0xb5, 0xd1, 0xe9);
  const project = (await opened({ "a.c": gbk })).workspace.current();
  const [file] = (await opened({ "a.zip": zipOne({ project }) })).workspace.current().files;
  expect(file).toEqual(project.files[0]);
  expect(Buffer.from(file.original.base64, "base64")).toEqual(Buffer.from(gbk));
  expect(readAs(file, "big5").text).toBe(new TextDecoder("big5").decode(gbk));
});
