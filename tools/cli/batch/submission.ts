/** Lays one student's files out in a folder of their own, so that nobody else's can be linked or read. */

import { copyFileSync, mkdirSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { listingName } from "../../formats/index.ts";
import type { Student } from "../../marking/index.ts";
import { reason } from "../failure.ts";
import { C_FILE } from "../host-files.ts";
import { onHost } from "../host-names.ts";
import type { DownloadFile } from "./download.ts";
import { pathMaker, safeName } from "./names.ts";

const HEADER = /\.h(pp)?$/i;
/** What Canvas and browsers add to the name of a file that comes a second time. */
const AGAIN = /(-\d+| ?\(\d+\))(?=\.\w+$)/;

export interface Source {
  /** Its path in the download, and as the student gave it. */
  file: string;
  name: string;
  /** Where it is compiled. */
  host: string;
  /** The student's folder. A file that is compiled where it lies has none. */
  home?: string;
  hasMain: boolean;
}

export interface Submission extends Omit<Student<DownloadFile>, "files"> {
  paths: string[];
  /** The oldest first. */
  sources: Source[];
  /** The other files that are the student's own, as the student named them. */
  others: string[];
  notes: string[];
}

/** The name under which a file is compiled. */
function sourceName(name: string, isProgram: boolean): string {
  if (/\.(c|cpp|h)\.txt$/i.test(name)) return listingName(name);
  return isProgram && !C_FILE.test(name) ? listingName(name.replace(/(\.txt)?$/i, ".txt")) : name;
}

/** With `inPlace`, C files that lie in the teacher's folder stay there, among whatever is near them. */
export function layOut(
  { files, ...student }: Student<DownloadFile>,
  home: string,
  inPlace: boolean,
): Submission {
  const real = files.filter(({ file }) => !file.path.endsWith("/") || file.problem);
  const own = real.filter(({ isLent }) => !isLent);
  const paths = own.length > 0 ? own.map(({ file }) => file.path) : [files[0].file.path];
  const submission: Submission = { ...student, paths, sources: [], others: [], notes: [] };
  const { sources, others, notes } = submission;
  const needsCopy =
    !inPlace || real.some(({ file }) => file.program && !(file.isInPlace && C_FILE.test(file.path)));
  const unique = pathMaker();
  const placed = new Map<string, string>();
  const copy = (from: string, to: string): void => {
    mkdirSync(dirname(to), { recursive: true });
    copyFileSync(onHost(from), to);
  };

  for (const { file, name, isLent } of real) {
    const { path, host, program, problem, isInPlace } = file;
    const wanted = sourceName(name, program !== undefined)
      .split("/")
      .map(safeName)
      .join("/");
    const place = join(home, unique(wanted));
    const staysPut = inPlace && isInPlace && C_FILE.test(path);
    try {
      if (problem) throw new Error(problem);
      if (host && needsCopy) {
        copy(host, place);
        placed.set(place, name);
      }
      const source = { file: path, name, hasMain: program !== undefined };
      if (isLent) continue;
      if (host && staysPut) sources.push({ ...source, host });
      else if (host && needsCopy && C_FILE.test(wanted)) sources.push({ ...source, host: place, home });
      else if (!HEADER.test(wanted)) others.push(name);
    } catch (thrown) {
      notes.push(`${name} could not be opened: ${reason(thrown)}.`);
    }
  }

  // The program still asks for lab.h when its latest copy has come as lab-1.h.
  for (const [place, name] of placed) {
    const first = join(dirname(place), basename(place).replace(AGAIN, ""));
    if (first === place || C_FILE.test(place) || (placed.has(first) && !HEADER.test(place))) continue;
    if (statSync(first, { throwIfNoEntry: false })?.isDirectory()) continue;
    copy(place, first);
    if (placed.has(first)) notes.push(`${name} was used in place of the earlier ${placed.get(first)}.`);
  }
  return submission;
}
