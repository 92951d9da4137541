/** What the files of words have in common. */

export interface Wording {
  en: string;
  zh: string;
}

/** Each code's words, made from its subjects. */
export type Entries = Record<string, (...subjects: never[]) => Wording>;

/** A name or token for a message, cut short if it is absurdly long. */
export function quoted(text: string): string {
  return `'${text.length > 60 ? `${text.slice(0, 57)}...` : text}'`;
}
