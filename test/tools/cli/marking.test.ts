/** `batch` on a class's download. test/vectors/class/README.md says how the recorded class was made. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { digestOf, EarlierMarking } from "../../../tools/cli/batch/earlier-marking.ts";
import { jobOf } from "../../../tools/cli/batch/job.ts";
import { decodeLink, decodePng } from "../../../tools/formats/index.ts";
import { COMMAND, ROOT, workspace, writeFiles } from "../../support/command.ts";

const vector = (name) => join(ROOT, "test/vectors/class", name);
const zip = (files) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, content]) => [
        name,
        typeof content === "string" ? strToU8(content) : content,
      ]),
    ),
  );
const prints = (what) => `#include <stdio.h>\nmain() { int n; scanf("%d", &n); printf("%d", ${what}); }`;
const ASSIGNMENT = { "answer.c": `/* SECRET */ ${prints("2 * n")}`, "inputs/a.keys": "\ufeff21" };
/** No verdict here may depend on how busy the computer is. */
const MARK = ["--reference", "answer.c", "--inputs", "inputs", "--out", "out", "--timeout", "0"];
const HANGS = '#include <graphics.h>\nmain() { int d = 0, m; for (;;) initgraph(&d, &m, ""); }';
const linksIn = (page) => Array.from(page.matchAll(/#\/edit\/([\w-]+)/g), ([, link]) => decodeLink(link));

test("the recorded class gets all its verdicts, and no own page has another's name or the reference's source", () => {
  const { run, read, path } = workspace();
  const words = [
    "--reference",
    vector("reference.c"),
    "--inputs",
    vector("inputs"),
    "--forbid",
    "line,circle",
  ];
  // A smaller picture of "for ever": the slowest right answer takes 12 virtual seconds, and adds to its figure meanwhile.
  expect(
    run("batch", vector("class.zip"), ...words, "--out", "out", "--seconds", "5", "--timeout", "0").status,
  ).toBe(0);
  const { students } = JSON.parse(read("out/summary.json"));
  const expected = JSON.parse(readFileSync(vector("expected.json"), "utf8")).students;
  expect(students).toHaveLength(expected.length);
  for (const { name, folder, verdicts, calls } of expected) {
    const [student, ...others] = students.filter(({ paths }) => paths.some((each) => each.includes(folder)));
    const found = Object.fromEntries(student.results.map(({ input, verdict }) => [input, verdict]));
    expect([student.name, found, student.calls, others]).toEqual([name, verdicts, calls, []]);
    expect(student.forbidden).toEqual(calls.includes("line") ? ["line"] : []);
    const page = read(`out/${student.page}`);
    const whole = page.replace(/base64,[^"]*|#\/edit\/[\w-]+/g, "") + JSON.stringify(linksIn(page));
    for (const other of expected)
      if (other.name !== name) expect(whole).not.toMatch(new RegExp(`${other.name}|${other.folder}`));
    expect(whole).not.toMatch(/Assignment: read three|src="(?!data:)/);
  }
  // The missing edge of input 3 runs from (430, 400) to (150, 400).
  const { difference } = students.find(({ name }) => name === "student-18").results[2];
  const { rgba } = decodePng(readFileSync(path(`out/${difference}`)));
  const at = (x, y) => [...rgba.subarray((y * 640 + x) * 4, (y * 640 + x) * 4 + 3)];
  expect([at(300, 400), at(150, 300)]).toEqual([
    [64, 200, 255],
    [92, 98, 112],
  ]);
  expect(readdirSync(path("out")).sort()).toEqual([
    "index.html",
    "marks.csv",
    "pictures",
    "students",
    "summary.json",
  ]);
});

test("Canvas's download: versions, headers that came twice, data, and what cannot be opened", () => {
  const nested = (depth) => (depth === 0 ? zip({ "a.c": prints("n") }) : zip({ "z.zip": nested(depth - 1) }));
  const { run, read } = workspace({
    ...ASSIGNMENT,
    "answer.bak": ASSIGNMENT["answer.c"],
    "answer.h": "/* SECRET */",
    "class.zip": zip({
      "ann_LATE_101_9001_lab.c": prints("n"),
      "ann_LATE_101_9002_lab-1.c": prints("n + n"),
      "bo_102_9003_main.c": `#include "k.h"\n${prints("K * n")}`,
      "bo_102_9004_k.h": "#define K 3",
      "bo_102_9005_k-1.h": "#define K 2",
      "cy_103_9006_lab.rar": "Rar!",
      "di_104_9007_lab.docx": zip({ "word/document.xml": "" }),
      "ed_105_9008_lab.zip": zip({ "lab\\a.txt": prints('fgetc(fopen("n.dat", "r"))'), "lab\\n.dat": "*" }),
      "fay_106_9009_lab.zip": "cut short",
      "gus_107_9010_lab.zip": nested(5),
      "hal_108_9011_lab.c": prints(
        'fopen("answer.c", "r") || fopen("answer.bak", "r") || fopen("answer.h", "r") || fopen("class.zip", "r") ? 0 : 42',
      ),
    }),
  });
  expect(run("batch", "class.zip", ...MARK, "--drive", ".").status).toBe(0);
  const { students } = JSON.parse(read("out/summary.json"));
  const told = students.map(({ name, results: [{ verdict, why }], notes }) => [
    name,
    verdict,
    verdict === "same" ? notes.join(" ") : why,
  ]);
  expect(told).toEqual([
    ["ann", "same", expect.stringMatching(/lab-1\.c counts.*lab\.c \(different\)/)],
    ["bo", "same", "k-1.h was used in place of the earlier k.h."],
    ["cy", "no-source", "lab.rar could not be opened: only ZIPs are opened."],
    ["di", "no-source", "There is no C source, only lab.docx."],
    ["ed", "same", expect.stringContaining("n.dat")],
    ["fay", "no-source", expect.stringContaining("damaged")],
    ["gus", "no-source", expect.stringContaining("limit of 5")],
    ["hal", "same", ""],
  ]);
  expect(linksIn(read(`out/${students[4].page}`))).toMatchObject([
    { files: [{ name: "a.c" }], keys: "21\r", drive: [["n.dat", btoa("*")]] },
  ]);
});

