import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { finish } from "../../../machine/index.ts";
import { Session } from "../../../tools/debug/index.ts";
import { coursesOf } from "../../../web/learn/format/course.ts";
import { bootable } from "../../../web/learn/format/judge.ts";
import { findShow } from "../../../web/learn/format/show.ts";
import { Trial } from "../../../web/learn/format/trial.ts";
import { ROOT } from "../../support/command.ts";

export const COURSES_FOLDER = join(ROOT, "web/learn/courses");

/** Finds files as the page's `import.meta.glob` does. That would need Vite's runner, in which the machine is slow. */
async function found(pattern: RegExp, load: (file: string) => unknown) {
  const names = readdirSync(COURSES_FOLDER, { recursive: true }).filter((name) => pattern.test(name));
  const entry = async (name) => [`./${name.replaceAll(sep, "/")}`, await load(join(COURSES_FOLDER, name))];
  return Object.fromEntries(await Promise.all(names.map(entry)));
}

export const COURSES = coursesOf(
  await found(/\.(md|svg|c)$/, (file) => readFileSync(file, "utf8")),
  await found(/check\.ts$/, async (file) => (await import(pathToFileURL(file).href)).default),
);
export const LESSONS = COURSES.flatMap(({ lessons }) => lessons);

export function lesson(id: string) {
  const named = LESSONS.find((known) => known.id === id);
  if (!named) throw new Error(`there is no lesson ${id}`);
  return named;
}

/** Any C, just booted, with the helpers that a check has. */
export async function trialOf(text: string, name = "listing.c") {
  const { boot } = await bootable(name, text);
  return new Trial({ boot, breathe: () => undefined });
}

const cursors = new Map<string, Session["cursor"]>();

/** The debugger's cursor where a lesson's "Show me" leaves it. The first link is 0. Tests share it, so only look. */
export async function shown(id: string, index: number) {
  const known = cursors.get(`${id} ${index}`);
  if (known) return known;
  const { fileName, listing, text } = lesson(id);
  const session = new Session((await bootable(fileName, listing)).boot());
  if (!finish(findShow(session, text("en").shows[index])))
    throw new Error(`the listing of ${id} does not make the access of link ${index}`);
  cursors.set(`${id} ${index}`, session.cursor);
  return session.cursor;
}
