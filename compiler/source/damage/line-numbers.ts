/** Line numbers: at the head of each line, on lines of their own, or all together before or after the code. */

import { codeOf } from "./code.ts";

/** What comes before and after the number in `12`, `012.`, `12:`, `12)`, `[12]`, `12 |` or `Line 12:`. */
const NUMBERED = /^\s*(?:([[(]|line\s)\s*)?(\d{1,6})(\s?[.:)\]|│、．：>])?/i;
const ALONE = /^\s*\d+[.:]?\s*$/;
/** A column's numbers may have bullets. */
const IN_COLUMN = /[\s\d.:|*•·-]/;
/** A listing may count in tens, or leave out the numbers of its empty lines. */
const MAX_STEP = 10;

const isBlank = (line: string): boolean => line.trim() === "";
const countLines = (text: string): number => text.split("\n").filter((line) => !isBlank(line)).length;

/** How many numbers there are, if they count up by one. Nothing need stand between them: `123456789101112`. */
function countOf(column: string): number {
  const numbers = (column.match(/\d+/g) ?? []).map((digits) => digits.replace(/^0+\B/, ""));
  const digits = numbers.join("");
  const first = numbers.length > 1 ? Number(numbers[0]) : 1;
  let [count, at] = [0, 0];
  for (; at < digits.length && digits.startsWith(String(first + count), at); count++)
    at += String(first + count).length;
  return at === digits.length && count > 1 ? count : 0;
}

function withoutColumn(text: string): string {
  let [start, end] = [0, text.length];
  while (start < end && IN_COLUMN.test(text[start])) start++;
  while (end > start && IN_COLUMN.test(text[end - 1])) end--;
  const code = text.slice(start, end);
  if (countOf(text.slice(0, start)) * 2 >= countLines(code) && code !== "") return text.slice(start);
  const isAfterCode = countOf(text.slice(end)) > 0 && /[;}]\s*$/.test(codeOf(code));
  return isAfterCode ? `${text.slice(0, end)}\n` : text;
}

/** Each line without its number, or undefined if it has none that goes on from the last. */
function unnumbered(lines: string[], first: number): (string | undefined)[] {
  const [, opening, digits, closing] = NUMBERED.exec(lines[first]) ?? [];
  let last = Number(digits) - 1;
  return lines.map((line, i) => {
    const match = i < first ? null : NUMBERED.exec(line);
    if (!match || match[1] !== opening || (closing && match[3]?.trim() !== closing.trim())) return undefined;
    const step = Number(match[2]) - last;
    const isNext = step > 0 && step <= MAX_STEP;
    // With nothing after the number, digits of the code may have run into it.
    const own = isNext ? match[2] : new RegExp(`^0*${last + 1}`).exec(match[2])?.[0];
    if (own === undefined) return undefined;
    last = Number(own);
    return line.slice(closing ? match[0].length : line.indexOf(own) + own.length);
  });
}

function withoutLeading(text: string): string {
  const lines = text.split("\n");
  const code = codeOf(text).split("\n");
  const first = code.findIndex((line) => NUMBERED.test(line));
  // In C, a number can begin a line only within braces or a statement that has begun.
  if (first < 0 || /[{(=,\\]/.test(code.slice(0, first).join(""))) return text;
  const alone = lines.filter((line) => ALONE.test(line));
  if (ALONE.test(lines[first]) && countOf(alone.join()) * 3 >= countLines(text))
    return lines.filter((line) => !ALONE.test(line)).join("\n");
  const rests = unnumbered(lines, first);
  const found = rests.filter((rest) => rest !== undefined);
  if (found.length < 2 || found.length * 3 < countLines(text)) return text;
  const gap = found.reduce(
    (least, rest) => (isBlank(rest) ? least : Math.min(least, rest.search(/\S/))),
    Infinity,
  );
  return lines.map((line, i) => rests[i]?.slice(gap) ?? line).join("\n");
}

export function withoutLineNumbers(text: string): string {
  // A file of nothing but numbers is a table to be included.
  return /[#;{；]/.test(text) ? withoutLeading(withoutColumn(text)) : text;
}
