/** What leaves the page: pictures, recordings, links and snippets. It loads on demand. */

import { type Machine, RecordingError, type Screen } from "../../machine/index.ts";
import {
  checkDriveFits,
  encodeLink,
  encodePng,
  formatRecording,
  LinkError,
} from "../../tools/formats/index.ts";
import { filmRun } from "../../tools/recordings/index.ts";
import { copy } from "../shared/clipboard.ts";
import { saveFile } from "../shared/download.ts";
import { work } from "../shared/long-work.ts";
import { type Notice, notify } from "../shared/notices.ts";
import { projectSavers } from "../shared/project-offer.ts";
import { absolute, LINK_ADDRESS } from "../shared/route.ts";
import { gameSnippet, listingSnippet } from "../shared/snippet.ts";
import { WORDS } from "./words.ts";

const GIF_SECONDS = 10;

function fileName({ program, frames }: Machine, extension: string): string {
  const name = (program?.id ?? program?.source?.files[0]?.name ?? "screen").replace(/\.\w+$/, "");
  return `${name}-${frames}.${extension}`;
}

export function savePicture(machine: Machine, picture: Screen = machine.screen()): void {
  saveFile(fileName(machine, "png"), encodePng(picture));
}

export async function saveFilm(machine: Machine): Promise<void> {
  saveFile(fileName(machine, "gif"), await work(WORDS.filming, filmRun(machine, GIF_SECONDS)));
}

function projectOffer({ program }: Machine): Notice["action"] {
  const run = program && projectSavers.get(program);
  return run && { label: WORDS.saveProject, run };
}

export function saveRecording(machine: Machine): void {
  try {
    checkDriveFits(machine.settings.files);
    saveFile(fileName(machine, "json"), formatRecording(machine.recording()));
  } catch (error) {
    if (!(error instanceof RecordingError)) throw error;
    notify(WORDS.tooLargeForRecording, { kind: "problem", action: projectOffer(machine) });
  }
}

export async function copyRunLink(machine: Machine): Promise<void> {
  try {
    checkDriveFits(machine.settings.files);
    await copy(absolute(LINK_ADDRESS + encodeLink(machine.recording())), WORDS.linkCopied);
  } catch (error) {
    if (!(error instanceof LinkError || error instanceof RecordingError)) throw error;
    // Where a project has data, that is what fills a link. Otherwise it is the length of the run.
    const zip = machine.settings.files.size > 0 ? projectOffer(machine) : undefined;
    const action = zip ?? { label: WORDS.saveRecording, run: () => saveRecording(machine) };
    notify(WORDS.tooLongForLink, { kind: "problem", action });
  }
}

/** A snippet holds the program, not the run: one source file, or the name of one of ours. */
export async function copySnippet(machine: Machine): Promise<void> {
  const { source, id = "" } = machine.program ?? {};
  const address = absolute("embed.js");
  if (source && source.files.length > 1) {
    const action = { label: WORDS.copyLink, run: () => copyRunLink(machine) };
    notify(WORDS.tooManyForSnippet(source.files.map(({ name }) => name)), { kind: "problem", action });
    return;
  }
  const isLocal = ["127.0.0.1", "localhost", "[::1]"].includes(location.hostname);
  const snippet = source ? listingSnippet(address, source) : gameSnippet(address, id);
  await copy(snippet, isLocal ? WORDS.localSnippetCopied : WORDS.snippetCopied);
  const data = [...machine.settings.files.keys()];
  if (source && data.length > 0) notify(WORDS.dataLeftOut(data), { kind: "problem" });
}
