import { sweep } from "../kit/index.ts";
import { type Tune, tune } from "../kit/public.ts";

export const OPENING = tune("C5 G5 E5 C6:2 - A5 B5 | C6 G5 E5 G5:2 - F5 E5 | D5 F5 A5 G5:2 B5 D6 C6:4", 11);
export const HINT = tune("E6 B6 E6 B6", 4);
export const SHUFFLE = [400, 600, 800, 1000].flatMap((hertz) => sweep(hertz, 2 * hertz, 12));

const CHIME = ["C6", "G6", "C7", "E7"];

/** A rising note for each tile that goes. */
export function chime(tiles: number): Tune {
  return tune(CHIME.slice(0, tiles).join(" "), 5);
}
