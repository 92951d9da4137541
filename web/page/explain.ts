import type { LinkError } from "../../tools/formats/index.ts";
import type { Route } from "../shared/address.ts";
import { because, isCancellation } from "../shared/notices.ts";
import type { Phrase } from "../shared/settings.ts";
import { SHARED_WORDS } from "../shared/words.ts";
import { WORDS } from "./words.ts";

/** Why what is at an address could not be shown. */
export function explain(error: unknown, at: Route): Phrase {
  if (isCancellation(error)) return WORDS.cancelled;
  if (at.view !== "link") return because(WORDS.cannotStart, error);
  // Not `instanceof`: the class loads on demand.
  const { reason } = error as Partial<LinkError>;
  if (reason) return reason === "broken" ? WORDS.brokenLink : WORDS.oversizedLink;
  return because(SHARED_WORDS.badLink, error);
}
