/** Lists all the files of a folder or a ZIP, and of the ZIPs within it, which are unpacked to a scratch folder. */

import { readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { decodeSource, hasMain } from "../../../compiler/index.ts";
import { isLitter, isOtherArchiveName, isZipName, unzip } from "../../formats/index.ts";
import type { Item } from "../../marking/index.ts";
import { attempt, Failure, reason } from "../failure.ts";
import { C_FILE, readInput } from "../host-files.ts";
import { onHost, readFolder } from "../host-names.ts";

const MB = 2 ** 20;
/** For all that is unpacked from a download, and for one ZIP within it together with its own ZIPs. */
const LIMITS = { all: { files: 100_000, bytes: 2000 * MB }, one: { files: 10_000, bytes: 500 * MB } };
const MAX_DEPTH = 5;
/** What no program reads, and so is only listed. */
const DOCUMENT = /\.(pdf|docx?|odt|rtf|wps|pages|pptx?|xlsx?|exe|obj|o|jpe?g|png|mp4|mov|rar|7z|tar|t?gz)$/i;
/** What is source only if it reads like a program. */
const MAYBE_SOURCE = /\.txt$|(^|\/)[^./]+$/i;
const LOOKS_LIKE_C = /#[ \t]*include|\bmain\s*\([^(){]*\)\s*\{/;
const MAX_LISTING_BYTES = 4 * MB;

export interface DownloadFile extends Item {
  /** Where it can be read. A folder, a document and what could not be unpacked are nowhere. */
  host?: string;
  /** It lies in the teacher's own folder, at its `path`. */
  isInPlace?: boolean;
  /** Why it could not be opened. */
  problem?: string;
}

class TooMuch extends Error {}

class Budget {
  private files = 0;
  private bytes = 0;
  private readonly limit: typeof LIMITS.all;

  constructor(limit: typeof LIMITS.all) {
    this.limit = limit;
  }

  spend(files: number, bytes: number): void {
    const { limit } = this;
    this.files += files;
    this.bytes += bytes;
    if (this.files > limit.files)
      throw new TooMuch(`it holds more than the limit of ${limit.files.toLocaleString("en")} files`);
    if (this.bytes > limit.bytes)
      throw new TooMuch(`it unpacks to more than the limit of ${limit.bytes / MB} MB`);
  }
}

/** Goes by a ZIP's list alone, so that too much is refused before anything is unpacked. */
function listOf(zip: Uint8Array, budget: Budget): { path: string; size: number; isFile: boolean }[] {
  const entries: ReturnType<typeof listOf> = [];
  unzip(zip, (entry) => {
    budget.spend(1, entry.size);
    entries.push(entry);
    return false;
  });
  return entries;
}

/** The same for a ZIP with all the ZIPs in it. One that is damaged is left for the unpacking to report. */
function measure(zip: Uint8Array, budget: Budget, depth: number): void {
  if (depth > MAX_DEPTH) throw new TooMuch(`it has ZIPs nested deeper than the limit of ${MAX_DEPTH}`);
  try {
    if (!listOf(zip, budget).some(({ path }) => isZipName(path))) return;
    for (const { bytes } of unzip(zip, ({ path }) => isZipName(path))) measure(bytes, budget, depth + 1);
  } catch (thrown) {
    if (thrown instanceof TooMuch) throw thrown;
  }
}

/** Finds the files of one download. */
export class Download {
  readonly files: DownloadFile[] = [];
  private readonly budget = new Budget(LIMITS.all);
  private readonly scratch: string;
  private readonly encoding: string | undefined;
  private readonly source: string;

  /** What is in `skipped` is the teacher's: the reference, the inputs and the report. */
  constructor(source: string, scratch: string, skipped: string[], encoding?: string) {
    this.source = source;
    this.scratch = scratch;
    this.encoding = encoding;
    if (attempt(`cannot read the folder ${source}`, () => statSync(source)).isDirectory()) {
      const passedOver = new Set(skipped.map((path) => resolve(path)));
      attempt(`cannot read the folder ${source}`, () => this.addFolder("", passedOver));
    } else if (!isZipName(source)) {
      const advice = isOtherArchiveName(source) ? ": unpack it, and name the folder" : "";
      throw new Failure(`${source} is neither a folder nor a ZIP${advice}`);
    } else {
      try {
        this.addZip("", this.readZip(source), 1);
      } catch (thrown) {
        throw thrown instanceof Failure
          ? thrown
          : new Failure(`cannot unpack ${source}: ${problemWith(thrown)}`);
      }
    }
  }

  private readZip(path: string): Uint8Array {
    if (statSync(onHost(path)).size > LIMITS.all.bytes)
      throw new TooMuch(`it is larger than the limit of ${LIMITS.all.bytes / MB} MB`);
    return readFileSync(onHost(path));
  }

  /** Links are not followed. */
  private addFolder(prefix: string, skipped: Set<string>): void {
    for (const entry of readFolder(join(this.source, prefix))) {
      const path = prefix + entry.name;
      const host = join(this.source, path);
      if (isLitter(entry.name) || skipped.has(resolve(host))) continue;
      if (entry.isDirectory()) {
        this.files.push({ path: `${path}/` });
        this.orProblem(`${path}/`, () => this.addFolder(`${path}/`, skipped));
      } else if (!entry.isFile())
        this.files.push({ path, problem: "it is a link, and those are not followed" });
      else if (isZipName(path)) this.orProblem(path, () => this.addInnerZip(path, this.readZip(host), 1));
      else this.add({ path, host: DOCUMENT.test(path) ? undefined : host, isInPlace: true });
    }
  }

  /** One student's bad ZIP is no reason to refuse the class. */
  private orProblem(path: string, work: () => void): void {
    try {
      work();
    } catch (thrown) {
      if (thrown instanceof Failure) throw thrown;
      this.files.push({ path, problem: problemWith(thrown) });
    }
  }

  private addInnerZip(path: string, zip: Uint8Array, depth: number): void {
    measure(zip, new Budget(LIMITS.one), depth);
    this.addZip(`${path}/`, zip, depth);
    this.files.push({ path: `${path}/` });
  }

  private addZip(prefix: string, zip: Uint8Array, depth: number): void {
    const entries = listOf(zip, new Budget(LIMITS.all));
    const bytes = entries.reduce((sum, { size }) => sum + size, 0);
    attempt(`cannot unpack ${this.source}`, () => this.budget.spend(entries.length, bytes));
    const unpacked = unzip(zip, ({ path }) => !DOCUMENT.test(path));
    for (const { path, isFile } of entries) {
      const folder = path.slice(0, path.lastIndexOf("/") + 1);
      if (isFile && DOCUMENT.test(path)) this.add({ path: prefix + path });
      else if (!isFile && folder.length > 1 && !isLitter(folder)) this.files.push({ path: prefix + folder });
    }
    for (const { path: inner, bytes } of unpacked) {
      const path = prefix + inner;
      if (isZipName(path)) this.orProblem(path, () => this.addInnerZip(path, bytes, depth + 1));
      else {
        const host = join(this.scratch, `${this.files.length}.unpacked`);
        attempt(`cannot unpack ${this.source}`, () => writeFileSync(host, bytes));
        this.add({ path, host });
      }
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
      return isNamed ? " " : undefined; // running it will report why it cannot be read
    }
  }
}

function problemWith(thrown: unknown): string {
  const isOurs = thrown instanceof TooMuch || typeof (thrown as NodeJS.ErrnoException).code === "string";
  return isOurs ? reason(thrown) : "it is cut short, damaged, has a password or is not a ZIP";
}
