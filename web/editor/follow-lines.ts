/** Where the lines of a text have gone in an edit of it. */

/** Past this many pairs of lines between the parts that are the same, only lines that are unchanged are found. */
const MAX_PAIRS = 1_000_000;

/** How much of the shorter line the two share at their starts and ends, from 0 to 1. */
function likeness(a: string, b: string): number {
  if (a === b) return 1;
  const shorter = Math.min(a.length, b.length);
  let start = 0;
  while (start < shorter && a[start] === b[start]) start++;
  let end = 0;
  while (start + end < shorter && a[a.length - 1 - end] === b[b.length - 1 - end]) end++;
  // A line that has been changed counts for less than one that has not.
  return start + end > shorter / 2 ? (start + end) / (Math.max(a.length, b.length) + 1) : 0;
}

/** The pairs of lines, in order, that are most alike in all. */
function align(old: string[], now: string[]): [number, number][] {
  if (old.length * now.length > MAX_PAIRS) return [];
  const best = Array.from({ length: old.length + 1 }, () => new Float64Array(now.length + 1));
  for (let i = old.length - 1; i >= 0; i--) {
    for (let j = now.length - 1; j >= 0; j--)
      best[i][j] = Math.max(best[i + 1][j], best[i][j + 1], best[i + 1][j + 1] + likeness(old[i], now[j]));
  }
  const pairs: [number, number][] = [];
  for (let i = 0, j = 0; i < old.length && j < now.length; ) {
    if (best[i][j] === best[i][j + 1]) j++;
    else if (best[i][j] === best[i + 1][j]) i++;
    else pairs.push([i++, j++]);
  }
  return pairs;
}

/** From each line's number in `before` to its number in `after`. A line that has gone has no entry. */
export function followLines(before: string, after: string): Map<number, number> {
  const [old, now] = [before, after].map((text) => text.split("\n").map((line) => line.trim()));
  const moves = new Map<number, number>();
  const shorter = Math.min(old.length, now.length);
  let start = 0;
  for (; start < shorter && old[start] === now[start]; start++) moves.set(start + 1, start + 1);
  let end = 0;
  for (; start + end < shorter && old.at(-1 - end) === now.at(-1 - end); end++)
    moves.set(old.length - end, now.length - end);
  const [gone, come] = [old, now].map((lines) => lines.slice(start, lines.length - end));
  // One line in the place of one is that line, however it has been retyped.
  if (gone.length === 1 && come.length === 1) return moves.set(start + 1, start + 1);

  // A line whose text is in each only once is the same line, wherever it has been moved.
  const [wasAt, isAt] = [gone, come].map((lines) => {
    const places = new Map<string, number | undefined>();
    for (const [i, line] of lines.entries()) places.set(line, places.has(line) ? undefined : i);
    return places;
  });
  const unique = [...wasAt].map(([line, i]) => [i, isAt.get(line)]);
  const taken = new Set<number>();
  for (const [i, j] of [...unique, ...align(gone, come)]) {
    if (i === undefined || j === undefined || moves.has(start + i + 1) || taken.has(j)) continue;
    moves.set(start + i + 1, start + j + 1);
    taken.add(j);
  }
  return moves;
}
