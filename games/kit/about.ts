import type { Words } from "./language.ts";

/** What the page shows of a program. Its module gives it as `export const about`, beside the program itself. */
export interface About {
  title: Words;
  summary?: Words;
  /** What each key does, as in `{ "Left Right": "Move", Esc: "Menu" }`. A touch screen gets a button for each. */
  keys?: Readonly<Record<string, Words>>;
  /** Set it if the numbers given to `saveBest` are better when lower, as times are. */
  bestIsLowest?: boolean;
}
