import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { compile, formatDiagnostic, wordingOf } from "../../compiler/index.ts";
import { TABLE } from "../../compiler/messages/table.ts";
import { faultOf, run } from "./run.ts";

test("codes are in kebab case, and no two files of words have the same one", async () => {
  const folder = new URL("../../compiler/messages/words/", import.meta.url);
  const names = readdirSync(folder).filter((name) => name !== "wording.ts");
  const files = await Promise.all(names.map((name) => import(new URL(name, folder).href)));
  const codes = files.flatMap((file) => Object.values(file).flatMap(Object.keys));
  expect(codes.toSorted()).toEqual(Object.keys(TABLE).sort());
  expect(codes.filter((code) => !/^[a-z]+(-[a-z]+)*$/.test(code))).toEqual([]);
});

test.each([
  ["main() { int count; cuont = 1; }", "undeclared", "'cuont' 没有声明：是不是想写 'count'？"],
  ["main() { int a\n a = 1; }", "missing-symbol", "'a' 前面缺少 ;，可能应加在第 1 行末尾"],
  ["main() { int a = ; }", "missing-part", "';' 前面缺少表达式"],
  [
    "f(char *s);\nmain() { f(1.5); }",
    "cannot-convert",
    "double 不能转换为 char *（'f' 的第 1 个参数）：请给出这种类型的值，或者修改声明",
  ],
])("%s is told in Chinese too, from its code and subjects alone", (source, code, chinese) => {
  const { message, ...data } = JSON.parse(JSON.stringify(faultOf(source)));
  expect([data.code, wordingOf(data)]).toEqual([code, { en: message, zh: chinese }]);
});

test("an error of the library at run time has a code of its own", () => {
  expect(run("main() { circle(1, 2, 3); }").error.diagnostic).toMatchObject({
    code: "graphics-not-initialized",
    subjects: ["circle"],
  });
});

test("an error at run time has its whole text in both languages", () => {
  const { error } = run("main() { int z = 0; return 1 / z; }");
  expect(error.wording).toEqual({
    en: error.message,
    zh: error.message.replace("Division by zero: test the divisor first", "除数为零：请先检查除数"),
  });
});

test("a missing header is named once for each name", () => {
  const { warnings } = compile('main() { puts("");\n puts("");\n getch(); }', { name: "a.cpp" });
  expect(warnings.map(({ line, code }) => [line, code])).toEqual([
    [1, "missing-include"],
    [3, "missing-include"],
  ]);
});

test("stdlib.h is enough for time in C++, as Borland's is", () => {
  const codes = (call) =>
    compile(`#include <stdlib.h>\nvoid main() { srand(${call}); }`, { name: "a.cpp" }).warnings.map(
      ({ code }) => code,
    );
  expect([codes("time(0)"), codes("clock()")]).toEqual([[], ["missing-include"]]);
});

test("a diagnostic with only the fields of 0.1.0 is still formatted", () => {
  const old = { file: "a.c", line: 1, column: 2, message: "Mine", severity: "warning", text: "ab" };
  expect(formatDiagnostic(old)).toBe("a.c:1:2: warning: Mine\n  1 | ab\n    |  ^");
});
