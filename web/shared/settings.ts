/** The page's language and volume. */

import { signal } from "@preact/signals";
import type { Language } from "../../machine/index.ts";
import { loadLanguage, loadVolume } from "./preferences.ts";
import { browserStore } from "./store.ts";

/** Something said in both of the page's languages. */
export type Phrase = Record<Language, string>;

export const language = signal(loadLanguage());
export const volume = signal(loadVolume());

export function setLanguage(chosen: Language): void {
  language.value = chosen;
  browserStore.write("language", chosen);
}

export function setVolume(level: number): void {
  volume.value = level;
  browserStore.write("volume", level);
}

/** The text in the page's language. A component that calls this follows a switch. */
export function t(text: Phrase): string {
  return text[language.value];
}
