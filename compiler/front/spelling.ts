import { editDistance } from "../../machine/io.ts";

/** No name that anyone types is longer, and comparing costs the square of the length. */
const MAX_COMPARED = 64;

/** Whether a word is `name` but for its case, or one letter added, dropped or changed, or two swapped. */
export function isSlipFor(word: string, name: string): boolean {
  if (word.toLowerCase() === name.toLowerCase()) return true;
  return (
    word.length <= MAX_COMPARED && Math.abs(word.length - name.length) <= 1 && editDistance(word, name) <= 1
  );
}
