import { expect, type Page, test } from "@playwright/test";
import { linkOf, projectOf } from "../../web/editor/project.ts";
import { says, source } from "./editor-page.ts";
import { button } from "./page.ts";

const lines = (page: Page) => source(page).locator(".cm-line");
const line = (page: Page, hasText: string) => lines(page).filter({ hasText });

test("New starts a program, and typing brings names, parameters and entries", async ({ page }) => {
  const tables: string[] = [];
  page.on("response", async (response) => {
    if ((await response.text().catch(() => "")).includes("Draws a circle around"))
      tables.push(response.url());
  });
  await page.goto("#/edit");
  await expect(source(page)).toContainText("initgraph");
  expect(tables).toEqual([]);
  await button(page, "New").click();
  await expect(source(page)).toBeFocused();
  await expect(source(page)).toContainText("Hello, world!");
  await expect.poll(() => tables).toHaveLength(1);

  const { keyboard } = page;
  const options = page.getByRole("listbox", { name: "Completions" }).getByRole("option");
  await keyboard.press("Control+Space");
  await expect(options.first()).toHaveText("mode");
  await keyboard.press("Escape");
  await keyboard.type("\nsetf");
  await expect(options).toHaveText([/setfillstyle/, /setfillpattern/, /setftime/]);
  await expect(page.locator(".cm-completionInfo")).toContainText("Chooses the pattern and colour");
  await keyboard.press("Tab");
  await keyboard.type("(");
  const parameter = page.locator(".help-signature mark");
  await expect(parameter).toHaveText("int pattern");
  await keyboard.type("1, lightr");
  await expect(parameter).toHaveText("int color");
  await expect(options).toHaveText([/LIGHTRED/]);
  await keyboard.press("ArrowDown");
  await keyboard.press("Enter");
  await keyboard.type(");\ndri");
  await expect(parameter).toHaveCount(0);
  await expect(options.first()).toHaveText("driver");
  await keyboard.type("\nunion REGS r; r.h.");
  await expect(options).toHaveCount(8);
  await expect(lines(page)).toContainText(["    setfillstyle(1, LIGHTRED);", /^ +dri$/, "r.h."]);
  await keyboard.press("Escape");

  // By now the program does not compile.
  await line(page, "circle").hover({ position: { x: 56, y: 8 } });
  await expect(page.locator(".cm-tooltip-hover")).toContainText(
    /void circle.*Draws a circle.*setcolor\(YELLOW\)/,
  );

  await button(page, "New").click();
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), says("pasted"));
  await keyboard.press("ControlOrMeta+v");
  await expect(lines(page)).toHaveText(says("pasted").split("\n"));
});

test("help, definitions and indents come by key and by button @both", async ({ page, isMobile }) => {
  const main = '#include "sun.h"\nint main(void) {\nif (1)\nsun(sqrt(4)\n;oops\n}';
  const files = [
    { name: "main.c", text: main },
    { name: "sun.h", text: "void sun(int size);" },
    { name: "sun.c", text: "\nvoid sun(int size) {}" },
  ];
  await page.goto(`#/edit/${linkOf(projectOf(files))}`);
  const { keyboard } = page;
  const ask = (key: string, name: RegExp) => (isMobile ? button(page, name).tap() : keyboard.press(key));
  await lines(page).nth(3).click();
  await keyboard.press("End");
  await keyboard.press("ArrowLeft");
  await ask("F1", /Help$/);
  const help = page.getByRole("dialog", { name: "Library help" });
  await expect(help.getByRole("article")).toContainText(
    /double sqrt\(double x\).*square root.*#include <math.h>.*9 1024/s,
  );
  await help.getByRole("searchbox").fill("strre");
  await expect(help.getByRole("heading", { level: 3 })).toContainText("strrev");
  const [tab] = await Promise.all([
    page.context().waitForEvent("page"),
    help.getByRole("link", { name: "Run" }).click(),
  ]);
  await expect(source(tab)).toContainText("puts(strrev(text));");
  await tab.close();
  await keyboard.press("Escape");
  await expect(help).toHaveCount(0);
  if (!isMobile) await expect(source(page)).toBeFocused();

  const text = async () => (await lines(page).allTextContents()).join("\n");
  await ask("ControlOrMeta+i", /Re-indent/);
  await expect.poll(text).toContain("\n    if (1)\n        sun(sqrt(4)\n");
  await source(page).press("ControlOrMeta+z");
  await expect.poll(text).toBe(main);
  await keyboard.press("Home");
  await keyboard.press("Shift+End");
  await button(page, /Re-indent/).click();
  await expect.poll(text).toBe(main.replace("sun(", "        sun("));

  await source(page).press("ArrowLeft");
  await ask("F12", /Definition/);
  await expect(source(page)).toHaveAccessibleName("Source of sun.c");
  await expect(page.locator(".editor-cursor")).toHaveText("Line 2, column 9");
  if (isMobile) return;
  await line(page, "sun").click({ modifiers: ["ControlOrMeta"], position: { x: 56, y: 8 } });
  await expect(source(page)).toHaveAccessibleName("Source of sun.h");
});
