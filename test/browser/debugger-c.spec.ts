import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { linkTo, source } from "./editor-page.ts";
import { button, open, screenOf, textOf } from "./page.ts";
import { expect, expectAccessible, test } from "./support.ts";

const LISTING = `#include <stdlib.h>
struct Node { int value; struct Node *next; };
int squares[150], total;
int add(int a[], int n)
{
  if (n == 0) return 0;
  return a[0] + add(a + 1, n - 1);
}
main()
{
  int i, few[3] = {5, 6, 7};
  struct Node *ring = malloc(sizeof *ring), *wild = (void *)0x50001234L;
  ring->value = 1, ring->next = ring;
  for (i = 0; i < 150; i++)
    squares[i] = i * i;
  total = add(few, 3);
  return total;
}`;

const line = (page: Page) => page.locator(".dbg-source [aria-current=true]");
const status = (page: Page) => page.locator(".dbg-status");
const calls = (page: Page) => page.getByRole("listbox", { name: "Call stack" }).getByRole("option");
const value = (page: Page, name: string) =>
  page
    .getByRole("row")
    .filter({ has: page.getByRole("rowheader", { name, exact: true }) })
    .getByRole("cell")
    .first();

async function watch(page: Page, expression: string) {
  await page.getByRole("textbox", { name: "Add a watch" }).click();
  await page.keyboard.type(`${expression}\n`);
}

test("a student stops on a condition, looks into values and callers, and goes back to a change", async ({
  page,
}) => {
  await open(page, linkTo(LISTING), "exited");
  await button(page, "Debug").click();
  await expect(line(page)).toContainText("few[3] = {5, 6, 7}");
  await expect(page.getByRole("tab", { name: "Registers" })).toBeHidden();

  await button(page, "Break at line 8").click();
  await expect(status(page)).toContainText("Line 8 has no statement");
  await button(page, "Break at line 15").click({ button: "right" });
  await expect(page.getByRole("textbox", { name: "Stop at line 15 only if" })).toBeFocused();
  await page.keyboard.type("i == 12j\n");
  await expect(page.getByRole("alert").filter({ hasText: "12j" })).toBeVisible();
  for (const key of ["Backspace", "0", "Enter", "F9"]) await page.keyboard.press(key);
  await expect(value(page, "i")).toHaveText("120");

  await button(page, "squares").click();
  await button(page, "[100…149]").press("ArrowRight");
  await expect(value(page, "[120]")).toHaveText("0");
  await page.keyboard.press("F8");
  await expect(value(page, "[120]")).toHaveText("14400");
  await expect(value(page, "[120]")).toHaveClass("dbg-changed");
  await expect(value(page, "[119]")).not.toHaveClass("dbg-changed");
  await button(page, "Go back to where squares[103] last changed").click();
  await expect(status(page)).toContainText("This line changes squares[103] from 0 to 10609.");
  await expect(value(page, "i")).toHaveText("103");
  await button(page, "squares").click();

  await button(page, "ring").click();
  await expect(value(page, "next")).toContainText("a cycle");
  await expect(value(page, "wild")).toContainText("wild pointer");
  await watch(page, "i = 0");
  await expect(value(page, "i = 0")).toContainText("a watch only looks");
  await button(page, "Stop watching i = 0").click();
  await watch(page, "few[1] * i");
  await expect(value(page, "few[1] * i")).toHaveText("618");
  await expectAccessible(page);

  await page.getByRole("checkbox", { name: /line prog.c:15/ }).uncheck();
  await button(page, "Break at line 16").click();
  await page.keyboard.press("F9");
  await expect(line(page)).toContainText("total = add");
  await page.getByRole("tab", { name: "Call stack" }).click();
  for (const text of ["n == 0", "a[0] + add", "n == 0"]) {
    await page.keyboard.press("F7");
    await expect(line(page)).toContainText(text);
  }
  await expect(calls(page)).toHaveText([/n=2\)prog.c:6$/, /n=3\)prog.c:7$/, "main()prog.c:16"]);
  await expect(value(page, "a")).toContainText("{6, 7}");
  await calls(page).last().click();
  await expect(line(page)).toContainText("total = add");
  await expect(value(page, "i")).toHaveText("150");
  await page.keyboard.press("Alt+F8");
  await expect(line(page)).toContainText("return total");
  for (const isSet of ["true", "false"]) {
    await page.keyboard.press("Control+F8");
    await expect(button(page, "Break at line 17")).toHaveAttribute("aria-pressed", isSet);
  }

  // A click turns a disabled breakpoint on again, with its condition.
  await button(page, "Break at line 15").click();
  await button(page, "Break at line 16").click();
  await page.keyboard.press("Control+F9");
  await expect(status(page)).toContainText("line prog.c:15 if i == 120");

  await button(page, "Hardware").click();
  await page.getByRole("rowheader", { name: "Bit Mask" }).hover();
  await expect(page.getByRole("tooltip")).toContainText("which of a byte's eight pixels");
  await page.getByRole("rowheader", { name: "Data Rotate" }).click();
  await page.keyboard.press("Tab");
  await expect(page.getByRole("tooltip")).toContainText("Data Rotate › Rotate Count");
});

