/** What the teacher's page and a student's own have in common. */

import { plural } from "../../formats/index.ts";
import type { Assignment, ProgramMarks, Run } from "../marks.ts";
import type { Verdict } from "../verdict.ts";
import { Html, html } from "./html.ts";
import { STYLE } from "./style.ts";

const SHOWN_KEYS = 80;

/** How a page shows the picture at a path within the report. */
export type Pictures = (path: string, alt: string) => Html;

export const label = (verdict: string): string => verdict.replace("-", " ");
export const chip = (verdict: Verdict): Html => html`<span class="chip ${verdict}">${label(verdict)}</span>`;
/** A chip for each input, or one for a program that ran on none. */
export const chips = (runs: Run[]): Html[] =>
  (runs.some(({ picture }) => picture) ? runs : runs.slice(0, 1)).map(({ verdict }) => chip(verdict));
export const list = (items: string[]): Html | false =>
  items.length > 0 && html`<ul>${items.map((item) => html`<li>${item}</li>`)}</ul>`;

export function head(title: string): Html {
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="script-src 'none'">
<title>${title}</title>
<style>${new Html(STYLE)}</style>
`;
}

export function editorAdvice({ editor }: Assignment): Html {
  const isLocal = /^http:\/\/(127\.0\.0\.1|localhost)\b/.test(editor);
  const link = html`<a href="${editor}">${editor}</a>`;
  const proviso = isLocal && html`, which is there while <code>npx mode12h</code> runs on this computer`;
  return html`“Open in the editor” takes the program, its data and its input to ${link}${proviso}.`;
}

function textView(rows: string[], marked: number | undefined, caption: string): Html {
  const lines = rows.map((row, i) => (i === marked ? html`<mark>${row}</mark>\n` : html`${row}\n`));
  return html`<figure><pre tabindex="0">\n${lines}</pre><figcaption>${caption}</figcaption></figure>`;
}

const LEGEND = html`<span class="legend">
<span class="missing">missing</span> <span class="extra">extra</span>
<span class="near">slightly other</span> <span class="text">text</span></span>`;

function views(run: Run, input: Assignment["inputs"][number], pictures: Pictures): Html | false {
  const figure = (path: string | undefined, alt: string, caption: Html | string = alt): Html | false =>
    path !== undefined && html`<figure>${pictures(path, alt)}<figcaption>${caption}</figcaption></figure>`;
  if (!run.picture) return false;
  const isText = run.text && input.text;
  const own =
    run.text && isText
      ? textView(run.text, run.rows?.actual, "This program")
      : figure(run.picture, "This program");
  const theirs = input.text
    ? textView(input.text, run.rows?.expected, "The reference")
    : figure(input.picture, "The reference");
  const difference = figure(run.difference, "The difference", LEGEND);
  return html`<div class="views${isText && " text"}">${own}${theirs}${difference}</div>`;
}

function runSection(run: Run, { inputs, editor }: Assignment, pictures: Pictures): Html {
  const input = inputs.find(({ name }) => name === run.input) ?? { name: run.input };
  const keys = (input.keys ?? "").replace(/\r\n?|\n/g, " ⏎ ");
  const link =
    run.link &&
    html`<a href="${editor}#/edit/${run.link}" target="_blank" rel="noopener">Open in the editor</a>`;
  const typed = html`<code>${keys.slice(0, SHOWN_KEYS)}${keys.length > SHOWN_KEYS && "…"}</code>`;
  const noLink = run.picture && !run.link && " It is too large for a link to the editor.";
  return html`<h2>${link}${chip(run.verdict)} ${keys && `Input ${run.input}`} ${typed}</h2>
<p>${run.why}${noLink}</p>${views(run, input, pictures)}\n`;
}

function sourceSection({ name, text }: ProgramMarks["sources"][number], { messages }: ProgramMarks): Html {
  const own = messages.filter(({ file }) => file === name);
  const lines = text.trimEnd().split("\n");
  const shown = lines.map((line, i) => {
    const notes = own
      .filter((message) => Math.min(message.line, lines.length) === i + 1)
      .map(({ severity, message }) => html`<em class="${severity}">${severity}: ${message}</em>`);
    return html`<span>${line}</span>${notes}`;
  });
  const counts = plural(lines.length, "line") + (own.length > 0 ? `, ${plural(own.length, "message")}` : "");
  return html`<details open><summary><strong><bdi>${name}</bdi></strong> <small>${counts}</small></summary>
<pre class="source">${shown}</pre></details>\n`;
}

export function programSection(program: ProgramMarks, assignment: Assignment, pictures: Pictures): Html {
  const { runs, calls, forbidden, advice, sources } = program;
  // What did not run has the same to say for every input.
  const shown = runs.some(({ picture }) => picture) ? runs : runs.slice(0, 1);
  const flag = html`<p class="notice">It calls ${forbidden.join(", ")}, which the assignment rules out.</p>`;
  const called = html`<p><small>From graphics.h it calls ${calls.join(", ")}.</small></p>`;
  return html`${forbidden.length > 0 && flag}
${shown.map((run) => runSection(run, assignment, pictures))}
<h2>The source</h2>${calls.length > 0 && called}${list(advice)}
${sources.map((source) => sourceSection(source, program))}`;
}
