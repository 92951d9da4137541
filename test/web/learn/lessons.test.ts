/** What holds for every lesson, and what each claims. To run one lesson, add `-t ports/planes`. */

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { findingsOf } from "../../../compiler/index.ts";
import { bootable, judge } from "../../../web/learn/format/judge.ts";
import { COMMON_HINTS } from "../../../web/learn/format/trial.ts";
import { COURSES, COURSES_FOLDER, LESSONS, shown } from "./support.ts";
// They are part of this file, so that they share its runs of the Show me links.
import "./blocks/steps.claims.ts";
import "./ports/devices.claims.ts";
import "./ports/drawing.claims.ts";
import "./ports/picture.claims.ts";

/** Each run of "-" lines must be in the text once, and gives way to the "+" lines after it. */
function patched(text: string, diff: string) {
  const hunks = [...diff.matchAll(/((?:^-.*\n)+)((?:^\+.*\n)*)/gm)];
  expect(hunks.length).toBeGreaterThan(0);
  return hunks.reduce((result, hunk) => {
    const [old, fresh] = hunk.slice(1).map((lines) => `\n${lines.replace(/^./gm, "")}`);
    const parts = result.split(old);
    expect(parts.length - 1, `how often solution.c has${old}`).toBe(1);
    return parts.join(fresh);
  }, text);
}

test("every lesson's folder is found, under an address of its own", () => {
  const folders = readdirSync(COURSES_FOLDER).flatMap((course) =>
    readdirSync(join(COURSES_FOLDER, course))
      .filter((name) => !name.includes("."))
      .map((name) => `${course}/${name}`),
  );
  expect(LESSONS.map(({ folder }) => folder).sort()).toEqual(folders.sort());
  for (const folder of folders) expect(folder).toMatch(/^[a-z-]+\/\d\d-[a-z][a-z\d-]*$/);
  expect(new Set(LESSONS.map(({ id }) => id)).size).toBe(LESSONS.length);
});

test.each(COURSES)("$id/ has a title and a summary in both languages", ({ text }) => {
  for (const { title, summary } of [text("en"), text("zh")]) expect(title && summary).not.toBe("");
});

for (const lesson of LESSONS) {
  describe(lesson.id, () => {
    const folder = join(COURSES_FOLDER, lesson.folder);
    const names = readdirSync(folder);
    const read = (name: string) => readFileSync(join(folder, name), "utf8");
    const hints = () => [...lesson.text("en").hints.keys(), ...COMMON_HINTS];

    test("the listing runs with no warning and no finding", async () => {
      const { boot, warnings } = await bootable(lesson.fileName, lesson.listing);
      const machine = boot();
      machine.runUntilIdle({ maxMs: 300 });
      expect([machine.error, warnings, findingsOf(machine)]).toEqual([undefined, [], []]);
    });

    test("the exercise fails as given, with a hint of the lesson's own", async () => {
      const { hint, problems } = await judge(lesson, lesson.listing);
      expect(problems).toEqual([]);
      expect([...lesson.text("en").hints.keys()]).toContain(hint);
    });

    test("every Show me finds its access", async () => {
      const { shows } = lesson.text("en");
      expect(shows).not.toEqual([]);
      for (const index of shows.keys()) await expect(shown(lesson.id, index)).resolves.toBeDefined();
    });

    test("the solution passes", async () => {
      expect(await judge(lesson, lesson.solution)).toEqual({ hint: "pass", problems: [] });
    });

    const wrongs = names.filter((name) => name.startsWith("wrong"));
    test("there is a wrong answer", () => expect(wrongs).not.toEqual([]));
    test.each(wrongs)("%s fails with the hint that it names", async (name) => {
      const wanted = /hint: ([\w-]+)/.exec(read(name).split("\n")[0])?.[1];
      expect(hints()).toContain(wanted);
      const text = name.endsWith(".diff") ? patched(lesson.solution, read(name)) : read(name);
      expect((await judge(lesson, text)).hint).toBe(wanted);
    });

    test("the check and the Markdown have the same hints", () => {
      const check = read("check.ts");
      const [body] = /^export default .*?^}/ms.exec(check) ?? [""];
      const returns = body.match(/return [^;]*;/g)?.join() ?? "";
      const returned = [...returns.matchAll(/(?:return|[?:]) "([\w-]+)"/g)].map(([, key]) => key);
      expect(returned).toContain("pass");
      expect([...hints(), "pass"]).toEqual(expect.arrayContaining(returned));
      const isUsed = (key: string) =>
        check.includes(`"${key}"`) || COMMON_HINTS.some((common) => common === key);
      expect(hints().filter((key) => !isUsed(key))).toEqual([]);
    });

    test("both languages have the same links, hints and diagrams", () => {
      const [en, zh] = (["en", "zh"] as const).map((language) => {
        const { title, body, exercise, pass, hints, shows, links, diagrams } = lesson.text(language);
        expect([title, body, exercise, ...hints.values()].filter(({ length }) => length === 0)).toEqual([]);
        const live = [...body, ...exercise].filter((block) => typeof block !== "string");
        return { hints: [...hints.keys()], hasPass: pass.length > 0, shows, links, diagrams, live };
      });
      expect(zh).toEqual(en);
      expect(new Set(en.diagrams)).toEqual(new Set(names.filter((name) => name.endsWith(".svg"))));
      for (const name of en.diagrams) {
        const count = (language: string) => read(name).split(` lang="${language}"`).length;
        expect(count("zh"), `the Chinese labels of ${name}`).toBe(count("en"));
      }
      const others = en.links.filter((link) => link.startsWith("#/learn/"));
      expect(LESSONS.map(({ id }) => `#/learn/${id}`)).toEqual(expect.arrayContaining(others));
    });
  });
}
