/** The manual: a bar with the search and the way back, the contents, and the page in the address. It loads on demand. */

import "./styles/frame.css";
import "./styles/search.css";
import "./styles/text.css";
import { type JSX, render } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { quote } from "../../machine/index.ts";
import { isDebugging } from "../shared/address.ts";
import { Failure } from "../shared/failure.tsx";
import { Icon } from "../shared/icons.tsx";
import { because } from "../shared/notices.ts";
import { addressUnderManual, manualAt, manualTitle, route } from "../shared/route.ts";
import { language, type Phrase, t } from "../shared/settings.ts";
import { SHARED_WORDS } from "../shared/words.ts";
import { Article } from "./article.tsx";
import { FrontPage, Neighbours, Outline, PageList } from "./contents.tsx";
import { loadVersions, titleOf } from "./library.ts";
import { choose, type Page, type Place, placeOf } from "./pages.ts";
import { focusSection, keepPlace, savedPlace, sectionReached, showSection } from "./scroll.ts";
import { Search } from "./search.tsx";
import { WORDS } from "./words.ts";

interface Loaded {
  place: Place;
  versions: Page[];
  failure?: Phrase;
}

/** The page in the address. The one before it stays until it has come. */
function useLoaded(): Loaded | undefined {
  const [loaded, setLoaded] = useState<Loaded | undefined>(undefined);
  const rest = manualAt.value;
  useLayoutEffect(() => {
    if (rest === undefined) return;
    const place = placeOf(rest);
    const arrive = (result: Loaded): unknown => manualAt.peek() === rest && setLoaded(result);
    loadVersions(place.id).then(
      (versions) => arrive({ place, versions }),
      (error) => arrive({ place, versions: [], failure: because(SHARED_WORDS.cannotLoad, error) }),
    );
  }, [rest]);
  return loaded;
}

function WayBack(): JSX.Element | null {
  const under = route.value;
  if (under.view === "manual") return null;
  const views: Record<string, Phrase> = { edit: WORDS.backToEditor, learn: WORDS.backToCourse };
  const label = t(isDebugging(under) ? WORDS.backToDebugger : (views[under.view] ?? WORDS.backToScreen));
  return (
    <a class="button manual-back" href={addressUnderManual()} aria-label={label}>
      <Icon name="Left" />
      <span>{label}</span>
    </a>
  );
}

function remarkOn(
  { place }: Loaded,
  { page, section }: Partial<ReturnType<typeof choose>>,
): Phrase | undefined {
  if (!page) return place.id ? WORDS.noSuchPage(quote(place.id)) : undefined;
  if (place.anchor && !section) return WORDS.noSuchHeading(quote(place.anchor));
  const isWanted = page.language === place.language || page.language === language.value;
  return isWanted || page.isBilingual ? undefined : WORDS.notTranslated;
}

function Manual(): JSX.Element {
  const loaded = useLoaded();
  const scroller = useRef<HTMLDivElement>(null);
  const [showsContents, setShowsContents] = useState(false);
  const [reached, setReached] = useState("");
  const { place = placeOf(""), versions = [], failure } = loaded ?? {};
  const chosen =
    versions.length > 0 ? choose(versions, place.anchor, place.language ?? language.value) : undefined;
  const { page, section } = chosen ?? {};
  const remark = loaded && !failure && remarkOn(loaded, { page, section });

  function arrive(top: number | undefined): void {
    if (!scroller.current) return;
    setShowsContents(false);
    if (top === undefined) showSection(scroller.current, section?.anchor);
    else scroller.current.scrollTop = top;
    // A page that comes late does not interrupt a search.
    if (!document.activeElement?.matches(".manual-search input"))
      focusSection(scroller.current, section?.anchor);
    setReached(sectionReached(scroller.current));
  }
  useLayoutEffect(() => {
    if (!loaded || !scroller.current) return;
    arrive(savedPlace());
    return keepPlace(scroller.current);
  }, [loaded]);
  // The other language's text has another length, so a switch goes by the section that is being read.
  const before = useRef({ loaded, page });
  useLayoutEffect(() => {
    const was = before.current;
    before.current = { loaded, page };
    if (was.loaded !== loaded || !scroller.current || !page || (was.page === page && !page.isBilingual))
      return;
    const index = was.page?.sections.findIndex(({ anchor }) => anchor === reached) ?? 0;
    showSection(scroller.current, page.sections[index]?.anchor);
  }, [loaded, language.value]);
  useLayoutEffect(() => {
    manualTitle.value = titleOf(place.id);
  });

  // A link to the address that is already shown causes no event.
  useLayoutEffect(() => {
    function onClick({ target }: MouseEvent): void {
      if ((target as Element).closest<HTMLAnchorElement>(".manual a")?.hash === location.hash)
        arrive(undefined);
    }
    document.addEventListener("click", onClick);
    return () => document.removeEventListener("click", onClick);
  });

  return (
    <div class={showsContents ? "manual with-contents" : "manual"}>
      <div class="manual-bar">
        <WayBack />
        <Search />
        <button
          type="button"
          class="button manual-toggle"
          aria-expanded={showsContents}
          onClick={() => setShowsContents(!showsContents)}
        >
          {t(WORDS.contents)}
        </button>
      </div>
      <div
        class="manual-text"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        tabIndex={0}
        ref={scroller}
        onScroll={({ currentTarget }) => setReached(sectionReached(currentTarget))}
      >
        <div class="manual-sheet">
          {failure && <Failure text={failure} />}
          {remark && <p class="manual-remark">{t(remark)}</p>}
          {page && <Article key={page} page={page} />}
          {page && <Neighbours id={page.id} />}
          {loaded && !page && !failure && <FrontPage />}
        </div>
      </div>
      <div class="manual-side">
        <PageList current={place.id} />
        {page && page.sections.length > 1 && <Outline page={page} place={place} reached={reached} />}
      </div>
    </div>
  );
}

export function mountManual(element: HTMLElement): () => void {
  render(<Manual />, element);
  return () => render(null, element);
}
