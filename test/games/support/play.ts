/** Real play at a brisk person's pace, for recordings and benchmarks. */
import { TICKS_PER_SECOND } from "../../../machine/io.ts";
import { playCheckers } from "./checkers.ts";
import { tetrisPlayer } from "./console-tetris.ts";
import { playCrossClear } from "./cross-clear.ts";
import { playLinkUp } from "./link-up.ts";
import { diamondPlayer } from "./russian-diamond.ts";
import { type Pc, press, shows } from "./screen.ts";

const DIAMOND_SIGN = { x: 390, y: 30, width: 240, height: 46 };

/** In both games Enter starts a game, from the title and from the end of the last one. */
function playing(newPlayer: (pc: Pc) => () => void, isOver: (pc: Pc) => boolean) {
  return (pc: Pc, seconds: number) => {
    let placePiece = () => {};
    do {
      if (pc.ticks === 0 || pc.status === "waiting") placePiece = newPlayer(press(pc, "{Enter}", 50));
      placePiece();
      // The last box waits for the drops to stop.
      if (isOver(pc)) pc.runMs(1500);
    } while (pc.ticks < seconds * TICKS_PER_SECOND);
  };
}

/** By id. Each takes a machine that has not yet run, and plays until so many seconds after boot. */
export const playFor = {
  "russian-diamond": playing(
    (pc) => diamondPlayer(pc, 200),
    (pc) => shows(pc, "GAME OVER", DIAMOND_SIGN),
  ),
  "console-tetris": playing(
    (pc) => tetrisPlayer(pc, 125),
    (pc) => pc.text()[1].includes("GAME OVER"),
  ),
  "cross-clear": playCrossClear,
  "link-up": playLinkUp,
  checkers: playCheckers,
};