test("the editor's debugger has an address, keeps its breakpoints and shows the latest source", async ({
  page,
}) => {
  await open(page, linkTo(LISTING), "exited");
  await button(page, "Debug").click();
  await expect(page).toHaveURL(/\/debug$/);
  await button(page, "Break at line 17").click();
  await watch(page, "total + 1");
  await page.goBack();
  await source(page).click();
  for (const key of ["ControlOrMeta+End", "ArrowUp", "End", "ArrowLeft"]) await page.keyboard.press(key);
  await page.keyboard.type(" / 0 /* new */");
  await button(page, "Debug").click();
  await expect(page).toHaveURL(/#\/edit\/debug$/);
  await expect(page.locator(".dbg-source")).toContainText("/* new */");
  await expect(button(page, "Break at line 17")).toHaveAttribute("aria-pressed", "true");
  await page.keyboard.press("F9");
  await expect(value(page, "total + 1")).toHaveText("19");

  await page.reload();
  await expect(line(page)).toContainText("few[3]");
  await page.getByRole("combobox", { name: "Speed" }).focus();
  await page.keyboard.press(".");
  await expect(status(page)).toContainText("Breakpoint 1: line prog.c:17");
  await page.keyboard.press(".");
  await expect(status(page)).toContainText("The program crashed");
  await button(page, /中文/).click();
  await expect(status(page)).toContainText(/程序崩溃了.*零/);
  await page.goBack();
  await expect(source(page)).toContainText("/* new */");
});

test("the manual's walk-through, typed into the page's monitor, prints what the manual does", async ({
  page,
}) => {
  const blocks = (await readFile("docs/debugger.md", "utf8")).matchAll(/^```monitor\n(.*?)^```/gms);
  const exchanges = [...blocks].flatMap(([, block]) => block.split(/^-/m).slice(1));
  expect(exchanges.length).toBeGreaterThan(10);
  await page.goto("#/lesson-control/debug");
  const monitor = page.getByRole("textbox", { name: "Monitor" });
  await expect(page.getByRole("heading", { name: "Monitor commands" })).toBeVisible();
  await monitor.focus();
  for (const exchange of exchanges) {
    const [command, ...answer] = exchange.trimEnd().split("\n");
    await page.keyboard.type(`${command}\n`);
    await expect.poll(() => page.getByRole("log").last().textContent()).toBe(answer.join("\n"));
    await expect(monitor).toBeFocused();
  }
  await expect(screenOf(page)).not.toBeFocused();
});

test("a program that waits in its last getch opens at main, and one that waits in a loop where it is", async ({
  page,
}) => {
  const listing = (wait: string) => `#include <conio.h>\nmain() {\nclrscr();\ncputs("hi");\n${wait}\n}`;
  const busy = "long i; for (i = 0; i < 200000; i++);";
  await open(page, linkTo(listing("while (getch() != 27) putch('.');").replace("clrscr();", busy)));
  await expect(textOf(page)).toHaveText("hi");
  const said = await page.evaluateHandle(() => {
    const texts = new Set();
    new MutationObserver(() => {
      for (const each of document.querySelectorAll(".dbg-empty")) texts.add(each.textContent);
    }).observe(document.body, { childList: true, subtree: true, characterData: true });
    return texts;
  });
  await button(page, "Debug").click();
  await expect(line(page)).toContainText("getch");
  // Not even while the run was being replayed.
  expect(await said.evaluate((texts) => [...texts].join())).not.toMatch(/No function|No variables/);
  await page.keyboard.press("F9");
  await expect(status(page)).toContainText("waiting for a key");

  await open(page, linkTo(listing("getch();")));
  await expect(textOf(page)).toHaveText("hi");
  await button(page, "Debug").click();
  await expect(line(page)).toContainText("clrscr");
  await button(page, "Break at line 4").click();
  await page.keyboard.press("F9");
  await expect(status(page)).toContainText("Breakpoint 1: line prog.c:4");

  await page.getByRole("tab", { name: "Breakpoints" }).click();
  await page.getByRole("textbox", { name: "Condition" }).pressSequentially("99\n");
  await button(page, /中文/).click();
  await expect(page.getByRole("alert").filter({ hasText: "行号应是 1 到 6" })).toBeVisible();
});
