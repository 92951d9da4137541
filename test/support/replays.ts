/** What a replay shows on its way, which its own check at the end does not. */

import { firmware } from "../../bios/index.ts";
import { compileSource } from "../../compiler/index.ts";
import { startReplay, validateRecording } from "../../machine/index.ts";
import { sha256 } from "../../tools/formats/index.ts";

/** About a hundredth of a second, in ticks. */
const SLICE = 12_000;

/** Files by name, with a character for each byte. */
export function asText(files) {
  return Object.fromEntries([...files].map(([name, bytes]) => [name, Buffer.from(bytes).toString("latin1")]));
}

/** Each state of the drive, and the end of the first slice after which it was there. */
export function savesOf(recording, program) {
  const pc = startReplay(firmware, validateRecording(recording), program);
  const saves = [];
  let last = "{}";
  for (let tick = SLICE; tick < recording.end + SLICE; tick += SLICE) {
    pc.runToTick(Math.min(tick, recording.end));
    const drive = JSON.stringify(asText(pc.files));
    if (drive !== last) saves.push({ tick, drive: JSON.parse(drive) });
    last = drive;
  }
  return saves;
}

/** How a run of C ends. A program that exits has to do so at the recording's last tick, and no sooner. */
export function outcomeOf(recording) {
  const pc = startReplay(firmware, validateRecording(recording), compileSource(recording.program.source));
  pc.runToTick(recording.end - 1);
  const statusBefore = pc.status;
  pc.runToTick(recording.end);
  const end = { statusBefore, status: pc.status, picture: sha256(pc.screen().indices) };
  return { end, drive: asText(pc.files) };
}
