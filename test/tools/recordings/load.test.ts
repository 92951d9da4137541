import { describe, expect, test } from "vitest";
import { chineseFont } from "../../../bios/fonts/gb2312.ts";
import { compile, compileSource } from "../../../compiler/index.ts";
import { games } from "../../../games/all.ts";
import { boot, replay } from "../../../index.ts";
import { machineOf } from "../../../machine/index.ts";
import { sha256 } from "../../../tools/formats/index.ts";
import { load } from "../../../tools/recordings/public.ts";
import { machineState, resealed } from "../../support/machines.ts";

const drawing = (statements) => `#include <graphics.h>
#include <conio.h>
#include <stdio.h>
main() { int d = DETECT, m; initgraph(&d, &m, ""); ${statements} }`;

function played(program, options?) {
  const pc = boot(program, { files: { "a.txt": "hi" }, ...options });
  pc.keyboard.type("a");
  pc.runMs(500);
  return pc;
}

/** The recording that an earlier version would have made, if it ran `source` as this one runs `meant`. */
function recordedAs(source, meant, options?) {
  return played(Object.assign(compile(meant), { source: compile(source).source }), options).recording();
}

const pictureOf = (pc) => sha256(pc.screen().indices);

test.each([
  ["a game", games["lesson-control"]],
  ["C", compile(drawing("getch(); circle(99, 99, 50); delay(100); getch();"), { delayScale: 0.5 })],
  ["an idle machine", undefined],
])("it finds the program of %s, and ends in the same state", async (_, program) => {
  const first = played(program);
  const { pc, differs } = await load(JSON.parse(JSON.stringify(first.recording())));
  expect(differs).toBeUndefined();
  expect(machineState(pc)).toEqual(machineState(first));
  expect(pc.recording()).toEqual(first.recording());
});

test("it rejects what it cannot play, with the cause", async () => {
  const game = played(games["lesson-control"]).recording();
  await expect(load({})).rejects.toThrow("not a mode12h recording");
  await expect(load({ ...game, end: 5 })).rejects.toThrow("edited or damaged");
  await expect(load(resealed(game, { program: { id: "pong" } }))).rejects.toThrow("not built in");
  await expect(load(resealed(game, { program: { ...game.program, revision: 99 } }))).rejects.toMatchObject({
    message: "the recording is from a newer version of lesson-control: update to play it",
    isNewer: true,
  });
});

test.each([true, "tiny", 3])("a later version's compile option of %j is refused by name", async (model) => {
  const program = compile("main() {}");
  const source = { ...program.source, options: { ...program.source.options, model } };
  const recording = resealed(played(program).recording(), { program: { source } });
  await expect(load(recording)).rejects.toThrow(/newer version.*"model"/);
  expect(() => replay(recording, program)).toThrow(/newer version.*"model"/);
  expect(() => compileSource(source)).toThrow(/"model".*newer version/);
});

describe("a C run's last picture", () => {
  test.each([
    ["one pixel", "putpixel(9, 9, 1); getch(); getch();", "putpixel(9, 8, 1); getch(); getch();"],
    ["a colour of the palette", "setbkcolor(1); getch();", "setbkcolor(2); getch();"],
    ["what closegraph wiped", "bar(0, 0, 9, 9); closegraph();", "bar(0, 0, 9, 8); closegraph();"],
    [
      "that, behind a farewell",
      'bar(0,0,9,9); closegraph(); puts("Bye");',
      'bar(0,0,9,8); closegraph(); puts("Bye");',
    ],
    ["text", 'closegraph(); puts("1");', 'closegraph(); puts("2");'],
    [
      "blinking text",
      'closegraph(); textattr(0x87); cputs("1");',
      'closegraph(); textattr(0x87); cputs("2");',
    ],
  ])("differs by %s: it opens whole, and says so", async (_, now, then) => {
    const recording = recordedAs(drawing(now), drawing(then));
    const { pc, differs } = await load(recording);
    expect(differs).toBe("the replay did not end as the recording did: the last picture differs");
    const { program, options, inputs, end } = recording;
    expect(pc.recording()).toMatchObject({ program, options, inputs, end });
    expect(() => replay(recording, compile(drawing(now), { name: "other.c" }))).toThrow("picture differs");
  });

  test("does not depend on the phase of blinking", () => {
    const pc = played(compile('main() { textattr(0x87); cputs("Hello"); }'));
    const frames = Array.from({ length: 4 }, () => {
      pc.runFrames(8);
      return [pictureOf(pc), pc.recording().check.picture];
    });
    expect(new Set(frames.map(([picture]) => picture)).size).toBe(4);
    expect(new Set(frames.map(([, digest]) => digest)).size).toBe(1);
  });

  test("does not depend on a tool's having looked at the screen", () => {
    const pc = played(compile(drawing("bar(0, 0, 9, 9); getch(); getch();")));
    const before = pc.recording();
    expect(machineOf(pc).lastPicture.look()).toBeDefined();
    expect(pc.recording()).toEqual(before);
  });

  test("is not asked of a replay with edited source", () => {
    const recording = played(compile(drawing("bar(0, 0, 9, 9);"))).recording();
    expect(replay(recording, compile(drawing("bar(0, 0, 5, 5);"))).status).toBe("exited");
  });

  test("is not in format 1, which opens and is saved again as format 2", async () => {
    const newest = recordedAs(drawing("bar(0, 0, 9, 9);"), drawing("bar(0, 0, 5, 5);"));
    const { picture: _, ...check } = newest.check;
    const { pc, differs } = await load(resealed(newest, { version: 1, check }));
    expect(differs).toBeUndefined();
    expect(pc.recording()).toMatchObject({ version: 2, check: { picture: expect.any(String) } });
  });
});

describe("the font, which a recording does not hold", () => {
  const RARE = "鼹鼬";

  describe.each([
    ["drawn", drawing(`outtextxy(0, 0, "${RARE}");`)],
    ["printed", `main() { puts("${RARE}"); }`],
    ["asked for by number", drawing('outport(0x2e0, 0x9f39); printf("%d", peekb(0xd000, 32));')],
  ])("with rare characters %s", (_, source) => {
    const program = compile(source);
    const [withFont, without] = [chineseFont, undefined].map((font) => played(program, { font }));

    test("replay takes either run with the font or without it", () => {
      expect(pictureOf(withFont)).not.toBe(pictureOf(without));
      expect(pictureOf(replay(withFont.recording(), program))).toBe(pictureOf(without));
      expect(pictureOf(replay(without.recording(), program, { font: chineseFont }))).toBe(
        pictureOf(withFont),
      );
    });

    test("load shows each run as it was seen", async () => {
      for (const first of [withFont, without]) {
        const { pc, differs } = await load(first.recording());
        expect([pictureOf(pc), differs]).toEqual([pictureOf(first), undefined]);
      }
    });
  });

  test.each([
    ["used", RARE],
    ["given and not used", "A"],
  ])("hides no other difference when it was %s", async (_, text) => {
    const at = (x) => drawing(`outtextxy(${x}, 0, "${text}");`);
    expect((await load(recordedAs(at(0), at(1), { font: chineseFont }))).differs).toMatch(/picture/);
  });
});
