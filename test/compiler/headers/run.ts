import { expect, test } from "vitest";
import { compile } from "../../../compiler/index.ts";
import { boot } from "../../../index.ts";
import { shown } from "../../turboc/run.ts";

/** Runs `body` as the inside of main. What comes before a line of "---" goes above main. */
export function runC(headers, body, { keys = "", name = "T.C", compiler = {}, ...options } = {}) {
  const [main, above = ""] = body.split("---\n").reverse();
  const includes = headers.split(" ").map((header) => `#include <${header}.h>\n`);
  const program = compile(`${includes.join("")}${above}\nint main() {\n${main}\nreturn 0; }`, {
    name,
    ...compiler,
  });
  const pc = boot(program, { date: "1993-06-02T12:00:00", ...options });
  pc.keyboard.type(keys);
  pc.runUntilIdle({ maxMs: 60_000 });
  return pc;
}

export function outputOf(headers, body, options?) {
  const pc = runC(headers, body, options);
  if (pc.status === "crashed") throw pc.error;
  return shown(pc);
}

/** Registers a test for each [title, body, expected screen, keys]. */
export function screens(headers, cases, name = "T.C") {
  for (const [title, body, expected, keys] of cases) {
    test(title, () => expect(outputOf(headers, body, { keys, name })).toBe(expected));
  }
}

/** Registers one test for a table of C expressions and how `printf` shows each. */
export function values(title, headers, declarations, table) {
  test(title, () => {
    const lines = table.map(([format, expression]) => `printf("${format}|", ${expression});`);
    const pc = runC(
      `stdio ${headers}`,
      `${declarations}\nfreopen("out", "wb", stdout);\n${lines.join("\n")}`,
    );
    if (pc.status === "crashed") throw pc.error;
    const results = String.fromCharCode(...pc.files.get("OUT")).split("|");
    expect(table.map(([, expression], i) => [expression, results[i]])).toEqual(
      table.map((row) => row.slice(1)),
    );
  });
}
