import fc from "fast-check";
import { boot } from "../../index.ts";
import { getVector, machineOf, setVector } from "../../machine/index.ts";
import { checksum } from "../../machine/recording/format.ts";
import { sha256 } from "../../tools/formats/index.ts";

export const SECOND = 1_193_182;

/** A seeded property test. */
export function check(numRuns, ...arbitrariesThenPredicate) {
  fc.assert(fc.property(...arbitrariesThenPredicate), { seed: 1993, numRuns });
}

export function bootInMode(mode, options?) {
  const pc = boot(undefined, options);
  pc.io.int(0x10, { ax: mode });
  return pc;
}

/** Runs `before` at each interrupt, then the old handler. */
export function chain(io, vector, before) {
  const old = io.handlerAt(getVector(io, vector));
  const handler = (regs) => {
    before(regs);
    io.call(old, regs);
  };
  setVector(io, vector, io.install(handler));
}

/** Everything in the hardware, with large arrays as digests so that a failure can be read. */
export function hardwareState(hardware) {
  const digest = (_, value) => {
    if (ArrayBuffer.isView(value))
      return sha256(new Uint8Array(value.buffer, value.byteOffset, value.byteLength));
    return value instanceof Map ? [...value] : value;
  };
  return JSON.parse(JSON.stringify(hardware.save(), digest));
}

export function machineState(pc) {
  return { status: pc.status, frames: pc.frames, ...hardwareState(machineOf(pc).hardware) };
}

/** Takes every word from the key ring with INT 16h AH=10h. */
export function takeKeys(pc) {
  const keys = [];
  while (!pc.io.int(0x16, { ax: 0x1100 }).zf) keys.push(pc.io.int(0x16, { ax: 0x1000 }).ax);
  return keys;
}

/** A recording with some fields changed, and the checksum that goes with them. */
export function resealed({ checksum: _, ...recording }, changes) {
  const content = { ...recording, ...changes };
  return { ...content, checksum: checksum(content) };
}

/** A machine that has run the program until it ends or waits for a key. */
export function ran(program) {
  const pc = boot(program);
  pc.runUntilIdle();
  return pc;
}
