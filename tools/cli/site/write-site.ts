/** Writes a site into a folder that may hold other files. It replaces and deletes only what it wrote itself. */

import { lstatSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import * as v from "valibot";
import { attempt, Failure } from "../failure.ts";
import { writeWhole } from "../host-files.ts";
import { isInside } from "../project.ts";
import { digest } from "./pack-program.ts";
import type { SiteFiles } from "./site-files.ts";

/** What was written: each file's name and the digest of its content. */
const RECORD = ".mode12h-site.json";
const recordSchema = v.array(v.tuple([v.string(), v.string()]));
type Written = [name: string, digest: string][];

/** Undefined if nothing is there, and "" for a folder or a link. */
function digestAt(path: string): string | undefined {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  return stats && (stats.isFile() ? digest(readFileSync(path)) : "");
}

function readRecord(folder: string): Written {
  const path = join(folder, RECORD);
  if (digestAt(path) === undefined) return [];
  try {
    const written = v.parse(recordSchema, JSON.parse(readFileSync(path, "utf8")));
    return written.filter(([name]) => isInside(folder, join(folder, name)));
  } catch {
    throw new Failure(
      `${path} is damaged, so it is not known which files are the site's: choose another --out`,
    );
  }
}

/** Gives the paths of the files that it no longer needs, but has left because somebody changed them. */
export function writeSite(folder: string, files: SiteFiles): string[] {
  return attempt(`cannot write ${folder}`, () => {
    const before = readRecord(folder);
    const after: Written = [...files].map(([name, content]) => [name, digest(content)]);
    const known = [...before, ...after];
    const isOthers = (name: string): boolean => {
      const found = digestAt(join(folder, name));
      return found !== undefined && !known.some((each) => each[0] === name && each[1] === found);
    };
    const inTheWay = [...files.keys()].filter(isOthers).map((name) => join(folder, name));
    if (inTheWay.length > 0) {
      throw new Failure(
        `nothing was written, since it would replace what mode12h build did not write: ${inTheWay.join(", ")}. ` +
          "Move that away, or choose another --out",
      );
    }
    const write = (name: string, content: Buffer | string): void => {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeWhole(join(folder, name), content);
    };
    // If this build is cut short, the next knows the files of both.
    write(RECORD, JSON.stringify(known));
    for (const [name, content] of files) write(name, content);
    const stale = [...new Set(before.map(([name]) => name))].filter((name) => !files.has(name));
    const changed = stale.filter(isOthers);
    for (const name of stale) if (!changed.includes(name)) rmSync(join(folder, name), { force: true });
    write(RECORD, JSON.stringify(after));
    return changed.map((name) => join(folder, name));
  });
}
