/** What the page has to tell the user, and the progress of long work. `NoticeList` shows both. */

import { signal } from "@preact/signals";
import type { Phrase } from "./settings.ts";

export interface Notice {
  text: Phrase;
  /** A problem stays until it is closed or the page goes elsewhere; news goes by itself. */
  kind?: "news" | "problem";
  /** For a problem that holds at every address. */
  everywhere?: boolean;
  action?: { label: Phrase; run(): void };
  /** Shown in a field, to be copied by hand. */
  value?: string;
}

const NEWS_MS = 5000;
const OFFER_MS = 45_000;
const MAX_NOTICES = 4;

export const notices = signal<Notice[]>([]);
export const progress = signal<{ label: Phrase; done: number; cancel(): void } | undefined>(undefined);

/** Returns a function that takes the notice down. */
export function notify(text: Phrase, more: Omit<Notice, "text"> = {}): () => void {
  const notice = { text, ...more };
  notices.value = [...notices.peek().filter((old) => old.text.en !== text.en), notice].slice(-MAX_NOTICES);
  if (notice.kind !== "problem") setTimeout(() => dismiss(notice), notice.action ? OFFER_MS : NEWS_MS);
  return () => dismiss(notice);
}

export function dismiss(notice: Notice): void {
  notices.value = notices.peek().filter((other) => other !== notice);
}

export function dismissProblems(): void {
  notices.value = notices.peek().filter(({ kind, everywhere }) => kind !== "problem" || everywhere);
}

/** What failed, then why. The machine's own messages are in English. */
export function because({ en, zh }: Phrase, error: unknown): Phrase {
  const cause = error instanceof Error ? error.message : String(error);
  return { en: `${en}: ${cause}`, zh: `${zh}：${cause}` };
}

export function isCancellation(error: unknown): boolean {
  return error instanceof DOMException && error.name === "AbortError";
}
