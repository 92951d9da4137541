/** The arguments that stand for `...`, read back word by word as Turbo C's library does. */

import { farPointer } from "../tree/pointers.ts";
import type { NullPointer } from "./null-pointer.ts";
import { type Ram, realOfWords } from "./ram.ts";

/** What a call pushed. A `NullPointer` stands in place of its own low word. */
export type Words = readonly (number | NullPointer)[];

export interface Arguments {
  int(): number;
  unsigned(): number;
  long(): number;
  pointer(): number;
  double(): number;
  longDouble(): number;
}

function reader(next: () => Words[number]): Arguments {
  const word = (): number => Number(next()) & 0xffff;
  return {
    int: () => (word() << 16) >> 16,
    unsigned: word,
    long: () => word() | (word() << 16),
    pointer(): number {
      const [low, high] = [next(), word()];
      return typeof low === "number" ? farPointer(high, low) : (low as unknown as number);
    },
    double: () => realOfWords([word(), word(), word(), word()]),
    longDouble: () => realOfWords([word(), word(), word(), word(), word()]),
  };
}

/** Reads the words that a call passed. Past their end it reads zeros. */
export function argumentsIn(words: Words): Arguments {
  let next = 0;
  return reader(() => words[next++] ?? 0);
}

/** Reads a `va_list`, from its linear address on. */
export function argumentsAt(ram: Ram, address: number): Arguments {
  let next = 0;
  return reader(() => ram.unsigned(address + 2 * next++));
}
