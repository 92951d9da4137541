/** The journey's stages, and what they add to the score. No I/O. */
import { BEATS_PER_SECOND } from "../kit/public.ts";
import { cellAt, deal, type Game, type Random, type Slide } from "./rules.ts";

/** Four stages abreast. A shape lies at rest under its stage's slide, so only a pair's going moves a tile. */
const SHAPES = `
  .......... ..##..##.. ....##.... ....##....
  ..######.. .########. ...####... ..######..
  ..######.. .########. ..######.. ##########
  ..######.. ..######.. .########. ##########
  ..######.. ...####... .########. ..######..
  .......... ....##.... ########## ....##....

  ########## ####...... #...##...# ......####
  ########## #######... ##..##..## ..########
  ##......## ########## ##.####.## ##########
  ##......## ########## ########## ##########
  ########## #######... ########## ..########
  ########## ####...... ########## ......####

  ########## ###.##.### ##..##..## ##########
  .########. ########## ########## ##########
  ...####... .########. ########## ##########
  ...####... .########. ########## ##########
  .########. ########## ########## ##########
  ########## ###.##.### ########## ##########`
  .split("\n\n")
  .flatMap((band) => {
    const rows = band.trim().split(/\n +/);
    return [0, 1, 2, 3].map((place) =>
      rows.flatMap((line, row) =>
        [...line.split(" ")[place]].flatMap((mark, column) =>
          mark === "#" ? cellAt(row + 1, column + 1) : [],
        ),
      ),
    );
  });

const TERMS: [seconds: number, hints: number, slide?: Slide][] = [
  [120, 3],
  [140, 3],
  [150, 3, "down"],
  [140, 3, "inwards"],
  [160, 3],
  [140, 2, "left"],
  [150, 2, "down"],
  [130, 2, "right"],
  [120, 2, "inwards"],
  [130, 1],
  [150, 1, "down"],
  [130, 1, "inwards"],
];

export const STAGES = TERMS.map(([seconds, hints, slide], stage) => ({
  seconds,
  hints,
  slide,
  cells: SHAPES[stage],
}));

export const QUICK_BEATS = 3 * BEATS_PER_SECOND;
export const POINTS_PER_SECOND = 10;
const QUICK_STEP = 10;
const MOST_FOR_QUICK = 50;

/** Stages count from 0. Each starts at another picture, so that the small ones differ. */
export function newStage(stage: number, random: Random): Game {
  return { ...deal(STAGES[stage], random, 6 * stage), stage };
}

/** What a pair adds that comes so many beats after one that added `last`. */
export function quickBonus(last: number, beats: number): number {
  return beats <= QUICK_BEATS ? Math.min(last + QUICK_STEP, MOST_FOR_QUICK) : 0;
}

/** The furthest stage that may be played, given each one's best score. */
export function stageReached(scores: readonly number[]): number {
  return Math.min(scores.findLastIndex((score) => score > 0) + 1, STAGES.length - 1);
}
