/** What lasts from screen to screen. */
import { type Kit, loadBest, saveBest } from "../kit/public.ts";
import { CLASSIC, STARTS } from "./rules.ts";
import type { Terminal } from "./terminal.ts";

/** The revision that brought each change. */
export const CHANGES = {
  /** Menus of buttons that take the mouse, and Esc opens one where it used to end the game. */
  menus: 2,
  /** Enter drops, and Down and S go down a row at every starting speed but the classic one. */
  softDrop: 2,
  startingSpeed: 2,
};

export interface Session {
  readonly kit: Kit;
  readonly terminal: Terminal;
  readonly has: Readonly<Record<keyof typeof CHANGES, boolean>>;
  /** By starting speed. */
  readonly best: number[];
  /** Which of `STARTS` is chosen. */
  start: number;
}

/** The classic game keeps the tutorial's rule, by which Down and S drop the piece all the way. */
export function downDrops({ has, start }: Session): boolean {
  return !has.softDrop || start === CLASSIC;
}

/** The tutorial's speed keeps the file of one line that it has always had. */
const CLASSIC_FILE = "TETRIS.SCO";
const OTHERS_FILE = "TETRIS2.SCO";

export function loadRecords({ io }: Kit): number[] {
  const best = loadBest(io, OTHERS_FILE, STARTS.length - 1);
  best.splice(CLASSIC, 0, ...loadBest(io, CLASSIC_FILE, 1));
  return best;
}

export function setRecord({ kit, best, start }: Session, score: number): void {
  best[start] = score;
  if (start === CLASSIC) saveBest(kit.io, CLASSIC_FILE, [score]);
  else
    saveBest(
      kit.io,
      OTHERS_FILE,
      best.filter((_, other) => other !== CLASSIC),
    );
}
