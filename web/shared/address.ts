/** The page's addresses. All are fragments, so the site needs nothing of its server. */

import { menuEntry } from "../../games/index.ts";

export const MENU_ADDRESS = "#/";
export const SHARED_ADDRESS = "#/shared";
export const EDITOR_ADDRESS = "#/edit";
export const MANUAL_ADDRESS = "#/manual";
export const LINK_ADDRESS = "#/link/";

/** Punctuation that a chat or a mail leaves stuck to the end of a link. The Chinese marks arrive percent-encoded. */
const PUNCTUATION = /(?:[.,;:!?)\]]|%E3%80%[89][\dA-F]|%EF%BC%[89][\dA-F]){1,8}$/i;

export type Route =
  | { view: "program"; id: string; debug: boolean }
  /** Someone's link, and what it becomes once you play on. An opened file is `shared` from the start. */
  | { view: "link"; data: string }
  | { view: "manual"; rest: string }
  | { view: "shared"; debug: boolean }
  | { view: "edit" | "learn"; rest: string; debug: boolean };

export function parseAddress(hash: string): Route {
  const [first, ...others] = hash.replace(/^#\/?/, "").replace(PUNCTUATION, "").split("/");
  const rest = others.join("/");
  const debug = others[0] === "debug";
  if (first === "manual") return { view: "manual", rest };
  if (first === "link") return { view: "link", data: rest };
  if (first === "shared") return { view: "shared", debug };
  if (first === "edit" || first === "learn") {
    return { view: first, rest: rest.replace(/(^|\/)debug$/, ""), debug: others.at(-1) === "debug" };
  }
  return { view: "program", id: first || menuEntry.id, debug };
}

export function isDebugging(at: Route): boolean {
  return "debug" in at && at.debug;
}

/** The same place's address, in the debugger or out of it. */
export function withDebug(address: string, debug: boolean): string {
  return address.replace(/\/(debug)?$/, "") + (debug ? "/debug" : "");
}
