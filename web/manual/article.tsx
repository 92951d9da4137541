/** A page's text, with a button on each example that the editor can run. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type ExampleKind, openExample } from "../editor/index.ts";
import { because, notify } from "../shared/notices.ts";
import { language, t } from "../shared/settings.ts";
import { SHARED_WORDS } from "../shared/words.ts";
import type { Page } from "./pages.ts";
import { WORDS } from "./words.ts";

const TAGS = { en: "en", zh: "zh-Hans" };

function addButton(figure: HTMLElement): HTMLElement {
  const text = figure.querySelector("pre")?.textContent ?? "";
  const kind = figure.dataset.open as ExampleKind;
  const button = Object.assign(document.createElement("button"), {
    type: "button",
    lang: TAGS[language.peek()],
    textContent: t(WORDS.open),
    onclick: () =>
      openExample(text, kind).catch((error) =>
        notify(because(SHARED_WORDS.cannotLoad, error), { kind: "problem" }),
      ),
  });
  return figure.appendChild(button);
}

/** The keyboard must reach whatever scrolls, but need not stop at what fits. */
function markScrollers(article: HTMLElement): void {
  const blocks = [...article.querySelectorAll("pre, .manual-table")];
  const wide = new Set(blocks.filter((block) => block.scrollWidth > block.clientWidth));
  for (const block of blocks) {
    if (wide.has(block)) block.setAttribute("tabindex", "0");
    else block.removeAttribute("tabindex");
  }
}

export function Article({ page }: { page: Page }): JSX.Element {
  const article = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const element = article.current;
    if (!element) return;
    const buttons = [...element.querySelectorAll<HTMLElement>("[data-open]")].map(addButton);
    const resizing = new ResizeObserver(() => markScrollers(element));
    resizing.observe(element);
    return () => {
      resizing.disconnect();
      for (const button of buttons) button.remove();
    };
  }, [page, language.value]);
  return (
    <article ref={article} lang={TAGS[page.language]} data-reader={language.value}>
      {page.sections.map(({ anchor, html }) => (
        // The build made this HTML from docs/.
        <section key={anchor} data-anchor={anchor} dangerouslySetInnerHTML={{ __html: html }} />
      ))}
    </article>
  );
}
