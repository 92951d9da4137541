/** Where the page is, and how to go elsewhere. */

import { signal } from "@preact/signals";
import { parseAddress } from "./address.ts";

export { EDITOR_ADDRESS, LINK_ADDRESS, MENU_ADDRESS, SHARED_ADDRESS } from "./address.ts";

export const route = signal(parseAddress(location.hash));

window.addEventListener("hashchange", () => {
  route.value = parseAddress(location.hash);
});

/** Unlike setting `location.hash`, this takes effect at once. */
export function go(address: string, { replace = false } = {}): void {
  if (replace || address === location.hash) history.replaceState(null, "", address);
  else history.pushState(null, "", address);
  route.value = parseAddress(address);
}

/** The page's own address with another fragment. */
export function absolute(address: string): string {
  return new URL(address, location.href).href;
}
