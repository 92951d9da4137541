import type { Trial } from "../../../format/trial.ts";
import { offsetOf, type Point, usesLibrary, WHOLE_SCREEN, writesOf, wrongPixels } from "../drawing.ts";

const [BLUE, GREEN, YELLOW] = [1, 2, 14];
const HEART = [0x00, 0x6c, 0xfe, 0xfe, 0xfe, 0x7c, 0x38, 0x10];
/** Each row of each heart, by its offset. */
const ROWS = new Map(
  [...Array(18).keys()].flatMap((n) =>
    HEART.map((bits, row) => [offsetOf([16 + 16 * n, 10 + 10 * n + row]), bits] as const),
  ),
);

const isHeart = ([x, y]: Point): boolean => ((ROWS.get(offsetOf([x, y])) ?? 0) & (0x80 >> (x % 8))) !== 0;

function wanted(x: number, y: number): number {
  if (isHeart([x, y])) return YELLOW;
  return y >= 60 && y < 140 ? GREEN + (((x >> 4) + Math.floor(y / 20)) % 4) : BLUE;
}

export default async function check(pc: Trial): Promise<string> {
  const log = pc.record();
  await pc.settle();
  if (usesLibrary(log)) return "library";
  const wrong = wrongPixels(pc, WHOLE_SCREEN, wanted);
  if (wrong.some((point) => !ROWS.has(offsetOf(point)))) return "picture";

  // The widest row of the first heart. The byte beside it tells how many writes the sky took.
  const row = offsetOf([16, 12]);
  const writes = writesOf(log);
  const [own, sky] = [row, row + 1].map((at) => writes.filter(({ offset }) => offset === at));
  const last = own[sky.length];
  if (!last) return "picture";
  if (wrong.length === 0) return own.length > sky.length + 1 ? "many-writes" : "pass";
  if (last.mode !== 3 && last.bitMask === 0xff)
    return last.mode === 2 || last.enableSetReset !== 0 ? "solid" : "plain";
  if (last.latched !== row) return "no-read";
  return wrong.every(isHeart) ? "colour" : "picture";
}
