import type { Trial } from "../../../format/trial.ts";
import { COLS, ROWS } from "../well.ts";

export default async function check(pc: Trial): Promise<string> {
  await pc.settle();
  // A printed row is its number, and then two characters for each cell.
  const rows = pc.text().flatMap((line) => /^[ \d]\d (.*)/.exec(line)?.[1] ?? []);
  if (rows.length !== ROWS) return "no-well";
  const cells = rows.map((row) => row.padEnd(2 * COLS).match(/../g) ?? []);
  const wall = cells[0][0];
  if (cells.some((row) => row.length !== COLS || row[0] !== wall || row[COLS - 1] !== wall)) return "walls";
  const counts = cells.map((row) => row.slice(1, -1).filter((cell) => cell === wall).length);
  if (counts.slice(0, -1).some((count) => count > 0)) return counts.includes(0) ? "misplaced" : "walls";
  if (counts[ROWS - 1] === 0) return "no-floor";
  return counts[ROWS - 1] === COLS - 2 ? "pass" : "gap";
}
