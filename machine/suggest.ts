/** Helps an error message say what was probably meant. */

const MAX_SHOWN = 40;

/** A user's text for a one-line message: cut short, in quotes, with control characters escaped. */
export function quote(text: string): string {
  const shown = text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN)}...` : text;
  return JSON.stringify(shown).replace(
    /\p{Cc}/gu,
    (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** Edit distance, in which swapping two neighbours is one edit. */
export function editDistance(a: string, b: string): number {
  const rows = [Array.from({ length: b.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      row[j] = Math.min(
        rows[i - 1][j] + 1,
        row[j - 1] + 1,
        rows[i - 1][j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1),
      );
      if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]) {
        row[j] = Math.min(row[j], rows[i - 2][j - 2] + 1);
      }
    }
    rows.push(row);
  }
  return rows[a.length][b.length];
}

/** The name that is most like `word`, ignoring case. A name that contains the word is very like it. */
export function nearest(word: string, names: readonly string[]): string {
  const typed = word.slice(0, MAX_SHOWN).toLowerCase();
  const costs = names.map((name) => {
    const edits = editDistance(typed, name.toLowerCase());
    return typed.length > 2 && name.toLowerCase().includes(typed) ? Math.min(edits, 1.5) : edits;
  });
  return names[costs.indexOf(Math.min(...costs))];
}
