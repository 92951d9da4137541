// A developer's own program in Chromium, in an empty folder that has the installed package.
import { once } from "node:events";
import { renameSync, symlinkSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect as baseExpect, chromium } from "@playwright/test";
import { onTestFinished } from "vitest";
import { answerFrom } from "../../tools/cli/site/file-server.ts";
import { readSite } from "../../tools/cli/site/site-files.ts";
import { decodeLink } from "../../tools/formats/index.ts";
import { CHROMIUM, CHROMIUM_FLAGS } from "../browser/chromium.ts";
import { HOW_TO_GET } from "../browser/installed.ts";
import { examples, served, tutorialListings, workspace, writeFiles } from "../support/command.ts";
import { sh } from "./support.ts";

/** It only ends a hang. */
const timeout = 90_000;
const expect = baseExpect.configure({ timeout });
const STRICT = { strict: true, module: "nodenext", target: "es2022", noEmit: true, types: [] };

const button = (page, name) => page.getByRole("button", { name, exact: true });
const problems = (page) => page.locator(".live-problems");
const expectState = (page, state) =>
  expect(page.locator("main .mode12h")).toHaveAttribute("data-state", state);

function projectBeside(app) {
  const folder = workspace({ "package.json": '{ "type": "module" }' }).path();
  symlinkSync(join(app, "node_modules"), join(folder, "node_modules"));
  const bin = (name) => join(folder, "node_modules/.bin", name);
  /** As an editor does that writes a new file and renames it. */
  function save(name, code) {
    writeFiles(folder, { [`${name}~`]: code });
    renameSync(join(folder, `${name}~`), join(folder, name));
  }
  return { folder, bin, save };
}

async function newPage() {
  if (!CHROMIUM) throw new Error(HOW_TO_GET.Chromium);
  const browser = await chromium.launch({ executablePath: CHROMIUM, args: CHROMIUM_FLAGS });
  onTestFinished(() => browser.close());
  const page = await browser.newPage({
    locale: "en-US",
    viewport: { width: 1366, height: 768 },
    permissions: ["clipboard-read", "clipboard-write"],
  });
  page.setDefaultTimeout(timeout);
  return page;
}

async function copyLink(page) {
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await button(page, "Share").click();
  await button(page, /URL/).click();
  const read = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(read).toContain("#/link/");
  return read();
}

const driveAtBoot = async (page) => decodeLink((await copyLink(page)).split("#/link/")[1]).options.files;

/** The first ball lands on the bat, and sooner or later one misses it. Gives the drive that the page then stores. */
async function playRound(page) {
  await expect(page.locator("main").getByRole("application", { name: "Screen: Catch" })).toBeFocused();
  await page.keyboard.press("Enter");
  const stored = await page.waitForFunction(() =>
    Object.values(localStorage).find((item) => item.includes("CATCH.SCO")),
  );
  const { data } = JSON.parse(await stored.jsonValue());
  expect(Number(atob(data["CATCH.SCO"]))).toBeGreaterThanOrEqual(1);
  return data;
}

