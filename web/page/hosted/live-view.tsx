/** What a developer sees under `mode12h serve`: a few controls on the card, and the problems over the screen or the debugger. */

import "./live.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { SourceProblem } from "../../../tools/formats/index.ts";
import { Icon } from "../../shared/icons.tsx";
import { keepFocus } from "../../shared/keep-focus.ts";
import { t } from "../../shared/settings.ts";
import { WORDS as PAGE_WORDS } from "../words.ts";
import type { Live, Trouble } from "./live.ts";
import { WORDS } from "./words.ts";

/** After a click, the keys go back to the program. Whoever came here by Tab keeps their place. */
function giveKeysBack(control: HTMLElement): void {
  if (control.matches(":focus-visible")) return;
  document.querySelector<HTMLElement>(".tube [role=application]")?.focus({ preventScroll: true });
}

export function LiveCard({ live }: { live: Live }): JSX.Element {
  const connected = live.connected.value;
  const copies = live.ownCopies.value;
  return (
    <div class="live-card">
      <p class={connected ? "watching" : undefined} role="status">
        {t(connected ? WORDS.watching(live.name) : WORDS.stopped)}
      </p>
      <label>
        <input
          type="checkbox"
          checked={live.replays.value}
          onChange={({ currentTarget: box }) => {
            live.setReplays(box.checked);
            giveKeysBack(box);
          }}
        />
        {t(WORDS.replays)}
      </label>
      {live.cutShort.value && (
        <button type="button" class="button" onMouseDown={keepFocus} onClick={() => live.replayCutShort()}>
          {t(WORDS.replayNow)}
        </button>
      )}
      {copies.length > 0 && (
        <>
          <p role="status">{t(WORDS.ownCopies(copies))}</p>
          <button type="button" class="button" onMouseDown={keepFocus} onClick={() => live.dropOwnCopies()}>
            {t(WORDS.dropOwnCopies)}
          </button>
        </>
      )}
    </div>
  );
}

function SourceLine({ at: { line, column, text } }: { at: NonNullable<SourceProblem["at"]> }): JSX.Element {
  const rest = text.slice(column - 1).trimEnd();
  const marked = /^\w+|^./u.exec(rest)?.[0] ?? " ";
  return (
    <pre>
      <span>{line}</span>
      <code>
        {text.slice(0, column - 1).trimStart()}
        <mark>{marked}</mark>
        {rest.slice(marked.length)}
      </code>
    </pre>
  );
}

export function LiveProblems({ live }: { live: Live }): JSX.Element | null {
  const [closed, setClosed] = useState<Trouble | undefined>(undefined);
  const trouble = live.trouble.value;
  if (!trouble || trouble === closed) return null;
  const heading = t(WORDS[trouble.kind](live.name));
  return (
    <section class="live-problems" data-kind={trouble.kind} aria-label={heading}>
      <header>
        <h2>{heading}</h2>
        <button
          type="button"
          class="notice-close"
          aria-label={t(PAGE_WORDS.close)}
          onClick={() => setClosed(trouble)}
        >
          <Icon name="close" />
        </button>
      </header>
      <div role="alert">
        {trouble.problems.map(({ message, at }) => (
          <div key={JSON.stringify([message, at])}>
            <p>
              {at && <b>{`${at.file}:${at.line}:${at.column}`} </b>}
              {t(message)}
            </p>
            {at && <SourceLine at={at} />}
          </div>
        ))}
      </div>
    </section>
  );
}
