/**
 * Every message, by its code. A code is promised for good, while its words may change, so nothing reads them.
 * Subjects belong to no language: they are pieces of the program, types as C writes them, numbers, or keys
 * of a small table beside the words.
 */

import { ASSEMBLY } from "./words/assembly.ts";
import { CHECKS } from "./words/checks.ts";
import { CLASSES } from "./words/classes.ts";
import { DECLARATIONS } from "./words/declarations.ts";
import { DIALECT } from "./words/dialect.ts";
import { EXPRESSIONS } from "./words/expressions.ts";
import { LEFT_OUT } from "./words/left-out.ts";
import { LIMITS } from "./words/limits.ts";
import { LINTS } from "./words/lints.ts";
import { RUNNING } from "./words/running.ts";
import { SOURCE } from "./words/source.ts";
import { SYNTAX } from "./words/syntax.ts";
import { WANTING } from "./words/wanting.ts";
import type { Wording } from "./words/wording.ts";

export type { Subject } from "./words/checks.ts";
export type { ConstantUse } from "./words/declarations.ts";
export type { ForeignOwner } from "./words/dialect.ts";
export type { Argument } from "./words/expressions.ts";
export type { LeftOutReason } from "./words/left-out.ts";
export type { Damage, LookAlike } from "./words/source.ts";
export type { GrammarPart } from "./words/syntax.ts";

export const TABLE = {
  ...SOURCE,
  ...SYNTAX,
  ...DECLARATIONS,
  ...EXPRESSIONS,
  ...CLASSES,
  ...DIALECT,
  ...ASSEMBLY,
  ...LEFT_OUT,
  ...LIMITS,
  ...LINTS,
  ...RUNNING,
  ...CHECKS,
  ...WANTING,
};

export type Code = keyof typeof TABLE;

/** A code, and the subjects that its words take. */
export type Message = { [Each in Code]: [code: Each, ...subjects: Parameters<(typeof TABLE)[Each]>] }[Code];

export function wordingOf({ code, subjects }: { code: Code; subjects: readonly unknown[] }): Wording {
  return (TABLE[code] as (...subjects: readonly unknown[]) => Wording)(...subjects);
}
