import { expect, test } from "vitest";
import { firmware } from "../../bios/index.ts";
import { boot, replay } from "../../index.ts";
import { Hardware, Machine } from "../../machine/index.ts";
import { MACHINE_REVISION } from "../../machine/revisions.ts";
import { outputOf, runC } from "../compiler/headers/run.ts";

const SHOW = `void show(char *name) { FILE *f = fopen(name, "r"); putchar(f ? getc(f) : '-'); fclose(f); }\n---\n`;
const shown = (body, files) => outputOf("stdio dir io dos", SHOW + body, { files });
const names = (files) => [...boot(undefined, { files }).files.keys()].sort();

test("the files option drops folders, unless it names one or needs them", () => {
  expect(names({ "data/a.txt": "" })).toEqual(["A.TXT"]);
  expect(names({ "void/": "", "../data/a.txt": "" })).toEqual(["DATA\\", "DATA\\A.TXT", "VOID\\"]);
  expect(names({ "c:\\x\\y\\a": "", a: "" })).toEqual(["A", "X\\", "X\\Y\\", "X\\Y\\A"]);
});

test("a missing folder is dropped from the start of a path, and after mkdir only from a foreign one", () => {
  const paths = ["c:/tc/game/data/a", "../data/a", "lost/a", "c:/lost/a", "data/b"];
  const all = paths.map((path) => `show("${path}");`).join("");
  expect(shown(`${all} mkdir("new"); putchar(' '); ${all}`, { "data/a": "1", a: "0", b: "2" })).toBe(
    "1100- 11-0-",
  );
});

test("a handle follows its file into another folder, and its folder to another name", () => {
  const body = `FILE *f = fopen("a", "w"); fputs("1", f); mkdir("x"); rename("a", "x/b"); fputs("2", f);
    rename("x", "y"); fputs("3", f);`;
  const { files } = runC("stdio dir", body);
  expect([[...files.keys()].sort(), Buffer.from(files.get("Y\\B")).toString()]).toEqual([
    ["Y\\", "Y\\B"],
    "123",
  ]);
});

test("a long name opens its 8.3 file, but neither empties nor deletes it", () => {
  const body = `show("longfolder/studentrecords.data"); remove("longfolder/studentrecords.data");
    fopen("longfolder/studentrecords.data", "w"); show("longfold/studentr.dat");`;
  expect(shown(body, { "longfold/": "", "longfold/studentr.dat": "1" })).toBe("11");
});

test("the names that a search cuts short open their own files", () => {
  const body = `struct ffblk f; int done = findfirst("*.*", &f, 0);
    for (; !done; done = findnext(&f)) { printf(" %s=", f.ff_name); show(f.ff_name); }`;
  expect(shown(body, { "levelnumber1.map": "1", "levelnumber2.map": "2" })).toBe(
    " LEVELNUM.MAP=1 LEVELN~1.MAP=2",
  );
});

test("a name with ~1 opens the long one that it stands for", () => {
  const files = { "levelnumber2.map": "2", "levelnumber1.map": "1", "levelnu.map": "s", "a b.html": "h" };
  const names = ["leveln~1.map", "LEVELN~2.MAP", "leveln~3.map", "leveln~1.dat", "ab~1.htm"];
  expect(shown(names.map((name) => `show("${name}");`).join(""), files)).toBe("12--h");
});

test("a recording keeps empty folders, and where each file is", () => {
  const pc = boot(undefined, { files: { "void/": "", "data/a": "1" } });
  expect([...replay(pc.recording()).files.keys()].sort()).toEqual(["DATA\\", "DATA\\A", "VOID\\"]);
});

test("DOS's blocks and the heap never overlap", () => {
  const body = `unsigned s, n; char *p = malloc(100); long free = coreleft(); allocmem(1000, &s);
    printf("%d %d %ld", s > FP_SEG(p) + 6, FP_SEG(malloc(1)) >= s + 1000, free - coreleft());
    printf(" %u %u", _dos_setblock(1001, s, &n), _dos_freemem(s + 1)); printf(" %u", n);`;
  expect(outputOf("stdio dos alloc", body)).toBe("1 1 16016 8 9 1000");
});

