/** The C of a short lesson of games/lessons/, for the card beside its screen. It loads on demand. */

import "../styles/short.css";
import { type JSX, render } from "preact";
import { language, t } from "../../shared/settings.ts";
import { LEARN_ADDRESS } from "../addresses.ts";
import { listingIn } from "../format/comments.ts";
import { colourC } from "../format/html.ts";
import { Html } from "../lesson/parts.tsx";
import { OpenButton } from "../open-button.tsx";
import { WORDS } from "../words.ts";

/** Each gives the same screens as the lesson of its name in games/lessons/. */
const SOURCES = import.meta.glob<string>("./*.c", { query: "?raw", import: "default", eager: true });

function Source({ id }: { id: string }): JSX.Element {
  const text = SOURCES[`./${id}.c`];
  return (
    <section class="learn-short" aria-label={t(WORDS.inC)}>
      <Html
        html={`<pre tabindex="0"><code>${colourC(listingIn(language.value, text).trimEnd()).join("\n")}</code></pre>`}
      />
      <p>
        <OpenButton name={`${id.replace("lesson-", "")}.c`} text={text} />
        <a href={LEARN_ADDRESS}>{t(WORDS.toCourses)}</a>
      </p>
    </section>
  );
}

export function mountSource(element: HTMLElement, id: string): () => void {
  render(<Source id={id} />, element);
  return () => render(null, element);
}
