/** The help window: an index to search, beside one entry. */

import { type JSX, render } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { copy } from "../../shared/clipboard.ts";
import { Icon } from "../../shared/icons.tsx";
import { EDITOR_ADDRESS, isReading, manualAt } from "../../shared/route.ts";
import { t } from "../../shared/settings.ts";
import { IconButton } from "../icon-button.tsx";
import { linkOf, projectOf } from "../project.ts";
import { Code, Printed, Prose } from "./card.tsx";
import { manualAddressOf } from "./library/in-manual.ts";
import { reference } from "./library/index.ts";
import type { Entry, Page } from "./library/table.ts";
import { HELP_WORDS } from "./words.ts";

/** A search lists no more than this. */
const MOST_FOUND = 200;

const entriesOf = ({ topics }: Page): Entry[] => topics.flatMap(({ entries }) => entries);

function Article({ entry, onChoose }: { entry: Entry; onChoose(entry: Entry): void }): JSX.Element {
  const { key, says, topic } = entry;
  const name = key.replace(/^.*(::| )/, "");
  const program = reference.programOf(topic);
  const related = topic.entries.filter((other) => other !== entry);
  const link = (to: Entry | undefined): JSX.Element | undefined =>
    to && (
      <button key={to.key} type="button" class="help-link" onClick={() => onChoose(to)}>
        {to.key}
      </button>
    );
  return (
    <>
      <h3>
        {key}{" "}
        <code>
          {reference
            .headersOf(entry)
            .map((header) => `<${header}>`)
            .join(" ")}
        </code>
      </h3>
      <pre>
        <Code text={reference.signaturesOf(entry).join("\n")} name={name} />
      </pre>
      <Prose text={t(says)} code={(text) => link(text === key ? undefined : reference.entries.get(text))} />
      <div class="help-bar">
        <h4>{t(HELP_WORDS.example)}</h4>
        <button type="button" class="help-link" onClick={() => copy(program.text, HELP_WORDS.copied)}>
          {t(HELP_WORDS.copy)}
        </button>
        <a href={`${EDITOR_ADDRESS}/${linkOf(projectOf([program]))}`} target="_blank" rel="noopener">
          {t(HELP_WORDS.run)}
        </a>
        <a href={manualAddressOf(topic)}>{t(HELP_WORDS.inManual)}</a>
      </div>
      <pre>
        <Code text={program.text} name={name} />
      </pre>
      <Printed topic={topic} />
      {related.length > 0 && (
        <div class="help-related">
          <h4>{t(HELP_WORDS.related)}</h4>
          {related.map(link)}
        </div>
      )}
    </>
  );
}

function HelpWindow({ start, onClose }: { start: Entry | string; onClose(): void }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const [query, setQuery] = useState(typeof start === "string" ? start : "");
  const [chosen, setChosen] = useState(typeof start === "string" ? undefined : start);
  const found = useMemo(
    () => (query.trim() ? reference.search(query).slice(0, MOST_FOUND) : undefined),
    [query],
  );
  const page = chosen?.topic.page ?? reference.pages[0];
  const listed = found ?? entriesOf(page);
  const entry: Entry | undefined = chosen ?? listed[0];

  // It makes way for the manual, and comes back after it.
  const isCovered = manualAt.value !== undefined;
  useLayoutEffect(() => {
    if (isCovered) return dialog.current?.close();
    dialog.current?.showModal();
    // On a phone, the search field's keyboard would cover the entry.
    dialog.current
      ?.querySelector<HTMLElement>(matchMedia("(pointer: coarse)").matches ? "article" : "input")
      ?.focus();
  }, [isCovered]);
  useLayoutEffect(() => {
    dialog.current?.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
    dialog.current?.querySelector("article")?.scrollTo(0, 0);
  }, [entry]);

  function onKeyDown(event: KeyboardEvent): void {
    const step =
      (event.target as Element).matches("input, li button") && { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.isComposing) return;
    // A search field would keep the first Esc, to empty itself.
    if (event.key === "F1" || event.key === "Escape") dialog.current?.close();
    else if (step) setChosen(listed[listed.indexOf(entry as Entry) + step] ?? entry);
    else return;
    event.preventDefault();
  }

  function list(text: string, first?: Entry): void {
    setQuery(text);
    setChosen(first ?? (text.trim() ? undefined : entry));
  }

  function follow(to: Entry): void {
    list("", to);
    dialog.current?.querySelector("article")?.focus();
  }

  return (
    <dialog
      ref={dialog}
      class="editor-window help-window"
      aria-label={t(HELP_WORDS.title)}
      onClose={() => isReading() || dialog.current?.open || onClose()}
      onKeyDown={onKeyDown}
    >
      <header>
        <h2>{t(HELP_WORDS.title)}</h2>
        <IconButton label={HELP_WORDS.close} onClick={() => dialog.current?.close()}>
          <Icon name="close" />
        </IconButton>
      </header>
      <nav aria-label={t(HELP_WORDS.index)}>
        <input
          type="search"
          value={query}
          placeholder={t(HELP_WORDS.search)}
          aria-label={t(HELP_WORDS.search)}
          autocapitalize="off"
          spellcheck={false}
          onInput={({ currentTarget }) => list(currentTarget.value)}
        />
        <select
          aria-label={t(HELP_WORDS.header)}
          value={reference.pages.indexOf(entry?.topic.page ?? page)}
          onChange={({ currentTarget }) =>
            list("", entriesOf(reference.pages[Number(currentTarget.value)])[0])
          }
        >
          {reference.pages.map(({ id, title, about }, i) => (
            <option key={id} value={i}>{`${title} · ${t(about)}`}</option>
          ))}
        </select>
        <ul>
          {listed.map((each) => (
            <li key={each.key}>
              <button
                type="button"
                aria-current={each === entry}
                tabIndex={each === entry ? 0 : -1}
                onClick={() => setChosen(each)}
              >
                <code>{each.key}</code> <span>{t(each.says).replaceAll("`", "")}</span>
              </button>
            </li>
          ))}
        </ul>
      </nav>
      <article tabIndex={-1} aria-live="polite">
        {entry ? <Article entry={entry} onChoose={follow} /> : <p>{t(HELP_WORDS.nothing)}</p>}
      </article>
    </dialog>
  );
}

/** Opens at an entry, or with a search for a text. Closing it gives the focus back to what had it. */
export function openWindow(parent: Element, start: Entry | string): void {
  const element = parent.appendChild(document.createElement("div"));
  function onClose(): void {
    render(null, element);
    element.remove();
  }
  render(<HelpWindow start={start} onClose={onClose} />, element);
}
