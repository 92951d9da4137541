/** A part of a lesson's text, with its live diagrams and its "Show me" buttons. */

import { Fragment, type JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Phrase, t } from "../../shared/settings.ts";
import type { Block } from "../format/text.ts";
import { WORDS } from "../words.ts";
import { WritePath } from "../write-path/write-path.tsx";
import { Html } from "./parts.tsx";
import type { Study } from "./study.ts";

const BUTTONS = "[data-show], [data-name]";

export const hasShow = (block: Block, index: number | undefined): block is string =>
  typeof block === "string" && block.includes(` data-show="${index}"`);

function Missed({ study, show, why }: { study: Study; show: number; why: Phrase }): JSX.Element {
  const box = useRef<HTMLParagraphElement>(null);
  const link = useRef(document.activeElement);
  useLayoutEffect(() => box.current?.querySelector("button")?.focus(), []);
  function showOriginal(): void {
    // This box goes, so the way back leads to the link.
    if (link.current instanceof HTMLElement) link.current.focus();
    void study.show(show, true);
  }
  return (
    <p class="learn-missed" role="alert" ref={box}>
      {t(why)}
      <button type="button" class="button" onClick={showOriginal}>
        {t(WORDS.showOriginal)}
      </button>
    </p>
  );
}

export function Prose({ study, blocks }: { study: Study; blocks: Block[] }): JSX.Element {
  const missed = study.missed.value;
  function onClick({ target }: Event): void {
    if (!(target instanceof Element)) return;
    const { show, name } = target.closest<HTMLElement>(BUTTONS)?.dataset ?? {};
    if (show) void study.show(Number(show));
    if (name) study.seek(name);
  }
  function onKeyDown(event: KeyboardEvent): void {
    const isButton = event.target instanceof Element && event.target.matches(BUTTONS);
    if (!isButton || (event.key !== "Enter" && event.key !== " ")) return;
    event.preventDefault();
    onClick(event);
  }
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the events are those of the buttons in its HTML
    <div class="learn-prose" onClick={onClick} onKeyDown={onKeyDown}>
      {blocks.map((block, i) => (
        <Fragment key={i}>
          {typeof block === "string" ? <Html html={block} /> : <WritePath setup={block} />}
          {missed && hasShow(block, missed.show) && <Missed key={missed} study={study} {...missed} />}
        </Fragment>
      ))}
    </div>
  );
}
