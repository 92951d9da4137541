/** The report's looks. It has no script: radio buttons filter the rows, and `details` open them. */

import { SHADES } from "../compare-pictures.ts";
import { VERDICTS, type Verdict } from "../verdict.ts";

const HUES: Record<Verdict | "flagged", string> = {
  same: "145 60%",
  close: "190 65%",
  ran: "145 60%",
  different: "38 90%",
  unfinished: "275 55%",
  crashed: "0 75%",
  "compile-error": "330 65%",
  "not-run": "220 8%",
  "no-source": "220 8%",
  flagged: "15 90%",
};

const generated = [
  ...Object.entries(HUES).map(([name, hue]) => `.${name} { --hue: ${hue}; }`),
  ...Object.entries(SHADES).map(
    ([name, rgb]) => `.legend .${name}::before { background: rgb(${rgb.join(" ")}); }`,
  ),
  ...[...VERDICTS, "flagged"].map(
    (name) => `#${name}:checked ~ main > :not([data-has~="${name}"]) { display: none; }`,
  ),
];

export const STYLE = `
:root {
  color-scheme: light dark;
  --page: #f5f6f8;
  --card: #fff;
  --text: #1c202a;
  --dim: #586072;
  --rule: #dadee6;
  --link: #1256c4;
  --fill: 92%;
  --ink: 24%;
  --hue: 220 8%;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --page: #14161c;
    --card: #1d2029;
    --text: #e6e8ee;
    --dim: #a9afbf;
    --rule: #303544;
    --link: #8db8ff;
    --fill: 18%;
    --ink: 78%;
  }
}
* { box-sizing: border-box; }
body {
  max-width: 1240px;
  margin: 0 auto;
  padding: 24px 16px 48px;
  background: var(--page);
  color: var(--text);
  font: 15px/1.45 system-ui, sans-serif;
  overflow-wrap: anywhere;
}
h1 { margin: 0; font-size: 24px; }
h2 { margin: 22px 0 6px; font-size: 15px; }
p, ul { margin: 6px 0; }
a { color: var(--link); }
small, header p, figcaption, footer, .legend { color: var(--dim); font-size: 13px; }
footer { margin-top: 24px; }
code, pre { font: 13px/1.45 ui-monospace, Consolas, monospace; }
.chip, label {
  display: inline-block;
  padding: 1px 9px;
  border-radius: 12px;
  background: hsl(var(--hue) var(--fill));
  color: hsl(var(--hue) var(--ink));
  font-size: 13px;
  font-weight: 600;
}
.chips { display: flex; flex-wrap: wrap; gap: 4px; }
.notice {
  padding: 8px 12px;
  border-radius: 8px;
  background: hsl(38 90% var(--fill));
  color: var(--text);
  font-size: 14px;
}
input { position: absolute; opacity: 0; }
label {
  margin: 10px 6px 0 0;
  padding: 5px 13px;
  border: 2px solid transparent;
  border-radius: 18px;
  font-size: 14px;
  cursor: pointer;
}
input:checked + label { border-color: currentColor; }
input:focus-visible + label { outline: 2px solid var(--link); outline-offset: 2px; }
main { margin-top: 16px; }

/* A student's row */
.student {
  margin-bottom: 8px;
  border: 1px solid var(--rule);
  border-left: 5px solid hsl(var(--hue) 50%);
  border-radius: 8px;
  background: var(--card);
}
.student > summary {
  display: grid;
  grid-template-columns: 14px minmax(0, 3fr) minmax(0, 6fr) auto;
  gap: 6px 12px;
  align-items: center;
  min-height: 60px;
  padding: 8px 12px;
  cursor: pointer;
}
.student > summary::-webkit-details-marker { display: none; }
.student > summary::before {
  content: "";
  width: 7px;
  height: 7px;
  border: solid var(--dim);
  border-width: 0 2px 2px 0;
  transform: rotate(-45deg);
}
.student[open] > summary::before { transform: rotate(45deg); }
.student > summary small { display: block; margin-top: 3px; }
.student > div { padding: 6px 16px 16px; border-top: 1px solid var(--rule); }
.thumbs { display: flex; gap: 4px; width: 392px; max-width: 100%; }
.thumbs > * { overflow: hidden; width: calc((100% - 8px) / 3); border-radius: 4px; }
.thumbs img {
  border-radius: 0;
  filter: brightness(1.5);
  transform: var(--close-up);
  transform-origin: 0 0;
}
.thumbs > :only-child { width: 62%; margin-left: auto; }
.columns { margin: 14px 13px -12px auto; color: var(--dim); font-size: 12px; text-align: center; }

/* Pictures and text screens */
img { display: block; width: 100%; aspect-ratio: 4 / 3; border-radius: 4px; background: #000; }
.views.text { grid-template-columns: repeat(auto-fit, minmax(min(420px, 100%), 1fr)); }
.views {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(300px, 100%), 1fr));
  gap: 10px;
  margin-top: 8px;
}
figure { min-width: 0; margin: 0; break-inside: avoid; }
figure pre {
  overflow: auto;
  max-height: 420px;
  margin: 0;
  padding: 8px 10px;
  border-radius: 4px;
  background: #000;
  color: #ccc;
}
mark { background: #7a2020; color: #fff; }
h2 a { float: right; font-weight: 400; }
h2 code { color: var(--dim); font-weight: 400; }
.legend span { margin-right: 12px; white-space: nowrap; }
.legend span::before {
  content: "";
  display: inline-block;
  width: 9px;
  height: 9px;
  margin-right: 4px;
  border-radius: 2px;
}

/* The source and its messages */
.source {
  margin: 0;
  padding: 8px 0;
  border: 1px solid var(--rule);
  border-radius: 6px;
  background: var(--card);
  counter-reset: line;
  tab-size: 4;
  white-space: pre-wrap;
}
.source span { display: block; padding-left: 7ch; text-indent: -7ch; }
.source span::before {
  content: counter(line);
  counter-increment: line;
  display: inline-block;
  width: 5ch;
  margin-right: 2ch;
  color: var(--dim);
  text-align: right;
  text-indent: 0;
}
.source em {
  display: block;
  margin: 2px 8px 4px 7ch;
  padding: 3px 9px;
  border-radius: 4px;
  background: hsl(var(--hue) var(--fill));
  color: hsl(var(--hue) var(--ink));
  font: 13px/1.45 system-ui, sans-serif;
}
.error { --hue: 0 75%; }
.warning { --hue: 38 90%; }
.note { --hue: 220 8%; }
details details { margin-top: 14px; }
summary { cursor: pointer; }

@media (max-width: 860px) {
  .student > summary { grid-template-columns: 14px minmax(0, 1fr); }
  .student > summary > span { grid-column: 2; }
  .columns { display: none; }
}
@media print { label { display: none; } .student > summary { break-inside: avoid; } }
${generated.join("\n")}`;
