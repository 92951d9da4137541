/** Puts one message in the place of the errors that a damaged listing causes. */

import { CompileError, type Diagnostic, diagnose, placeAt, type SourceFile } from "./messages/diagnostics.ts";
import { byPosition } from "./messages/errors.ts";
import type { Damage } from "./messages/table.ts";
import { translateProject } from "./project.ts";
import { lookAlikeMessage } from "./source/damage/look-alikes.ts";
import { mendListing } from "./source/damage/mend.ts";
import type { Sources } from "./source/sources.ts";

function errorsOf(sources: Sources): Diagnostic[] {
  try {
    translateProject(sources, () => []);
    return [];
  } catch (thrown) {
    if (!(thrown instanceof CompileError)) throw thrown;
    return thrown.diagnostics.filter(({ severity }) => severity === "error");
  }
}

const gist = (errors: Diagnostic[]): string => errors.map(({ file, message }) => file + message).join();

/** The message stands at the first character that mending changes. */
function describe(file: SourceFile, mended: string, kinds: Damage[], errors: Diagnostic[]): Diagnostic {
  let same = 0;
  while (same < file.text.length && file.text[same] === mended[same]) same++;
  // An entity and what it stands for may both begin with &.
  const at = placeAt(file, file.text[same - 1] === "&" ? same - 1 : same);
  const mendedLines = mended.split("\n");
  const lines = file.text.split("\n").filter((line, i) => line !== mendedLines[i]).length;
  if (kinds.join() !== "lookAlikes") return diagnose(at, "error", ["damaged-listing", ...kinds]);
  const unclosed = errors.find(({ code, line }) => code === "unclosed-quote" && line === at.line);
  if (unclosed && lines === 1) return unclosed;
  return diagnose(at, "error", lookAlikeMessage(file.text[same], lines - 1) ?? ["damaged-listing", ...kinds]);
}

/** It is asked only about a program that does not compile, so a correct one is never flagged. */
export function blameDamage(sources: Sources, said: Diagnostic[]): Diagnostic[] {
  const errors = said.filter(({ severity }) => severity === "error");
  const modules = sources.modules();
  const damaged = sources.opened
    .filter(({ name }) => !modules.includes(name) || errors.some(({ file }) => file === name))
    .map((file) => ({ file, ...mendListing(file.text) }))
    .filter(({ kinds }) => kinds.length > 0);
  if (damaged.length === 0) return said;
  const left = errorsOf(sources.withTexts(new Map(damaged.map(({ file, text }) => [file.name, text]))));
  // What looked like damage does no harm, as in lines that an #if leaves out.
  if (gist(left) === gist(errors)) return said;

  const blamed = damaged.map(({ file, text, kinds }) => describe(file, text, kinds, errors));
  // Look-alikes are also typed by hand, among other slips. Mending them moves no line, so those can be told too.
  if (damaged.some(({ kinds }) => kinds.join() !== "lookAlikes")) return blamed;
  return [...blamed, ...left].sort((a, b) => (a.file === b.file ? byPosition(a, b) : 0));
}
