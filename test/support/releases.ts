/** What is kept of each release, and how a run is described for it. test/releases/README.md has the method. */

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const RELEASES = join(import.meta.dirname, "../releases");

/** The keys that bring a game's best result to the screen, where its title does not show it. */
export const SHOW_BEST = { "console-tetris": "3" };

const foldersIn = (path) =>
  readdirSync(path, { withFileTypes: true }).flatMap((entry) => (entry.isDirectory() ? [entry.name] : []));

function kept(release, ...path) {
  const folder = join(RELEASES, release, ...path);
  const read = (name) => readFileSync(join(folder, name));
  const has = (name) => existsSync(join(folder, name));
  return { release, id: path.at(-1), folder, read, has, json: (name) => JSON.parse(String(read(name))) };
}

export const releases = foldersIn(RELEASES).map((release) => kept(release));

/** The recordings in one folder of some releases, or of all. */
export function keptRecordings(within = "", versions = foldersIn(RELEASES)) {
  return versions
    .flatMap((release) => foldersIn(join(RELEASES, release, within)).map((id) => kept(release, within, id)))
    .filter(({ has }) => has("play.json"));
}

export function keptDrive({ folder, read, has }) {
  const names = has("drive") ? readdirSync(join(folder, "drive")) : [];
  return Object.fromEntries(names.map((name) => [name, read(`drive/${name}`)]));
}
