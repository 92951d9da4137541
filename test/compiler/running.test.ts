import { describe, expect, test } from "vitest";
import { compile, compileSource } from "../../compiler/index.ts";
import { boot } from "../../index.ts";
import { output, run } from "./run.ts";

/** What a program that only computes yields. */
function ticksOf(source, options) {
  const waits = [...compile(source, options)(boot().io)];
  return { total: waits.reduce((sum, ticks) => sum + ticks, 0), longest: Math.max(...waits) };
}

describe("time", () => {
  const loop = "main() { long i; for (i = 0; i < 100000L; i++); }";

  test("a loop turn costs a tick, and a millisecond never passes without a yield", () => {
    const { total, longest } = ticksOf(loop);
    expect(total).toBe(100_001 + 1 + 3 * 2); // the turns, `i = 0`, and the calls of start-up, main and shut-down
    expect(longest).toBeLessThanOrEqual(1193);
  });

  test("pace divides the cost", () => {
    expect(ticksOf(loop, { pace: 4 }).total).toBe(100_008 / 4);
    expect(() => compile(loop, { pace: 0 })).toThrow(/pace must be/);
  });

  test.each([
    ["r.x.ax = 0x4F02;", 20],
    ["r.h.al = 2; r.h.ah = 0x4F;", 20],
    ["_AH = 0x4F; _AL = 2;", 20],
    ["asm mov ax, 4F02h;", 20],
    ["asm { mov ah, 4Fh; mov al, 2 }", 20],
    ["unused();", 20],
    ["struct REGPACK p; p.r_ax = 0x4F02;", 20],
    ["void video(int); video(0x4F02); } void video(int ax) { _AX = ax;", 20],
    ["", 1],
    // 4F02h is 20226, which a table of sines or prices may hold.
    ["static int sines[] = { 19519, 20226 }; int price = 20226; return sines[1] == 20226 + price;", 1],
    // The End key, DOS's Find Next, and a question about the card.
    ["if (bioskey(0) == 0x4F00) r.h.al = 2;", 1],
    ["r.h.ah = 0x4F; intdos(&r, &r);", 1],
    ["asm { mov ah, 4Fh; mov al, 0; mov bl, 2 }", 1],
  ])("a program that can set a VESA mode gets a faster PC: %s", (code, pace) => {
    const source = `union REGS r; void unused() { r.x.ax = 0x4F02; }\nmain() { ${code} }`;
    expect(compile(source).source.options.pace).toBe(pace);
  });

  test("a named pace holds for a Super VGA too, and a recording keeps the one in force", () => {
    const source = "main() { long i; _AX = 0x4F02; for (i = 0; i < 100000L; i++); }";
    expect(ticksOf(source).total).toBe(Math.floor(100_009 / 20));
    expect(ticksOf(source, { pace: 1 }).total).toBe(100_009);
    for (const pace of [undefined, 1]) {
      const kept = boot(compile(source, { pace })).recording().program.source;
      expect(compileSource(kept).source.options.pace).toBe(pace ?? 20);
    }
  });

  test("delayScale multiplies delay", () => {
    const source = "main() { delay(5000); }";
    expect(run(source, { delayScale: 0.01, maxMs: 45 }).status).toBe("running");
    expect(run(source, { delayScale: 0.01, maxMs: 55 }).status).toBe("exited");
  });

  test("only waits that nobody could mean bring a suggestion", () => {
    expect(compile("main() { int i; for (i = 0; i < 25; i++) delay(5000); }").suggestedDelayScale).toBe(
      0.005,
    );
    expect(
      compile("main() { while (!kbhit()) delay(1000); delay(5000); }").suggestedDelayScale,
    ).toBeUndefined();
  });

  test.each(["for (;;);", "again: goto again;", "do continue; while (1);", "f(40);"])(
    "%s gives the host its turn",
    (body) => {
      const source = `f(int n) { if (n) f(n - 1), f(n - 1); } main() { ${body} }`;
      expect(run(source, { maxMs: 20 }).status).toBe("running");
    },
  );

  test("a loop made of longjmp gives the host its turn", () => {
    const source = "#include <setjmp.h>\njmp_buf b; main() { if (setjmp(b)) {} longjmp(b, 1); }";
    expect(run(source, { maxMs: 20 }).status).toBe("running");
  });

  test("an interrupt function that never returns is named", () => {
    const source =
      "\nvoid interrupt tick() { for (;;); }\nmain() { setvect(0x1c, tick); getch(); for (;;); }";
    const { error } = run(source, { pace: 0.01, keys: " " });
    expect(error.diagnostic).toMatchObject({ line: 2, message: expect.stringMatching(/has not returned/) });
  });

  test.each([0x12, 0x13])("a loop that polls 3DAh sees every retrace in mode %i", (mode) => {
    const pc = run(`main() { int i; _AX = ${mode}; geninterrupt(0x10);
  for (i = 0; i < 30; i++) { while (inportb(0x3da) & 8); while (!(inportb(0x3da) & 8)); } getch(); }`);
    expect(pc.ticks / 1_193_182).toBeCloseTo(30 / (mode === 0x12 ? 59.94 : 70.09), 1);
  });

  test("scrolling takes time", () => {
    const ticksFor = (rows) =>
      run(`main() { int i; for (i = 0; i < ${rows}; i++) putchar('\\n'); getch(); }`).ticks;
    expect(ticksFor(24)).toBeLessThan(1200);
    expect(Math.floor((ticksFor(34) - ticksFor(24)) / 1200)).toBe(10);
  });

  test("the exit code is main's result, or exit's argument", () => {
    expect(run("main() { return 3; }").exit.code).toBe(3);
    expect(run("f() { exit(4); } main() { f(); }").exit.code).toBe(4);
  });
});

