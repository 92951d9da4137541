/** A lesson's Markdown, cut into its parts and turned into HTML. */

import { Marked, parser, type Token } from "marked";
import { escapeHtml } from "../../../tools/formats/index.ts";
import { lineOfFunction } from "./functions.ts";
import { colourC } from "./html.ts";
import { readShow, type Show } from "./show.ts";
import { readWritePath, type WriteSetup } from "./write-setup.ts";

/** HTML, or the live diagram of the write path. */
export type Block = string | WriteSetup;

export interface LessonText {
  title: string;
  /** The first paragraph, for the list of lessons. */
  summary: string;
  body: Block[];
  exercise: Block[];
  /** What a student who has passed reads. */
  pass: Block[];
  hints: Map<string, Block[]>;
  /** A "Show me" button has its index here as `data-show`. */
  shows: Show[];
  /** Every other link's address, and every diagram's file. */
  links: string[];
  diagrams: string[];
}

const DIVIDER = /^<!--\s*(?:(exercise|pass)|hint:\s*([\w-]+))\s*-->\s*$/;
/** Unlike a <button>, text with this role can run over the end of a line, and keeps the comma after it. */
const AS_BUTTON = 'role="button" tabindex="0"';
/** A "Show me" of up to this many characters stays on one line. */
const MAX_UNBROKEN = 12;

/** A paragraph for where the code is out of sight: its functions' names are no buttons. */
export const withPlainNames = (html: string): string =>
  html.replace(new RegExp(` ${AS_BUTTON} data-name="\\w+"`, "g"), "");

/** `file` gives the text of a file beside the Markdown. The names of the functions in `listing` become buttons. */
export function readLesson(markdown: string, file: (name: string) => string, listing = ""): LessonText {
  const text: LessonText = {
    title: "",
    summary: "",
    body: [],
    exercise: [],
    pass: [],
    hints: new Map(),
    shows: [],
    links: [],
    diagrams: [],
  };
  let isInLink = false;
  const marked = new Marked({
    renderer: {
      link({ href, title, tokens }) {
        isInLink = true;
        const words = this.parser.parseInline(tokens);
        isInLink = false;
        if (!href.startsWith("show:")) {
          text.links.push(href);
          return `<a href="${escapeHtml(href)}">${words}</a>`;
        }
        const index = text.shows.push(readShow(href.slice("show:".length), title ?? "")) - 1;
        const kind = words.length > MAX_UNBROKEN ? "learn-show" : "learn-show short";
        return `<span ${AS_BUTTON} class="${kind}" data-show="${index}">${words}</span>`;
      },
      codespan({ text: name }) {
        if (isInLink || !lineOfFunction(listing, name)) return false;
        return `<code ${AS_BUTTON} data-name="${name}">${name}</code>`;
      },
      code: ({ text: code, lang }) =>
        lang === "c" && `<pre tabindex="0"><code>${colourC(code).join("\n")}</code></pre>`,
      // In the page itself, a diagram has the page's colours and language.
      image({ href, text: description }) {
        text.diagrams.push(href);
        return `<span class="learn-diagram" role="img" aria-label="${escapeHtml(description)}">${file(href)}</span>`;
      },
    },
  });

  let part = text.body;
  function add(token: Token): void {
    const divider = token.type === "html" && DIVIDER.exec(token.raw);
    if (divider) {
      part = [];
      if (divider[2]) text.hints.set(divider[2], part);
      else text[divider[1] as "exercise" | "pass"] = part;
    } else if (token.type === "heading" && token.depth === 1) text.title = token.text;
    else if (token.raw.startsWith("<write-path")) part.push(readWritePath(token.raw));
    else if (token.type !== "space") {
      text.summary ||= parser([token]);
      part.push(marked.parser([token]));
    }
  }
  // Chinese has no spaces, so a line's end between two of its characters must not become one.
  const joined = markdown.replace(
    /([\u3000-\u9fff\uff00-\uffef])\r?\n(?=[\u3000-\u9fff\uff00-\uffef])/g,
    "$1",
  );
  for (const token of marked.lexer(joined)) add(token);
  return text;
}
