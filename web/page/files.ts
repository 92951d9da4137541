/** Files from the picker or from a drop: a recording is played, and C source goes to the editor. */

import { signal } from "@preact/signals";
import { quote } from "../../machine/index.ts";
import { bootRecording } from "../../tools/recordings/index.ts";
import { because, notify } from "../shared/notices.ts";
import { EDITOR_ADDRESS, go } from "../shared/route.ts";
import { SHARED_WORDS } from "../shared/words.ts";
import { openRecording } from "./session.ts";

const SOURCE_NAME = /\.(c|cpp|h|hpp)$/i;

/** Whether files are being dragged over the page. */
export const dragging = signal(false);
let sourceFiles: File[] = [];

/** The files that are on their way to the editor. */
export function takeSourceFiles(): File[] {
  return sourceFiles.splice(0);
}

/** A file that cannot be opened leaves the game on the screen as it is. */
export async function openFiles(files: File[]): Promise<void> {
  const [file] = files;
  if (!file) return;
  if (files.some(({ name }) => SOURCE_NAME.test(name))) {
    sourceFiles = [...files];
    go(EDITOR_ADDRESS);
    return;
  }
  try {
    const { readRecording } = await import("./exchange.ts");
    const recording = await readRecording(file);
    await bootRecording(recording);
    openRecording(recording);
  } catch (error) {
    notify(because(SHARED_WORDS.cannotOpen(quote(file.name)), error), { kind: "problem" });
  }
}

/** A part of the page that takes a drop itself calls `preventDefault`. */
export function acceptDrops(): void {
  const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes("Files") ?? false;
  window.addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    dragging.value = !event.defaultPrevented;
    event.preventDefault();
  });
  window.addEventListener("dragleave", (event) => {
    if (event.relatedTarget === null) dragging.value = false;
  });
  window.addEventListener("drop", (event) => {
    dragging.value = false;
    if (event.defaultPrevented || !hasFiles(event)) return;
    event.preventDefault();
    void openFiles([...(event.dataTransfer?.files ?? [])]);
  });
}
