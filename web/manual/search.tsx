/** The search field, and the list of what it finds. */

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Icon } from "../shared/icons.tsx";
import { nextTurn } from "../shared/long-work.ts";
import { because, notify } from "../shared/notices.ts";
import { language, t } from "../shared/settings.ts";
import { SHARED_WORDS } from "../shared/words.ts";
import { Finder, type Found } from "./finder.ts";
import { ALL_PAGES, loadVersions, titleOf } from "./library.ts";
import { addressOf } from "./pages.ts";
import { WORDS } from "./words.ts";

let loading: Promise<Finder | undefined> | undefined;

/** The index is made when the field is first used, a page at a time, so that typing goes on meanwhile. */
async function makeFinder(): Promise<Finder | undefined> {
  try {
    const finder = new Finder();
    for (const page of (await Promise.all(ALL_PAGES.map(({ id }) => loadVersions(id)))).flat()) {
      finder.add(page);
      await nextTurn();
    }
    return finder;
  } catch (error) {
    loading = undefined;
    notify(because(SHARED_WORDS.cannotLoad, error), { kind: "problem" });
    return undefined;
  }
}

function Result({ found: { place, title, excerpt } }: { found: Found }): JSX.Element {
  return (
    <>
      <b>{title}</b> <small>{titleOf(place.id)}</small>{" "}
      <span>
        {excerpt[0]}
        <mark>{excerpt[1]}</mark>
        {excerpt[2]}
      </span>
    </>
  );
}

export function Search(): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [finder, setFinder] = useState<Finder | undefined>(undefined);
  const [query, setQuery] = useState("");
  const [isOpen, setOpen] = useState(false);
  const [chosen, setChosen] = useState(0);
  const found = useMemo(() => finder?.find(query, language.value) ?? [], [finder, query, language.value]);
  const isShown = isOpen && query.trim() !== "";
  const hasList = isShown && found.length > 0;

  useLayoutEffect(() => {
    function onShortcut(event: KeyboardEvent): void {
      const isSlash = event.key === "/" && !(event.target as Element).matches("input, textarea");
      if (!isSlash && !(event.key === "k" && (event.ctrlKey || event.metaKey))) return;
      event.preventDefault();
      field.current?.focus();
      field.current?.select();
    }
    document.addEventListener("keydown", onShortcut);
    return () => document.removeEventListener("keydown", onShortcut);
  }, []);
  useLayoutEffect(() => {
    document.getElementById(`found-${chosen}`)?.scrollIntoView({ block: "nearest" });
  }, [chosen, found]);
  // An Enter that comes before the index is ready waits for it.
  const [isEntered, setEntered] = useState(false);
  useLayoutEffect(() => {
    if (!isEntered || !finder) return;
    setEntered(false);
    document.getElementById(`found-${chosen}`)?.click();
  }, [isEntered, finder]);

  function start(): void {
    setOpen(true);
    loading ??= makeFinder();
    void loading.then(setFinder);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.isComposing) return;
    if (step && hasList) setChosen((at) => (at + step + found.length) % found.length);
    else if (event.key === "Enter" && isShown) setEntered(true);
    else if (step || event.key === "Enter") setOpen(true);
    else if (event.key === "Escape") document.querySelector<HTMLElement>(".manual-text")?.focus();
    else return;
    event.preventDefault();
  }

  return (
    <div class="manual-search">
      <Icon name="search" />
      <input
        ref={field}
        inputMode="search"
        role="combobox"
        value={query}
        placeholder={t(WORDS.searchHint)}
        aria-label={t(WORDS.search)}
        aria-keyshortcuts="/ Control+K"
        aria-expanded={hasList}
        aria-controls="manual-found"
        aria-activedescendant={hasList ? `found-${chosen}` : undefined}
        autocapitalize="off"
        autocomplete="off"
        spellcheck={false}
        onFocus={start}
        onBlur={() => setOpen(false)}
        onKeyDown={onKeyDown}
        onInput={({ currentTarget }) => {
          setQuery(currentTarget.value);
          setChosen(0);
          setEntered(false);
          setOpen(true);
        }}
      />
      <kbd>/</kbd>
      <div class="manual-found" hidden={!isShown}>
        {/* The focus stays in the field, or the list would close before the click. */}
        <div
          id="manual-found"
          role="listbox"
          aria-label={t(WORDS.search)}
          hidden={!hasList}
          onMouseDown={(event) => event.preventDefault()}
        >
          {found.map((each, i) => (
            <a
              key={addressOf(each.place)}
              id={`found-${i}`}
              role="option"
              tabIndex={-1}
              aria-selected={i === chosen}
              href={addressOf(each.place)}
              onClick={() => field.current?.blur()}
            >
              <Result found={each} />
            </a>
          ))}
        </div>
        <p role="status" class={hasList ? "manual-keys" : undefined}>
          {t(finder ? WORDS.found(found.length) : WORDS.searching)}
        </p>
      </div>
    </div>
  );
}
