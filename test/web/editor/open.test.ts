import { createHash } from "node:crypto";
import { unzipSync, zipSync } from "fflate";
import { afterAll, expect, test, vi } from "vitest";
import { openArrivals } from "../../../web/editor/files/open.ts";
import { zipAll, zipOne } from "../../../web/editor/files/zip.ts";
import { projectOf } from "../../../web/editor/project.ts";
import { notices } from "../../../web/shared/notices.ts";
import { bytes, everything, newBrowser, openTab, says, told } from "./support.ts";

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
    "all.zip": zipAll(all.map((each) => ({ ...each, title: each.name ?? "实验" }))),
  });
  expect(drafts.map(({ name, project }) => ({ name, project }))).toEqual(all);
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
  const { names, drafts } = await opened({ "hand-in.zip": named });
  expect(names).toEqual([
    ["实验", "main.c", "common.h", "N.DAT"],
    ["lab2", "listing.c", "common.h", "成绩.DAT", "NOTES.TXT"],
  ]);
  expect(drafts[0].project.paths).toEqual([
    ["N.DAT", "data/n.dat"],
    ["common.h", "../common.h"],
  ]);
  expect(told()).toBe("2 programs have been opened. They are under Drafts.");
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
