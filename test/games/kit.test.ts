import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { box, cellsWide, imageOf, listMenu, startCountdown, wrap } from "../../games/kit/index.ts";
import { ask, loadBest, saveBest, startGraphicsKit, startKit, tell, tune } from "../../games/kit/public.ts";
import { boot } from "../../index.ts";
import { DRIVE_BYTES } from "../../machine/index.ts";
import { graphics } from "../../turboc/index.ts";
import { findText, press } from "./support/screen.ts";

const bytes = (text) => new TextEncoder().encode(text);

/** Runs a body on a kit with a mouse. What it logs is kept for the test. */
function withKit(body, options = {}) {
  const log = [];
  const pc = boot(function* (io) {
    yield* body(startGraphicsKit(io, { mouse: true, fingers: false }), (value) => log.push(value));
  }, options);
  return { pc: press(pc, ""), log };
}

function* logInput(kit, log) {
  for (;;) log(yield* kit.next());
}

describe("time", () => {
  test("there are 100 beats a second, and the BIOS still counts 18.2", () => {
    let kit: ReturnType<typeof startKit>;
    const pc = boot(function* (io) {
      kit = startKit(io);
      yield* kit.next();
    });
    const before = pc.io.peekw(0x46c);
    pc.runMs(10_005);
    expect(kit.now()).toBe(1000);
    expect((pc.io.peekw(0x46c) - before) & 0xffff).toBe(182);
  });

  test("an animation runs through waits of every kind, until it is stopped", () => {
    const { pc, log } = withKit(function* (kit, log) {
      const stop = kit.animate(10, () => log(kit.now()));
      yield* kit.pause(15);
      yield* kit.next(35);
      stop();
      yield* kit.next();
    });
    pc.runMs(1000);
    expect(log).toEqual([10, 20, 30]);
  });

  test("a countdown stops while it is held, and a charge can empty it", () => {
    const { pc, log } = withKit(function* (kit, log) {
      const clock = startCountdown(kit, 3);
      yield* kit.pause(50);
      yield* clock.hold(kit.pause(1000));
      log([clock.beatsLeft(), clock.secondsLeft(), clock.nextSecond()]);
      clock.charge(10);
      log(clock.secondsLeft());
    });
    pc.runMs(11_000);
    expect(log).toEqual([[250, 3, 1100], 0]);
  });

  test("a forgotten yield* is a named error", () => {
    const { pc } = withKit(function* (kit) {
      kit.pause(5);
      yield* kit.next();
    });
    expect(pc.error?.message).toContain("pause");
  });
});

describe("input", () => {
  test("keys come as words, with the character in lower case; F11 blocks nothing", () => {
    const { pc, log } = withKit(logInput);
    press(pc, "w{F11}W{Left}", 100);
    expect(log.map(({ key, char }) => [key, char])).toEqual([
      [0x1177, "w"],
      [0x1157, "w"],
      [0x4b00, ""],
    ]);
  });

  test("arrows repeat when held, other keys do not, and a held key spoils no other", () => {
    const { pc, log } = withKit(logInput);
    for (const key of ["P", "Enter", "Delete", "A", "Left"]) {
      pc.keyboard.down(key);
      pc.runMs(400);
    }
    expect(log.map(({ key }) => key)).toEqual([0x1970, 0x1c0d, 0x5300, 0x1e61, ...new Array(5).fill(0x4b00)]);
  });

  test("a mouse that keeps moving holds up a key by one beat at most", () => {
    const { pc, log } = withKit(logInput);
    for (let step = 0; step < 14; step++) {
      if (step === 10) pc.keyboard.type("x");
      pc.mouse.moveTo(step, step);
      pc.runMs(5);
    }
    expect(log.map(({ char }) => char)).toContain("x");
  });

  test("clicks made during a pause all arrive, each with its place", () => {
    const { pc, log } = withKit(function* (kit, log) {
      yield* kit.pause(100);
      yield* logInput(kit, log);
    });
    press(pc, "{Click 10 20}{Click 300 200}{Click 639 479}", 1500);
    expect(log.map(({ type, x, y }) => `${type} ${x} ${y}`)).toEqual([
      "click 10 20",
      "click 300 200",
      "click 639 479",
    ]);
  });

  test("the pointer shows once the mouse moves, and leaves no mark on what is drawn under it", () => {
    const { pc } = withKit(function* (kit) {
      for (;;) if ((yield* kit.next()).type === "click") kit.draw.fill(box(0, 0, 640, 480), 2);
    });
    const colours = () => [...new Set(pc.screen().indices)].sort();
    expect(colours()).toEqual([0]);
    expect(press(pc, "{Click 100 100}", 200) && colours()).toEqual([0, 15, 2]);
    expect(press(pc, "x") && colours()).toEqual([2]);
  });
});

