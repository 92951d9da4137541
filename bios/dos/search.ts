/** INT 21h's searches of a folder, and the disk transfer area that holds their results. */

import { type Io, linear, type Registers, type Switches } from "../../machine/io.ts";
import { type Functions, pokeLong } from "../services.ts";
import { DosError, fail, PSP_SEGMENT, pokeName, shortName } from "./disk.ts";
import { Attribute, isFolder, type Volume } from "./volume.ts";

/** The fields of a search's result in the disk transfer area. */
// biome-ignore format: a table
const Found = { NEXT: 13, SEARCH: 15, ATTRIBUTE: 21, TIME: 22, DATE: 24, SIZE: 26, NAME: 30, NAME_LENGTH: 12 } as const;
/** DOS is never told that a search is over, so only the latest are remembered. */
const MAX_SEARCHES = 1024;
/** A search finds an entry with one of these only if it asks for it. */
const ON_REQUEST = Attribute.HIDDEN | Attribute.SYSTEM | Attribute.FOLDER;

interface Entry {
  name: string;
  path: string;
}

const parts = (text: string): string[] => (/^(.*)\.([^.]*)$/s.exec(text) ?? ["", text, ""]).slice(1);

/** As in DOS, `*` matches the rest of the stem or of the extension, and `?` one character or none. */
function matches(pattern: string, name: string): boolean {
  const nameParts = parts(name);
  return parts(pattern).every((wanted, part) => {
    const found = nameParts[part];
    for (let i = 0; i < Math.max(wanted.length, found.length); i++) {
      if (wanted[i] === "*") return true;
      if (wanted[i] !== "?" && wanted[i] !== found[i]) return false;
    }
    return true;
  });
}

export function searchFunctions(io: Io, volume: Volume, has: Switches): Functions {
  let transferArea = { segment: PSP_SEGMENT, offset: 0x80 };
  /** What each search found as it began, so that deleting one file does not skip another. */
  const searches: Entry[][] = [];
  let lastSearch = 0;
  let lastMatch: { names: readonly string[]; pattern: string; entries: Entry[] } | undefined;
  const result = (): number => linear(transferArea.segment, transferArea.offset);

  /** A name too long for the result becomes one that fits, and that opens the same file. */
  function fitted(folder: string, name: string): string {
    if (!has.folders || name.length <= Found.NAME_LENGTH) return name.slice(0, Found.NAME_LENGTH);
    const [stem, extension] = shortName(name).split(/(?=\.)/);
    for (let n = 0; ; n++) {
      const short = (n === 0 ? stem : `${stem.slice(0, 7 - String(n).length)}~${n}`) + (extension ?? "");
      const path = folder + short;
      if ((volume.longNames.get(path) ?? name) !== name || volume.has(path) || volume.has(`${path}\\`))
        continue;
      volume.longNames.set(path, name);
      return short;
    }
  }

  function matching(folder: string, pattern: string): Entry[] {
    const names = volume.namesIn(folder);
    if (lastMatch?.names === names && lastMatch.pattern === pattern) return lastMatch.entries;
    const dots = folder === "" ? [] : [".", ".."].map((name) => ({ name, path: folder }));
    const listed = names.map((name) => ({
      name: isFolder(name) ? name.slice(0, -1) : name,
      path: folder + name,
    }));
    const short = has.folders ? shortName(pattern) : undefined;
    const entries = [...dots, ...listed].filter(({ name }) => matches(pattern, name) || name === short);
    lastMatch = { names, pattern, entries };
    return entries;
  }

  function entriesOf(folder: string, pattern: string, attributes: number): Entry[] {
    if (has.folders && attributes === Attribute.LABEL) return [];
    return matching(folder, pattern)
      .filter(({ path }) => (volume.detailsOf(path).attributes & ON_REQUEST & ~attributes) === 0)
      .map(({ name, path }) => ({ name: fitted(folder, name), path }));
  }

  function findFirst(regs: Registers): void {
    const { folder, name } = volume.placeAt(linear(regs.ds, regs.dx));
    lastSearch = (lastSearch + 1) % MAX_SEARCHES;
    searches[lastSearch] = folder === undefined ? [] : entriesOf(folder, name, regs.cx);
    io.pokew(result() + Found.SEARCH, lastSearch);
    io.pokew(result() + Found.NEXT, 0);
    if (folder === undefined) fail(regs, DosError.PATH_NOT_FOUND);
    else findNext(regs, has.fullDos ? DosError.NO_MORE_FILES : DosError.FILE_NOT_FOUND);
  }

  /** The place in a search is kept in its transfer area, as DOS keeps it, so that searches can nest. */
  function findNext(regs: Registers, noneError: number): void {
    const at = result();
    const entries = searches[io.peekw(at + Found.SEARCH)] ?? [];
    for (let next = io.peekw(at + Found.NEXT); next < entries.length; next++) {
      const { name, path } = entries[next];
      const size = volume.sizeOf(path);
      if (size === undefined) continue;
      const { attributes, time, date } = volume.detailsOf(path);
      io.pokew(at + Found.NEXT, next + 1);
      io.poke(at + Found.ATTRIBUTE, attributes);
      io.pokew(at + Found.TIME, time);
      io.pokew(at + Found.DATE, date);
      pokeLong(io, at + Found.SIZE, size);
      pokeName(io, at + Found.NAME, name);
      regs.ax = 0;
      return;
    }
    fail(regs, noneError);
  }

  return {
    0x1a: ({ ds, dx }) => {
      transferArea = { segment: ds, offset: dx };
    },
    0x2f: (regs) => {
      regs.es = transferArea.segment;
      regs.bx = transferArea.offset;
    },
    0x4e: findFirst,
    0x4f: (regs) => findNext(regs, DosError.NO_MORE_FILES),
  };
}
