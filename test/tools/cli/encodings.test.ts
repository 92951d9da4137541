import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { workspace } from "../../support/command.ts";

const bytes = (text) => Buffer.from(text, "latin1");
/** 成绩 in GBK. */
const MARKS = "\xb3\xc9\xbc\xa8";
/** Other systems refuse a name that is not Unicode. */
const onLinux = test.runIf(process.platform === "linux");

test("--encoding reads the source, and the note on a guess names it", () => {
  const { run } = workspace({ "a.c": bytes('main() { puts("\xa6\xa8\xa5\\"); }') });
  expect(run("run", "a.c", "--text").stderr).toMatch(/note: .*GBK.*--encoding/);
  const named = run("run", "a.c", "--text", "--encoding", "big5");
  expect([named.stdout, named.stderr.includes("note")]).toEqual(["成功\n", false]);
  expect(run("batch", ".", "--out", "out", "--encoding", "klingon")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--encoding must be"),
  });
});

onLinux("a name that is not UTF-8 spoils no neighbour, and is itself run", () => {
  const { run, path, read } = workspace({ "in/typo.c": "main() { return 1 +; }" });
  const inside = (name) => Buffer.concat([Buffer.from(path("in/")), bytes(name)]);
  writeFileSync(inside(`${MARKS}.c`), "int unused;");
  mkdirSync(inside(MARKS));
  writeFileSync(inside(`${MARKS}/a.c`), 'main() { puts("ok"); }');
  expect(run("run", "in/typo.c").status).toBe(4);
  expect(run("batch", "in", "--out", "out").status).toBe(0);
  const { programs } = JSON.parse(read("out/summary.json"));
  expect(programs.find(({ file }) => file === "成绩/a.c").text[0]).toBe("ok");
});

onLinux("Chinese names go both ways through --drive, however the host spells them", () => {
  const { run, path, read } = workspace({
    "a.c":
      'main() { fputs("!", fopen("成绩.txt", "a")); fputc(fgetc(fopen("学生.txt", "r")), fopen("结果.txt", "w")); }',
    "d/学生.txt": "7",
  });
  const old = Buffer.concat([Buffer.from(path("d/")), bytes(`${MARKS}.txt`)]);
  writeFileSync(old, "90");
  expect(run("run", "a.c", "--drive", "d").status).toBe(0);
  expect([readFileSync(old, "utf8"), read("d/结果.TXT"), readdirSync(path("d")).length]).toEqual([
    "90!",
    "7",
    3,
  ]);
});
