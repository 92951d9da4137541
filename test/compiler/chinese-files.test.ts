import { expect, test } from "vitest";
import { compile, findingsOf } from "../../compiler/index.ts";
import { boot } from "../../index.ts";

function run(body, files = {}) {
  const program = compile(
    `#include <stdio.h>\n#include <dir.h>\nint main() { char s[80]; FILE *f; ${body} return 0; }`,
  );
  const pc = boot(program, {
    files: new Map(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)])),
  });
  pc.runUntilIdle({ maxMs: 1000 });
  return pc;
}
const show = (name) => `f = fopen("${name}", "r"); fgets(s, 80, f); printf("%s", s);`;

test("a Chinese name is opened, made, renamed and listed", () => {
  const pc = run(
    `struct ffblk found; ${show("成绩.txt")} fclose(fopen("結果.dat", "w")); rename("成绩.txt", "学生.txt");
     findfirst("*.txt", &found, 0); printf(" %s", found.ff_name);`,
    { "成绩.txt": "90" },
  );
  expect(pc.text()[0]).toBe("90 学生.TXT");
  expect([...pc.files.keys()].sort()).toEqual(["学生.TXT", "結果.DAT"]);
  // Its second byte is that of a lower-case n.
  expect([...run('fopen("檔.dat", "w");').files.keys()]).toEqual(["檔.DAT"]);
});

test("a file that 0.1.0 stored under the same bytes in code page 437 is still found", () => {
  expect(run(show("学生.dat"), { "╤º╔·.DAT": "kept" }).text()[0]).toBe("kept");
});

test("an accent in another program's file name is not Chinese", () => {
  expect([...run('fopen("año.txt", "w");').files.keys()]).toEqual(["AñO.TXT"]);
});

test.each([
  ["UTF-8", "张三 90", [["unicode-data", "表.txt", true]]],
  ["UTF-8 that a buffer cuts", "张".repeat(400), [["unicode-data", "表.txt", true]]],
  ["a byte order mark", "\ufeff90", [["unicode-data", "表.txt", false]]],
  ["GBK", [0xd5, 0xc5, 0xc8, 0xfd], []],
  ["ASCII", "90", []],
])("the notes on a data file in %s", (_, content, notes) => {
  const found = findingsOf(run(show("表.txt"), { "表.txt": content }));
  expect(found.map(({ code, subjects }) => [code, ...subjects])).toEqual(notes);
});
