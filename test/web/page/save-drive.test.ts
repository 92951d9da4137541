import { expect, test } from "vitest";
import { entry } from "../../../games/link-up/entry.ts";
import { loadDrive } from "../../../web/page/storage/drives.ts";
import { saveDrive } from "../../../web/page/storage/save-drive.ts";
import { newBrowser } from "../editor/support.ts";

const drive = (times, scores) =>
  new Map(
    Object.entries({ "LINKUP.SCO": times, "JOURNEY.SCO": scores }).map(([name, results]) => [
      name,
      new TextEncoder().encode(results.map((result) => `${result}\r\n`).join("")),
    ]),
  );

test("two tabs of Link Up keep the lower times, the higher scores and the further stage", () => {
  newBrowser();
  saveDrive(entry, drive([900, 0, 700], [1500, 1200, 1800]), new Map());
  saveDrive(entry, drive([800, 600, 750], [1400, 1300, 0]), new Map());
  expect(loadDrive(entry)).toEqual(drive([800, 600, 700], [1500, 1300, 1800]));
});
