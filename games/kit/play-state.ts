/** A game says when it is in play, so that a host knows what is worth saving and when to pause. */
import type { Io, Task } from "../../machine/io.ts";

/** 0040:00F0, in the area that the BIOS leaves for programs to talk through. Writing to it costs no time. */
export const PLAY_STATE = 0x4f0;

export const Play = {
  /** There is a game that the player would miss. A title, a demo or an ending is none. */
  IN_PLAY: 0x01,
  /** The game's own pause is on, so the host need not add another. */
  PAUSED: 0x02,
  /** To study the screen while the clock stands would be cheating. */
  NO_PEEKING: 0x04,
} as const;

export function setPlayState(io: Io, bits: number): void {
  io.poke(PLAY_STATE, bits);
}

/** Runs a task with some more of the `Play` bits set. */
export function* during<Result>(io: Io, bits: number, task: Task<Result>): Task<Result> {
  const before = io.peek(PLAY_STATE);
  setPlayState(io, before | bits);
  const result = yield* task;
  setPlayState(io, before);
  return result;
}
