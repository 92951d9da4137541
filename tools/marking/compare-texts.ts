/** Compares a student's text screen with the reference's. docs/marking.md states these rules. */

import { quote } from "../../machine/index.ts";
import type { Judgement } from "./verdict.ts";
import type { Row } from "./watcher.ts";

/** A number, with a minus unless that is a dash; a word, or a name such as x1; a Chinese character; or a sign that says "is". */
const TOKEN = /(?:(?<![\p{L}\d)-])-)?\d+(?:\.\d+)?|\p{sc=Han}|(?<!\d)[a-z]+\d+|[^\P{L}\p{sc=Han}]+|[=:]/gu;
const SAYS_IS = /^(=|:|is|are|是|为)$/;

/** A number or a word of what was printed. */
interface Item {
  text: string;
  row: number;
  /** It only repeats the input within a sentence, as 12 and 18 do in "The GCD of 12 and 18 is 6". */
  isRepeat: boolean;
}

/** What the reference's runs say of the assignment. */
export interface Task {
  keys: string;
  /** The words that it prints for some inputs and not for others, such as "not". */
  tellingWords: Set<string>;
}

const tokensOf = (text: string): string[] => text.toLowerCase().match(TOKEN) ?? [];
const isNumber = (token: string): boolean => /^-?\d/.test(token);
const isWord = (token: string): boolean => /\p{L}/u.test(token);

/** The rows, with those emptied that come before the first input, ask for input, or have it typed on them. */
function answerOf(rows: Row[]): string[] {
  const first = rows.findIndex(({ typedAt }) => typedAt !== undefined);
  const asks = (row: number): boolean => rows[row + 1]?.typedAt === 0 && /[:?：？]$/.test(rows[row].text);
  return rows.map(({ text, typedAt }, row) =>
    row < first || typedAt !== undefined || asks(row) ? "" : text,
  );
}

export const hasAnswer = (rows: Row[]): boolean => answerOf(rows).some(Boolean);

export function tellingWordsOf(runs: Row[][]): Set<string> {
  const words = runs.map((rows) => new Set(answerOf(rows).flatMap(tokensOf).filter(isWord)));
  return new Set(words.flatMap((some) => [...some]).filter((word) => !words.every((some) => some.has(word))));
}

/** 3.14 is 3.141593 to two places, but 3 is not 3.5: that is what an integer division gives. */
function isSameValue(a: string, b: string): boolean {
  if (!isNumber(a) || !isNumber(b)) return a === b;
  const places = Math.min(...[a, b].map((number) => number.split(".")[1]?.length ?? 0));
  if (places === 0) return Number(a) === Number(b) && (a.length < 16 || a === b);
  return Math.abs(Number(a) - Number(b)) <= 0.5000001 * 10 ** -places;
}

function itemsOf(answer: string[], { keys, tellingWords }: Task): Item[] {
  const typed = tokensOf(keys);
  const isValue = (token: string): boolean => isNumber(token) || tellingWords.has(token);
  return answer.flatMap((text, row) => {
    const tokens = tokensOf(text);
    return tokens.flatMap((token, i) => {
      const isInSentence =
        i + 1 < tokens.length && !isNumber(tokens[i + 1]) && !SAYS_IS.test(tokens[i - 1] ?? "");
      const isRepeat = isInSentence && typed.some((each) => isSameValue(each, token));
      return isValue(token) ? [{ text: token, row, isRepeat }] : [];
    });
  });
}

/** Where `wanted` lie among `items`, in order, as far as they do. */
function findInOrder(wanted: Item[], items: Item[]): Item[] {
  const found: Item[] = [];
  for (const item of items)
    if (found.length < wanted.length && isSameValue(wanted[found.length].text, item.text)) found.push(item);
  return found;
}

