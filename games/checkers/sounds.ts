import { sweep } from "../kit/index.ts";
import { type Tune, tune } from "../kit/public.ts";

export const OVERTURE = tune("C5 D5 E5 G5:2 E5 G5 A5 C6:2 A5 G5 E5 G5 D5:2 E5 D5 C5:4", 11);
export const FAREWELL = tune("C6:2 A5 G5:2 E5 D5:2 E5 C5:4", 11);
export const PICK = sweep(600, 1000, 4);
export const PUT_BACK = sweep(900, 500, 4);
export const TAKE_BACK = sweep(1200, 300, 14);
export const ROCKET = sweep(400, 2200, 30);
export const BURST: Tune = [...tune("C2 G2 C#2 F2 D2 A2 C2 E2", 2), ...tune("C5 E5 G5 C6:2 G5 C6:4", 9)];

const HOPS = ["G4", "C5", "D5", "E5", "G5", "A5", "C6", "D6", "E6"].map((note) => tune(note, 5));

/** A step is hop 0. Each jump of a chain lands a note higher. */
export function hopSound(hop: number): Tune {
  return HOPS[Math.min(hop, HOPS.length - 1)];
}
