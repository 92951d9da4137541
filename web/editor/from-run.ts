/** Takes a C program from elsewhere on the page to the editor. It loads on demand. */

import type { Machine } from "../../machine/index.ts";
import { LinkError } from "../../tools/formats/index.ts";
import { EDITOR_ADDRESS, go } from "../shared/route.ts";
import { currentDraft, library } from "./drafts/browser.ts";
import { newHold } from "./drafts/library.ts";
import { linkOf, type Project, projectOf, type SourceFile } from "./project.ts";

/** It keeps the options, and the drive as the run found it, so that the program does the same there. */
export function openInEditor({ program, settings }: Machine): void {
  if (!program?.source) return;
  const { files, options } = program.source;
  const { pace = 1, delayScale = 1, args } = options;
  const project: Project = {
    files,
    drive: settings.files,
    pace: Number(pace),
    delayScale: Number(delayScale),
    ...(args && { args: String(args) }),
  };
  openProject(project);
}

export function openListing(file: SourceFile, pace?: number): void {
  openProject({ ...projectOf([file]), pace });
}

/** As a link, it becomes a draft only once it is edited. */
function openProject(project: Project): void {
  try {
    go(`${EDITOR_ADDRESS}/${linkOf(project)}`);
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    // A recording in a file may hold more than a link does.
    const hold = newHold();
    library.save(hold, project);
    currentDraft.set(hold.id);
    go(EDITOR_ADDRESS);
  }
}
