/** Where the files and links that were opened go: into new drafts, or into the open one. */

import { quote } from "../../../machine/index.ts";
import { type Arrival, toPlay } from "../../shared/arrivals.ts";
import { notify } from "../../shared/notices.ts";
import { holdsRecording } from "../../shared/recording-file.ts";
import type { Phrase } from "../../shared/settings.ts";
import { SHARED_WORDS } from "../../shared/words.ts";
import { newHold } from "../drafts/library.ts";
import { mainFile } from "../main-file.ts";
import { type Linked, MAX_SOURCE_FILES, type Project, sameName } from "../project.ts";
import { WORDS } from "../words.ts";
import type { Workspace } from "../workspace.ts";
import { isFolder, withStrays } from "./drive-paths.ts";
import { withoutBadInput } from "./input.ts";
import { type Found, fitting, programsIn } from "./programs.ts";
import { twinsOf } from "./twins.ts";
import { type Entry, unpack } from "./unpack.ts";
import { FILE_WORDS } from "./words.ts";

function complain(text: Phrase): void {
  notify(text, { kind: "problem" });
}

function openPrograms(workspace: Workspace, programs: Found[]): void {
  const usable = programs.filter(({ project }) => project.files.length <= MAX_SOURCE_FILES);
  if (usable.length < programs.length) complain(WORDS.tooManyFiles);
  const [first, ...others] = usable.map(({ name, project }) => ({
    name,
    project: { ...project, drive: fitting(project.drive, new Map(), complain) },
  }));
  // The last first, so that Drafts lists them in order.
  for (const { name, project } of others.reverse()) workspace.library.save(newHold(name), project);
  if (first) workspace.openNew(first.project, first.name);
  if (others.length > 0) notify(FILE_WORDS.several(usable.length));
}

/** A draft that is here already is not made twice. If there is nothing else, one of those is shown. */
async function openUnlessHere(workspace: Workspace, programs: Found[]): Promise<void> {
  workspace.current();
  const twins = await twinsOf(programs, workspace.library);
  const fresh = programs.filter((program) => !twins.has(program));
  const ids = [...twins.values()];
  if (fresh.length > 0) openPrograms(workspace, fresh);
  else if (!ids.some((id) => id === workspace.draftId)) await workspace.openDraft(ids[0]);
  if (ids.length > 0) notify(FILE_WORDS.alreadyHere(ids.length));
}

/** A link becomes a draft only at its first change, unless it asks to be kept. */
export async function openLink(workspace: Workspace, { keep, ...linked }: Linked): Promise<void> {
  const project = withoutBadInput(linked);
  if (keep) await openUnlessHere(workspace, [{ isProgram: true, isSaved: true, project }]);
  else workspace.openLinked(project);
}

/**
 * Hands recordings to the page. It plays only files that are in no folder, so the folders are cut from their
 * paths.
 */
function play(recordings: Entry[]): void {
  toPlay.value = recordings.map(({ path, bytes }) => ({
    path: path.slice(path.lastIndexOf("/") + 1),
    file: new Blob([bytes.slice()]),
  }));
}

function join(workspace: Workspace, found: Found): void {
  const { files } = found.project;
  const before = workspace.current();
  const replaced = files.filter((file) => before.files.some(({ name }) => sameName(name, file.name)));
  if (before.files.length + files.length - replaced.length > MAX_SOURCE_FILES) {
    complain(WORDS.tooManyFiles);
    return;
  }
  const drive = fitting(withStrays(found.project.drive, before.files), before.drive, complain);
  if (files.length + drive.size === 0) return;
  workspace.addSources(files, drive);
  const names = [
    ...replaced.map(({ name }) => name),
    ...[...drive.keys()].filter((name) => before.drive.has(name) && !isFolder(name)),
  ];
  const run = workspace.later(() => {
    workspace.restore(before);
    openPrograms(workspace, [found]);
  });
  const action = found.isProgram ? { label: FILE_WORDS.openApart, run } : undefined;
  if (names.length > 0) workspace.offer(FILE_WORDS.replaced(names.map((name) => quote(name))), action);
  else if (drive.size > 0) notify(WORDS.onDrive);
}

function hasFileOf({ files }: Project, program: Project): boolean {
  return files.some(({ name }) => sameName(name, mainFile(program).name));
}

/**
 * Each program becomes a draft. Other files join the open one, and so does a loose file that has the name of one of
 * its tabs. A file that cannot be used is named in a notice, and the rest are still opened. Says whether the open
 * draft has a new version of its program. Recordings are played if they are all there is, and are otherwise offered.
 */
export async function openArrivals(workspace: Workspace, arrivals: Arrival[]): Promise<boolean> {
  let hasComplained = false;
  function tell(text: Phrase): void {
    hasComplained = true;
    complain(text);
  }
  const entries = (await unpack(arrivals, tell)) ?? [];
  const recordings = entries.filter(({ path, bytes }) => holdsRecording(path, bytes));
  if (recordings.length > 0 && recordings.length === entries.length) {
    play(recordings);
    return false;
  }
  const found = programsIn(entries, tell);
  if (found.length === 0) {
    if (!hasComplained) complain(SHARED_WORDS.noFiles);
    return false;
  }
  const isLoose = entries.every(({ path }) => !path.includes("/"));
  const [{ isProgram, project }] = found;
  const isNewer =
    isProgram && isLoose && workspace.draftId !== undefined && hasFileOf(workspace.current(), project);
  if (isProgram && !isNewer) await openUnlessHere(workspace, found);
  else join(workspace, found[0]);
  if (recordings.length > 0) {
    const text = FILE_WORDS.recordings(quote(recordings[0].path), recordings.length);
    workspace.offer(text, { label: FILE_WORDS.play, run: () => play(recordings.slice(0, 1)) });
  }
  return isNewer;
}
