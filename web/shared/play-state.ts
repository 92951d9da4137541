/** What the program on a machine says of itself. games/kit/play-state.ts is the other side. */

import { PLAY_STATE, Play } from "../../games/index.ts";
import type { Machine } from "../../machine/index.ts";

export function playStateOf(machine: Machine): { inPlay: boolean; paused: boolean; noPeeking: boolean } {
  const bits = machine.exit ? 0 : machine.hardware.read(PLAY_STATE);
  return {
    inPlay: (bits & Play.IN_PLAY) !== 0,
    paused: (bits & Play.PAUSED) !== 0,
    noPeeking: (bits & Play.NO_PEEKING) !== 0,
  };
}
