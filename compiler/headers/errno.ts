/** errno.h. Up to 18, Borland's numbers are DOS's own error codes. */

import { FAILED, handles } from "../../turboc/handles.ts";
import type { Header, Runtime } from "../runtime/native.ts";
import { perRun } from "./memory.ts";

// biome-ignore format: a table
export const Errno = {
  EZERO: 0, EINVFNC: 1, ENOENT: 2, ENOFILE: 2, ENOPATH: 3, EMFILE: 4, EACCES: 5, EBADF: 6, ECONTR: 7, ENOMEM: 8,
  EINVMEM: 9, EINVENV: 10, EINVFMT: 11, EINVACC: 12, EINVDAT: 13, ENODEV: 15, ECURDIR: 16, ENOTSAM: 17,
  ENMFILE: 18, EINVAL: 19, E2BIG: 20, ENOEXEC: 21, EXDEV: 22, EDOM: 33, ERANGE: 34, EEXIST: 35,
  EINVDRV: 15, EDEADLOCK: 36,
} as const;

const MESSAGES: Record<number, string> = {
  0: "Error 0",
  1: "Invalid function number",
  2: "No such file or directory",
  3: "Path not found",
  4: "Too many open files",
  5: "Permission denied",
  6: "Bad file number",
  7: "Memory arena trashed",
  8: "Not enough memory",
  9: "Invalid memory block address",
  10: "Invalid environment",
  11: "Invalid format",
  12: "Invalid access code",
  13: "Invalid data",
  15: "No such device",
  16: "Attempted to remove current directory",
  17: "Not same device",
  18: "No more files",
  19: "Invalid argument",
  20: "Arg list too big",
  21: "Exec format error",
  22: "Cross-device link",
  33: "Math argument",
  34: "Result too large",
  35: "File already exists",
  36: "Possible deadlock",
};
export const LAST_ERRNO = Errno.EDEADLOCK;

/** `perror` needs the value even in a program that never names the variable. */
const unnamed = perRun(() => ({ errno: 0 }));

/** Returns -1, which is how most functions fail. */
export function setErrno(c: Runtime, code: number): number {
  const address = c.variable("errno");
  if (address === undefined) unnamed(c).errno = code;
  else c.ram.setInt(address, code);
  return FAILED;
}

export function getErrno(c: Runtime): number {
  const address = c.variable("errno");
  return address === undefined ? unnamed(c).errno : c.ram.int(address);
}

/** The `errno` for each of DOS's codes that has another number. */
// biome-ignore format: a table
const FROM_DOS: Record<number, number> = {
  1: Errno.EINVAL, 3: Errno.ENOENT, 9: Errno.ENOMEM, 12: Errno.EINVAL, 16: Errno.EACCES, 18: Errno.ENOENT,
  80: Errno.EEXIST,
};

/** Sets `errno` and `_doserrno` from one of DOS's codes, and returns -1. */
export function setDosError(c: Runtime, code: number): number {
  const address = c.variable("_doserrno");
  if (address !== undefined) c.ram.setInt(address, code);
  return setErrno(c, FROM_DOS[code] ?? code);
}

/** Passes on the result of a DOS call, and sets `errno` if it failed. */
export function checked(c: Runtime, result: number): number {
  return result === FAILED ? setDosError(c, handles(c.io).lastError) : result;
}

export function errorMessage(code: number): string {
  return MESSAGES[code] ?? "Unknown error";
}

/** Errors of Unix that DOS never gives. Borland names them all the same, each as -1. */
const UNIX_ERRORS =
  `EAGAIN EBUSY ECHILD EFAULT EFBIG EINTR EIO EISDIR EMLINK ENFILE ENOSPC ENOTBLK ENOTDIR ENOTTY ENXIO
  EPERM EPIPE EROFS ESPIPE ESRCH ETXTBSY EUCLEAN`.split(/\s+/);

export const errnoHeader: Header = {
  constants: { ...Errno, ...Object.fromEntries(UNIX_ERRORS.map((name) => [name, -1])) },
  text: "int errno;",
};
