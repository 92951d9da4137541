/** Names as Moodle's, Canvas's and Blackboard's downloads have them, and as teachers collect files themselves. */

import { expect, test } from "vitest";
import { libraryCalls, studentsOf } from "../../../tools/marking/index.ts";

/** Each student as "name id late: files". A .c file is a program, unless it is called part.c. */
function sorted(...paths) {
  const program = (path) =>
    /(?<!part)\.c$/.test(path) ? '#include "part.h"\nfopen("points.dat")' : undefined;
  const { students, nobodys } = studentsOf(paths.map((path) => ({ path, program: program(path) })));
  const lines = students.map(
    ({ name, id, late, files }) =>
      `${[name, id, late && "late"].filter(Boolean).join(" ")}: ${files.map((file) => file.name)}`,
  );
  return [...lines, ...nobodys.map(({ path }) => `nobody: ${path}`)];
}

test("Moodle, with folders and without, in any wrapping", () => {
  expect(
    sorted(
      "Lab/A/Ann Lee_11_assignsubmission_file_/a.c",
      "Lab/A/Ann Lee_11_assignsubmission_onlinetext_/onlinetext.html",
      "Lab/A/Ann Lee_12_assignsubmission_file/src/b.c",
      "Lab/B/李 明_13_assignsubmission_file_lab_3.zip/c.c",
      "Lab/B/Default group_assignsubmission_file_d.c",
      "Lab/grades.csv",
    ),
  ).toEqual([
    "Ann Lee 11: a.c,onlinetext.html",
    "Ann Lee 12: src/b.c",
    "Default group: d.c",
    "李 明 13: lab_3.zip/c.c",
    "nobody: Lab/grades.csv",
  ]);
});

test("Canvas: late work, later uploads last, typed answers and anonymous marking", () => {
  expect(
    sorted(
      "leeann_LATE_48211_9930200_lab-1.c",
      "leeann_LATE_48211_9930127_z.c",
      "o_neil_48212_9930128_lab_2024_001_x.zip/a.c",
      "王芳_48213_text.html",
      "LATE_anon_Ab3dE_9930129_a.c",
    ),
  ).toEqual([
    "anon_Ab3dE anon_Ab3dE late: a.c",
    "leeann 48211 late: z.c,lab-1.c",
    "o_neil 48212: lab_2024_001_x.zip/a.c",
    "王芳 48213: text.html",
  ]);
});

test("Blackboard", () => {
  const attempt = "Lab_3_alee_attempt_2024-03-15-10-20-30";
  expect(sorted(`${attempt}_a.c`, `${attempt}.txt`)).toEqual(["alee: a.c,submission.txt"]);
});

test("a folder or a ZIP for each student, inside a wrapping folder", () => {
  expect(
    sorted(
      "notes.pdf",
      "Lab/",
      "Lab/ann/a/a.c",
      "Lab/bo.zip/b.c",
      "Lab/bo_v2.zip/b.c",
      "Lab/cy.rar",
      "Lab/di/",
    ),
  ).toEqual(["ann: a/a.c", "bo: bo.zip/b.c,bo_v2.zip/b.c", "cy: cy.rar", "di: ", "nobody: notes.pdf"]);
});

test("loose files: versions and reports join their student, and what programs name is lent", () => {
  expect(
    sorted(
      "li.c",
      "li_v2.c",
      "li ming.c",
      "li ming_report.pdf",
      "wu.docx",
      "part.c",
      "points.dat",
      "README.txt",
    ),
  ).toEqual([
    "li: li.c,li_v2.c,part.c,points.dat",
    "li ming: li ming.c,li ming_report.pdf,part.c,points.dat",
    "wu: wu.docx",
    "nobody: README.txt",
  ]);
});

test("files of one name that a browser has numbered may be anybody's, so each is a student", () => {
  expect(sorted("lab.c", "lab (1).c", "lab (1).h", "lab(2).c", "lab (3).zip/a.c")).toEqual([
    "lab: lab.c",
    "lab (1): lab (1).c,lab (1).h",
    "lab (3): lab (3).zip/a.c",
    "lab(2): lab(2).c",
  ]);
});

test("names with two numbers in them are not all one student of Canvas's", () => {
  expect(sorted("lab_2024_001_ann.c", "lab_2024_002_bo.c")).toHaveLength(2);
  expect(sorted("lab_2023_001_ann.c", "lab_2024_002_bo.c")).toHaveLength(2);
  expect(
    sorted(
      "ann/a.c",
      "ann/IMG_20240315_102030_1.jpg",
      "bo/Screenshot_20240316_101010_x.png",
      "cy/lab_101_202_a.c",
    ),
  ).toEqual([
    "ann: a.c,IMG_20240315_102030_1.jpg",
    "bo: Screenshot_20240316_101010_x.png",
    "cy: lab_101_202_a.c",
  ]);
});

test("students whose names start alike stay apart", () => {
  expect(sorted("li.c", "li ming.pdf", "li_lab3.pdf", "Wu (2023001).c", "Wu (2023002).c")).toEqual([
    "li: li.c,li_lab3.pdf",
    "li ming: li ming.pdf",
    "Wu (2023001): Wu (2023001).c",
    "Wu (2023002): Wu (2023002).c",
  ]);
});

test.each([
  ['main() { /* line(1); */ puts("circle(1)"); bar(0, 0, f(1, 2), 9); }', "bar puts"],
  ["void line(int a, int b, int c, int d) { putpixel(a, b, 1); } main() { line(1, 2, 3, 4); }", "putpixel"],
  ["line(a, b, c, d) int a, b, c, d; { } main() { line(1, 2, 3, 4); }", ""],
  ["class A { public: void line() { ::line(1, 2, 3, 4); } }; main() { A a; a.line(); a.circle(); }", "line"],
  ["#define draw circle\n#define B(x) bar(x, x, x, x)\nmain() { int line; draw(1, 2, 3); }", "bar circle"],
  ["main() {\n#if 0\n line(1, 2, 3, 4);\n#else\n qsort(0, 0, 0, 0);\n#endif\n sqrt(2dy) }", "qsort sqrt"],
  ["main() { if (getpixel(1, 2)) { } while (!kbhit()) { } }", "getpixel kbhit"],
])("the library's calls in %j", (source, calls) => {
  expect(libraryCalls([source]).join(" ")).toBe(calls);
});
