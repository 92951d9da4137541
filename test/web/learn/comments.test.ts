import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { commentIn } from "../../../web/learn/format/comments.ts";
import CHINESE from "../../../web/learn/format/comments.zh.json" with { type: "json" };
import { ROOT } from "../../support/command.ts";

const inChinese = (comment: string) => commentIn("zh", comment);
const FOLDER = join(ROOT, "web/learn");
const COMMENTS = readdirSync(FOLDER, { recursive: true, encoding: "utf8" })
  .filter((path) => /(listing|solution|lesson-\w+)\.c$/.test(path))
  .flatMap((path) => readFileSync(join(FOLDER, path), "utf8").match(/\/\*.*?\*\//gs) ?? []);

test("every comment with words has its Chinese, and every translation its comment", () => {
  const worded = COMMENTS.filter((comment) => /[a-z]/i.test(comment.replace(/@\w+/g, "")));
  expect(worded.filter((comment) => !inChinese(comment))).toEqual([]);
  const used = new Set(worded.map((comment) => comment.slice(3, -3).split(" @")[0]));
  expect(Object.keys(CHINESE).filter((words) => !used.has(words))).toEqual([]);
});

test("a marker stays, and a student's own comment is left alone", () => {
  expect(inChinese("/* plane 0 @blue */")).toBe("/* 位面 0 @blue */");
  expect(commentIn("en", "/* plane 0 @blue */")).toBeUndefined();
  expect(["/* @red */", "/* mine */", "/* constructor */"].filter(inChinese)).toEqual([]);
});
