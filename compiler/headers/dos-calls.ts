/** The part of dos.h that passes a call straight to INT 21h: files, memory blocks and settings. */

import { type Registers, setVector } from "../../machine/io.ts";
import { FAILED, handles } from "../../turboc/handles.ts";
import { Interrupt } from "../../turboc/services.ts";
import { Cost, type Header, type Runtime } from "../runtime/native.ts";
import { find, findFirst } from "./dir.ts";
import { Errno, setDosError } from "./errno.ts";
import { getInts, getString, putInts } from "./memory.ts";
import { openFiles } from "./open-files.ts";

const Open = { WRITE_ONLY: 0x02, READ_WRITE: 0x04 } as const;
const Vector = { BREAK: 0x23, CRITICAL_ERROR: 0x24 } as const;
const NO_DRIVE = 0xffff;
const FIXED_DISK = 0xf8;

/** Calls DOS, and sets `errno` if it refuses. */
export function callDos(c: Runtime, regs: Partial<Registers>): Registers {
  const out = c.io.int(Interrupt.DOS, regs);
  if (out.cf) setDosError(c, out.ax);
  return out;
}

/** The `_dos_` functions return 0 or DOS's error, and store what they were asked for only if they succeed. */
function status(
  c: Runtime,
  regs: Partial<Registers>,
  results: Partial<Record<"ax" | "cx" | "dx", number>> = {},
): number {
  const out = callDos(c, regs);
  if (out.cf) return out.ax;
  for (const [name, pointer] of Object.entries(results))
    putInts(c, pointer, [out[name as keyof typeof results]]);
  return 0;
}

const nameAt = (c: Runtime, name: number): number => handles(c.io).name(getString(c, name));
/** DOS's handle for one of C's descriptors. */
export const handleOf = (c: Runtime, slot: number): number => openFiles(c).at(slot).handle & 0xffff;

/** Opens a file through DOS, and gives it a descriptor that io.h's functions take too. */
function openRaw(c: Runtime, regs: Partial<Registers>, reads: boolean, writes: boolean): number {
  const { ax, cf } = callDos(c, regs);
  if (cf) handles(c.io).lastError = ax;
  return cf ? FAILED : openFiles(c).adopt(ax, { reads, writes, appends: false, isText: false });
}

function opened(c: Runtime, slot: number, result: number): number {
  if (slot === FAILED) return handles(c.io).lastError;
  putInts(c, result, [slot]);
  return 0;
}

const create = (ax: number) => (c: Runtime) => (name: number, cx: number, result: number) =>
  opened(c, openRaw(c, { ax, cx, dx: nameAt(c, name) }, true, true), result);

function transfer(ax: number) {
  return (c: Runtime) =>
    function* (slot: number, data: number, count: number, moved: number) {
      const address = count === 0 ? 0 : c.address(data, count);
      openFiles(c).at(slot).flush();
      const out = yield* c.io.intWait(Interrupt.DOS, {
        ax,
        bx: handleOf(c, slot),
        cx: count,
        ds: address >> 4,
        dx: address & 15,
      });
      if (out.cf) {
        setDosError(c, out.ax);
        return out.ax;
      }
      c.charge(out.ax * Cost.BYTE);
      putInts(c, moved, [out.ax]);
      return 0;
    };
}

const searched = (c: Runtime, result: number): number => result && handles(c.io).lastError;
const byteFrom = (ax: number, name: "ax" | "dx") => (c: Runtime) => () => callDos(c, { ax })[name] & 0xff;
const harderr = (c: Runtime) => (handler: number) => setVector(c.io, Vector.CRITICAL_ERROR, handler);

function getfat(c: Runtime, drive: number, info: number): void {
  const { ax, cx, dx } = callDos(c, { ax: 0x3600, dx: drive });
  putInts(c, info, [(FIXED_DISK << 8) | (ax & 0xff), dx, cx]);
}

