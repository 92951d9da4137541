/** The reader's place in a page. Each entry of the browser's history keeps its own, so Back and a reload return to it. */

/** Safari refuses a page that changes its history much more often than this. */
const SAVE_MS = 200;
/** A section is being read once its heading is this near the top. */
const READING_LINE = 80;

const sectionsOf = (scroller: Element): HTMLElement[] => [
  ...scroller.querySelectorAll<HTMLElement>("[data-anchor]"),
];

/** Saves the place until the function that it returns is called. */
export function keepPlace(scroller: HTMLElement): () => void {
  const address = location.hash;
  const listening = new AbortController();
  const { signal } = listening;
  let isDue = false;
  function save(): void {
    isDue = false;
    if (!signal.aborted && location.hash === address) history.replaceState({ top: scroller.scrollTop }, "");
  }
  function saveSoon(): void {
    if (!isDue) setTimeout(save, SAVE_MS);
    isDue = true;
  }
  scroller.addEventListener("scroll", saveSoon, { signal });
  document.addEventListener("click", save, { signal, capture: true });
  return () => listening.abort();
}

export const savedPlace = (): number | undefined => history.state?.top;

/** With no anchor, this is the top of the page. */
export function showSection(scroller: HTMLElement, anchor: string | undefined): void {
  const section = sectionsOf(scroller).find(({ dataset }) => dataset.anchor === anchor);
  if (section) section.scrollIntoView();
  else scroller.scrollTop = 0;
}

/** Puts the focus at a section, so that Tab and a screen reader go on from there. */
export function focusSection(scroller: HTMLElement, anchor: string | undefined): void {
  const section = sectionsOf(scroller).find(({ dataset }) => dataset.anchor === anchor);
  const target = section?.querySelector<HTMLElement>("h1, h2, h3, h4") ?? scroller;
  if (target !== scroller) target.tabIndex = -1;
  target.focus({ preventScroll: true });
}

export function sectionReached(scroller: HTMLElement): string {
  const line = scroller.getBoundingClientRect().top + READING_LINE;
  return (
    sectionsOf(scroller).findLast((each) => each.getBoundingClientRect().top <= line)?.dataset.anchor ?? ""
  );
}
