/** dir.h and dirent.h. */

import { FAILED, handles } from "../../turboc/handles.ts";
import { Interrupt, peekBytes, Scratch } from "../../turboc/services.ts";
import { byteString } from "../../turboc/text.ts";
import { Cost, type Header, isNull, type Runtime } from "../runtime/native.ts";
import { allocateZeros } from "./alloc.ts";
import { getenv } from "./environment.ts";
import { checked, Errno, setErrno } from "./errno.ts";
import { getString, getText, NULL, perRun, putString } from "./memory.ts";

const MAXPATH = 80;
const CHANGE_FOLDER = 0x3b00;
const ROOT = /^(c:)?[\\/.]?$/i;
const Attribute = { FOLDER: 0x10, ANY_ENTRY: 0x16 } as const;
/** `sizeof(DIR)`. */
const DIR_SIZE = 45;
const Part = { WILDCARDS: 0x01, EXTENSION: 0x02, FILENAME: 0x04, DIRECTORY: 0x08, DRIVE: 0x10 } as const;

/** The drive, the directory (which a last "." or ".." belongs to), the name and the extension. */
const PATH_PARTS = /^ *(.:)?((?:.*[\\/])?(?:\.\.?$)?)(.*?)(\.[^.]*)?$/s;

/** DOS searches in its disk transfer area, whose layout is `struct ffblk`'s. */
export function find(c: Runtime, block: number, ax: number, dx = 0, cx = 0): number {
  const dos = handles(c.io);
  c.address(block);
  const before = c.io.int(Interrupt.DOS, { ax: 0x2f00 });
  dos.call({ ax: 0x1a00, ds: block >>> 16, dx: block & 0xffff });
  const result = Math.min(0, checked(c, dos.call({ ax, dx, cx })));
  dos.call({ ax: 0x1a00, ds: before.es, dx: before.bx });
  return result;
}

export const findFirst = (c: Runtime, pattern: string, found: number, attributes: number): number =>
  find(c, found, 0x4e00, handles(c.io).name(pattern), attributes & 0xff);

/** From the root, with no drive. Drives count from 1, and 0 is the current one. */
function currentFolder(c: Runtime, drive = 0): string | undefined {
  if (checked(c, handles(c.io).call({ ax: 0x4700, dx: drive, si: Scratch.DATA })) === FAILED)
    return undefined;
  return peekBytes(c.io, Scratch.DATA, 64).split("\0")[0];
}

/** Copies a path to the caller's buffer, or to a new block if there is none. */
function givePath(c: Runtime, buffer: number, size: number, path: string): number {
  if (size > path.length) return putString(c, isNull(buffer) ? c.heap.allocate(size) : buffer, path);
  setErrno(c, Errno.ERANGE);
  return NULL;
}

function getcwd(c: Runtime, drive: number, buffer: number, size: number): number {
  const folder = currentFolder(c, drive);
  return folder === undefined ? NULL : givePath(c, buffer, size, `C:\\${folder}`);
}

/** Calls a function of DOS on a folder. Where DOS has no folders, the root is the only one and `error` says why not. */
function onFolder(c: Runtime, ax: number, path: string, error: number): number {
  const dos = handles(c.io);
  const result = Math.min(0, dos.call({ ax, dx: dos.name(path) }));
  if (result === 0 || dos.lastError !== Errno.EINVFNC) return checked(c, result);
  return ax === CHANGE_FOLDER && ROOT.test(path) ? 0 : setErrno(c, error);
}

const fnsplit =
  (c: Runtime) =>
  (path: number, ...buffers: number[]) => {
    const match = PATH_PARTS.exec(getString(c, path)) as RegExpExecArray;
    const parts = match.slice(1).map((part) => part ?? "");
    let found = /[*?]/.test(parts[2] + parts[3]) ? Part.WILDCARDS : 0;
    [2, 65, 8, 4].forEach((most, i) => {
      if (parts[i] !== "") found |= Part.DRIVE >> i;
      if (!isNull(buffers[i])) putString(c, buffers[i], parts[i].slice(0, most));
    });
    return found;
  };

const fnmerge =
  (c: Runtime) =>
  (path: number, ...pointers: number[]) => {
    const [drive, directory, name, extension] = pointers.map((part) => getText(c, part));
    const folder = (drive && `${drive[0]}:`) + directory.replace(/[^\\/]$/, "$&\\");
    putString(c, path, folder + name + extension.replace(/^[^.]/, ".$&"));
  };

/** A path with its drive and from the root. Only the text is looked at. */
function fullPath(c: Runtime, path: string): string {
  const [, drive = "C:", rest] = /^(.:)?(.*)$/s.exec(path) as RegExpExecArray;
  const parts: string[] = [];
  for (const part of (/^[\\/]/.test(rest) ? rest : `${currentFolder(c)}\\${rest}`).split(/[\\/]/)) {
    if (part === "..") parts.pop();
    else if (part !== "" && part !== ".") parts.push(part);
  }
  return `${drive.toUpperCase()}\\${parts.join("\\")}`;
}

/** Looks in the current folder, and then in those that a variable such as PATH lists. Gives "" if it is in none. */
function search(c: Runtime, name: string, variable: string): string {
  const folders = getText(c, getenv(c, variable)).split(";");
  const found = [name, ...folders.map((folder) => `${folder}\\${name}`)].find(
    (path) => handles(c.io).attributes(path) !== FAILED,
  );
  return found ? fullPath(c, found).replace(/[a-z]/g, (letter) => letter.toUpperCase()) : "";
}

