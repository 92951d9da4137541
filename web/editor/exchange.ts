/** What leaves the editor: files and links. */

import { LinkError } from "../../tools/formats/index.ts";
import { copy } from "../shared/clipboard.ts";
import { saveFile } from "../shared/download.ts";
import { localDate } from "../shared/local-date.ts";
import { notify } from "../shared/notices.ts";
import { absolute, EDITOR_ADDRESS } from "../shared/route.ts";
import type { Library } from "./drafts/library.ts";
import { namesOf } from "./drafts/names.ts";
import { DRAFT_WORDS } from "./drafts/words.ts";
import { zipAll, zipOne } from "./files/zip.ts";
import { mainFile } from "./main-file.ts";
import { linkOf, type Project } from "./project.ts";
import { WORDS } from "./words.ts";

/** A project of one file and no arguments is saved as that file, and any other as a ZIP. `name` is the draft's own. */
export function saveProject(project: Project, name?: string): void {
  const main = mainFile(project);
  if (project.files.length === 1 && project.drive.size === 0 && !project.args) saveFile(main.name, main.text);
  else saveFile(`${name ?? main.name.replace(/\.\w+$/, "")}.zip`, zipOne({ name, project }));
}

/** A draft whose data cannot be read is saved without it. */
export async function saveAllDrafts(library: Library): Promise<void> {
  const live = (await library.list()).filter(({ deletedAt }) => deletedAt === undefined);
  const titles = namesOf(live);
  const drafts = live.map(async ({ id, name, state }) => {
    const project = await library.projectOf(state).catch(() => {
      notify(DRAFT_WORDS.unreadable, { kind: "problem" });
      return { ...state, drive: new Map() };
    });
    return { name, title: titles.get(id) ?? id, project };
  });
  saveFile(`mode12h-drafts-${localDate().slice(0, 10)}.zip`, zipAll(await Promise.all(drafts)));
}

export async function copyProjectLink(project: Project): Promise<void> {
  try {
    await copy(absolute(`${EDITOR_ADDRESS}/${linkOf(project)}`), WORDS.linkCopied);
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    const action = { label: WORDS.save, run: () => saveProject(project) };
    notify(WORDS.tooLargeForLink, { kind: "problem", action });
  }
}
