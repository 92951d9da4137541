import type { Program } from "../machine/io.ts";
import type { Translations } from "./kit/language.ts";

/** What a host can know of a program without loading its code. */
export interface CatalogueEntry {
  id: string;
  kind: "game" | "lesson" | "menu";
  title: Translations;
  summary: Translations;
  keys: { keys: string; does: Translations }[];
  /** The keys that a touch screen must offer, named as `keyboard.down` takes them. */
  touchKeys: string[];
  mouse: boolean;
  /** Set if the numbers in its file of best results are better when lower, as times are. */
  bestIsLowest?: boolean;
  /** The newest revision of the program, which also plays the earlier ones' recordings. */
  load(): Promise<Program>;
}

export function defineEntry(
  about: Omit<CatalogueEntry, "load">,
  code: () => Promise<{ program: Program }>,
): CatalogueEntry {
  return { ...about, load: async () => (await code()).program };
}
