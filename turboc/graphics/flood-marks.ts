/** A bit for each pixel that a flood knows it cannot enter, so that it need not read those again. */

/** Room for the largest mode, 640 by 480. */
const WORDS_PER_ROW = 640 / 32;
/** One flood runs at a time, so all share this. */
const marks = new Int32Array(WORDS_PER_ROW * 480);

export function clearMarks(): void {
  marks.fill(0);
}

export function mark(left: number, right: number, y: number): void {
  for (let x = left; x <= right; x = (x | 31) + 1) {
    const upToRight = right < (x | 31) ? ~(-2 << (right & 31)) : -1;
    marks[y * WORDS_PER_ROW + (x >> 5)] |= (-1 << (x & 31)) & upToRight;
  }
}

/** The first pixel from `from` on that has no mark. It is beyond `right` if none up to there is. */
export function nextUnmarked(from: number, right: number, y: number): number {
  let x = from;
  for (; x <= right; x = (x | 31) + 1) {
    const open = ~marks[y * WORDS_PER_ROW + (x >> 5)] & (-1 << (x & 31));
    if (open !== 0) return (x | 31) - Math.clz32(open & -open);
  }
  return x;
}
