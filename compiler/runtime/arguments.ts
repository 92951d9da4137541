/** The arguments that stand for `...`, read back word by word as Turbo C's library does. */

import { type Ram, realOfWords } from "./ram.ts";

export interface Arguments {
  int(): number;
  unsigned(): number;
  long(): number;
  /** Also reads a pointer. */
  unsignedLong(): number;
  double(): number;
  longDouble(): number;
}

function reader(word: () => number): Arguments {
  const long = (): number => word() | (word() << 16);
  return {
    int: () => (word() << 16) >> 16,
    unsigned: word,
    long,
    unsignedLong: () => long() >>> 0,
    double: () => realOfWords([word(), word(), word(), word()]),
    longDouble: () => realOfWords([word(), word(), word(), word(), word()]),
  };
}

/** Reads the words that a call passed. Past their end it reads zeros. */
export function argumentsIn(words: readonly number[]): Arguments {
  let next = 0;
  return reader(() => (words[next++] ?? 0) & 0xffff);
}

/** Reads a `va_list`, from its linear address on. */
export function argumentsAt(ram: Ram, address: number): Arguments {
  let next = 0;
  return reader(() => ram.unsigned(address + 2 * next++));
}
