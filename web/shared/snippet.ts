/** A program as HTML for somebody's page, and the way from that HTML back to the listing. */

import type { ProgramSource } from "../../machine/index.ts";
import { escapeHtml } from "../../tools/formats/index.ts";

/** In a script, only `</script` and `<!--` mean anything to HTML. A backslash after the `<` hides them. */
const TO_HIDE = /<(?=\\*(?:\/script|!--))/gi;
const HIDDEN = /<\\(?=\\*(?:\/script|!--))/gi;

function attribute(name: string, value: string | number): string {
  return ` ${name}="${escapeHtml(String(value))}"`;
}

const loader = (address: string): string => `<script${attribute("src", address)}></script>\n`;

/** `address` is that of embed.js. */
export function gameSnippet(address: string, id: string): string {
  return `${loader(address)}<mode12h-player${attribute("program", id)}></mode12h-player>\n`;
}

/** It holds the first file alone. */
export function listingSnippet(address: string, { files: [{ name, text }], options }: ProgramSource): string {
  const { pace = 1, delayScale = 1, args } = options;
  const attributes = [
    attribute("name", name),
    attribute("pace", pace),
    delayScale === 1 ? "" : attribute("delay-scale", delayScale),
    args ? attribute("args", args) : "",
  ];
  const script = `<script type="text/x-c">\n${text.replace(TO_HIDE, "<\\").trimEnd()}\n</script>`;
  return `${loader(address)}<mode12h-editor${attributes.join("")}>\n${script}\n</mode12h-editor>\n`;
}

/** The listing in a script's text, without the indentation and the blank lines that only lay out the HTML. */
export function listingIn(script: string): string {
  // What follows the tag on its own line has no indentation to go by.
  const [besideTag, ...lines] = script
    .replace(HIDDEN, "<")
    .trimEnd()
    .split(/\r\n?|\n/);
  const margins = lines.flatMap((line) => /^[ \t]*(?=\S)/.exec(line) ?? []);
  let margin = margins[0] ?? "";
  for (const other of margins) while (!other.startsWith(margin)) margin = margin.slice(0, -1);
  const flush = lines.map((line) => (line.startsWith(margin) ? line.slice(margin.length) : line.trimStart()));
  return `${[besideTag.trimStart(), ...flush].join("\n").replace(/^\s*\n/, "")}\n`;
}