test("names stay text, and nothing is written outside --out", () => {
  const names = ["=1+1", "a;@b", "<img onerror=x>", "Zoë 李\x1b[2J", "CON", "x".repeat(300)];
  const { run, read, path } = workspace({
    ...ASSIGNMENT,
    "class.zip": zip({
      ...Object.fromEntries(names.map((name) => [`${name}/a.c`, `/* </pre><script> */${prints("n")}`])),
      "../../up/..\\..\\..\\escaped.c": prints("n"),
      "\x1b[2J.csv": "",
    }),
  });
  expect(run("batch", "class.zip", ...MARK).stderr).toMatch(
    /^Left out, as no student's: \ufffd\[2J\.csv\nMarked 7 students/,
  );
  expect(readdirSync(path()).sort()).toEqual(["answer.c", "class.zip", "inputs", "out"]);
  const pages = readdirSync(path("out/students"));
  expect(pages).toHaveLength(7);
  expect(pages.join()).not.toMatch(/[<>\p{Cc}]|(^|,)CON\./u);
  for (const page of ["index.html", ...pages.map((name) => `students/${name}`)])
    expect(read(`out/${page}`)).not.toMatch(/<script|<img onerror/);
  const cells = read("out/marks.csv")
    .split("\r\n")
    .map((row) => row.split('","')[0]);
  expect(cells).toEqual(expect.arrayContaining(['\ufeff"name', `"'=1+1`, `"a;'@b`, '"Zoë 李 [2J']));
});

test("marking again leaves nothing of a student who has gone, and all that the teacher wrote", () => {
  const { run, read, path } = workspace({
    ...ASSIGNMENT,
    ...Object.fromEntries(["ann", "bo", "cy"].map((name) => [`in/${name}.c`, prints("n")])),
  });
  run("batch", "in", ...MARK);
  const summary = JSON.parse(read("out/summary.json"));
  summary.written["../bo.html"] = summary.written["students/bo.html"];
  const teachers = {
    "bo.html": read("out/students/bo.html"),
    "out/marks.edited.csv": "first marks",
    "out/students/notes.html": "notes",
  };
  const index = `${read("out/index.html")}Ask Cy about this`;
  writeFiles(path(), {
    ...teachers,
    "out/index.html": index,
    "out/marks.csv": "second marks",
    "out/students/cy.html": "Well done",
    "out/summary.json": JSON.stringify(summary),
  });
  for (const name of ["bo", "cy"]) rmSync(path(`in/${name}.c`));
  expect(run("batch", "in", ...MARK).stderr).toMatch(
    /kept as .*cy\.edited\.html.*index\.edited\.html.*marks\.edited-2\.csv/s,
  );
  expect(readdirSync(path("out/students")).sort()).toEqual(["ann.html", "cy.edited.html", "notes.html"]);
  expect(readdirSync(path("out/pictures")).sort()).toEqual(["1-1.png", "reference-1.png"]);
  const kept = {
    ...teachers,
    "out/index.edited.html": index,
    "out/marks.edited-2.csv": "second marks",
    "out/students/cy.edited.html": "Well done",
  };
  expect(Object.keys(kept).map((name) => read(name))).toEqual(Object.values(kept));
  // What nobody has touched is replaced, however much it changes.
  writeFiles(path(), { "in/ann.c": prints("-n") });
  expect(run("batch", "in", ...MARK).stderr).toMatch(/^Marked 1 student/);
});

