/** One mistake may be found twice: by a rule that reads the program, and again when the program runs. */

import type { Diagnostic } from "./diagnostics.ts";
import type { Code } from "./table.ts";

/** For each likely mistake, what a run says when it comes to it. */
const SEEN_IN_A_RUN: Partial<Record<Code, Code[]>> = {
  "already-freed": ["use-after-free", "double-free"],
  "comparison-out-of-range": ["signed-overflow"],
  "constant-overflow": ["signed-overflow", "value-too-large"],
  "format-type": ["library-overrun"],
  "format-unknown": ["scanf-failed"],
  "image-size-in-int": ["value-too-large"],
  "index-out-of-range": ["array-overrun", "pointer-overrun"],
  "missing-ampersand": ["scanf-needs-address", "unset-read"],
  "text-too-long": ["library-overrun"],
  "too-many-points": ["polygon-overrun"],
  "used-before-set": ["unset-read", "unset-string", "unset-points"],
};

/** Whether what a run found is the mistake that a warning has named. */
export function repeats(found: Diagnostic, { code, file, line }: Diagnostic): boolean {
  return found.line === line && found.file === file && Boolean(SEEN_IN_A_RUN[code]?.includes(found.code));
}
