/** The language and the volume. They are stored only once the user has set them. */

import type { Language } from "../../machine/index.ts";
import { browserStore } from "./store.ts";

export const DEFAULT_VOLUME = 0.7;

function checkLanguage(data: unknown): Language {
  if (data === "en" || data === "zh") return data;
  throw new TypeError("not a language");
}

function checkVolume(data: unknown): number {
  if (typeof data === "number" && data >= 0 && data <= 1) return data;
  throw new TypeError("not a volume");
}

function browserLanguage(): Language {
  return navigator.languages.find((tag) => /^(en|zh)\b/.test(tag))?.startsWith("zh") ? "zh" : "en";
}

export function loadLanguage(): Language {
  return browserStore.read("language", checkLanguage) ?? browserLanguage();
}

export function loadVolume(): number {
  return browserStore.read("volume", checkVolume) ?? DEFAULT_VOLUME;
}
