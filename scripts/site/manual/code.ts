/** A block of code as HTML, in colour. */

import type { Tokens } from "marked";
import { escapeHtml } from "../../../tools/formats/html.ts";
import { colourLines, type Piece } from "../../../web/shared/c-syntax.ts";

/** What TypeScript has beyond the keywords of C++. */
const SCRIPT_WORDS = /\b(async|await|export|false|from|function|import|let|of|throw|true|undefined|yield)\b/;

const span = (kind: string, text: string): string =>
  kind ? `<span class="manual-${kind}">${escapeHtml(text)}</span>` : escapeHtml(text);

function coloured(text: string, language: string): string {
  const lines = text.split("\n");
  if (language === "sh") {
    const parts = lines.map((line) => line.split(/((?:^| )# .*)/));
    return parts
      .map(([command, comment]) => span("", command) + (comment ? span("comment", comment) : ""))
      .join("\n");
  }
  if (!/^(c|cpp|[jt]s|json)$/.test(language)) return escapeHtml(text);
  function piece({ kind, text }: Piece): string {
    if (kind || language.startsWith("c")) return span(kind, text);
    return text
      .split(SCRIPT_WORDS)
      .map((part, i) => span(i % 2 ? "keyword" : "", part))
      .join("");
  }
  return colourLines(lines)
    .map((pieces) => pieces.map(piece).join(""))
    .join("\n");
}

/** How the editor is to take a block: as the file that it is, or as an example of its help, which it completes. */
function openingOf(text: string, language: string, page: string): string | undefined {
  if (language !== "c" && language !== "cpp") return undefined;
  if (page.startsWith("reference-")) return "example";
  // A message's block is a wrong and a right example in one.
  return page !== "messages" && /^(?:(?:int|void) +)?main *\(.*\)\s*\{/m.test(text) ? language : undefined;
}

export function codeBlock({ text, lang = "" }: Tokens.Code, page: string): string {
  const [language] = lang.split(" ");
  const [, name] = /title="(.*)"/.exec(lang) ?? [];
  const opening = openingOf(text, language, page);
  return [
    `<figure class="manual-code"${opening ? ` data-open="${opening}"` : ""}>`,
    name ? `<figcaption>${escapeHtml(name)}</figcaption>` : "",
    `<pre><code>${coloured(text, language)}</code></pre></figure>`,
  ].join("");
}
