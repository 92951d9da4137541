import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { compile } from "../../../compiler/index.ts";
import { boot } from "../../../index.ts";
import { readDrive, withDataFiles } from "../../../tools/cli/drive-folder.ts";
import { chrFile } from "../../support/chr-font.ts";

const program = compile(
  'main() { int d = DETECT, m; initgraph(&d, &m, ""); settextstyle(1, 0, 3); return textwidth("AB"); }',
);

function folderWith(font) {
  const folder = mkdtempSync(join(tmpdir(), "mode12h-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, "bin"));
  mkdirSync(dirname(join(folder, font)), { recursive: true });
  writeFileSync(join(folder, font), chrFile({ name: "TRIP" }));
  return folder;
}

test.each(["TRIP.CHR", "bin/trip.chr", "bin/fonts/TRIP.CHR", "BGI/TRIP.CHR"])(
  "bin/a.c gets %s with --drive",
  (font) => {
    const drive = folderWith(font);
    const { files, warnings } = withDataFiles(readDrive(drive), drive, program, join(drive, "bin/a.c"));
    const pc = boot(program, { files });
    pc.runUntilIdle();
    expect([pc.exit.code, warnings]).toEqual([15, []]);
  },
);

test("without --drive, a font beside the program is pointed out", () => {
  const path = join(folderWith("bin/TRIP.CHR"), "bin/a.c");
  const { files, warnings } = withDataFiles(new Map(), undefined, program, path);
  expect([files.size, warnings]).toEqual([0, [expect.stringMatching(/TRIP\.CHR.*--drive/)]]);
});
