import type { Program } from "../machine/io.ts";
import type { Translations } from "./kit/language.ts";

/** What a host needs to start a program. */
export interface Launcher {
  id: string;
  title: Translations;
  /** The keys that a touch screen must offer, named as `keyboard.down` takes them. */
  touchKeys: string[];
  /** Whether it draws a pointer of its own, or takes no mouse at all. Of somebody else's, that is not known. */
  mouse?: boolean;
  /** The newest revision of the program, which also plays the earlier ones' recordings. */
  load(): Promise<Program>;
}

/** All that a host can know of a program without loading its code. */
export interface CatalogueEntry extends Launcher {
  kind: "game" | "lesson" | "menu";
  summary: Translations;
  keys: { keys: string; does: Translations }[];
  /** Set if the mouse works only its menus. */
  steeredByKeys?: boolean;
  /** Set if the numbers in its file of best results are better when lower, as times are. */
  bestIsLowest?: boolean;
  /** With `bestIsLowest`, the files in which higher is better all the same. */
  scoreFiles?: string[];
}