/** The part of stdlib.h that works on paths. */
export const PATH_CALLS: Header["calls"] = {
  "void _splitpath(const char *path, char *drive, char *directory, char *name, char *extension)": fnsplit,
  "void _makepath(char *path, const char *drive, const char *directory, const char *name, const char *extension)":
    fnmerge,
  "char *_fullpath(char *buffer, const char *path, unsigned size)":
    (c) => (buffer: number, path: number, size: number) =>
      givePath(c, buffer, isNull(buffer) ? MAXPATH : size, fullPath(c, getText(c, path))),
  "void _searchenv(const char *name, const char *variable, char *path)":
    (c) => (name: number, variable: number, path: number) =>
      putString(c, path, search(c, getString(c, name), getString(c, variable))),
};

const foundPath = perRun((c) => c.heap.allocate(MAXPATH));
/** The pattern that each `DIR` searches for. */
const patterns = perRun(() => new Map<number, string>());

const currentDrive = (c: Runtime): number => c.io.int(Interrupt.DOS, { ax: 0x1900 }).ax & 0xff;

export const dirHeader: Header = {
  constants: { ...Part, MAXPATH, MAXDRIVE: 3, MAXDIR: 66, MAXFILE: 9, MAXEXT: 5 },
  text: `
struct ffblk {
  char ff_reserved[21], ff_attrib;
  unsigned ff_ftime, ff_fdate;
  long ff_fsize;
  char ff_name[13];
};`,
  calls: {
    "int findfirst(const char *pattern, struct ffblk *found, int attributes)":
      (c) => (pattern: number, found: number, attributes: number) =>
        findFirst(c, getString(c, pattern), found, attributes),
    "int findnext(struct ffblk *found)": (c) => (found: number) => find(c, found, 0x4f00),
    "char *getcwd(char *buffer, int size)": (c) => (buffer: number, size: number) =>
      getcwd(c, 0, buffer, size),
    "char *_getdcwd(int drive, char *buffer, int size)":
      (c) => (drive: number, buffer: number, size: number) =>
        getcwd(c, drive, buffer, size),
    "int getcurdir(int drive, char *buffer)": (c) => (drive: number, buffer: number) => {
      const folder = currentFolder(c, drive);
      putString(c, buffer, folder ?? "");
      return folder === undefined ? FAILED : 0;
    },
    "char *searchpath(const char *name)": (c) => (name: number) => {
      const path = search(c, getString(c, name), "PATH");
      return path === "" ? NULL : givePath(c, foundPath(c), MAXPATH, path);
    },
    "int getdisk(void)": (c) => () => currentDrive(c),
    "int setdisk(int drive)": (c) => () => currentDrive(c) + 1,
    // These two count from 1.
    "int _getdrive(void)": (c) => () => currentDrive(c) + 1,
    "int _chdrive(int drive)": (c) => (drive: number) => (drive === currentDrive(c) + 1 ? 0 : -1),
    "int chdir(const char *path)": (c) => (path: number) =>
      onFolder(c, CHANGE_FOLDER, getString(c, path), Errno.ENOENT),
    // These two cost the same for any length of path.
    "int mkdir(const char *path)": (c) => (path: number) =>
      onFolder(c, 0x3900, byteString(c.bytes(path)), Errno.EACCES),
    "int rmdir(const char *path)": (c) => (path: number) =>
      onFolder(c, 0x3a00, byteString(c.bytes(path)), Errno.ENOENT),
    "int fnsplit(const char *path, char *drive, char *directory, char *name, char *extension)": fnsplit,
    "void fnmerge(char *path, const char *drive, const char *directory, const char *name, const char *extension)":
      fnmerge,
  },
};

export const direntHeader: Header = {
  includes: ["dir.h", "alloc.h"],
  text: `
struct dirent { char d_name[13]; };
typedef struct { int __started; struct ffblk __found; } DIR;
DIR *opendir(const char *path) { return (DIR *)__opendir(path); }
struct dirent *readdir(DIR *d) {
  int ended = d->__started ? findnext(&d->__found) : __readfirst(d, &d->__found);
  d->__started = 1;
  return ended ? (struct dirent *)0 : (struct dirent *)d->__found.ff_name;
}
void rewinddir(DIR *d) { d->__started = 0; }
int closedir(DIR *d) { free(d); return 0; }`,
  calls: {
    "void *__opendir(const char *path)": (c) => (pointer: number) => {
      const path = getString(c, pointer);
      const attributes = ROOT.test(path) ? Attribute.FOLDER : handles(c.io).attributes(path);
      if (attributes === FAILED || !(attributes & Attribute.FOLDER)) {
        setErrno(c, Errno.ENOENT);
        return NULL;
      }
      c.charge(Cost.LIBRARY_CALL);
      const directory = allocateZeros(c, DIR_SIZE);
      patterns(c).set(directory >>> 0, fullPath(c, `${path || "."}\\*.*`));
      return directory;
    },
    "int __readfirst(void *directory, struct ffblk *found)": (c) => (directory: number, found: number) => {
      c.charge("*.*".length * Cost.BYTE);
      return findFirst(c, patterns(c).get(directory >>> 0) ?? "", found, Attribute.ANY_ENTRY);
    },
  },
};
