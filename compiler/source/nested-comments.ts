/** Turbo C has an option that lets comments nest. It is kept in the IDE, so only the text shows that a file needs it. */

import { type Place, placeAt, type SourceFile } from "../messages/diagnostics.ts";

/** The first end of a comment that follows another with no start between them. */
export function spareCommentEnd(file: SourceFile): Place | undefined {
  let last = "";
  for (const { 0: mark, index } of file.text.matchAll(/\/\*|\*\//g)) {
    if (mark === "*/" && last === mark) return placeAt(file, index);
    last = mark;
  }
  return undefined;
}

/** Where the comment that starts at `start` ends, with all those inside it. It is -1 if it never does. */
export function nestedCommentEnd(text: string, start: number): number {
  const marks = /\/\*|\*\//g;
  marks.lastIndex = start;
  let depth = 0;
  for (let mark = marks.exec(text); mark; mark = marks.exec(text)) {
    depth += mark[0] === "/*" ? 1 : -1;
    if (depth === 0) return mark.index;
  }
  return -1;
}
