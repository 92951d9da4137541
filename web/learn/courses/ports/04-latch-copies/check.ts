import type { Trial } from "../../../format/trial.ts";
import { ROW_BYTES, writesOf, wrongPixels } from "../drawing.ts";

const SHORE = 100 * ROW_BYTES;
const [LIGHT_RED, WHITE] = [12, 15];

export default async function check(pc: Trial): Promise<string> {
  const log = pc.record();
  await pc.settle();
  // The top house's roof, and the first house's wall. The student may redecorate the rest.
  if (pc.pixel(158, 12) !== LIGHT_RED || pc.pixel(26, 94) !== WHITE) return "village";

  const lastWrites = new Map(writesOf(log).map((write) => [write.offset, write]));
  const lake = [...lastWrites.values()].filter(({ offset }) => offset >= SHORE && offset < 2 * SHORE);
  if (lake.length === 0) return "empty";
  // With a Bit Mask of 0, any write mode stores the latches.
  if (lake.some(({ mode, bitMask }) => mode !== 1 && bitMask !== 0)) return "mode";
  if (wrongPixels(pc, [0, 100, 319, 199], (x, y) => pc.pixel(x, 199 - y)).length === 0) return "pass";
  return lake.some(({ offset, latched }) => (offset - latched) % ROW_BYTES !== 0) ? "latches" : "rows";
}
