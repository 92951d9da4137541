// What an outside project gets from the tarball.
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { publint } from "publint";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { decodePng } from "../../tools/formats/index.ts";
import { examples, ROOT, served, writeFiles } from "../support/command.ts";
import { followTutorial, serveListing } from "./own-program.ts";
import { env, install, sh } from "./support.ts";

const { devDependencies } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
const scratch = mkdtempSync(join(tmpdir(), "mode12h-"));
const app = join(scratch, "app");
/** Starting npx for each of these would take as long as some of them run. */
const bin = (name) => join(app, "node_modules/.bin", name);
let tarball = "";

const SQUARE = `import type { Io, Task } from "mode12h";
import { bios, graphics } from "mode12h/turboc";

export default function* square(io: Io): Task {
  const { initgraph, bar } = graphics(io);
  initgraph();
  for (let x = 0; ; x += 10) {
    bar(x, 0, x + 9, 9);
    yield* bios(io).bioskey(0);
  }
}
`;

const squareTest = (keys) => `import { boot } from "mode12h";
import "mode12h/testing";
import { expect, test } from "vitest";
import square from "./square.js";

test("it grows", () => {
  const pc = boot(square);
  pc.keyboard.type("${keys}");
  pc.runUntilIdle();
  expect(pc).toMatchScreen();
});
`;

const LOG_IMPORTS = `import { writeSync } from "node:fs";
export const load = (url, context, next) => (writeSync(1, url + "\\n"), next(url, context));
`;

const LOAD = `import { readFileSync } from "node:fs";
import { register } from "node:module";

register("./log-imports.mjs", import.meta.url);
const { load } = await import("mode12h/recordings");
const { pc, differs } = await load(JSON.parse(readFileSync("saved.json", "utf8")));
console.log("ends", pc.status, differs);
`;

const EVERY_EXPORT = `import { boot } from "mode12h";
import { CompileError, compile } from "mode12h/c";
import { chineseFont } from "mode12h/font";
import { mount } from "mode12h/web";

export const used = [boot(compile("main() {}"), { font: chineseFont }), CompileError, mount];
`;

beforeAll(() => {
  // npm runs `prepare` even with --ignore-scripts, and a rebuild would pull dist/ from under other tests.
  const staged = join(scratch, "staged");
  const manifest = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  for (const name of ["dist", "docs", "NOTICES.md", "README.md", "LICENSE"])
    cpSync(join(ROOT, name), join(staged, name), { recursive: true });
  writeFiles(staged, { "package.json": JSON.stringify({ ...manifest, scripts: {} }) });
  tarball = join(staged, sh(staged, "npm", "pack", "--silent").trim());
  install(
    app,
    tarball,
    ...["vitest", "typescript", "@types/node"].map((name) => `${name}@${devDependencies[name]}`),
  );
});

afterAll(() => rmSync(scratch, { recursive: true, force: true }));

describe("the tarball", () => {
  test("passes publint", async () => {
    const { messages } = await publint({
      pack: { tarball: new Uint8Array(readFileSync(tarball)).buffer },
      level: "warning",
    });
    expect(messages).toEqual([]);
  });

  test("runs a game and an outside program to a PNG", () => {
    writeFiles(app, { "square.ts": SQUARE });
    for (const program of ["russian-diamond", "square.ts"]) {
      sh(app, bin("mode12h"), "run", program, "--frames", "10", "--png", "out.png");
      const { width, rgba } = decodePng(readFileSync(join(app, "out.png")));
      expect([width, rgba.some((value, i) => i % 4 < 3 && value > 0)]).toEqual([640, true]);
    }
  });

  test("loads recordings, and with each only the code that it needs", () => {
    writeFiles(app, {
      "hello.c": 'main() { puts("Hello"); }',
      "load.mjs": LOAD,
      "log-imports.mjs": LOG_IMPORTS,
    });
    const loaded = (program) => {
      sh(app, bin("mode12h"), "run", program, "--keys", "{Left}", "--record", "saved.json");
      const printed = sh(app, "node", "load.mjs");
      const parts = ["games/lessons/main", "games/checkers/main", "compiler/index", "fonts/gb2312"];
      return [printed.match(/^ends .*/m)[0], parts.filter((part) => printed.includes(`${part}.js`))];
    };
    expect(loaded("hello.c")).toEqual(["ends exited undefined", ["compiler/index"]]);
    expect(loaded("lesson-keycodes")).toEqual(["ends waiting undefined", ["games/lessons/main"]]);
  });

  test("serves the page with its script", async () => {
    const address = await served(bin("mode12h"));
    const script = /src="(.*?\.js)"/.exec(await (await fetch(address)).text())[1];
    expect((await fetch(new URL(script, address))).headers.get("content-type")).toMatch(/javascript/);
  });

  test("takes a reader of the tutorial from an empty file to a built game", () => followTutorial(app));

  test("serves a C program with its header and its data, and shows its errors", () => serveListing(app));

  test("type-checks and runs an outside program's tests, and the manual's examples", () => {
    const manual = examples("docs/testing.md", "ts").map((code, i) => [`manual${i}.test.ts`, code]);
    const compilerOptions = {
      strict: true,
      module: "nodenext",
      target: "es2022",
      noEmit: true,
      types: ["node"],
    };
    writeFiles(app, {
      ...Object.fromEntries(manual),
      "square.ts": SQUARE,
      "exports.ts": EVERY_EXPORT + examples("docs/recordings.md", "ts")[0].replace("boot, ", ""),
      "square.test.ts": squareTest("a"),
      "tsconfig.json": JSON.stringify({ compilerOptions: { ...compilerOptions, skipLibCheck: true } }),
    });
    expect(sh(app, bin("tsc"))).toBe("");
    sh(app, bin("tsx"), "exports.ts");
    expect(sh(app, bin("vitest"), "run", "manual", "--no-color")).toMatch(/Tests +3 passed/);
  });

  test("toMatchScreen writes, compares and updates as vitest's snapshots do", () => {
    const vitest = (keys, flags = [], more = {}) => {
      writeFiles(app, { "square.ts": SQUARE, "square.test.ts": squareTest(keys) });
      const options = { cwd: app, env: { ...env, ...more }, encoding: "utf8" };
      const { status, stderr } = spawnSync(bin("vitest"), ["run", "square", ...flags], options);
      return {
        status,
        stderr,
        files: readdirSync(join(app, "__screens__/square.test.ts")).map((name) => name.slice(11)),
      };
    };
    expect(vitest("a", [], { CI: "true" })).toMatchObject({ status: 1, files: ["actual.png"] });
    expect(vitest("a")).toMatchObject({ status: 0, files: ["png"] });
    expect(vitest("ab")).toEqual({
      status: 1,
      stderr: expect.stringContaining("100 pixels differ, the first at (20, 0)"),
      files: ["actual.png", "diff.png", "expected.png", "png"],
    });
    expect(vitest("ab", ["-u"])).toMatchObject({ status: 0, files: ["png"] });
    expect(vitest("ab", [], { CI: "true" }).status).toBe(0);
  });
});