test.each([
  [1, { folder: 1, block: 8, driveA: 1, clusters: 8192, breakFlag: 0x77 }],
  [2, { folder: 0, block: 0, driveA: 0xffff, clusters: 32768, breakFlag: 0 }],
])("revision %i has its own answers", (revision, expected) => {
  const { io } = new Machine(firmware, undefined, {}, revision);
  io.pokew(0x80000, 0x41);
  const call = (ax, regs = {}) => io.int(0x21, { ax, ds: 0x8000, ...regs });
  const error = ({ cf, ax }) => (cf ? ax : 0);
  expect({
    folder: error(call(0x3900)),
    block: error(call(0x4800, { bx: 1 })),
    driveA: call(0x3600, { dx: 1 }).ax,
    clusters: call(0x3600).dx,
    breakFlag: call(0x3300, { dx: 0x77 }).dx,
  }).toEqual(expected);
});

test("saved states share a file until it is written, and keep it as it was", () => {
  const files = new Map([
    ["A", Uint8Array.of(1)],
    ["B", Uint8Array.of(2)],
  ]);
  const hardware = new Hardware({ revision: MACHINE_REVISION, seconds: 0, country: 1, files, fonts: [] });
  const writeA = (byte) => {
    hardware.ram.set([0, 0, 0, 0, 1, 0, 0, 0, 0, 0x20, 0, 0, 0x41, 0], 0xa04); // position, count, buffer, name
    hardware.ram[0x2000] = byte;
    hardware.devices.drive.write(0x320, 3);
    return hardware.save();
  };
  const [first, second] = [writeA(7), writeA(8)];
  hardware.restore(first);
  const states = [first, second, writeA(9)].map(({ devices }) => devices.drive);
  expect(states.map((drive) => drive.get("A")[0])).toEqual([7, 8, 9]);
  expect(new Set(states.map((drive) => drive.get("B"))).size).toBe(1);
});

test("random calls on names leave every entry in a folder that exists", () => {
  const pc = boot();
  let seed = 12;
  const pick = (items) => {
    seed = (seed * 48271) % 0x7fffffff;
    return items[seed % items.length];
  };
  const parts = ["a", "a", "b", "b", "..", ".", "", "c:", "*", "averylongname.text", "nul"];
  const putPath = (at) => {
    const path = Array.from({ length: pick([1, 1, 2, 3]) }, () => pick(parts)).join(pick(["\\", "/"]));
    for (const [i, byte] of Buffer.from(`${path}\0`).entries()) pc.io.poke(at + i, byte);
  };
  let deepest = 0;
  for (let i = 0; i < 3000; i++) {
    [0x80000, 0x80100].forEach(putPath);
    const ah = pick([0x39, 0x39, 0x3a, 0x3b, 0x3c, 0x41, 0x4e, 0x56]);
    const { ax, cf } = pc.io.int(0x21, { ax: ah << 8, ds: 0x8000, es: 0x8010 });
    if (ah === 0x3c && !cf) pc.io.int(0x21, { ax: 0x3e00, bx: ax });
    const paths = [...pc.files.keys()];
    const parentOf = (path) => path.replace(/[^\\]+\\?$/, "");
    const isAmiss = (path) =>
      (parentOf(path) !== "" && !pc.files.has(parentOf(path))) || pc.files.has(`${path}\\`);
    expect(paths.filter(isAmiss)).toEqual([]);
    deepest = Math.max(deepest, ...paths.map((path) => path.split("\\").length));
  }
  expect(deepest).toBeGreaterThan(3);
});

test("a search that is repeated sees what the program and the host have changed since", () => {
  const pc = boot(undefined, { files: { "a.txt": "" } });
  const dos = (ax, name) => {
    for (const [i, byte] of Buffer.from(`${name}\0`).entries()) pc.io.poke(0x20000 + i, byte);
    return !pc.io.int(0x21, { ax, ds: 0x2000 }).cf;
  };
  const finds = () => dos(0x4e00, "*.dat");
  expect([finds(), finds(), dos(0x4e00, "*.txt")]).toEqual([false, false, true]);
  expect([finds(), dos(0x3c00, "b.dat"), finds()]).toEqual([false, true, true]);
  expect([dos(0x4100, "b.dat"), finds()]).toEqual([true, false]);
  pc.files.delete("A.TXT");
  pc.files.set("c.dat", new Uint8Array(1));
  expect([finds(), dos(0x3d00, "C.DAT")]).toEqual([true, true]);
});
