/** Every program as a floppy disk, with one of its own screens on the label. */

import type { JSX } from "preact";
import { type CatalogueEntry, catalogue } from "../../games/index.ts";
import { keepFocus } from "../shared/keep-focus.ts";
import { EDITOR_ADDRESS } from "../shared/route.ts";
import { language, type Phrase, t } from "../shared/settings.ts";
import { Lettering } from "./lettering.tsx";
import { stage } from "./session.ts";
import { WORDS } from "./words.ts";

function Disk({ entry, current }: { entry: CatalogueEntry; current: boolean }): JSX.Element {
  const { id, title, summary } = entry;
  return (
    <li>
      <a
        href={`#/${id}`}
        aria-current={current ? "page" : undefined}
        onMouseDown={current ? keepFocus : undefined}
        onClick={() => scrollTo({ top: 0 })}
      >
        <span class="disk">
          <span class="disk-label">
            <img src={`pictures/${id}.${language.value}.png`} alt="" loading="lazy" />
            <b>{t(title)}</b>
          </span>
          {!current && entry.kind === "game" && stage.keeper.hasGame(id) && (
            <span class="disk-sticker">{t(WORDS.inProgress)}</span>
          )}
        </span>
        <span class="disk-summary">{t(summary)}</span>
      </a>
    </li>
  );
}

function BlankDisk(): JSX.Element {
  return (
    <li class="blank">
      <a href={EDITOR_ADDRESS} onClick={() => scrollTo({ top: 0 })}>
        <span class="disk">
          <span class="disk-label">
            <code aria-hidden="true">{"main()\n{\n    _\n}"}</code>
            <b>{t(WORDS.yourProgram)}</b>
          </span>
        </span>
        <span class="disk-summary">{t(WORDS.yourProgramSummary)}</span>
      </a>
    </li>
  );
}

export function Shelf({ currentId }: { currentId: string | undefined }): JSX.Element {
  const row = (kind: CatalogueEntry["kind"], heading: Phrase): JSX.Element => (
    <section class={`shelf ${kind}s`}>
      <h2>
        <Lettering text={t(heading)} />
      </h2>
      <ul>
        {catalogue
          .filter((entry) => entry.kind === kind)
          .map((entry) => (
            <Disk key={entry.id} entry={entry} current={entry.id === currentId} />
          ))}
        {kind === "lesson" && <BlankDisk />}
      </ul>
    </section>
  );
  return (
    <>
      {row("game", WORDS.games)}
      {row("lesson", WORDS.lessons)}
    </>
  );
}
