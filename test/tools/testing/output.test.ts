import { expect, test } from "vitest";
import { compile } from "../../../compiler/index.ts";
import { games } from "../../../games/all.ts";
import { startGraphicsKit, tune } from "../../../games/kit/public.ts";
import { boot } from "../../../index.ts";
import { captureOutput } from "../../../tools/testing/index.ts";
import { dos, graphics } from "../../../turboc/index.ts";

function outputOf(program, ms = 2000) {
  const pc = boot(typeof program === "string" ? compile(program) : program);
  const output = captureOutput(pc);
  pc.runMs(ms);
  return output;
}

const inGraphics = (body) => `#include <graphics.h>
  main() { int d = DETECT, m; union REGS r; initgraph(&d, &m, ""); ${body} getch(); }`;

function* jingle(io) {
  const { sound, nosound, delay } = dos(io);
  graphics(io).initgraph();
  graphics(io).outtextxy(0, 0, "Score: 10");
  graphics(io).outtext(Uint8Array.of(0x41, 0xdb, 0, 0x42));
  for (const hz of [440, 440, 880, 0, 880]) {
    if (hz) sound(hz);
    else nosound();
    yield* delay(100);
  }
  nosound();
}

const C_JINGLE = inGraphics(`outtextxy(0, 0, "Score: 10"); outtext("A\\xdb");
  sound(440); delay(100); sound(440); delay(100); sound(880); delay(100);
  nosound(); delay(100); sound(880); delay(100); nosound();`);

test.each([
  ["TypeScript", jingle],
  ["C", C_JINGLE],
])("a program in %s gives its tones and its text", (_, program) => {
  const { tones, texts } = outputOf(program);
  expect(texts).toEqual(["Score: 10", "A█"]);
  expect(tones.map(({ hz, ms }) => [hz, Math.round(ms / 10)])).toEqual([
    [440, 20],
    // The timer divides 1,193,182 by 1355.
    [881, 10],
    [881, 10],
  ]);
});

test("a tone set at the ports counts, and the rate on the way there does not", () => {
  const output = outputOf(
    `main() { sound(100); outportb(0x43, 0xb6); inportb(0x61); outportb(0x42, 0xa9); outportb(0x42, 4); getch(); }`,
    500,
  );
  // 1,193,182 / 04A9h. It is still sounding.
  expect(output.tones).toEqual([{ hz: 1000, ms: 500 }]);
});

test("the kit's text and tunes count", () => {
  const output = outputOf(function* (io) {
    const kit = startGraphicsKit(io);
    kit.draw.text(8, 8, { en: "Go", zh: "开始" });
    kit.sound.play(tune("A4 A5", 5));
    yield* kit.anyKey();
  });
  expect(output.texts).toEqual(["Go"]);
  expect(output).toHavePlayed([440, 880]);
});

test("what the BIOS prints on a graphics screen is joined into strings, and a text screen is left out", () => {
  const body = `printf("Lives: %d\\n得分!\\n", 33); directvideo = 0; gotoxy(9, 9); cprintf("Hall"); putch('o');
    gotoxy(1, 20); r.x.ax = 0x0941; r.x.bx = 7; r.x.cx = 1; int86(0x10, &r, &r); r.x.ax = 0x0e41; int86(0x10, &r, &r);
    closegraph(); printf("text mode");`;
  expect(outputOf(inGraphics(body)).texts).toEqual(["Lives: 33", "得分!", "Hallo", "A"]);
});

test("INT 10h's string, with or without attributes in it, is one text", () => {
  const pc = boot();
  const output = captureOutput(pc);
  pc.io.int(0x10, { ax: 0x12 });
  for (const [i, byte] of [...Buffer.from("OxKy")].entries()) pc.io.poke(0x50000 + i, byte);
  pc.io.int(0x10, { ax: 0x1300, bx: 7, cx: 4, es: 0x5000 });
  pc.io.int(0x10, { ax: 0x1302, cx: 2, es: 0x5000 });
  expect(output.texts).toEqual(["OxKy", "OK"]);
});

test("a failure shows what was there", () => {
  const output = outputOf(jingle);
  expect(output).toHaveDrawnText("Score");
  expect(output).toHaveDrawnText(/^Score: \d+$/);
  expect(output).toHavePlayed([442, 880]);
  expect(() => expect(output).toHaveDrawnText("Score: 20")).toThrow(
    'Expected "Score: 20" to have been drawn. The texts were:\n  "Score: 10"\n  "A█"',
  );
  expect(() => expect(output).not.toHaveDrawnText("Score")).toThrow(/not to have been drawn/);
  expect(() => expect(output).toHavePlayed([880, 440])).toThrow(
    /880, 440 Hz.*440 Hz for 20\d ms\n {2}881 Hz/s,
  );
  expect(output).not.toHavePlayed([466]);
  expect(output).not.toHavePlayed([880, 880, 880]);
  output.clear();
  expect(() => expect(output).toHavePlayed([440])).toThrow(/no tones/);
  expect(() => expect(output).toHaveDrawnText("Score")).toThrow(/no texts.*pc\.text\(\)/);
});

test("an assertion that could not fail is refused", () => {
  expect(() => expect(boot()).not.toHavePlayed([440])).toThrow(/captureOutput/);
  expect(() => expect(outputOf(jingle)).toHavePlayed([])).toThrow(/one or more pitches/);
  expect(() => expect(outputOf(jingle)).toHaveDrawnText("")).toThrow(/not empty/);
});

test.each([
  ["a game", games["russian-diamond"]],
  ["C", compile(C_JINGLE)],
])("capturing costs %s no tick", (_, program) => {
  const [plain, captured] = [boot(program), boot(program)];
  const output = captureOutput(captured);
  for (const pc of [plain, captured]) {
    pc.keyboard.type("{Enter}{Left}");
    pc.runUntilIdle({ maxMs: 1000 });
  }
  expect(output.texts).not.toEqual([]);
  expect(captureOutput(captured)).toBe(output);
  expect([captured.ticks, captured.recording()]).toEqual([plain.ticks, plain.recording()]);
});
