/** The pages that the build made, loaded as they are wanted. */

import { CONTENTS, PAGES } from "virtual:manual";
import { language, t } from "../shared/settings.ts";
import type { Listed, Page } from "./pages.ts";
import { CHINESE_CONTENTS, WORDS } from "./words.ts";

export { CONTENTS };

/** In the order of reading. */
export const ALL_PAGES: Listed[] = CONTENTS.flatMap((page) => [page, ...page.parts]);

/** A page in each of its languages. None, if there is no such page. */
export function loadVersions(id: string): Promise<Page[]> {
  return Promise.all((PAGES.get(id) ?? []).map(async (load) => (await load()).page));
}

export function titleOf(id: string): string {
  const english = ALL_PAGES.find((page) => page.id === id)?.title ?? t(WORDS.manual);
  return (language.value === "zh" && CHINESE_CONTENTS.get(id)?.[0]) || english;
}

export function coversOf({ id, covers }: Listed): string {
  return (language.value === "zh" && CHINESE_CONTENTS.get(id)?.[1]) || covers;
}
