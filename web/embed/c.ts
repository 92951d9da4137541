/** What a listing needs of the compiler. It loads on demand, so an embedded game goes without. */

import { CompileError, compile, wordingOf } from "../../compiler/index.ts";
import type { Program } from "../../machine/index.ts";
import type { Phrase } from "../shared/settings.ts";
import { WORDS } from "./words.ts";

export { decodeSource } from "../../compiler/index.ts";

/** The program, or else its first error. */
export function compileListing(...args: Parameters<typeof compile>): Program | Phrase {
  try {
    return compile(...args);
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    const [first] = error.diagnostics;
    return WORDS.notCompiled(`${first.file}:${first.line}:${first.column}`, wordingOf(first));
  }
}
