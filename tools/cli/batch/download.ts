/** Lists all the files of a folder or a ZIP, and of the ZIPs within it, which are unpacked to a scratch folder. */

import { readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { decodeSource, hasMain } from "../../../compiler/index.ts";
import { isLitter, isOtherArchiveName, isZipName, unzip } from "../../formats/index.ts";
import type { Item } from "../../marking/index.ts";
import { attempt, Failure } from "../failure.ts";
import { C_FILE, readInput } from "../host-files.ts";
import { onHost, readFolder } from "../host-names.ts";
import { Budget, checkZipSize, LIMITS, measure, problemWith, zipsIn } from "./zip-limits.ts";

/** What no program reads, and so is only listed. */
const DOCUMENT = /\.(pdf|docx?|odt|rtf|wps|pages|pptx?|xlsx?|exe|obj|o|jpe?g|png|mp4|mov|rar|7z|tar|t?gz)$/i;
/** What is source only if it reads like a program. */
const MAYBE_SOURCE = /\.txt$|(^|\/)[^./]+$/i;
const LOOKS_LIKE_C = /#[ \t]*include|\bmain\s*\([^(){]*\)\s*\{/;
const MAX_LISTING_BYTES = 4 * 2 ** 20;
/** The text of a C file that cannot be read. It counts as a program, and running it reports why. */
const UNREADABLE = "/* unreadable */";

export interface DownloadFile extends Item {
  /** Where it can be read. A folder, a document and what could not be unpacked are nowhere. */
  host?: string;
  /** It lies in the teacher's own folder, at its `path`. */
  isInPlace?: boolean;
  /** Why it could not be opened. */
  problem?: string;
}

interface Zip {
  path: string;
  read(): Uint8Array;
}

function readZip(path: string): Uint8Array {
  checkZipSize(statSync(onHost(path)).size);
  return readFileSync(onHost(path));
}

/** Finds the files of one download. */
export class Download {
  readonly files: DownloadFile[] = [];
  private readonly budget = new Budget(LIMITS.all);
  private readonly scratch: string;
  private readonly encoding: string | undefined;
  private readonly source: string;

  constructor(source: string, scratch: string, encoding?: string) {
    this.source = source;
    this.scratch = scratch;
    this.encoding = encoding;
    if (attempt(`cannot read the folder ${source}`, () => statSync(source)).isDirectory()) {
      const zips = attempt(`cannot read the folder ${source}`, () => this.addFolder(""));
      this.addStudentsZips(zips, 1);
    } else if (!isZipName(source)) {
      const advice = isOtherArchiveName(source) ? ": unpack it, and name the folder" : "";
      throw new Failure(`${source} is neither a folder nor a ZIP${advice}`);
    } else {
      try {
        const zip = readZip(source);
        const zips = zipsIn(zip, this.budget).map(({ path, bytes }) => ({ path, read: () => bytes }));
        this.addStudentsZips(zips, 2);
        this.unpack("", zip);
      } catch (thrown) {
        throw thrown instanceof Failure
          ? thrown
          : new Failure(`cannot unpack ${source}: ${problemWith(thrown)}`);
      }
    }
  }

  /** Adds all but the ZIPs, which it gives. Links are not followed. */
  private addFolder(prefix: string): Zip[] {
    const zips: Zip[] = [];
    for (const entry of readFolder(join(this.source, prefix))) {
      const path = prefix + entry.name;
      const host = join(this.source, path);
      if (isLitter(entry.name)) continue;
      if (entry.isDirectory()) {
        this.files.push({ path: `${path}/` });
        zips.push(...(this.orProblem(`${path}/`, () => this.addFolder(`${path}/`)) ?? []));
      } else if (!entry.isFile())
        this.files.push({ path, problem: "it is a link, and those are not followed" });
      else if (isZipName(path)) zips.push({ path, read: () => readZip(host) });
      else this.add({ path, host: DOCUMENT.test(path) ? undefined : host, isInPlace: true });
    }
    return zips;
  }

  /** One student's bad ZIP is no reason to refuse the class. */
  private orProblem<Result>(path: string, work: () => Result): Result | undefined {
    try {
      return work();
    } catch (thrown) {
      if (thrown instanceof Failure) throw thrown;
      this.files.push({ path, problem: problemWith(thrown) });
      return undefined;
    }
  }

  /** All are measured before any is unpacked. */
  private addStudentsZips(zips: Zip[], depth: number): void {
    const fitting = zips.filter(({ path, read }) => {
      const size = this.orProblem(path, () => measure(read(), depth));
      if (size) attempt(`cannot unpack ${this.source}`, () => this.budget.spend(size));
      return size !== undefined;
    });
    for (const zip of fitting) this.addZip(zip);
  }

  private addZip({ path, read }: Zip): void {
    this.orProblem(path, () => {
      const zip = read();
      this.unpack(`${path}/`, zip);
      this.files.push({ path: `${path}/` });
      for (const inner of unzip(zip, (entry) => isZipName(entry.path)))
        this.addZip({ path: `${path}/${inner.path}`, read: () => inner.bytes });
    });
  }

  /** Adds all of a ZIP but the ZIPs in it. */
  private unpack(prefix: string, zip: Uint8Array): void {
    const onlyListed: string[] = [];
    const unpacked = unzip(zip, ({ path, isFile }) => {
      const folder = path.slice(0, path.lastIndexOf("/") + 1);
      if (isFile && DOCUMENT.test(path)) onlyListed.push(path);
      else if (!isFile && folder.length > 1 && !isLitter(folder)) onlyListed.push(folder);
      return !DOCUMENT.test(path) && !isZipName(path);
    });
    for (const path of onlyListed) this.add({ path: prefix + path });
    for (const { path, bytes } of unpacked) {
      const host = join(this.scratch, `${this.files.length}.unpacked`);
      attempt(`cannot unpack ${this.source}`, () => writeFileSync(host, bytes));
      this.add({ path: prefix + path, host });
    }
  }

  private add(file: DownloadFile): void {
    const problem = isOtherArchiveName(file.path) ? "only ZIPs are opened" : undefined;
    this.files.push({ ...file, problem, program: this.programIn(file) });
  }

  private programIn({ path, host }: DownloadFile): string | undefined {
    const isNamed = C_FILE.test(path);
    if (!host || !(isNamed || MAYBE_SOURCE.test(basename(path)))) return undefined;
    try {
      if (!isNamed && statSync(onHost(host)).size > MAX_LISTING_BYTES) return undefined;
      const text = decodeSource(readInput(host), this.encoding);
      return (isNamed || LOOKS_LIKE_C.test(text)) && hasMain(text) ? text : undefined;
    } catch {
      return isNamed ? UNREADABLE : undefined;
    }
  }
}
