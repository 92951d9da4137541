/** Looks over a program for likely mistakes. A rule is a file, and changes nothing. docs/c.md lists them. */

import type { Compilation } from "../front/compilation.ts";
import type { Diagnostic, Place } from "../messages/diagnostics.ts";
import { programOf } from "./program.ts";
import type { Program, Rule, Say } from "./rule.ts";
import { alreadyFreed } from "./rules/already-freed.ts";
import { chainedComparison } from "./rules/chained-comparison.ts";
import { comparisonOutOfRange } from "./rules/comparison-out-of-range.ts";
import { conditions } from "./rules/conditions.ts";
import { constantOverflow } from "./rules/constant-overflow.ts";
import { flatAddress } from "./rules/flat-address.ts";
import { imageSize } from "./rules/image-size.ts";
import { indexOutOfRange } from "./rules/index-out-of-range.ts";
import { integerDivision } from "./rules/integer-division.ts";
import { localAddress } from "./rules/local-address.ts";
import { missingReturns } from "./rules/missing-returns.ts";
import { noEffect } from "./rules/no-effect.ts";
import { printfFormat } from "./rules/printf-format.ts";
import { scanfFormat } from "./rules/scanf-format.ts";
import { slashForBackslash } from "./rules/slash-for-backslash.ts";
import { smallArray } from "./rules/small-array.ts";
import { strayPointers } from "./rules/stray-pointers.ts";
import { straySemicolon } from "./rules/stray-semicolon.ts";
import { stringComparison } from "./rules/string-comparison.ts";
import { unreachableCode } from "./rules/unreachable-code.ts";
import { usedBeforeSet } from "./rules/used-before-set.ts";

export { hasOverlongDelay } from "./overlong-delay.ts";

const inEach = (rule: Rule) => (program: Program, say: Say) => {
  for (const piece of program.pieces) rule(piece, say, program);
};

/** One slip can trip several rules, so a line gets the messages of only the first that has any. Causes come first. */
const RULES = [
  strayPointers,
  missingReturns,
  ...[
    slashForBackslash,
    scanfFormat,
    printfFormat,
    straySemicolon,
    conditions,
    chainedComparison,
    stringComparison,
    noEffect,
    flatAddress,
    constantOverflow,
    comparisonOutOfRange,
    imageSize,
    integerDivision,
    localAddress,
    indexOutOfRange,
    smallArray,
    alreadyFreed,
    usedBeforeSet,
    unreachableCode,
  ].map(inEach),
];

/** Adds to the compilation's warnings. If there are `errors`, the functions that have none are still looked at. */
export function lint(compilation: Compilation, errors: Diagnostic[] = []): void {
  const { warnings } = compilation;
  const program = programOf(compilation, errors);
  const owners = new Map<string, unknown>();
  for (const rule of RULES) {
    const owns = ({ file, line }: Place): boolean => {
      const key = `${file.name}:${line}`;
      if (!owners.has(key)) owners.set(key, rule);
      return owners.get(key) === rule;
    };
    rule(program, {
      warn: (at, ...message) => owns(at) && warnings.add(at, ...message),
      note: (at, ...message) => owns(at) && warnings.note(at, ...message),
    });
  }
}