export const DOS_CALLS = {
  // biome-ignore format: a table
  constants: {
    _A_NORMAL: 0, _A_RDONLY: 1, _A_HIDDEN: 2, _A_SYSTEM: 4, _A_VOLID: 8, _A_SUBDIR: 16, _A_ARCH: 32,
    _HARDERR_IGNORE: 0, _HARDERR_RETRY: 1, _HARDERR_ABORT: 2, _HARDERR_FAIL: 3,
  },
  // `_chain_intr` jumps to the other handler, so its caller ends there.
  text: `
struct find_t { char reserved[21], attrib; unsigned wr_time, wr_date; long size; char name[13]; };
struct diskfree_t { unsigned total_clusters, avail_clusters, sectors_per_cluster, bytes_per_sector; };
struct fatinfo { char fi_sclus, fi_fatid; unsigned fi_nclus; int fi_bysec; };
struct DOSERROR { int de_exterror; char de_class, de_action, de_locus; };
#define _chain_intr(handler) do { ((void (*)(void))(handler))(); return; } while (0)
`,
  calls: {
    "unsigned _dos_open(const char *name, unsigned flags, int *handle)":
      (c) => (name: number, flags: number, result: number) => {
        const access = (flags & (Open.WRITE_ONLY | Open.READ_WRITE)) >> 1;
        const regs = { ax: 0x3d00 | access, dx: nameAt(c, name) };
        return opened(c, openRaw(c, regs, !(flags & Open.WRITE_ONLY), access > 0), result);
      },
    "unsigned _dos_creat(const char *name, unsigned attributes, int *handle)": create(0x3c00),
    "unsigned _dos_creatnew(const char *name, unsigned attributes, int *handle)": create(0x5b00),
    "unsigned _dos_close(int handle)": (c) => (slot: number) => openFiles(c).close(slot) && Errno.EBADF,
    "unsigned _dos_commit(int handle)": (c) => (slot: number) =>
      status(c, { ax: 0x6800, bx: handleOf(c, slot) }),
    "unsigned _dos_findfirst(const char *pattern, unsigned attributes, struct find_t *found)":
      (c) => (pattern: number, attributes: number, found: number) =>
        searched(c, findFirst(c, getString(c, pattern), found, attributes)),
    "unsigned _dos_findnext(struct find_t *found)": (c) => (found: number) =>
      searched(c, find(c, found, 0x4f00)),
    "unsigned _dos_getfileattr(const char *name, unsigned *attributes)": (c) => (name: number, cx: number) =>
      status(c, { ax: 0x4300, dx: nameAt(c, name) }, { cx }),
    "unsigned _dos_setfileattr(const char *name, unsigned attributes)": (c) => (name: number, cx: number) =>
      status(c, { ax: 0x4301, cx, dx: nameAt(c, name) }),
    "unsigned _dos_getftime(int handle, unsigned *date, unsigned *time)":
      (c) => (slot: number, dx: number, cx: number) =>
        status(c, { ax: 0x5700, bx: handleOf(c, slot) }, { cx, dx }),
    "unsigned _dos_setftime(int handle, unsigned date, unsigned time)":
      (c) => (slot: number, dx: number, cx: number) =>
        status(c, { ax: 0x5701, bx: handleOf(c, slot), cx, dx }),

    "void _dos_getdrive(unsigned *drive)": (c) => (drive: number) =>
      putInts(c, drive, [(callDos(c, { ax: 0x1900 }).ax & 0xff) + 1]),
    "void _dos_setdrive(unsigned drive, unsigned *count)": (c) => (drive: number, count: number) =>
      putInts(c, count, [callDos(c, { ax: 0x0e00, dx: (drive - 1) & 0xff }).ax & 0xff]),
    "unsigned _dos_getdiskfree(unsigned drive, struct diskfree_t *space)":
      (c) => (drive: number, space: number) => {
        const { ax, bx, cx, dx } = callDos(c, { ax: 0x3600, dx: drive });
        if (ax === NO_DRIVE) return setDosError(c, Errno.EINVAL);
        putInts(c, space, [dx, bx, ax, cx]);
        return 0;
      },
    "void getfat(unsigned char drive, struct fatinfo *info)": (c) => (drive: number, info: number) =>
      getfat(c, drive, info),
    "void getfatd(struct fatinfo *info)": (c) => (info: number) => getfat(c, 0, info),

    "unsigned _dos_setdate(const struct dosdate_t *date)": (c) => (date: number) => {
      const [dx, cx] = getInts(c, date, 2);
      return callDos(c, { ax: 0x2b00, cx, dx }).ax & 0xff && setDosError(c, Errno.EINVAL);
    },
    "unsigned _dos_settime(const struct dostime_t *time)": (c) => (time: number) => {
      const [hour, minute, second, hundredths] = c.ram.bytes(c.address(time), 4);
      const { ax } = callDos(c, { ax: 0x2d00, cx: (hour << 8) | minute, dx: (second << 8) | hundredths });
      return ax & 0xff && setDosError(c, Errno.EINVAL);
    },

    // These two return -1 when they succeed, and otherwise the most that there is.
    "int allocmem(unsigned paragraphs, unsigned *segment)": (c) => (bx: number, segment: number) => {
      const out = callDos(c, { ax: 0x4800, bx });
      if (!out.cf) putInts(c, segment, [out.ax]);
      return out.cf ? out.bx : -1;
    },
    "int setblock(unsigned segment, unsigned paragraphs)": (c) => (es: number, bx: number) => {
      const out = callDos(c, { ax: 0x4a00, es, bx });
      return out.cf ? out.bx : -1;
    },
    "int freemem(unsigned segment)": (c) => (es: number) => status(c, { ax: 0x4900, es }) && FAILED,
    "unsigned _dos_allocmem(unsigned paragraphs, unsigned *segment)":
      (c) => (bx: number, segment: number) => {
        const out = callDos(c, { ax: 0x4800, bx });
        putInts(c, segment, [out.cf ? out.bx : out.ax]);
        return out.cf ? out.ax : 0;
      },
    "unsigned _dos_setblock(unsigned paragraphs, unsigned segment, unsigned *most)":
      (c) => (bx: number, es: number, most: number) => {
        const out = callDos(c, { ax: 0x4a00, es, bx });
        if (out.cf) putInts(c, most, [out.bx]);
        return out.cf ? out.ax : 0;
      },
    "unsigned _dos_freemem(unsigned segment)": (c) => (es: number) => status(c, { ax: 0x4900, es }),

    "int getcbrk(void)": byteFrom(0x3300, "dx"),
    "int setcbrk(int checks)": (c) => (dx: number) => callDos(c, { ax: 0x3301, dx }).dx & 0xff,
    "int getverify(void)": byteFrom(0x5400, "ax"),
    "void setverify(int verifies)": (c) => (on: number) => callDos(c, { ax: 0x2e00 | (on & 0xff) }),
    "int getswitchar(void)": byteFrom(0x3700, "dx"),
    "void setswitchar(char c)": (c) => (dx: number) => callDos(c, { ax: 0x3701, dx }),
    "unsigned getpsp(void)": (c) => () => callDos(c, { ax: 0x6200 }).bx,
    "int dosexterr(struct DOSERROR *error)": (c) => (error: number) => {
      const { ax, bx, cx } = callDos(c, { ax: 0x5900 });
      c.ram.setBytes(c.address(error), [ax & 0xff, ax >> 8, bx >> 8, bx & 0xff, cx >> 8]);
      return ax;
    },

    // A handler that returns 0 ends the program.
    "void ctrlbrk(void *handler)": (c) => (handler: number) => {
      const wrapper = c.io.install(function* (regs) {
        regs.cf = (yield* c.call(handler)) === 0;
      });
      setVector(c.io, Vector.BREAK, wrapper);
    },
    // The drive never fails, so DOS never calls these handlers.
    "void harderr(void *handler)": harderr,
    "void _harderr(void *handler)": harderr,
    ...Object.fromEntries(
      ["hardresume", "hardretn", "_hardresume", "_hardretn"].map((name) => [
        `void ${name}(int result)`,
        (c: Runtime) => () => c.fail("library-failure", `${name}: there is no disk error to return from`),
      ]),
    ),
  },
  tasks: {
    "unsigned _dos_read(int handle, void *data, unsigned count, unsigned *done)": transfer(0x3f00),
    "unsigned _dos_write(int handle, const void *data, unsigned count, unsigned *done)": transfer(0x4000),
    "int bdosptr(int service, void *argument, unsigned al)": (c) =>
      function* (ah: number, argument: number, al: number) {
        const address = c.address(argument);
        const out = yield* c.io.intWait(Interrupt.DOS, {
          ax: ((ah & 0xff) << 8) | (al & 0xff),
          ds: address >> 4,
          dx: address & 15,
        });
        return out.cf ? setDosError(c, out.ax) : out.ax;
      },
  },
} satisfies Header;
