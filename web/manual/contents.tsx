/** The ways through the manual: its front page, the list of pages, a page's headings and its neighbours. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../shared/settings.ts";
import { ALL_PAGES, CONTENTS, coversOf, titleOf } from "./library.ts";
import { addressOf, type Listed, type Page, type Place } from "./pages.ts";
import { CHINESE_GROUPS, WORDS } from "./words.ts";

const pageAddress = (id: string): string => addressOf({ id, anchor: "" });

export function FrontPage(): JSX.Element {
  return (
    <>
      <h1>{t(WORDS.manual)}</h1>
      <p>{t(WORDS.welcome)}</p>
      {[...new Set(CONTENTS.map(({ group }) => group))].map((group) => (
        <section key={group}>
          <h2>{t({ en: group, zh: CHINESE_GROUPS.get(group) ?? group })}</h2>
          <ul class="manual-cards">
            {CONTENTS.filter((page) => page.group === group).map((page) => (
              <li key={page.id}>
                <a href={pageAddress(page.id)}>
                  <b>{titleOf(page.id)}</b> <span>{coversOf(page)}</span>
                </a>
              </li>
            ))}
          </ul>
        </section>
      ))}
    </>
  );
}

/** Keeps a list's current link in sight. */
function useCurrentInSight(current: unknown): { current: HTMLElement | null } {
  const list = useRef<HTMLElement>(null);
  useLayoutEffect(
    () => list.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" }),
    [current],
  );
  return list;
}

export function PageList({ current }: { current: string }): JSX.Element {
  const item = ({ id, parts }: Pick<Listed, "id" | "parts">): JSX.Element => (
    <li key={id}>
      <a href={pageAddress(id)} aria-current={id === current ? "page" : undefined}>
        {titleOf(id)}
      </a>
      {parts.some((part) => part.id === current || id === current) && <ul>{parts.map(item)}</ul>}
    </li>
  );
  return (
    <nav class="manual-pages" aria-label={t(WORDS.contents)} ref={useCurrentInSight(current)}>
      <h2>
        <a href={pageAddress("")}>{t(WORDS.manual)}</a>
      </h2>
      <ul>{CONTENTS.map(item)}</ul>
    </nav>
  );
}

/** `reached` is the anchor of the section that is being read. */
export function Outline({
  page,
  place,
  reached,
}: {
  page: Page;
  place: Place;
  reached: string;
}): JSX.Element {
  return (
    <nav class="manual-outline" aria-label={t(WORDS.onThisPage)} ref={useCurrentInSight(reached)}>
      <h2>{t(WORDS.onThisPage)}</h2>
      <ul>
        {page.sections.slice(1).map(({ anchor, level, title }) => (
          <li key={anchor} data-level={level}>
            <a
              href={addressOf({ ...place, anchor })}
              aria-current={anchor === reached ? "location" : undefined}
            >
              {title}
            </a>
          </li>
        ))}
      </ul>
    </nav>
  );
}

export function Neighbours({ id }: { id: string }): JSX.Element {
  const at = ALL_PAGES.findIndex((page) => page.id === id);
  const link = (page: Listed | undefined, way: "previous" | "next"): JSX.Element | undefined =>
    page && (
      <a class={`manual-${way}`} href={pageAddress(page.id)}>
        <span>{t(WORDS[way])}</span> <b>{titleOf(page.id)}</b>
      </a>
    );
  return (
    <nav class="manual-cards manual-neighbours" aria-label={t(WORDS.neighbours)}>
      {link(ALL_PAGES[at - 1], "previous")}
      {link(ALL_PAGES[at + 1], "next")}
    </nav>
  );
}