describe("menus and boxes", () => {
  test("a click steps a value either way, and picks a plain row", () => {
    const items = [{ label: "Size", values: ["S", "M", "L"], value: 0 }, { label: "Go" }];
    const { pc, log } = withKit(function* (kit, log) {
      log(yield* listMenu(kit, { x: 100, y: 100, width: 300, items, onChange: () => log(items[0].value) }));
    });
    press(pc, "{Click 110 110}{Click 390 110}{Click 390 110}{Click 250 135}", 500);
    expect(log).toEqual([2, 0, 1, 1]);
  });

  test.each([
    [false, 150, 0, 2],
    [true, 150, 0, 1],
    [true, 600, 0, 2],
    [true, 150, 30, 2],
  ])("with fingers %s, clicks %i ms and %i pixels apart count as %i", (fingers, ms, pixels, count) => {
    const types = [];
    const pc = boot(function* (io) {
      const kit = startGraphicsKit(io, { mouse: true, fingers });
      // They are timed as they come, not as they are taken.
      yield* kit.pause(100);
      for (;;) types.push((yield* kit.next()).type);
    });
    press(press(press(pc, ""), "{Click 100 100}", ms), `{Click ${100 + pixels} 100}`, 1200);
    expect(types.filter((type) => type === "click")).toHaveLength(count);
  });

  test("a box has room for nine choices, and refuses a tenth", () => {
    const errorWith = (count) => {
      const pc = boot((io) =>
        ask(startGraphicsKit(io), { title: "Level", choices: new Array(count).fill("A") }),
      );
      pc.runMs(100);
      return pc.error?.message;
    };
    expect(errorWith(9)).toBeUndefined();
    expect(errorWith(10)).toContain('"Level" is taller than the screen');
  });

  test("a box leaves the screen as it found it", () => {
    const { pc, log } = withKit(function* (kit, log) {
      kit.draw.pattern(box(0, 0, 640, 480), [1, 2, 3, 4, 5, 6, 7, 8], 5);
      yield* kit.anyKey();
      yield* tell(kit, { title: "Long", text: "line\n".repeat(12) });
      log(yield* ask(kit, { title: "Well?", choices: ["Yes", "No"] }));
      log(yield* ask(kit, { title: "Sure?", choices: ["Yes", "No"] }));
    });
    const before = pc.screen().indices;
    expect(findText(press(pc, "xx"), "Well?")?.colour).toBe(14);
    press(pc, "{Up}{Enter}{Esc}");
    expect(log).toEqual([1, -1]);
    expect(Buffer.compare(pc.screen().indices, before)).toBe(0);
  });
});

describe("drawing", () => {
  test("text at an odd x is the ROM font's, and Chinese follows the machine's language", () => {
    const { pc } = withKit(
      function* (kit) {
        kit.draw.text(3, 0, { en: "two", zh: "一" }, { colour: 1 });
        kit.draw.text(35, 0, "▌", { colour: 2 });
        yield* kit.next();
      },
      { language: "zh" },
    );
    const { indices } = pc.screen();
    const rows = Array.from({ length: 16 }, (_, y) => indices.subarray(640 * y, 640 * y + 44).join(""));
    for (const row of rows) expect(row.slice(32)).toBe("000222200000");
    expect(rows.filter((row) => row.includes("1"))).toEqual([expect.stringMatching(/^0{3,4}1{14,16}0+2/)]);
  });

  test("imageOf makes what getimage would", () => {
    const { io } = boot();
    const { initgraph, putpixel, getimage } = graphics(io);
    const colourAt = (x, y) => (x * 3 + y) % 16;
    initgraph();
    for (let y = 0; y < 3; y++) for (let x = 0; x < 11; x++) putpixel(x, y, colourAt(x, y));
    expect(imageOf(11, 3, colourAt)).toEqual(getimage(0, 0, 10, 2));
  });

  test("lines break between words, and in Chinese anywhere but before punctuation", () => {
    expect(cellsWide("a─方")).toBe(4);
    expect(wrap("one two three\n\nfour", 8)).toEqual(["one two", "three", "", "four"]);
    expect(wrap("先画，再等。按 Enter 键", 8)).toEqual(["先画，再", "等。按", "Enter 键"]);
  });
});

