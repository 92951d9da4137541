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

/**
 * A project of one file, with no arguments and no input, is saved as that file, and any other as a ZIP.
 * `name` is the draft's own.
 */
export function saveProject(project: Project, name?: string): void {
  const main = mainFile(project);
  const { files, drive, args, keys } = project;
  if (files.length === 1 && drive.size === 0 && !args && !keys) saveFile(main.name, main.text);
  else saveFile(`${name ?? main.name.replace(/\.\w+$/, "")}.zip`, zipOne({ name, project }));
}

/** A data file that cannot be read is left out. */
export async function saveAllDrafts(library: Library): Promise<void> {
  const live = (await library.list()).filter(({ deletedAt }) => deletedAt === undefined);
  const titles = namesOf(live);
  const drafts = live.map(async ({ id, name, state }) => {
    const project = await library.projectOf(state, () => notify(DRAFT_WORDS.unreadable, { kind: "problem" }));
    return { name, title: titles.get(id) ?? id, project };
  });
  const zips = zipAll(await Promise.all(drafts));
  for (const [i, zip] of zips.entries()) {
    const part = zips.length > 1 ? `-${i + 1}-of-${zips.length}` : "";
    saveFile(`mode12h-drafts-${localDate().slice(0, 10)}${part}.zip`, zip);
  }
  if (zips.length > 1) notify(DRAFT_WORDS.inParts(zips.length), { kind: "problem" });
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
