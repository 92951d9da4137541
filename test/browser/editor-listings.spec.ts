import { expect, test } from "@playwright/test";
import { file, notices, paste, pick, says, source } from "./editor-page.ts";
import { button } from "./page.ts";

test("a damaged listing is mended in one click, which can be undone @both", async ({ page }) => {
  await page.goto("#/edit");
  await paste(page, "```c\n1. #include &lt;stdio.h&gt;\n2. int main() {\n3.   puts(“mended”);\n4. }\n```");
  const problems = page.locator(".editor-problems li");
  await expect(problems).toHaveText([/Markdown fence.*line numbers.*HTML entities.*typographic quotes/]);
  const mend = button(page, "Mend the listing");
  await mend.click();
  await expect(source(page)).toHaveText('#include <stdio.h>int main() {  puts("mended");}');
  await expect(problems).toHaveCount(0);
  await notices(page).getByRole("button", { name: "Undo" }).click();
  await expect(source(page)).toContainText("1. #include &lt;");
  await mend.click();
  await expect(source(page)).not.toContainText("&lt;");
  await source(page).press("ControlOrMeta+z");
  await expect(source(page)).toContainText("1. #include &lt;");
  expect(await notices(page).getByRole("button", { name: "Undo" }).count()).toBe(0);
});

test("another encoding can be chosen, also after a reload @both", async ({ page }) => {
  await page.goto("#/edit");
  await pick(page, file("a.c", Buffer.from(says("\xa6\xa8\xa5\\"), "latin1")));
  const choice = page.getByRole("combobox", { name: "Read as" });
  await expect(choice).toHaveValue("gbk");
  await page.reload();
  await choice.selectOption("big5");
  await expect(source(page)).toContainText("成功");
  await notices(page).getByRole("button", { name: "Undo" }).click();
  await expect(choice).toHaveValue("gbk");
  await expect(source(page)).not.toContainText("成功");
});

test("a mistake is marked as the program makes it, and opens the debugger at that moment", async ({
  page,
}) => {
  await page.goto("#/edit");
  await paste(
    page,
    "int a[5];\nint main() {\n  int i, n = 9;\n  for (i = 0; i < n; i++)\n    a[i] = i;\n  return 0;\n}",
  );
  const finding = page.locator(".editor-problems li");
  await expect(finding).toHaveText([/:5:.*'a\[5\]' is past the end of 'int a\[5\]'/]);
  await expect(page.locator(".cm-line", { hasText: "a[i] = i" }).locator(".cm-lintRange")).not.toHaveCount(0);
  await finding.getByRole("button").click();
  await expect(page.locator(".dbg-source [aria-current=true]")).toContainText("a[i] = i;");
  await page.goBack();
  await expect(finding).toHaveCount(1);
});