describe("deep recursion", () => {
  test("an eight-way flood fill of 200x200 pixels completes", () => {
    const pc = run(`#include <graphics.h>
      void fill(int x, int y) {
        int dx, dy;
        if (getpixel(x, y) != BLACK) return;
        putpixel(x, y, RED);
        for (dx = -1; dx < 2; dx++) for (dy = -1; dy < 2; dy++) fill(x + dx, y + dy);
      }
      main() { int d = DETECT, m; initgraph(&d, &m, ""); rectangle(9, 9, 210, 210); fill(10, 10); getch(); }`);
    expect(pc.status).toBe("waiting");
    expect(pc.screen().indices.filter((colour) => colour === 4).length).toBe(40_000);
  });

  test("frames that left RAM come back, and pointers to the caller's and to main's stay good", () => {
    const source = `void dive(long n, long *above, long *total) {
        long mine = n, pad[8];
        if (n > 0) dive(n - 1, &mine, total);
        if (mine != n + (n > 0)) puts("lost");
        *total += n; ++*above;
      }
      main() { long top = 0, total = 0; dive(30000L, &top, &total); dive(30000L, &top, &total); printf("%ld %ld", top, total); }`;
    expect(output(source)).toBe(`2 ${30_000 * 30_001}`);
  });
});

describe("tracing", () => {
  const source = `struct P { int x; unsigned on : 1; } g = {7, 1};
enum Ink { RED = 4 };
void f(int &n, char *s) {
  float r = 0.1; char name[8] = "ab\\n"; int grid[2][2] = {1, 2, 3}; Ink ink = RED;
  { char r = 'x';
    n++; }
}
main() {
  int k = -2;
  f(k, "hi");
}`;

  function traced(tracing) {
    const { io } = boot();
    const stops = [];
    const line = (position, frame) =>
      position.edge ?? stops.push({ line: position.line, variables: position.variables(io.peek, frame) });
    return { waits: [...compile(source, { name: "a.cpp" })({ ...io, tracing, line })], stops };
  }

  test("marks each statement, with the variables in scope", () => {
    const { stops } = traced(true);
    expect(stops.map(({ line }) => line)).toEqual([9, 10, 4, 4, 4, 4, 5, 6]);
    expect(stops.at(-1).variables.map(({ type, name, value }) => `${type} ${name} = ${value}`)).toEqual([
      "int & n = -2",
      expect.stringMatching(/^char \* s = 1000:[\dA-F]{4} "hi"$/),
      'char[8] name = "ab\\n"',
      "int[2][2] grid = {{1, 2}, {3, 0}}",
      "enum Ink ink = 4 RED",
      "char r = 120 'x'",
      "struct P g = {x: 7, on: 1}",
    ]);
  });

  test("lists the places where it can stop", () => {
    expect(new Set(compile(source).positions.map(({ line }) => line))).toEqual(new Set([4, 5, 6, 9, 10]));
  });

  test("changes no timing", () => {
    expect(traced(false)).toEqual({ waits: traced(true).waits, stops: [] });
  });
});
