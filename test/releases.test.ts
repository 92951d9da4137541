// What users made with each release must work in every later one. test/releases/README.md has the method.
import { describe, expect, test } from "vitest";
import { firmware } from "../bios/index.ts";
import { compileSource } from "../compiler/public.ts";
import { games } from "../games/all.ts";
import { catalogue } from "../games/index.ts";
import { boot, replay } from "../index.ts";
import { startReplay, ticksFromMs, validateRecording } from "../machine/index.ts";
import { sha256 } from "../tools/formats/index.ts";
import { load } from "../tools/recordings/public.ts";
import { keptDrive, keptRecordings, releases, SHOW_BEST } from "./support/releases.ts";
import { asText, outcomeOf, savesOf } from "./support/replays.ts";
import { surface } from "./support/surface.ts";

const programOf = ({ program }) => (program.source ? compileSource(program.source) : games[program.id]);

test("every game has something kept", () => {
  const ids = catalogue.filter(({ kind }) => kind === "game").map(({ id }) => id);
  expect(keptRecordings().map(({ id }) => id)).toEqual(expect.arrayContaining(ids));
});

describe.each(keptRecordings())("$id of $release", (kept) => {
  const { id, json } = kept;
  const recording = json("play.json");
  const { status, drive } = json("end.json");

  test("the recording plays to the same status and drive", () => {
    const pc = replay(recording, programOf(recording));
    expect({ status: pc.status, drive: asText(pc.files) }).toEqual({ status, drive });
  });

  test("on the way, it saves the same files at the same times", () => {
    expect(savesOf(recording, programOf(recording))).toEqual(json("saves.json"));
  });

  if (!(id in games)) return;

  test("the saved drive's record is shown, and stays", () => {
    const [withDrive, without] = [keptDrive(kept), {}].map((files) => {
      const pc = boot(games[id], { files });
      pc.keyboard.type(SHOW_BEST[id] ?? "");
      pc.runMs(2000);
      return pc;
    });
    expect(sha256(withDrive.screen().indices)).not.toBe(sha256(without.screen().indices));
    expect(asText(withDrive.files)).toEqual(drive);
  });
});

test.each(keptRecordings("left-alone"))(
  "$id of $release, left alone, is lost at the same time",
  ({ id, json }) => {
    const recording = validateRecording(json("play.json"));
    const pc = startReplay(firmware, recording, games[id]);
    const statuses = [recording.end - ticksFromMs(20), recording.end].map((tick) => {
      pc.runToTick(tick);
      return pc.status;
    });
    expect(statuses).toEqual(["running", "waiting"]);
  },
);

describe("the cost of time", () => {
  test.each(keptRecordings("timing"))("$id of $release takes the same ticks", async (kept) => {
    const { end, drive } = outcomeOf(kept.json("play.json"));
    // The drive comes first, since its lines say which cost has moved.
    expect(drive).toEqual(asText(Object.entries(keptDrive(kept))));
    expect(end).toEqual(kept.json("end.json"));
    const { pc, differs } = await load(kept.json("play.json"));
    expect([differs, sha256(pc.screen().indices)]).toEqual([undefined, end.picture]);
  });
});

test("every export, command, flag, JSON field and monitor command of each release still exists", () => {
  const today = surface();
  const gone = releases.flatMap(({ json }) =>
    Object.entries(json("exports.json")).flatMap(([where, names]) =>
      where in today
        ? names.filter((name) => !today[where].includes(name)).map((name) => `${where}: ${name}`)
        : [where],
    ),
  );
  expect(gone).toEqual([]);
});
