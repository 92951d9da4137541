/** dir.h and dirent.h. The drive has one directory, C:\. */

import { handles } from "../../turboc/handles.ts";
import { Interrupt } from "../../turboc/services.ts";
import { type Header, isNull, type Runtime } from "../runtime/native.ts";
import { checked, Errno, setErrno } from "./errno.ts";
import { getString, getText, NULL, putString } from "./memory.ts";

const ROOT = "C:\\";
const Part = { WILDCARDS: 0x01, EXTENSION: 0x02, FILENAME: 0x04, DIRECTORY: 0x08, DRIVE: 0x10 } as const;

/** The drive, the directory (which a last "." or ".." belongs to), the name and the extension. */
const PATH_PARTS = /^ *(.:)?((?:.*[\\/])?(?:\.\.?$)?)(.*?)(\.[^.]*)?$/s;

/** DOS searches in its disk transfer area, whose layout is `struct ffblk`'s. */
function find(c: Runtime, block: number, ax: number, dx = 0, cx = 0): number {
  const dos = handles(c.io);
  c.address(block);
  const before = c.io.int(Interrupt.DOS, { ax: 0x2f00 });
  dos.call({ ax: 0x1a00, ds: block >>> 16, dx: block & 0xffff });
  const result = Math.min(0, checked(c, dos.call({ ax, dx, cx })));
  dos.call({ ax: 0x1a00, ds: before.es, dx: before.bx });
  return result;
}

const currentDrive = (c: Runtime): number => c.io.int(Interrupt.DOS, { ax: 0x1900 }).ax & 0xff;

export const dirHeader: Header = {
  constants: { ...Part, MAXPATH: 80, MAXDRIVE: 3, MAXDIR: 66, MAXFILE: 9, MAXEXT: 5 },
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
        find(c, found, 0x4e00, handles(c.io).name(getString(c, pattern)), attributes & 0xff),
    "int findnext(struct ffblk *found)": (c) => (found: number) => find(c, found, 0x4f00),
    "char *getcwd(char *buffer, int size)": (c) => (buffer: number, size: number) => {
      if (size > ROOT.length) return putString(c, isNull(buffer) ? c.heap.allocate(size) : buffer, ROOT);
      setErrno(c, Errno.ERANGE);
      return NULL;
    },
    "int getcurdir(int drive, char *buffer)": (c) => (_: number, buffer: number) => {
      putString(c, buffer, "");
      return 0;
    },
    "int getdisk(void)": (c) => () => currentDrive(c),
    "int setdisk(int drive)": (c) => () => currentDrive(c) + 1,
    // These two count from 1.
    "int _getdrive(void)": (c) => () => currentDrive(c) + 1,
    "int _chdrive(int drive)": (c) => (drive: number) => (drive === currentDrive(c) + 1 ? 0 : -1),
    "int chdir(const char *path)": (c) => (path: number) =>
      /^(c:)?[\\/.]?$/i.test(getString(c, path)) ? 0 : setErrno(c, Errno.ENOENT),
    "int mkdir(const char *path)": (c) => () => setErrno(c, Errno.EACCES),
    "int rmdir(const char *path)": (c) => () => setErrno(c, Errno.ENOENT),
    "int fnsplit(const char *path, char *drive, char *directory, char *name, char *extension)":
      (c) =>
      (path: number, ...buffers: number[]) => {
        const match = PATH_PARTS.exec(getString(c, path)) as RegExpExecArray;
        const parts = match.slice(1).map((part) => part ?? "");
        let found = /[*?]/.test(parts[2] + parts[3]) ? Part.WILDCARDS : 0;
        [2, 65, 8, 4].forEach((most, i) => {
          if (parts[i] !== "") found |= Part.DRIVE >> i;
          if (!isNull(buffers[i])) putString(c, buffers[i], parts[i].slice(0, most));
        });
        return found;
      },
    "void fnmerge(char *path, const char *drive, const char *directory, const char *name, const char *extension)":
      (c) =>
      (path: number, ...pointers: number[]) => {
        const [drive, directory, name, extension] = pointers.map((part) => getText(c, part));
        const folder = (drive && `${drive[0]}:`) + directory.replace(/[^\\/]$/, "$&\\");
        putString(c, path, folder + name + extension.replace(/^[^.]/, ".$&"));
      },
  },
};

export const direntHeader: Header = {
  includes: ["dir.h", "alloc.h"],
  text: `
struct dirent { char d_name[13]; };
typedef struct { int __started; struct ffblk __found; } DIR;
DIR *opendir(const char *path) { return chdir(path) == 0 ? (DIR *)calloc(1, sizeof(DIR)) : (DIR *)0; }
struct dirent *readdir(DIR *d) {
  int ended = d->__started ? findnext(&d->__found) : findfirst("*.*", &d->__found, 0);
  d->__started = 1;
  return ended ? (struct dirent *)0 : (struct dirent *)d->__found.ff_name;
}
void rewinddir(DIR *d) { d->__started = 0; }
int closedir(DIR *d) { free(d); return 0; }`,
};
