/** What comes into the editor and what leaves it: files and links. */

import { zipSync } from "fflate";
import { decodeSource, hasMain } from "../../compiler/index.ts";
import { dosName, quote } from "../../machine/index.ts";
import { LinkError } from "../../tools/formats/index.ts";
import { copy } from "../shared/clipboard.ts";
import { saveFile } from "../shared/download.ts";
import { because, notify } from "../shared/notices.ts";
import { absolute, EDITOR_ADDRESS } from "../shared/route.ts";
import type { Phrase } from "../shared/settings.ts";
import { SHARED_WORDS } from "../shared/words.ts";
import { mainFile } from "./main-file.ts";
import {
  fitsDrive,
  isSourceName,
  linkOf,
  MAX_SOURCE_FILES,
  type Project,
  projectOf,
  type SourceFile,
  sameName,
} from "./project.ts";
import { WORDS } from "./words.ts";
import type { Workspace } from "./workspace.ts";

/** About what the browser can keep of a draft. */
const MAX_FILE_BYTES = 4 * 1024 * 1024;

function complain(text: Phrase): void {
  notify(text, { kind: "problem" });
}

export async function isRecording(file: File): Promise<boolean> {
  if (!/\.json$/i.test(file.name)) return false;
  const start = await file.slice(0, MAX_FILE_BYTES).arrayBuffer();
  return decodeSource(new Uint8Array(start)).includes('"mode12h-recording"');
}

/** Listings are often handed round as .txt. */
function asSource(name: string, bytes: Uint8Array): SourceFile | undefined {
  if (!isSourceName(name) && !/\.txt$/i.test(name)) return undefined;
  const file = { name: name.replace(/\.txt$/i, ".c"), text: decodeSource(bytes) };
  return isSourceName(name) || (file.text.includes("#include") && hasMain(file.text)) ? file : undefined;
}

/** A file that cannot be used is named in a notice, and the rest are still opened. */
async function readAll(given: File[]): Promise<Pick<Project, "files" | "drive">> {
  const { files, drive } = projectOf([]);
  for (const file of given) {
    const name = quote(file.name);
    try {
      if (file.size > MAX_FILE_BYTES) {
        complain(WORDS.tooLarge(name));
        continue;
      }
      const bytes = new Uint8Array(await file.arrayBuffer());
      const source = asSource(file.name, bytes);
      if (!source) drive.set(dosName(file.name), bytes);
      else if (source.text.replace(/\0+$/, "").includes("\0")) complain(WORDS.notText(name));
      else if (files.some((other) => sameName(other.name, source.name))) complain(WORDS.nameTaken(name));
      else files.push(source);
    } catch (error) {
      complain(because(SHARED_WORDS.cannotOpen(name), error));
    }
  }
  return { files, drive };
}

/**
 * Files with a `main` among them open as a new draft. Others join the open project: source as tabs, and the
 * rest on the drive.
 */
export async function takeFiles(workspace: Workspace, given: File[]): Promise<void> {
  const { files, drive } = await readAll(given);
  const isProgram = files.some(({ text }) => hasMain(text));
  const into = isProgram ? projectOf([]) : workspace.project.peek();
  if (into.files.length + files.length > MAX_SOURCE_FILES) return complain(WORDS.tooManyFiles);
  if (!fitsDrive(new Map([...into.drive, ...drive]))) {
    complain(WORDS.driveFull);
    drive.clear();
  }
  if (isProgram) return workspace.openNew({ ...into, files, drive });
  if (files.length > 0) workspace.addSources(files);
  if (drive.size === 0) return;
  workspace.changeDrive([...drive]);
  notify(WORDS.onDrive);
}

/** A project of one file is saved as that file, and any other as a ZIP. */
export function saveProject(project: Project): void {
  const { files, drive } = project;
  const main = mainFile(project);
  if (files.length === 1 && drive.size === 0) {
    saveFile(main.name, main.text);
    return;
  }
  const sources = files.map(({ name, text }): [string, Uint8Array] => [name, new TextEncoder().encode(text)]);
  // A name from a link must not be a path when the ZIP is unpacked.
  const entries = [...drive, ...sources].map(([name, bytes]) => [name.replace(/[\\/:]/g, "_"), bytes]);
  saveFile(`${main.name.replace(/\.\w+$/, "")}.zip`, zipSync(Object.fromEntries(entries)));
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
