/** Chooses which of the source files at hand make up the program. */

import { lint } from "./lint/index.ts";
import { CompileError, type Diagnostic } from "./messages/diagnostics.ts";
import { unknownIn } from "./messages/errors.ts";
import type { Sources } from "./source/sources.ts";
import { tokenize } from "./source/tokenize.ts";
import { type Refusal, type Translation, translate } from "./translate.ts";

/** Files that only lie near the program. They are asked for if it does not build without them. */
export type Nearby = () => [name: string, source: string | Uint8Array][];

/** How many broken files, which were never linked, a project may have. */
const MAX_DRAFTS = 4;

/**
 * Takes the first choice that builds: the modules that were given; none; those and the nearby ones; and those
 * less one broken file after another. So a file that the program does not need cannot spoil it.
 */
export function translateProject(sources: Sources, nearby: Nearby): Translation {
  const given = sources.modules();
  const asGiven = translate(sources, given);
  if ("linked" in asGiven) return asGiven;
  const alone = given.length > 0 ? translate(sources, []) : asGiven;
  if ("linked" in alone) return alone;

  sources.add(nearby());
  const all = sources.modules();
  const whole = all.length > given.length ? translate(sources, all) : asGiven;
  let latest = whole;
  for (let left = all; "errors" in latest && all.length - left.length < MAX_DRAFTS && left.length > 1; ) {
    const draft = latest.errors.find(({ file }) => left.includes(file))?.file;
    if (draft === undefined) break;
    left = left.filter((name) => name !== draft);
    latest = translate(sources, left);
  }
  if ("linked" in latest) return latest;

  const isNeeded = (module: string): boolean => declaresAny(sources, module, asGiven.errors.map(nameIn));
  const blamed: Refusal = "errors" in whole && all.slice(given.length).some(isNeeded) ? whole : asGiven;
  const { compilation, errors } = blamed;
  lint(compilation, errors);
  throw new CompileError([...errors, ...compilation.warnings.sorted()]);
}

/** The name that an error is about, if another file's definition could put it right. */
function nameIn(error: Diagnostic): string | undefined {
  // Where the program's own function has no body, a call is held against the library's of that name.
  const name = error.code === "argument-count" ? String(error.subjects[0]) : unknownIn(error);
  return name?.replace(/^.*::/, "");
}

/** Whether a module has one of the names outside all braces and brackets. */
function declaresAny(sources: Sources, module: string, names: (string | undefined)[]): boolean {
  let depth = 0;
  for (const { text } of tokenize({ name: module, text: sources.text(module) })) {
    if (text === "{" || text === "(") depth++;
    else if (text === "}" || text === ")") depth--;
    else if (depth <= 0 && names.includes(text)) return true;
  }
  return false;
}
