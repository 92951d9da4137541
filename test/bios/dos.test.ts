// Expected values are from the MS-DOS Programmer's Reference.
import { describe, expect, test } from "vitest";
import { boot } from "../../index.ts";

const MB = 1024 * 1024;

function withDos(options?, program?) {
  const pc = boot(program, options);
  const put = (text, at = 0x80000) => {
    for (const [i, byte] of Buffer.from(`${text}\0`, "latin1").entries()) pc.io.poke(at + i, byte);
  };
  const get = (length, at = 0x80000) =>
    String.fromCharCode(...Array.from({ length }, (_, i) => pc.io.peek(at + i)));
  const call = (ax, regs = {}, text?) => {
    if (text !== undefined) put(text);
    return pc.io.int(0x21, { ax, ds: 0x8000, ...regs });
  };
  const file = (name) => Buffer.from(pc.files.get(name)).toString();
  return { pc, put, get, call, file };
}

describe("files", () => {
  test("are made, written, sought and read under case-blind names", () => {
    const { call, get, file } = withDos();
    const bx = call(0x3c00, {}, "c:\\tc\\Best.txt").ax;
    expect(bx).toBe(5);
    expect(call(0x4000, { bx, cx: 11 }, "hello world")).toMatchObject({ ax: 11, cf: false });
    call(0x3e00, { bx });
    expect(file("BEST.TXT")).toBe("hello world");
    expect(call(0x3d00, {}, "best.TXT")).toMatchObject({ ax: 5, cf: false });
    expect(call(0x4202, { bx, cx: 0xffff, dx: 0xfffb })).toMatchObject({ ax: 6, dx: 0 });
    expect([call(0x3f00, { bx, cx: 99 }).ax, get(5)]).toEqual([5, "world"]);
    expect(call(0x3f00, { bx, cx: 99 }).ax).toBe(0);
  });

  test("a write of nothing cuts the file, and a write past the end leaves zeros", () => {
    const { call, file } = withDos({ files: { a: "abcdef" } });
    const bx = call(0x3d02, {}, "A").ax;
    call(0x4200, { bx, dx: 2 });
    call(0x4000, { bx, cx: 0 });
    call(0x4200, { bx, dx: 4 });
    call(0x4000, { bx, cx: 1 }, "z");
    expect(file("A")).toBe("ab\0\0z");
  });

  test("failures set carry and DOS's codes", () => {
    const { call, put } = withDos({ files: { a: "1", b: "2" } });
    expect(call(0x3d00, {}, "none")).toMatchObject({ cf: true, ax: 2 });
    expect(call(0x3c00, {}, "a*")).toMatchObject({ cf: true, ax: 3 });
    expect(call(0x4000, { bx: call(0x3d00, {}, "a").ax, cx: 1 })).toMatchObject({ cf: true, ax: 5 });
    expect(call(0x3e00, { bx: 19 })).toMatchObject({ cf: true, ax: 6 });
    put("B", 0x81000);
    expect(call(0x5600, { es: 0x8100 }, "a")).toMatchObject({ cf: true, ax: 5 });
    for (let handle = 6; handle < 20; handle++) call(0x3d00, {}, "a");
    expect(call(0x3c00, {}, "b")).toMatchObject({ cf: true, ax: 4 });
  });

  test("a full drive takes what fits and loses nothing", () => {
    const { pc, call, file } = withDos({ files: { big: new Uint8Array(64 * MB - 3).fill(7) } });
    const bx = call(0x3c00, {}, "new").ax;
    expect(call(0x4000, { bx, cx: 5 }, "12345")).toMatchObject({ ax: 3, cf: false });
    expect(call(0x4000, { bx, cx: 5 })).toMatchObject({ ax: 0, cf: false });
    expect([file("NEW"), pc.files.get("BIG").length, call(0x3600).bx]).toEqual(["123", 64 * MB - 3, 0]);
  });

  test("are renamed, found by pattern and deleted", () => {
    const { pc, call, put, get } = withDos({ files: { "one.c": "1", "two.c": "22", "one.h": "" } });
    put("three.c", 0x81000);
    call(0x5600, { es: 0x8100 }, "one.c");
    call(0x1a00, { dx: 0x2000 });
    const found = [];
    for (let result = call(0x4e00, {}, "*.C"); !result.cf; result = call(0x4f00)) {
      found.push([get(13, 0x82000 + 30).split("\0")[0], pc.io.peek(0x82000 + 26)]);
    }
    expect(found).toEqual([
      ["THREE.C", 1],
      ["TWO.C", 2],
    ]);
    call(0x4100, {}, "two.c");
    expect([...pc.files.keys()].sort()).toEqual(["ONE.H", "THREE.C"]);
  });

  test("a search goes on past files that are deleted, and past a search in another transfer area", () => {
    const { pc, call, get } = withDos({ files: { "a.tmp": "", "b.tmp": "", "c.tmp": "", "d.c": "" } });
    call(0x1a00, { dx: 0x2000 });
    for (let result = call(0x4e00, {}, "*.TMP"); !result.cf; result = call(0x4f00)) {
      call(0x4100, {}, get(5, 0x82000 + 30));
      call(0x1a00, { dx: 0x3000 });
      call(0x4e00, {}, "*.C");
      call(0x1a00, { dx: 0x2000 });
    }
    expect([...pc.files.keys()]).toEqual(["D.C"]);
  });

  test("are read straight into video memory, and written from it", () => {
    const picture = Uint8Array.from({ length: 64_000 }, (_, i) => i % 251);
    const { pc, call } = withDos({ files: { picture } });
    pc.io.int(0x10, { ax: 0x13 });
    expect(call(0x3f00, { bx: call(0x3d00, {}, "picture").ax, ds: 0xa000, cx: 0xffff }).ax).toBe(64_000);
    expect(call(0x4000, { bx: call(0x3c00, {}, "copy").ax, ds: 0xa000, cx: 64_000 }).ax).toBe(64_000);
    expect(Buffer.compare(pc.screen().indices, picture)).toBe(0);
    expect(Buffer.compare(pc.files.get("COPY"), picture)).toBe(0);
  });

  test("a guest never changes the bytes that boot was given", () => {
    const bytes = Buffer.from("abc");
    const { call } = withDos({ files: { a: bytes } });
    call(0x4000, { bx: call(0x3d01, {}, "a").ax, cx: 3 }, "xyz");
    expect(bytes.toString()).toBe("abc");
  });
});

