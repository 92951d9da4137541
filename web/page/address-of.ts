import { type CatalogueEntry, menuEntry } from "../../games/index.ts";
import { MENU_ADDRESS, withDebug } from "../shared/address.ts";
import { HOSTED_NAME, isHosted } from "./hosted/entry.ts";

/** Where the user's own run of a program is, in the debugger or out of it. */
export function addressOf(entry: CatalogueEntry, debug = false): string {
  if (!debug && (entry === menuEntry || isHosted(entry))) return MENU_ADDRESS;
  return withDebug(`#/${isHosted(entry) ? HOSTED_NAME : entry.id}`, debug);
}
