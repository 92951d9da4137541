/** Reads a breakpoint's condition, for the monitor and for the page's form. */

import { nearest, quote } from "../../../machine/index.ts";
import { type Condition, type LineCondition, problemWith } from "../breakpoints.ts";
import { keyWordFor } from "../key-ring.ts";
import type { Session } from "../session.ts";
import { sourceLines, statementLine } from "../source.ts";
import { UserError } from "../user-error.ts";
import { Operands, parseHex } from "./operands.ts";

export const MAX_FRAME = 100_000_000;

/** What follows each kind, by example. */
export const CONDITION_EXAMPLES: Record<Condition["kind"], string> = {
  key: "4b00",
  port: "3cf write",
  memory: "40:1e L20 write",
  int: "10 ah=0c",
  pixel: "320 240",
  frame: "600",
  line: "12",
};

const KINDS = Object.keys(CONDITION_EXAMPLES) as Condition["kind"][];
const DIRECTIONS = ["read", "write", "any"] as const;

function keyWord(word: string): number {
  if (/^(0x[0-9a-f]+|[0-9a-f]{3,4}h?)$/i.test(word) && !/^f1[0-2]$/i.test(word)) {
    return parseHex(word, "a key word", 0xffff);
  }
  try {
    return keyWordFor(word.replace(/^\{(.+)\}$|^'(.)'$/, "$1$2"));
  } catch (thrown) {
    throw new UserError(
      (thrown as Error).message,
      `${quote(word)} 不是键码（如 4b00），也不是有键码的键名（如 Left）`,
    );
  }
}

function lineCondition({ machine }: Session, word: string): LineCondition {
  const names = machine.program?.source?.files.map(({ name }) => name);
  if (!names) throw new UserError("this program has no C source", "这个程序没有 C 源代码");
  const colon = word.lastIndexOf(":");
  const given = colon < 0 ? names[0] : word.slice(0, colon);
  const file =
    names.find((name) => name === given) ?? names.find((name) => name.toLowerCase() === given.toLowerCase());
  if (!file)
    throw new UserError(
      `there is no file ${quote(given)}: did you mean ${nearest(given, names)}?`,
      `没有文件 ${quote(given)}：是不是 ${nearest(given, names)}？`,
    );
  const lines = sourceLines(machine.program, file)?.length ?? 0;
  const wanted = new Operands(word.slice(colon + 1)).decimal("a line", 1, lines);
  const line = statementLine(machine.program, file, wanted);
  if (!line)
    throw new UserError(
      `there is no statement from line ${wanted} to the end of its function`,
      `从第 ${wanted} 行到函数末尾没有语句`,
    );
  return { kind: "line", file, line };
}

function readCondition(session: Session, words: Operands): Condition {
  const kind = words.choice("a kind of breakpoint", KINDS);
  switch (kind) {
    case "port":
      return {
        kind,
        port: words.hex("a port", 0xffff),
        direction: words.choice("a direction", DIRECTIONS, "any"),
      };
    case "memory": {
      const { linear, length } = words.range(1);
      const direction = words.choice("a direction", DIRECTIONS, "any");
      return { kind, first: linear, last: linear + length - 1, direction };
    }
    case "int": {
      const vector = words.hex("an interrupt", 0xff);
      return {
        kind,
        vector,
        ah: words.more ? parseHex(words.next("AH").replace(/^ah=/i, ""), "AH", 0xff) : undefined,
      };
    }
    case "key":
      return { kind, word: keyWord(words.next("a key word or a key's name")) };
    case "pixel": {
      const [x, y] = ["x", "y"].map((axis) => words.decimal(axis, 0, 0x7fff));
      return { kind, x, y, location: session.locate(x, y) };
    }
    case "frame":
      return { kind, frame: words.decimal("a frame", 1, MAX_FRAME) };
    case "line":
      return lineCondition(session, words.next("a line"));
  }
}

/** It throws a `UserError` that says what is wrong. */
export function parseCondition(session: Session, text: string): Condition {
  const [, place = text, test] = /^(\s*line\s.*?)\sif\b(.*)$/is.exec(text) ?? [];
  const words = new Operands(place);
  const condition = readCondition(session, words);
  words.end();
  if (condition.kind !== "line" || test === undefined) return condition;
  condition.test = test.trim();
  const problem = problemWith(session.machine.program, condition);
  if (problem) throw new UserError(problem.en, problem.zh);
  return condition;
}
