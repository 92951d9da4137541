/** Markdown's fences, and the prose around them. */

import { codeOf } from "./code.ts";

const FENCE = /^\s*(?:`{3,9}|~{3,9}) ?([\w+#]{0,20})[^`;]{0,80}$/;
const C_LANGUAGE = /^(c|cpp|c\+\+|cc|cxx|h|hpp)$/i;

/** What is not C stays, as comments. */
function asComment(line: string): string {
  return line.trim() === "" ? line : `// ${line.replace(/\\\s*$/, "$&.")}`;
}

export function withoutFences(listing: string): string {
  if (!/```|~~~/.test(listing)) return listing;
  // A fence may have run into the code's first or last line.
  const text = listing.replace(/^(```[\w+]*) *(?=#\s*[a-z])/m, "$1\n").replace(/([;}]) ?(```) *$/m, "$1\n$2");
  if (
    !codeOf(text)
      .split("\n")
      .some((line) => FENCE.test(line))
  )
    return listing;
  const parts: { language?: string; lines: string[] }[] = [{ lines: [] }];
  for (const line of text.split("\n")) {
    const fence = FENCE.exec(line);
    if (fence) parts.push({ language: fence[1], lines: [] });
    else parts[parts.length - 1].lines.push(line);
  }
  // If the copy began after the opening fence, the code comes first.
  const opened =
    parts.length === 2 && !parts[1].language && parts[0].lines.some((line) => line.includes("{")) ? 0 : 1;
  const kept = parts.flatMap(({ language, lines }, i) => {
    const isC = language
      ? C_LANGUAGE.test(language)
      : lines.some((line) => /[;{]|#\s*(include|define)/.test(line));
    return i % 2 === opened && isC ? lines : lines.map(asComment);
  });
  return kept.join("\n");
}
