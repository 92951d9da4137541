import { firmware } from "./bios/index.ts";
import {
  finish,
  Machine,
  type BootOptions as MachineOptions,
  type Pc,
  type Program,
  playToEnd,
  type Recording,
  RecordingError,
  startReplay,
  validateRecording,
} from "./machine/index.ts";

export type {
  Handler,
  Io,
  Pc,
  Program,
  Recording,
  Registers,
  Screen,
  Task,
} from "./machine/index.ts";

// biome-ignore lint/plugin: it is the caller's moment, and no clock is read
type Moment = Date;

export interface BootOptions extends Omit<MachineOptions, "date"> {
  /**
   * The machine's calendar at boot, which seeds the games. DOS has no time zones: a string such as
   * "1993-06-02T12:00:00" is taken as written, and a `Date` as this computer's local time shows it.
   */
  date?: string | Moment;
}

/** A moment becomes the text on the wall clock, and that is all that a machine or a recording knows. */
function withWallTime(options?: BootOptions): MachineOptions | undefined {
  const date = options?.date;
  if (typeof date !== "object" || !date?.getTime) return options as MachineOptions;
  const two = (...parts: number[]): string[] => parts.map((part) => String(part).padStart(2, "0"));
  const day = two(date.getFullYear(), date.getMonth() + 1, date.getDate()).join("-");
  const time = two(date.getHours(), date.getMinutes(), date.getSeconds()).join(":");
  return { ...options, date: Number.isNaN(date.getTime()) ? String(date) : `${day}T${time}` };
}

/** A machine in mode 03h with a blank screen, about to run `program`. With none, an idle one to poke at. */
export function boot(program?: Program, options?: BootOptions): Pc {
  return new Machine(firmware, program, withWallTime(options));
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
