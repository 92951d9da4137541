// What users stored with each release must open in every later one. Never change these files: add a folder.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { games } from "../games/all.ts";
import { catalogue } from "../games/index.ts";
import { boot, replay } from "../index.ts";
import { parseRecording, sha256 } from "../tools/formats/index.ts";
import { programFor } from "../tools/recordings/index.ts";
import { endOf, SHOW_BEST } from "./support/releases.ts";

const RELEASES = join(import.meta.dirname, "releases");
const kept = readdirSync(RELEASES).flatMap((release) =>
  readdirSync(join(RELEASES, release)).map((id) => ({ release, id, folder: join(RELEASES, release, id) })),
);

test("every game has something kept", () => {
  const ids = catalogue.filter(({ kind }) => kind === "game").map(({ id }) => id);
  expect(kept.map(({ id }) => id)).toEqual(expect.arrayContaining(ids));
});

describe.each(kept)("$id of $release", ({ id, folder }) => {
  const read = (name) => readFileSync(join(folder, name));
  const drive = Object.fromEntries(
    readdirSync(join(folder, "drive")).map((name) => [name, read(`drive/${name}`)]),
  );

  test("the recording plays to the same status, tick and drive", async () => {
    const recording = parseRecording(read("play.json"));
    const pc = replay(recording, await programFor(recording));
    expect(endOf(pc)).toEqual(JSON.parse(read("end.json").toString()));
  });

  if (!(id in games)) return;

  test("the saved drive's record is shown, and stays", () => {
    const [withDrive, without] = [drive, {}].map((files) => {
      const pc = boot(games[id], { files });
      pc.keyboard.type(SHOW_BEST[id] ?? "");
      pc.runMs(2000);
      return pc;
    });
    expect(sha256(withDrive.screen().indices)).not.toBe(sha256(without.screen().indices));
    expect(endOf(withDrive).drive).toEqual(JSON.parse(read("end.json").toString()).drive);
  });
});