test("a file that is edited while the class runs is kept, and so is one of which the summary has no digest", () => {
  const long = "<p>A row</p>".repeat(20_000);
  const { read, path } = workspace({ "out/index.html": long });
  const next = digestOf("second");
  writeFiles(path(), { "out/summary.json": JSON.stringify({ written: { "index.html": digestOf(long) } }) });
  const earlier = new EarlierMarking(path("out"));
  expect([earlier.clearParts(), earlier.keep("index.html", next)]).toEqual([[], []]);
  writeFiles(path(), { "out/index.html": `${long}A note` });
  expect(earlier.keep("index.html", next)).toEqual([expect.stringContaining("is not as the last marking")]);
  expect(read("out/index.edited.html")).toBe(`${long}A note`);
  writeFiles(path(), { "out/summary.json": JSON.stringify({ programs: [] }) });
  const unknown = new EarlierMarking(path("out"));
  expect(unknown.keep("index.html", digestOf(`${long}A note`))).toEqual([]);
  expect(unknown.keep("index.html", next)).toEqual([expect.stringMatching(/may have been edited.*edited-2/)]);
});

test("a mistake of the teacher's is named before any student runs", () => {
  const { run } = workspace({ ...ASSIGNMENT, "in/a.c": "main() {}", "crash.c": prints("n / (n - 21)") });
  expect(() => jobOf({ out: "out", forbid: "cirlce" })).toThrow("did you mean circle?");
  expect(run("batch", "in", ...MARK.with(1, "crash.c"))).toMatchObject({
    status: 3,
    stderr: expect.stringContaining("on input a"),
  });
});

test("a forgotten, short or misnamed input is named, and does not pass for a right answer", () => {
  const asks = '#include <stdio.h>\nmain() { int a, b; puts("Two numbers:"); scanf("%d%d", &a, &b); }';
  const { run } = workspace({ ...ASSIGNMENT, "answer.c": asks, "in/a.c": asks, "inputs/b.txt": "1 2" });
  expect(run("batch", "in", ...MARK.toSpliced(2, 2))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("asks for input, and there is none"),
  });
  expect(run("batch", "in", ...MARK).stderr).toMatch(/still asking for input on input a.*not typed: b\.txt/s);
});

test("with no reference, every student still appears, and run takes a .txt too", () => {
  const { run, read } = workspace({
    "in/ann/a.txt": prints("n"),
    "in/bo/b.zip": zip({ "b.c": prints("-n") }),
    "in/cy/c.pdf": "",
  });
  run("batch", "in", "--out", "out", "--keys", "7\\r", "--timeout", "0");
  const { programs, students } = JSON.parse(read("out/summary.json"));
  expect(programs.map(({ file, text }) => `${file} ${text[1]}`)).toEqual(["ann/a.txt 7", "bo/b.zip/b.c -7"]);
  expect(students.map(({ results }) => results[0].verdict)).toEqual(["ran", "ran", "no-source"]);
  expect(run("run", "in/ann/a.txt", "--keys", "7\\r", "--text").stdout).toBe("7\n7\n");
});

test("a program that hangs the host is stopped at its limit", () => {
  const { run, read } = workspace({ "in/a.c": HANGS });
  expect(run("batch", "in", "--out", "out", "--timeout", "0.5").status).toBe(0);
  expect(JSON.parse(read("out/summary.json"))).toMatchObject({
    programs: [{ status: "running", stopped: "timeout" }],
    students: [{ results: [{ verdict: "unfinished" }] }],
    notices: [expect.stringContaining("time ran out for a.")],
  });
  const limits = [{}, { seconds: "600" }, { timeout: "2" }].map(
    (given) => jobOf({ out: "out", ...given }).timeoutMs,
  );
  expect(limits).toEqual([60_000, 600_000, 2000]);
});

test.skipIf(process.platform === "win32")("Ctrl+C leaves a report of what ran", async () => {
  const { read, path } = workspace({ "in/a.c": "main() {}", "in/b.c": HANGS, "out/keep": "" });
  const child = spawn(process.execPath, [COMMAND, "batch", "in", "--out", "out", "--timeout", "0"], {
    cwd: path(),
  });
  const closed = once(child, "close");
  const scratch = () => readdirSync(path("out")).find((name) => name.startsWith("."));
  await expect.poll(() => existsSync(path(`out/${scratch()}/1.json`)), { timeout: 100_000 }).toBe(true);
  child.kill("SIGINT");
  expect(await closed).toEqual([null, "SIGINT"]);
  expect(JSON.parse(read("out/summary.json")).programs).toMatchObject([
    { status: "exited" },
    { status: "not-run" },
  ]);
  expect(read("out/index.html")).toContain("interrupted");
  expect(scratch()).toBeUndefined();
});
