import { firmware } from "./bios/index.ts";
import {
  type BootOptions,
  finish,
  Machine,
  type Pc,
  type Program,
  playToEnd,
  type Recording,
  RecordingError,
  startReplay,
  validateRecording,
} from "./machine/index.ts";

export type {
  BootOptions,
  Handler,
  Io,
  Pc,
  Program,
  Recording,
  Registers,
  Screen,
  Task,
} from "./machine/index.ts";

/** A machine in mode 03h with a blank screen, about to run `program`. With none, an idle one to poke at. */
export function boot(program?: Program, options?: BootOptions): Pc {
  return new Machine(firmware, program, options);
}

/** A machine at the end of a recording. It throws if the recording is damaged or the replay ends otherwise. */
export function replay(
  recording: Recording,
  program?: Program,
  { font }: Pick<BootOptions, "font"> = {},
): Pc {
  const valid = validateRecording(recording);
  const machine = startReplay(firmware, valid, program, font);
  const differs = finish(playToEnd(machine, valid));
  if (differs) throw new RecordingError(differs, { cause: machine.error });
  return machine;
}
