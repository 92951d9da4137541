import { afterAll, expect, test, vi } from "vitest";
import { linkOf, projectFromLink, projectOf } from "../../../web/editor/project.ts";
import { newBrowser, openTab } from "./support.ts";

afterAll(() => void vi.unstubAllGlobals());

const FILES = [
  { name: "a.c", text: "main() {\n  f();\n  g();\n}" },
  { name: "b.c", text: "f() {\n  h();\n}" },
];
const BREAKPOINTS = [
  { file: "a.c", line: 2, enabled: true },
  { file: "a.c", line: 3, condition: "n > 1", enabled: true },
  { file: "b.c", line: 2, enabled: false },
];

test("breakpoints follow edits and a new name, go with their line or file, and outlast a reload", async () => {
  newBrowser();
  const { workspace, session, close } = await openTab();
  const places = () => workspace.current().breakpoints.map(({ file, line }) => `${file}:${line}`);
  workspace.openNew({ ...projectOf(FILES), breakpoints: BREAKPOINTS });
  workspace.edit("a.c", `int n;\n${FILES[0].text}`);
  workspace.rename("b.c", "c.c");
  expect(places()).toEqual(["a.c:3", "a.c:4", "c.c:2"]);
  workspace.edit("a.c", "int n;\nmain() {\n  g();\n}");
  workspace.removeSource(workspace.current().files[1]);
  expect(places()).toEqual(["a.c:3"]);
  close();
  expect((await openTab(session)).workspace.current().breakpoints).toEqual([BREAKPOINTS[1]]);
});

test("a link is the same with breakpoints as without", () => {
  const link = linkOf({ ...projectOf(FILES), breakpoints: BREAKPOINTS, watches: ["n"] });
  expect(link).toBe(linkOf(projectOf(FILES)));
  expect(projectFromLink(link).files).toEqual(FILES);
});
