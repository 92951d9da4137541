/** Reading and writing the host's files, so that no output is ever half written. */

import {
  accessSync,
  constants,
  existsSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import { attempt, Failure } from "./failure.ts";
import { onHost } from "./host-names.ts";

export const C_FILE = /\.(c|cpp|cc|cxx)$/i;
export const MODULE_FILE = /\.[cm]?[jt]s$/i;
export const STANDARD_OUTPUT = "-";
const MAX_INPUT_BYTES = 32 * 1024 * 1024;

export function readInput(path: string): Uint8Array {
  return attempt(`cannot read ${path}`, () => {
    const stats = statSync(onHost(path));
    if (stats.size > MAX_INPUT_BYTES)
      throw new Error(`it is larger than the limit of ${MAX_INPUT_BYTES >> 20} MB`);
    if (stats.isCharacterDevice()) throw new Error("it is a device, not a file");
    return readFileSync(onHost(path));
  });
}

/** Finds out before a long run that its result could not be kept. */
export function checkOutput(path: string): void {
  if (path === STANDARD_OUTPUT) return;
  attempt(`cannot write ${path}`, () => {
    if (path === "") throw new Failure("the name of an output file is empty");
    if (C_FILE.test(path) || MODULE_FILE.test(path)) throw new Error("it would replace a source file");
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) throw new Error("it is a folder");
    accessSync(existsSync(path) ? path : dirname(path), constants.W_OK);
  });
}

export function writeOutput(path: string, content: Uint8Array | string): void {
  if (path === STANDARD_OUTPUT) process.stdout.write(content);
  else attempt(`cannot write ${path}`, () => writeWhole(path, content));
}

/** Until the new file is complete, the old one stays as it is. */
export function writeWhole(path: string | Buffer, content: Uint8Array | string): void {
  const stats = statSync(path, { throwIfNoEntry: false });
  // A device or a pipe must be written to, not replaced.
  if (stats && !stats.isFile()) {
    writeFileSync(path, content);
    return;
  }
  const target = stats ? realpathSync.native(path, "buffer") : Buffer.from(path);
  const temporary = Buffer.concat([target, Buffer.from(`.${process.pid}.tmp`)]);
  try {
    writeFileSync(temporary, content, { mode: stats?.mode });
    renameSync(temporary, target);
  } finally {
    rmSync(temporary, { force: true });
  }
}