/** The first value that is no answer: a telling word, or a number on an answer's row or on one worded like it. */
function intruder(found: Item[], items: Item[], answer: string[], repeats: Item[]): Item | undefined {
  const wording = (row: number): string =>
    tokensOf(answer[row])
      .filter((token) => !isNumber(token))
      .join(" ");
  const wordings = new Set(found.map(({ row }) => wording(row)));
  const answers = new Set(found);
  const isRepeat = (item: Item): boolean =>
    item.isRepeat || repeats.some(({ text }) => isSameValue(text, item.text));
  return items.find(
    (item) =>
      !answers.has(item) && !isRepeat(item) && (!isNumber(item.text) || wordings.has(wording(item.row))),
  );
}

function compareValues(expected: Item[], answer: string[], task: Task): Judgement | undefined {
  const needed = expected.some(({ isRepeat }) => !isRepeat)
    ? expected.filter(({ isRepeat }) => !isRepeat)
    : expected;
  const repeats = expected.filter(({ isRepeat }) => isRepeat);
  const items = itemsOf(answer, task);
  const found = findInOrder(needed, items);
  if (found.length < needed.length) {
    const values = needed === expected ? items : items.filter(({ isRepeat }) => !isRepeat);
    const at = needed.findIndex(({ text }, i) => !values[i] || !isSameValue(text, values[i].text));
    const [lacked, instead] =
      values.length === needed.length ? [needed[at], values[at]] : [needed[found.length]];
    const why = instead
      ? `It prints ${quote(instead.text)} where the reference prints ${quote(lacked.text)}.`
      : `The reference prints ${quote(lacked.text)}, and it does not, or not in that order.`;
    return { verdict: "different", why, rows: { expected: lacked.row, actual: instead?.row } };
  }
  // The answers may also be the later of two likely runs of values, as a sorted list is after the list as it was typed.
  const last = findInOrder(needed.toReversed(), items.toReversed());
  const extra = intruder(last, items, answer, repeats) && intruder(found, items, answer, repeats);
  if (!extra) return undefined;
  const why = `It prints ${quote(extra.text)} among its answers, and the reference does not.`;
  return { verdict: "different", why, rows: { actual: extra.row } };
}

/** For an answer with no values: a shape made of characters, or a fixed sentence. */
function compareLines(expected: string[], answer: string[]): Judgement | undefined {
  const isShape = !expected.some(isWord);
  const linesOf = (texts: string[]): { text: string; row: number }[] => {
    const lines = texts.map((text, row) => ({ text, row }));
    if (!isShape)
      return lines.flatMap(({ text, row }) =>
        tokensOf(text)
          .filter(isWord)
          .map((text) => ({ text, row })),
      );
    const drawn = lines.filter(({ text }) => text !== "" && !isWord(text));
    const indent = Math.min(...drawn.map(({ text }) => text.search(/\S/)));
    return drawn.map(({ text, row }) => ({ text: text.slice(indent), row }));
  };
  const [wanted, lines] = [linesOf(expected), linesOf(answer)];
  const joined = (some: typeof lines): string => `\n${some.map(({ text }) => text).join("\n")}\n`;
  if (isShape ? joined(lines) === joined(wanted) : joined(lines).includes(joined(wanted))) return undefined;
  const parting = wanted.findIndex(({ text }, i) => text !== lines[i]?.text);
  const at = parting < 0 ? wanted.length : parting;
  const why = isShape
    ? `Row ${at + 1} of its shape is not the reference's.`
    : "It does not print the reference's words.";
  return { verdict: "different", why, rows: { expected: wanted[at]?.row, actual: lines[at]?.row } };
}

export function compareTexts(reference: Row[], student: Row[], task: Task): Judgement {
  const whole = (rows: Row[]): string => rows.map(({ text }) => text).join("\n");
  if (whole(reference) === whole(student))
    return { verdict: "same", why: "Every character is the reference's." };
  const [expected, answer] = [reference, student].map((rows) =>
    hasAnswer(reference) ? answerOf(rows) : rows.map(({ text }) => text),
  );
  if (!answer.some(Boolean)) return { verdict: "different", why: "It prints no answer." };
  const values = itemsOf(expected, task);
  const fault = values.length > 0 ? compareValues(values, answer, task) : compareLines(expected, answer);
  return (
    fault ?? {
      verdict: "close",
      why: "The answers are right: the prompts, the wording or the spacing differ.",
    }
  );
}
