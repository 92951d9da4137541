import { sweep } from "../kit/index.ts";
import { tune } from "../kit/public.ts";

/** Korobeiniki, a Russian folk song of the nineteenth century. */
export const THEME = tune(
  `E5:2 B4 C5 D5:2 C5 B4 | A4:2 A4 C5 E5:2 D5 C5 | B4:3 C5 D5:2 E5:2 | C5:2 A4:2 A4:2 -:2 |
   D5:3 F5 A5:2 G5 F5 | E5:3 C5 E5:2 D5 C5 | B4:2 B4 C5 D5:2 E5:2 | C5:2 A4:2 A4:2 -:2`,
  21,
);

export const TURN = tune("E5 B5", 1);
export const LAND = sweep(180, 90, 4);
export const ERASE = sweep(1400, 200, 24);
export const BONUS = tune("G5 C6 E6 G6 E6 G6:3", 6);

/** For one, two, three and four rows. */
export const ROWS_CLEARED = ["C5 G5", "C5 E5 G5", "C5 E5 G5 C6", "C5 E5 G5 C6 E6 G6"].map((notes) =>
  tune(notes, 5),
);
