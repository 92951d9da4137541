import type { Trial } from "../../../format/trial.ts";
import { CELL } from "../well.ts";

/** The corners of the seven bright blocks. The grey one before them is too dark to judge a shadow by. */
const XS = [140, 180, 220, 260, 300, 340, 380];
const Y = 230;
const LAST = CELL - 1;
/** Places along an edge, clear of the corners, which may belong to either edge. */
const ALONG = [4, 10, 15];

export default async function check(pc: Trial): Promise<string> {
  await pc.settle();
  function light(x: number, y: number): number {
    const rgb = pc.rgb(x, y);
    return (rgb >> 16) + ((rgb >> 8) & 0xff) + (rgb & 0xff);
  }
  /** How much lighter than its face each block is, along one edge. */
  const edge = (place: (along: number) => [number, number]): number[] =>
    XS.flatMap((x) => ALONG.map(place).map(([dx, dy]) => light(x + dx, Y + dy) - light(x + 7, Y + 12)));

  if (XS.some((x) => pc.pixel(x + 7, Y + 12) === 0)) return "no-blocks";
  if (XS.some((x) => pc.pixel(x + CELL, Y + 10) !== 0 || pc.pixel(x + 10, Y + CELL) !== 0)) return "outside";
  if ([...edge((i) => [i, 0]), ...edge((i) => [0, i])].some((step) => step < 0)) return "all-round";
  const edges = [edge((i) => [LAST, i]), edge((i) => [i, LAST])];
  const shaded = edges.filter((steps) => steps.every((step) => step < 0)).length;
  if (shaded === 2) return "pass";
  if (edges.flat().some((step) => step > 0)) return "not-dark";
  return shaded === 1 ? "one-edge" : "flat";
}
