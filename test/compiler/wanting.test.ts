import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { chineseFont } from "../../bios/fonts/gb2312.ts";
import { firmware } from "../../bios/index.ts";
import { compile, findingsOf } from "../../compiler/index.ts";
import { boot } from "../../index.ts";
import { Machine, Memory, Port } from "../../machine/index.ts";
import { fontFor, load } from "../../tools/recordings/index.ts";
import { run } from "./run.ts";

const found = (pc) => findingsOf(pc).map(({ code, subjects }) => [code, ...subjects]);
const START = 'int d = DETECT, m; initgraph(&d, &m, "");';

function ran(source, options) {
  const pc = boot(compile(source), options);
  pc.runUntilIdle();
  return pc;
}

describe("a file that cannot be opened", () => {
  const OPEN = 'fopen("A.DAT", "rb")';

  test.each([
    ["ends in silence", `main() { FILE *f = ${OPEN}; if (!f) exit(0); puts("on"); }`],
    ["says so and waits", `main() { FILE *f; if ((f = ${OPEN}) == NULL) { puts("No"); getch(); exit(0); } }`],
    [
      "returns from main",
      `main() { FILE *f, *g; f = ${OPEN}; g = fopen("B", "w"); if (!f || !g) return 0; }`,
    ],
    ["ends in an else", `main() { FILE *f = ${OPEN}; if (f != NULL) fclose(f); else exit(0); }`],
    [
      "fails in its caller",
      `load() { return ${OPEN} != 0; } main() { int ok = load(); puts("No"); return !ok; }`,
    ],
    ["reads from null", `main() { FILE *f = ${OPEN}; getc(f); getch(); }`],
    ["writes to null", `main() { FILE *f = fopen("A.DAT", "r+"); putc(1, f); }`],
    ["uses a descriptor", 'main() { int h = open("A.DAT", O_RDONLY); if (h == -1) exit(0); }'],
    ["uses a stream", '#include <fstream.h>\nint main() { ifstream in("A.DAT"); if (!in) return 0; }'],
    [
      "asks a stream",
      '#include <fstream.h>\nint main() { ifstream in; in.open("A.DAT", ios::nocreate); if (in.fail()) exit(0); }',
    ],
  ])("is named if the program %s", (_, source) => {
    const pc = run(source, { name: source.includes("fstream") ? "a.cpp" : "a.c" });
    expect(found(pc)).toEqual([["missing-file", "A.DAT"]]);
    expect(findingsOf(pc)[0].severity).toBe("note");
  });

  test.each([
    ["has another branch", readFileSync("test/vectors/mistakes/config.c", "utf8")],
    [
      "has a default",
      `best() { FILE *f = ${OPEN}; if (!f) return 0; return getc(f); } main() { printf("%d", best()); exit(0); }`,
    ],
    [
      "makes the file",
      `main() { FILE *f = ${OPEN}; if (!f) f = fopen("A.DAT", "w"); if (!f) exit(1); return 2; }`,
    ],
    ["ends if it is there", `main() { FILE *f = ${OPEN}; if (f) exit(1); puts("new"); }`],
    ["ends for another cause", `main() { int n = 0; FILE *f = ${OPEN}; if (n == 0) exit(0); }`],
    ["plays and quits with 1", `main() { long i; ${OPEN}; for (i = 0; i < 50000; i++); exit(1); }`],
  ])("is not named if the program %s", (_, source) => {
    const pc = run(source);
    expect([pc.status, found(pc)]).toEqual(["exited", []]);
  });
});

test("drawing after an initgraph that failed says why it failed", () => {
  const pc = run(
    'main() { int d = installuserdriver("SVGA256", 0), m = 3; initgraph(&d, &m, ""); line(0, 0, 9, 9); }',
  );
  expect(found(pc)).toEqual([
    ["missing-driver", "SVGA256"],
    ["initgraph-failed", "driver", -11, 3],
  ]);
  expect(pc.error.message).toContain(
    "line needs graphics, but initgraph failed: its driver could not be installed",
  );
});

test.each([
  ['int d = VGA, m = 7; initgraph(&d, &m, "");', ["initgraph-failed", "mode", 9, 7]],
  ['int d = HERCMONO, m = 0; initgraph(&d, &m, "");', ["initgraph-failed", "driver", 7, 0]],
  ["union REGS r; r.x.ax = 0x5f; int86(0x10, &r, &r);", ["missing-video-mode", 0x5f]],
  ["_BX = 0x4101; _AX = 0x4f02; geninterrupt(0x10);", ["missing-vesa-linear"]],
  ["_BX = 0x8155; _AX = 0x4f02; geninterrupt(0x10);", ["missing-vesa-mode", 0x155]],
  [`${START} settextstyle(12, 0, 1);`, ["missing-font-number", 12]],
  [`${START} settextstyle(installuserfont("mine.chr"), 0, 1);`, ["missing-font", "MINE.CHR"]],
  [`${START} fclose(fopen("GOTH.CHR", "w")); settextstyle(4, 0, 1);`, ["damaged-font", "GOTH.CHR"]],
  [`${START} settextstyle(4, 0, 1); _AX = 0x93; geninterrupt(0x10);`],
])("%s finds %j", (body, ...findings) => {
  expect(found(run(`main() { ${body} }`))).toEqual(findings);
});

test("a null pointer that is given memory is reported where that happens", () => {
  const pc = run('char *s; int *n;\nmain() { strcpy(s, "a");\n puts(s);\n *n = 1;\n return *n; }');
  expect(findingsOf(pc).map(({ code, line }) => [code, line])).toEqual([
    ["null-given-memory", 2],
    ["null-given-memory", 4],
  ]);
});

describe("HZK16", () => {
  /** B0A1h, the first Chinese character, is place 1410. */
  const READER = `main() { int i; FILE *f = fopen("c:\\\\ucdos\\\\hzk16", "rb+"); if (!f) exit(9);
    fseek(f, 1410L * 32, SEEK_SET); for (i = 0; i < 32; i++) printf("%02x", getc(f));
    rewind(f); fputs("spoilt", f); fclose(f); return 0; }`;

  test("has the font card's pictures in the order of GB2312, and is never saved", async () => {
    const pc = ran(READER, { font: await fontFor(compile(READER)) });
    pc.io.outw(Port.FONT_CARD, "啊".charCodeAt(0));
    const picture = Array.from({ length: 32 }, (_, i) => pc.io.peek(Memory.GLYPH + i));
    expect(pc.text()[0]).toBe(Buffer.from(picture).toString("hex"));
    expect([pc.files.size, pc.recording().options.files]).toEqual([0, {}]);
  });

  test("is read again in a replay", async () => {
    const pc = ran(READER, { font: chineseFont });
    const again = await load(pc.recording());
    expect([again.pc.text(), again.differs]).toEqual([pc.text(), undefined]);
  });

  test("is the drive's own if it has one", () => {
    const pc = ran(READER, { font: chineseFont, files: { hzk16: new Uint8Array(50_000).fill(0x11) } });
    expect(pc.text()[0]).toBe("11".repeat(32));
  });

  test("is missing without the large font, and in the first revision of the machine", () => {
    const old = new Machine(firmware, compile(READER), { font: chineseFont }, 1);
    old.runUntilIdle();
    expect([ran(READER).exit.code, old.exit.code]).toEqual([9, 9]);
  });
});
