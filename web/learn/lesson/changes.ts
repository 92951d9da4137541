/** What one text changes in another, line by line. */

export interface Row {
  /** A line that stays, goes or comes, or a stretch that is left out. */
  kind: "same" | "gone" | "new" | "gap";
  /** Counted from 0: in the old text for a line that goes, and else in the new one. */
  line: number;
}

const CONTEXT = 3;

export function changesBetween(before: string, after: string): Row[] {
  const [old, now] = [before, after].map((text) => text.trimEnd().split("\n"));
  // How many lines the two have in common, from each pair of places on.
  const common = Array.from({ length: old.length + 1 }, () => new Uint16Array(now.length + 1));
  for (let i = old.length - 1; i >= 0; i--) {
    for (let j = now.length - 1; j >= 0; j--)
      common[i][j] =
        old[i] === now[j] ? common[i + 1][j + 1] + 1 : Math.max(common[i + 1][j], common[i][j + 1]);
  }
  const rows: Row[] = [];
  for (let i = 0, j = 0; i < old.length || j < now.length; ) {
    if (old[i] === now[j]) {
      rows.push({ kind: "same", line: j++ });
      i++;
    } else if (i < old.length && common[i][j] === common[i + 1][j]) rows.push({ kind: "gone", line: i++ });
    else rows.push({ kind: "new", line: j++ });
  }
  const isShown = (at: number): boolean =>
    rows.slice(Math.max(at - CONTEXT, 0), at + CONTEXT + 1).some(({ kind }) => kind !== "same");
  return rows.flatMap((row, at): Row[] => {
    if (isShown(at)) return [row];
    return at === 0 || isShown(at - 1) ? [{ kind: "gap", line: row.line }] : [];
  });
}
