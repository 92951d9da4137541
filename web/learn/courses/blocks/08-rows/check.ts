import type { Trial } from "../../../format/trial.ts";
import { type Cell, COLS, dropped, hasWalls, isHigh, same, started, steadyBlocks, without } from "../well.ts";

/** The practice pile's tower is as high as a new piece, but stands in column 1. */
const isFalling = (cell: Cell): boolean => isHigh(cell) && cell.col >= 3;

export default async function check(pc: Trial): Promise<string> {
  if (!(await started(pc))) return "walls";
  const before = await steadyBlocks(pc);
  const piece = before.filter(isFalling);
  const pile = without(before, piece);
  const landed = [...pile, ...dropped(piece, pile)];
  const full = [...new Set(landed.map(({ row }) => row))].filter(
    (row) => landed.filter((cell) => cell.row === row).length === COLS - 2,
  );
  const kept = landed.filter(({ row }) => !full.includes(row));
  if (full.length === 0 || kept.length === 0) return "no-practice";
  const wanted = kept.map(({ row, col }) => ({ row: row + full.filter((gone) => gone > row).length, col }));

  await pc.type("{Space}", 600);
  // The next piece is dealt once the rows have gone, however long they flash.
  while (pc.ms < 5000 && !(await steadyBlocks(pc)).some(isFalling)) await pc.wait(200);
  await pc.wait(100);
  const seen = (await steadyBlocks(pc)).filter((cell) => !isFalling(cell));
  if (!hasWalls(pc)) return "walls";
  if (same(seen, wanted)) return "pass";
  if (same(seen, kept)) return "floats";
  const differences = [...without(seen, wanted), ...without(wanted, seen)];
  if (differences.every(({ row }) => row <= full.length)) return "top-row";
  return without(wanted, seen).length > 0 ? "lost" : "copies";
}
