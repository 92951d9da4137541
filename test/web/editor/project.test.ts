import { expect, test } from "vitest";
import { encodeLink } from "../../../tools/formats/index.ts";
import { mainFile } from "../../../web/editor/main-file.ts";
import { linkOf, projectFromLink, projectOf } from "../../../web/editor/project.ts";

const file = (name: string, text = "") => ({ name, text });

test("a link carries the source, the drive and the options", () => {
  const project = {
    files: [file("汉.c", 'main() { puts("╔═╗"); }'), file("__proto__.h")],
    drive: new Map([["A.DAT", Uint8Array.of(0, 255, 26)]]),
    pace: 0.25,
    delayScale: 0,
  };
  expect(projectFromLink(linkOf(project))).toEqual(project);
});

test("a new project names no pace, and neither does its link", () => {
  expect(projectFromLink(linkOf(projectOf([file("a.c")])))).not.toHaveProperty("pace");
});

const GOOD = { version: 1, files: [file("a.c")], drive: [], pace: 1, delayScale: 1 };

test.each([
  [{ files: [] }, "does not hold a C program"],
  [{ files: [file("a.c"), file("A.C")] }, "does not hold a C program"],
  [{ pace: 0 }, "does not hold a C program"],
  [{ drive: [["A", 5]] }, "does not hold a C program"],
  [{ version: 2 }, "newer version"],
])("a link with %j is refused", (change, message) => {
  expect(projectFromLink(encodeLink(GOOD)).files).toEqual(GOOD.files);
  expect(() => projectFromLink(encodeLink({ ...GOOD, ...change }))).toThrow(message);
});

test("the main file is the shown one if it has a main, and otherwise the first that has", () => {
  const project = projectOf([
    file("helper.c", '/* called by main() */ // main()\nchar *s = "main()"; int domain(void);'),
    file("one.c", "void main (void) {}"),
    file("two.c", "char q = '\"'; main() {}"),
  ]);
  expect(["helper.c", "one.c", "two.c"].map((shown) => mainFile(project, shown).name)).toEqual([
    "one.c",
    "one.c",
    "two.c",
  ]);
});
