import type { Trial } from "../../../format/trial.ts";
import { usesLibrary, wrongPixels } from "../drawing.ts";

const [BLACK, YELLOW, WHITE] = [0, 14, 15];
const BRIGHT = 8;

/** 1 if a place, measured from a square's corner, is in the square. */
const inSquare = (x: number, y: number, size: number): number =>
  Number(x >= 0 && x < size && y >= 0 && y < size);

function wanted(x: number, y: number): number {
  if (inSquare(x - 256, y - 176, 112)) return YELLOW;
  return (
    inSquare(x - 144, y - 64, 208) + 2 * inSquare(x - 288, y - 96, 208) + 4 * inSquare(x - 208, y - 208, 208)
  );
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
