/** Finds which drafts in one of our own ZIPs or links are here already, so that opening it makes no duplicates. */

import type { Library } from "../drafts/library.ts";
import { type State, stateOf } from "../drafts/state.ts";
import type { Found } from "./programs.ts";

/** What makes two drafts the same. The drive's order does not, and older ZIPs lack a source's original bytes. */
function likeness(name: string | undefined, state: State): string {
  const { files, drive, pace, delayScale, args = "", keys = "", breakpoints = [], watches = [] } = state;
  return JSON.stringify([
    [name, pace, delayScale, args, keys, watches],
    files.map((file) => [file.name, file.text]),
    drive.map(String).sort(),
    breakpoints.map(({ file, line, condition, enabled }) => [file, line, condition, enabled]),
  ]);
}

/** The id of the draft that each saved program already is, if any. A deleted or damaged draft does not count. */
export async function twinsOf(programs: Found[], library: Library): Promise<Map<Found, string>> {
  const twins = new Map<Found, string>();
  const saved = programs.filter(({ isSaved }) => isSaved);
  if (saved.length === 0) return twins;
  const drafts = (await library.list())
    .filter(({ deletedAt }) => deletedAt === undefined)
    .map((draft) => ({ ...draft, likeness: likeness(draft.name, draft.state) }));
  for (const program of saved) {
    const wanted = likeness(program.name, stateOf(program.project));
    const at = drafts.findIndex((draft) => draft.likeness === wanted);
    if (at < 0) continue;
    const [{ id, state }] = drafts.splice(at, 1);
    if (await library.projectOf(state).catch(() => undefined)) twins.set(program, id);
  }
  return twins;
}