describe("sound", () => {
  test("notes are at concert pitch", () => {
    expect(tune("A4 - | C4:2 A5", 1)).toEqual([440, 0, 262, 262, 880]);
    expect(() => tune("A4 H2", 1)).toThrow('"H2" is not a note, such as C4');
  });

  test("a flat is a semitone down, and a sharp one up, across octaves too", () => {
    expect(tune("Bb4 A#4 Eb4 Cb5 B#3 E#4", 1)).toEqual([466, 466, 311, 494, 262, 349]);
  });

  test.each([undefined, 0, 2.5])("a unit of %s beats is refused by name", (beats) => {
    expect(() => tune("A4", beats)).toThrow(`beatsPerUnit must be a whole number from 1, not ${beats}`);
  });

  test("music loops on the speaker, and an effect plays over it", () => {
    const { pc } = withKit(function* (kit) {
      kit.sound.music([440, 0]);
      kit.sound.play([880, 880, 880, 880]);
      yield* kit.next();
    });
    // From the middle of the third beat on.
    pc.runMs(5);
    const sounding = Array.from({ length: 6 }, () => press(pc, "", 10).io.inb(0x61) & 3);
    expect(sounding).toEqual([3, 3, 3, 0, 3, 0]);
  });
});

describe("best results", () => {
  test.each([[[1.5]], [[-1]], [[Number.NaN]], [[1e9]], [new Array(65).fill(1)]])(
    "what could not be read back is refused, and the old results stay (%#)",
    (results) => {
      const { io } = boot(undefined, { files: { "A.SCO": bytes("90") } });
      expect(() => saveBest(io, "A.SCO", results)).toThrow("whole numbers from 0 to 999999999");
      expect(loadBest(io, "A.SCO", 1)).toEqual([90]);
    },
  );

  test("they are kept as lines of decimal text", () => {
    const { io, files } = boot(undefined, { files: { "A.SCO": bytes("1 2 3") } });
    saveBest(io, "A.SCO", [0, 120, 7]);
    expect([...files]).toEqual([["A.SCO", bytes("0\r\n120\r\n7\r\n")]]);
    expect(loadBest(io, "A.SCO", 3)).toEqual([0, 120, 7]);
  });

  test.each(["", "12", "1 2 3", "1 x", "-1 2", "1 1e9", "1 99999999999", "\0\0", `1 2${" ".repeat(2000)}x`])(
    "a damaged file counts as none (%#)",
    (text) => {
      expect(loadBest(boot(undefined, { files: { "A.SCO": bytes(text) } }).io, "A.SCO", 2)).toEqual([0, 0]);
    },
  );

  test("so does a missing one", () => {
    expect(loadBest(boot().io, "A.SCO", 1)).toEqual([0]);
  });

  test("a full drive keeps the old results and leaves nothing behind", () => {
    const { io, files } = boot(undefined, {
      files: { "A.SCO": bytes("90"), BIG: new Uint8Array(DRIVE_BYTES - 4) },
    });
    saveBest(io, "A.SCO", [1000]);
    expect([...files.keys()].sort()).toEqual(["A.SCO", "BIG"]);
    expect(loadBest(io, "A.SCO", 1)).toEqual([90]);
  });
});

test("whatever mode12h/kit exports is in its manual", async () => {
  const manual = readFileSync(new URL("../../docs/kit.md", import.meta.url), "utf8");
  const names = Object.keys(await import("../../games/kit/public.ts"));
  expect(names.filter((name) => !new RegExp(`\`(yield\\* )?${name}\\b`).test(manual))).toEqual([]);
});
