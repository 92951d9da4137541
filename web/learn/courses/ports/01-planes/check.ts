import type { Trial } from "../../../format/trial.ts";
import { usesLibrary, wrongPixels } from "../drawing.ts";

const [BLACK, YELLOW, WHITE] = [0, 14, 15];
const BRIGHT = 8;

function wanted(x: number, y: number): number {
  const square = (left: number, top: number, size: number): number =>
    Number(x >= left && x < left + size && y >= top && y < top + size);
  if (square(256, 176, 112)) return YELLOW;
  return square(144, 64, 208) + 2 * square(288, 96, 208) + 4 * square(208, 208, 208);
}

export default async function check(pc: Trial): Promise<string> {
  const log = pc.record();
  await pc.settle();
  if (usesLibrary(log)) return "library";
  const wrong = wrongPixels(pc, [0, 0, 639, 479], wanted);
  if (wrong.length === 0) return "pass";
  if (wrong.some(([x, y]) => wanted(x, y) !== YELLOW)) return "outside";
  const colours = pc.colours([256, 176, 367, 287]);
  if (colours.every((colour) => colour === BLACK)) return "black";
  if (colours.every((colour) => colour === YELLOW || colour === WHITE)) return "white";
  return colours.every((colour) => (colour | BRIGHT) >= YELLOW) ? "dark" : "mixed";
}
