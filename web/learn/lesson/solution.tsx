/** The solution, as what it changes in the lesson's listing. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { language, t } from "../../shared/settings.ts";
import { listingIn } from "../format/comments.ts";
import type { Lesson } from "../format/course.ts";
import { colourC } from "../format/html.ts";
import { WORDS } from "../words.ts";
import { changesBetween } from "./changes.ts";
import { Html } from "./parts.tsx";

function changesAsHtml({ listing, solution }: Lesson): string {
  const [old, now] = [listing, solution].map((text) => colourC(listingIn(language.value, text)));
  const rows = changesBetween(listing, solution).map(({ kind, line }) => {
    if (kind === "gap") return "<span><i>⋮</i></span>";
    if (kind === "gone") return `<del><i>−</i>${old[line]}</del>`;
    return kind === "new" ? `<ins><i>+</i>${now[line]}</ins>` : `<span><i>${line + 1}</i>${now[line]}</span>`;
  });
  return `<pre tabindex="0"><code>${rows.join("")}</code></pre>`;
}

export function Solution({
  lesson,
  onUse,
  onClose,
}: {
  lesson: Lesson;
  onUse(): void;
  onClose(): void;
}): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  function use(): void {
    onUse();
    dialog.current?.close();
  }
  return (
    <dialog class="learn-solution" aria-labelledby="learn-solution" ref={dialog} onClose={onClose}>
      <h2 id="learn-solution">{t(WORDS.changes)}</h2>
      <Html html={changesAsHtml(lesson)} />
      <p class="learn-buttons">
        <button type="button" class="button primary" onClick={() => dialog.current?.close()}>
          {t(WORDS.close)}
        </button>
        <button type="button" class="button" onClick={use}>
          {t(WORDS.useSolution)}
        </button>
        <small>{t(WORDS.editKept)}</small>
      </p>
    </dialog>
  );
}
