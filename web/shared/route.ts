/** Where the page is, and how to go elsewhere. */

import { batch, signal } from "@preact/signals";
import { parseAddress, withDebug } from "./address.ts";

export { EDITOR_ADDRESS, LINK_ADDRESS, MENU_ADDRESS, SHARED_ADDRESS } from "./address.ts";

export const route = signal(parseAddress(location.hash));

/** Counts the places gone to. A step into a place's debugger, or out of it, is the same visit. */
export const visit = signal(0);
let shown = location.hash;
/** The address from which the debugger was entered. Back leads there, even if the place has been renamed since. */
let cameFrom: string | undefined;

function arrive(wanted: string): void {
  const address = wanted === cameFrom ? withDebug(shown, false) : wanted;
  const isSameVisit = address !== shown && withDebug(address, false) === withDebug(shown, false);
  cameFrom = isSameVisit && address === withDebug(address, true) ? shown : undefined;
  if (address !== wanted) history.replaceState(null, "", address);
  shown = address;
  batch(() => {
    route.value = parseAddress(address);
    if (!isSameVisit) visit.value = visit.peek() + 1;
  });
}

window.addEventListener("hashchange", () => arrive(location.hash));

/** Gives what is shown another address, without opening it again. */
export function rename(address: string): void {
  history.replaceState(null, "", address);
  shown = address;
}

/** Unlike setting `location.hash`, this takes effect at once. */
export function go(address: string, { replace = false } = {}): void {
  if (replace || address === location.hash) history.replaceState(null, "", address);
  else history.pushState(null, "", address);
  arrive(address);
}

/** The page's own address with another fragment. */
export function absolute(address: string): string {
  return new URL(address, location.href).href;
}
