import type { Trial } from "../../../format/trial.ts";
import { offsetOf, usesLibrary, writesOf, wrongPixels } from "../drawing.ts";

const WHITE = 15;
const stripe = (y: number): number => 1 + Math.floor(y / 40);
const widthOf = (y: number): number => y >> 1;
/** The byte in which a row of the triangle ends. */
const edgeOf = (y: number): number => offsetOf([widthOf(y), y]);

export default async function check(pc: Trial): Promise<string> {
  const log = pc.record();
  await pc.settle();
  if (usesLibrary(log)) return "library";
  // The two lines begin at x = 100, and the student is free to play with them.
  const wrong = wrongPixels(pc, [0, 0, 99, 199], (x, y) => (x < widthOf(y) ? WHITE : stripe(y)));
  if (wrong.some((point) => offsetOf(point) !== edgeOf(point[1]))) return "picture";

  const lastWrites = new Map(writesOf(log).map((write) => [write.offset, write]));
  const raggedRows = [...Array(200).keys()].filter((y) => widthOf(y) % 8 !== 0);
  const edges = raggedRows.flatMap((y) => lastWrites.get(edgeOf(y)) ?? []);
  // In write mode 3, the CPU's byte is a mask too.
  const isMasked = edges.some(({ bitMask, mode }) => bitMask !== 0xff || mode === 3);
  if (!isMasked) return pc.pixel(0, 15) === stripe(15) && pc.pixel(7, 2) === stripe(2) ? "steps" : "no-mask";
  if (wrong.length === 0) return "pass";
  return edges.some(({ offset, latched }) => latched !== offset) ? "no-read" : "wrong-bits";
}
