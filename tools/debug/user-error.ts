import type { Words } from "../../compiler/index.ts";

/** A mistake in what the user asked for. Nothing has changed. */
export class UserError extends Error {
  readonly wording: Words;

  /** The monitor speaks English. A mistake that the page's forms can show has Chinese too. */
  constructor(en: string, zh = en) {
    super(en);
    this.wording = { en, zh };
  }
}
