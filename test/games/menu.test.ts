import { expect, test } from "vitest";
import { catalogue } from "../../games/index.ts";
import { box } from "../../games/kit/index.ts";
import { program } from "../../games/menu/main.ts";
import { boot } from "../../index.ts";
import { runUntil } from "../../tools/testing/index.ts";
import { findText, press, shows } from "./support/screen.ts";

const LIST = box(16, 3, 232, 453);
const skipped = (options = {}) => press(boot(program, options), " ");

test("the power-on screen counts the memory, and gives way to the menu by itself", () => {
  const pc = press(boot(program), "", 800);
  expect(shows(pc, "640 KB", LIST)).toBe(true);
  runUntil(pc, () => pc.status === "waiting", { maxMs: 500 });
  expect(shows(pc, "Russian Diamond", LIST)).toBe(true);
});

test("the key that skips the power-on screen starts nothing", () => {
  expect(press(boot(program), "{Enter}").status).toBe("waiting");
});

test.each(catalogue.map((entry, row) => ({ ...entry, row })))(
  "$id starts by arrows, by number and by mouse",
  ({ id, title, row }) => {
    const exit = { code: 0, next: id };
    expect(press(skipped(), `${"{Down}".repeat(row)}{Enter}`).exit).toEqual(exit);
    expect(press(skipped(), `${row + 1}`).exit).toEqual(exit);
    const pc = skipped({ language: "zh" });
    const { x, y } = findText(pc, title.zh, LIST);
    pc.mouse.click(x, y);
    expect(press(pc, "", 500).exit).toEqual(exit);
  },
);

test("a double click is over before the program that it chose is started", () => {
  const pc = press(skipped(), "{Click 100 50}", 300);
  expect(pc.exit).toBeUndefined();
  expect(press(pc, "{Click 100 50}", 300).exit).toEqual({ code: 0, next: "russian-diamond" });
});

test("pointing at a program describes it; a click beside the list and Esc start nothing", () => {
  const pc = skipped();
  const { x, y } = findText(pc, "Control", LIST);
  pc.mouse.moveTo(x, y);
  expect(shows(press(pc, ""), "Steer a red square")).toBe(true);
  expect(press(pc, "{Click 400 300}{Esc}", 200).status).toBe("waiting");
});
