import { sweep } from "../kit/index.ts";
import { tune } from "../kit/public.ts";

/** Jasmine Flower (茉莉花), a Chinese folk song of the eighteenth century. */
export const JASMINE = tune(
  `E5:2 E5 G5 A5 C6 C6 A5 | G5:2 G5 A5 G5:3 - | E5:2 E5 G5 A5 C6 C6 A5 | G5:2 G5 A5 G5:3 - |
   G5:2 G5:2 G5:2 E5 G5 | A5:2 A5:2 G5:3 - | E5:2 D5 E5 G5:2 E5 D5 | C5:2 C5 D5 C5:3 - |
   E5 D5 C5 E5 D5:3 E5 | G5:2 A5 C6 G5:3 - | D5:2 E5 G5 D5 E5 C5 A4 | G4:4 A4:2 C5:2 |
   D5:3 E5 C5 D5 C5 A4 | G4:6 -:6`,
  26,
);

export const CHOOSE = tune("G6", 2);
export const LINK = tune("C6 E6 G6 C7:2", 4);
export const QUICK_LINK = tune("E6 G6 C7 E7 G7:2", 3);
export const HINT = tune("A6 E6 A6 E6", 4);
export const SHUFFLE = [...sweep(300, 1200, 15), ...sweep(1200, 300, 15), ...sweep(300, 1200, 15)];
