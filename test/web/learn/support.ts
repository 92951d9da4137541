import { finish } from "../../../machine/index.ts";
import { Session } from "../../../tools/debug/index.ts";
import { LESSONS } from "../../../web/learn/courses.ts";
import { bootable } from "../../../web/learn/format/judge.ts";
import { findShow } from "../../../web/learn/format/show.ts";
import { Trial } from "../../../web/learn/format/trial.ts";

export function lesson(id: string) {
  const found = LESSONS.find((known) => known.id === id);
  if (!found) throw new Error(`there is no lesson ${id}`);
  return found;
}

/** Any C, just booted, with the helpers that a check has. */
export async function trialOf(text: string) {
  const { boot } = await bootable("listing.c", text);
  return new Trial({ boot, breathe: () => undefined });
}

/** The debugger's cursor where a lesson's "Show me" leaves it. The first link is 0. */
export async function shown(id: string, index: number) {
  const { fileName, listing, text } = lesson(id);
  const machine = (await bootable(fileName, listing)).boot();
  const position = finish(findShow(machine, text("en").shows[index]))?.position;
  if (!position) throw new Error(`the listing of ${id} does not make the access of link ${index}`);
  const session = new Session(machine);
  finish(session.open());
  finish(session.seek(position));
  return session.cursor;
}