export async function followTutorial(app) {
  const { folder, bin, save } = projectBeside(app);
  const [draw, round, move, menu, gameTest] = tutorialListings();
  const [serve, vitest, build] = examples("docs/writing-a-program.md", "sh").map((line) =>
    line.trim().split(" ").slice(1),
  );
  const run = ([command, ...words]) => sh(folder, bin(command), ...words);
  const page = await newPage();

  save("game.ts", "");
  expect(serve).toEqual(["mode12h", "serve", "game.ts"]);
  await page.goto(await served(bin("mode12h"), join(folder, "game.ts")));
  await expect(problems(page)).toContainText("game.ts has no program");
  save(...draw);
  await expectState(page, "running");
  save("game.ts", draw[1].replace("bar(280", "barr(280"));
  await expect(problems(page)).toContainText(/game\.ts:8:3 barr is not defined\s*8\s*barr\(280, 440/);
  save("game.ts", draw[1].replace("yield* conio", "conio"));
  await expect(problems(page)).toContainText(/game\.ts:9:\d+ getch\(\) waits/);
  save(...move);
  await expect(problems(page)).toContainText('game.ts:3:27 Could not resolve "./round.js"');
  save(...round);
  await expect(problems(page)).toHaveCount(0);
  save(...menu);
  await expect(page).toHaveTitle("Catch");
  const drive = await playRound(page);

  // A change of an imported file starts it again with its best score, and the round can be had back.
  save("round.ts", round[1].replace("C5 E5 G5", "G5 E5 C5"));
  const replay = button(page, "Replay the inputs from before the change");
  await expect(replay).toBeVisible();
  expect(await driveAtBoot(page)).toEqual(drive);
  await replay.click();
  await expectState(page, "paused");

  await page.getByLabel("Replay my inputs after each change").check();
  await button(page, "Debug").click();
  const slider = page.getByRole("slider", { name: "Position in the run" });
  await expect(slider).toHaveValue(/^\d{3,}$/);
  await slider.press("Home");
  await expect(slider).toHaveValue("0");
  await button(page, /^Forward a frame/).click();
  await expect(slider).toHaveValue("1");
  await expect(page.getByRole("listbox", { name: "Trace" })).toContainText(/text\(/);

  // New code is shown at the frame that is being looked at.
  save("game.ts", menu[1].replace('title: "Catch"', 'title: "Second version"'));
  await expect(page.locator(".debug-view")).toContainText("Second version");
  await expect(slider).toHaveValue("1");
  save(...menu);

  save(...gameTest);
  writeFiles(folder, {
    "draw.ts": draw[1],
    "move.ts": move[1],
    "tsconfig.json": JSON.stringify({ compilerOptions: { ...STRICT, skipLibCheck: true } }),
  });
  expect(run(["tsc"])).toBe("");
  expect(run([...vitest, "--no-color"])).toMatch(/Tests +2 passed/);
  expect(run(build)).toContain("Catch is in site");

  const files = [...readSite(join(folder, "site"))].map(([name, body]) => [`games/catch/${name}`, body]);
  const server = createServer(answerFrom(new Map(files)));
  const stop = () => server.close().closeAllConnections();
  onTestFinished(stop);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const site = `http://127.0.0.1:${server.address().port}/games/catch/`;
  expect(await (await fetch(site)).text()).toContain("<title>Catch</title>");
  await page.goto(site);
  const builtDrive = await playRound(page);
  const link = await copyLink(page);

  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  stop();
  await page.reload();
  await expectState(page, "running");
  expect(await driveAtBoot(page)).toEqual(builtDrive);
  await page.goto(link);
  await expectState(page, "paused");
  await expect(page.getByText("This run came from a link")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
}

const DIVIDE = `#include <stdio.h>
#include <conio.h>
#include "divide.h"
main() {
  int top;
  fscanf(fopen("top.dat", "r"), "%d", &top);
  printf("Press a digit\\n");
  printf("Gives %d", DIVIDE(top, getch() - '0'));
}
`;

export async function serveListing(app) {
  const { folder, bin, save } = projectBeside(app);
  writeFiles(folder, { "prog.c": DIVIDE, "divide.h": "#define DIVIDE(a, b) (a) / (b)", "top.dat": "12" });
  const page = await newPage();
  const text = page.locator(".mode12h").getByRole("document");
  await page.goto(await served(bin("mode12h"), join(folder, "prog.c"), "--title", "Division"));
  await expect(text).toContainText("Press a digit");
  await expect(page).toHaveTitle("Division");
  await page.keyboard.press("0");
  await expect(problems(page)).toContainText(/prog\.c:8:\d+ Division by zero.*printf\("Gives/s);
  await expect(page.getByRole("alert")).toHaveCount(1);

  await page.getByLabel("Replay my inputs after each change").check();
  await expect(page.locator("main").getByRole("application")).toBeFocused();
  save("prog.c", DIVIDE.replace("int top;", "int tip;"));
  await expect(problems(page)).toContainText(/does not compile\s*prog\.c:6:\d+ .*top/);
  await expect(page.getByRole("alert").filter({ hasText: "Division by zero" })).toBeVisible();
  save("divide.h", "#define DIVIDE(a, b) (a) / ((b) + 3)");
  save("prog.c", DIVIDE);
  await expect(text).toContainText("Gives 4");
  await expect(problems(page)).toHaveCount(0);
  save("top.dat", "30");
  await expect(text).toContainText("Gives 10");
}
