/** Opens files from the picker or a drop: a recording is played, and all else goes to the editor. */

import { signal } from "@preact/signals";
import { quote } from "../../machine/index.ts";
import { type Arrival, arrivals, dropped, toPlay } from "../shared/arrivals.ts";
import { because, notify } from "../shared/notices.ts";
import { EDITOR_ADDRESS, go, isReading, route } from "../shared/route.ts";
import { SHARED_WORDS } from "../shared/words.ts";
import { bootRecorded } from "./runs.ts";
import { openRecording, stage } from "./session.ts";
import { WORDS } from "./words.ts";

/** Whether files are being dragged over the page. */
export const dragging = signal(false);

/** A recording that cannot be opened leaves the game on the screen as it is. */
async function play({ path, file }: Arrival): Promise<void> {
  const { readRecording, causeInChinese } = await import("./exchange.ts");
  try {
    const recording = await readRecording(file);
    await bootRecorded(recording, stage.hostedOf(recording));
    openRecording(recording);
  } catch (error) {
    const failed = SHARED_WORDS.cannotOpen(quote(path));
    const { zh } = because(failed, causeInChinese(error, file));
    notify({ ...because(failed, error), zh }, { kind: "problem" });
  }
}

export async function openFiles(files: Arrival[]): Promise<void> {
  if (files.length === 0) return void notify(SHARED_WORDS.noFiles, { kind: "problem" });
  try {
    const { isRecording } = await import("./exchange.ts");
    const areRecordings = await Promise.all(files.map(isRecording));
    if (areRecordings.every(Boolean)) {
      if (files.length > 1) notify(WORDS.oneRecording(quote(files[0].path)));
      await play(files[0]);
      return;
    }
    arrivals.value = [...arrivals.peek(), files];
    if (route.peek().view !== "edit" || isReading()) go(EDITOR_ADDRESS);
  } catch {
    cannotRead();
  }
}

function cannotRead(): void {
  notify(WORDS.unreadableFiles, { kind: "problem" });
}

/** A drop anywhere on the page is opened, and so are the recordings that the editor hands back. */
export function acceptDrops(): void {
  toPlay.subscribe((files) => {
    if (files.length > 0) void openFiles(files);
  });
  const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes("Files") ?? false;
  window.addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    dragging.value = true;
    event.preventDefault();
  });
  window.addEventListener("dragleave", (event) => {
    if (event.relatedTarget === null) dragging.value = false;
  });
  window.addEventListener("drop", (event) => {
    dragging.value = false;
    if (!event.dataTransfer || !hasFiles(event)) return;
    event.preventDefault();
    dropped(event.dataTransfer).then(openFiles, cannotRead);
  });
}