describe("the console", () => {
  test("writes strings, with tab stops every 8 columns", () => {
    const { pc, call } = withDos();
    call(0x0900, {}, "a\tb\r\nc$d");
    expect(pc.text().slice(0, 2)).toEqual(["a       b", "c"]);
  });

  test("reads a line with echo and editing, up to the buffer's size", () => {
    const { pc, get } = withDos({}, function* (io) {
      io.poke(0x80000, 5);
      yield* io.intWait(0x21, { ax: 0x0a00, ds: 0x8000 });
    });
    pc.keyboard.type("no{Esc}ax{Backspace}{Left}bcdef\r");
    pc.runUntilIdle();
    expect([get(7), pc.text()[0]]).toEqual(["\x05\x04abcd\r", "abcd"]);
  });

  test("gives an extended key as 0 and then its scan code", () => {
    const { pc, call } = withDos();
    pc.keyboard.type("{Up}");
    pc.runMs(1);
    expect([0x0b00, 0x0700, 0x0b00, 0x0700, 0x0b00].map((ax) => call(ax).ax & 0xff)).toEqual([
      255, 0, 255, 72, 0,
    ]);
  });
});

test.each([
  ["en", 1, 0],
  ["zh", 86, 2],
])("the language %s is country %i", (language, bx, dateOrder) => {
  const { pc, call } = withDos({ language });
  expect([call(0x3800).bx, pc.io.peek(0x80000)]).toEqual([bx, dateOrder]);
});

test("a function that is left out does not seem to succeed", () => {
  const { call } = withDos();
  expect(call(0x4b00, {}, "other.exe")).toMatchObject({ cf: true, ax: 1 });
  expect(call(0x7755)).toMatchObject({ cf: false, ax: 0x7700 });
});

test.each(["23:59:57", "23:59:58", "23:59:59"])(
  "from %s, the date and the time pass midnight together",
  (time) => {
    const { pc, call } = withDos({ date: `1999-12-31T${time}` });
    const seen = new Set();
    for (let i = 0; i < 800; i++) {
      pc.runMs(5);
      seen.add(`${call(0x2a00).cx} ${call(0x2c00).cx >> 8}`);
    }
    expect([...seen]).toEqual(["1999 23", "2000 0"]);
  },
);
