/** Turns the README and docs/ into the manual's pages and contents. */

import { readdirSync, readFileSync } from "node:fs";
import { join, posix, sep } from "node:path";
import { Marked, Renderer, type RendererObject, type Token, type Tokens } from "marked";
import { escapeHtml } from "../../../tools/formats/html.ts";
import { addressOf, type Listed, type Page, type Section, textOf } from "../../../web/manual/pages.ts";
import { slugger } from "../../../web/shared/slugs.ts";
import { codeBlock } from "./code.ts";

const README = "README.md";
const CHINESE = /\p{Script=Han}/u;

/** Files are named by their paths in the project. */
export interface Document {
  file: string;
  page: Page;
  /** Where its links and pictures lead, apart from other sites. */
  links: { file: string; anchor: string }[];
  /** The HTML has `imageMark(n)` for the address of each. */
  images: string[];
}

export const imageMark = (index: number): string => `{{image ${index}}}`;

export function manualFiles(project: string): string[] {
  const names = readdirSync(join(project, "docs"), { recursive: true, encoding: "utf8" });
  const files = names
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name.replaceAll(sep, "/")}`);
  return [README, ...files.sort()];
}

const isPage = (file: string): boolean => file === README || /^docs\/.*\.md$/.test(file);

/** `docs/reference/dos.md` is `reference-dos`, and `docs/reference/README.md` is `reference`. */
function idOf(file: string): string {
  return file
    .replace(/^docs\/|(\/README)?(\.zh)?\.md$/g, "")
    .replaceAll("/", "-")
    .toLowerCase();
}

const languageOf = (file: string): Page["language"] => (file.endsWith(".zh.md") ? "zh" : "en");

function rendererFor(project: string, { file, page, links, images }: Document): RendererObject {
  function follow(href: string): Document["links"][0] {
    const [path, anchor = ""] = decodeURI(href).split("#");
    const link = { file: path ? posix.join(posix.dirname(file), path) : file, anchor };
    links.push(link);
    return link;
  }
  return {
    code: (token) => codeBlock(token, page.id),
    html: ({ text }) => (text.startsWith("<!--") ? "" : text),
    link({ href, tokens }) {
      const words = this.parser.parseInline(tokens);
      if (/^\w+:/.test(href))
        return `<a href="${escapeHtml(href)}" target="_blank" rel="noopener">${words}</a>`;
      const to = follow(href);
      if (to.file === "NOTICES.md") return `<a href="notices.txt">${words}</a>`;
      // The site has no sources, so it says where in the project the file is.
      if (!isPage(to.file)) {
        const path = `<code>${escapeHtml(to.file)}</code>`;
        return to.file.endsWith(textOf(words)) ? path : `${words} (${path})`;
      }
      const id = idOf(to.file);
      const isToOtherLanguage =
        languageOf(to.file) !== page.language && (id === page.id || page.language === "en");
      const language = isToOtherLanguage ? languageOf(to.file) : undefined;
      return `<a href="${escapeHtml(addressOf({ id, language, anchor: to.anchor }))}">${words}</a>`;
    },
    image({ href, text }) {
      const picture = follow(href).file;
      const bytes = readFileSync(join(project, picture));
      // With its size known, a picture that comes late does not move the reader's place.
      const size = picture.endsWith(".png")
        ? ` width="${bytes.readUInt32BE(16)}" height="${bytes.readUInt32BE(20)}"`
        : "";
      return `<img src="${imageMark(images.push(picture) - 1)}" alt="${escapeHtml(text)}"${size}>`;
    },
    table(token) {
      return `<div class="manual-table">${Renderer.prototype.table.call(this, token)}</div>`;
    },
    tablecell(token) {
      const [en, zh, ...more] = this.parser.parseInline(token.tokens).split("<br>");
      const isBilingual =
        zh !== undefined && more.length === 0 && CHINESE.test(zh) && page.id.startsWith("reference");
      page.isBilingual ||= isBilingual;
      const both = `<span lang="en" class="manual-en">${en}</span> <span lang="zh-Hans" class="manual-zh">${zh}</span>`;
      const words = isBilingual ? both : [en, ...(zh === undefined ? [] : [zh]), ...more].join("<br>");
      const tag = token.header ? "th" : "td";
      return `<${tag}${token.align ? ` align="${token.align}"` : ""}>${words}</${tag}>`;
    },
  };
}

export function readDocument(project: string, file: string): Document {
  const page: Page = { id: idOf(file), language: languageOf(file), isBilingual: false, sections: [] };
  const document: Document = { file, page, links: [], images: [] };
  const marked = new Marked({ renderer: rendererFor(project, document) });
  const slug = slugger();
  let section: Section | undefined;
  for (const token of marked.lexer(readFileSync(join(project, file), "utf8"))) {
    const html = marked.parser([token]);
    if (token.type === "heading") {
      const title = textOf(html);
      section = { anchor: slug(title), level: token.depth, title, html };
      page.sections.push(section);
    } else if (section) section.html += html;
  }
  if (!section) throw new Error(`${file} has no heading`);
  return document;
}

const plain = (tokens: Token[]): string =>
  tokens
    .map((token) => ("tokens" in token && token.tokens ? plain(token.tokens) : (token as Tokens.Text).text))
    .join("");

/** The pages that a README's tables link to from their first column, in that order. That column's head names a group. */
function listedIn(project: string, readme: string): Listed[] {
  const tokens = new Marked().lexer(readFileSync(join(project, readme), "utf8"));
  const tables = tokens.filter((token): token is Tokens.Table => token.type === "table");
  const rows = tables.flatMap(({ header, rows }) => rows.map((row) => [header[0], ...row]));
  return rows.flatMap(([head, first, covers]) =>
    first.tokens.flatMap((token) => {
      if (token.type !== "link") return [];
      const file = posix.join(posix.dirname(readme), token.href);
      if (!isPage(file) || languageOf(file) !== "en") return [];
      const parts = file.endsWith(`/${README}`) ? listedIn(project, file) : [];
      return {
        id: idOf(file),
        title: plain([token]),
        group: head.text,
        covers: plain(covers?.tokens ?? []),
        parts,
      };
    }),
  );
}

/** The README, the pages of its table, and then any that the table lacks. */
export function contentsOf(project: string): Listed[] {
  const tabled = listedIn(project, README);
  const listed = [
    {
      id: idOf(README),
      title: "Overview",
      group: tabled[0].group,
      covers: "What this is, how to install it, and its limits",
      parts: [],
    },
    ...tabled,
  ];
  const known = new Set(listed.flatMap(({ id, parts }) => [id, ...parts.map((part) => part.id)]));
  for (const file of manualFiles(project)) {
    if (known.has(idOf(file))) continue;
    const { id, sections } = readDocument(project, file).page;
    known.add(id);
    listed.push({
      id,
      title: sections[0].title,
      group: tabled[tabled.length - 1].group,
      covers: "",
      parts: [],
    });
  }
  return listed;
}

/** The files of each page, by its id. */
export function versionsOf(project: string): Map<string, string[]> {
  const versions = new Map<string, string[]>();
  for (const file of manualFiles(project))
    versions.set(idOf(file), [...(versions.get(idOf(file)) ?? []), file]);
  return versions;
}
