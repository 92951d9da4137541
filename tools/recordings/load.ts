import { firmware } from "../../bios/index.ts";
import {
  finish,
  type Machine,
  type Pc,
  type Program,
  playToEnd,
  type Recording,
  startReplay,
  validateRecording,
} from "../../machine/index.ts";
import { fontForReplay, programFor } from "./programs.ts";

export interface Loaded {
  /** The machine at the recording's end, which can go on from there. */
  pc: Pc;
  /** How the replay ended otherwise than the recording did, if it did. */
  differs: string | undefined;
}

/**
 * Finds or compiles a recording's program, and plays the recording to its end. It rejects if the recording
 * is damaged or from a newer version, or if its program is not built in or does not compile. With `check`, a C
 * program's run is a checked one.
 */
export async function load(recording: Recording, { check }: { check?: boolean } = {}): Promise<Loaded> {
  const valid = validateRecording(recording);
  const pc = await bootRecording(valid, { check });
  return { pc, differs: finish(playToEnd(pc, valid)) };
}

/**
 * The first half of `load`, for a host that shows the progress of `playToEnd` or stops sooner: a machine at the
 * start of a validated recording. Whatever is not given is found.
 */
export async function bootRecording(
  recording: Recording,
  given: { program?: Program; font?: Uint8Array; check?: boolean } = {},
): Promise<Machine> {
  const [program, font] = await Promise.all([
    given.program ?? programFor(recording, given.check),
    given.font ?? fontForReplay(recording),
  ]);
  return startReplay(firmware, recording, program, font);
}
