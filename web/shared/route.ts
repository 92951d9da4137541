/** Where the page is, and how to go elsewhere. */

import { batch, signal } from "@preact/signals";
import { parseAddress, withDebug } from "./address.ts";

export { EDITOR_ADDRESS, LINK_ADDRESS, MANUAL_ADDRESS, MENU_ADDRESS } from "./address.ts";

/** The view that is shown. The manual opens over it, so this is the manual only if the page was opened there. */
export const route = signal(parseAddress(location.hash));

/** What follows `#/manual/` while the manual is open, and the title of its page. */
export const manualAt = signal(manualPartOf(location.hash));
export const manualTitle = signal("");

/** Counts the places gone to. A step into a place's debugger, or out of it, is the same visit. */
export const visit = signal(0);
let shown = location.hash;
/** The address from which the debugger was entered. Back leads there, even if the place has been renamed since. */
let cameFrom: string | undefined;

/** The address from which the manual was entered. */
let left: string | undefined;

function manualPartOf(address: string): string | undefined {
  const at = parseAddress(address);
  return at.view === "manual" ? at.rest : undefined;
}

export const isReading = (): boolean => manualAt.peek() !== undefined;

export const addressUnderManual = (): string => shown || "#/";

function arrive(wanted: string): void {
  const part = manualPartOf(wanted);
  const isWayBack = isReading() && [left, addressUnderManual()].includes(wanted);
  if (!isReading()) left = shown;
  batch(() => {
    manualAt.value = part;
    if (part !== undefined) return;
    if (isWayBack) rename(addressUnderManual());
    else show(wanted);
  });
}

function show(wanted: string): void {
  const address = wanted === cameFrom ? withDebug(shown, false) : wanted;
  const isSameVisit = address !== shown && withDebug(address, false) === withDebug(shown, false);
  cameFrom = isSameVisit && address === withDebug(address, true) ? shown : undefined;
  if (address !== wanted) rename(address);
  shown = address;
  batch(() => {
    route.value = parseAddress(address);
    if (!isSameVisit) visit.value = visit.peek() + 1;
  });
}

window.addEventListener("hashchange", () => arrive(location.hash));

/** Gives what is shown another address, without opening it again. */
export function rename(address: string): void {
  if (!isReading()) history.replaceState(null, "", address);
  shown = address;
}

/** Unlike setting `location.hash`, this takes effect at once. */
export function go(address: string, { replace = false } = {}): void {
  // The view under the manual may change its own address, but that must not close the manual.
  if (replace && isReading()) {
    show(address);
    return;
  }
  if (replace || address === location.hash) history.replaceState(null, "", address);
  else history.pushState(null, "", address);
  arrive(address);
}

/** The page's own address with another fragment. */
export function absolute(address: string): string {
  return new URL(address, location.href).href;
}
