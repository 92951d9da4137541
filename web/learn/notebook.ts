/** What a student has done in each lesson. It is kept apart from the editor's drafts, and shared by all tabs. */

import { type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import type { Store } from "../shared/store.ts";
import type { Lesson } from "./format/course.ts";

const Page = v.object({
  /** The student's own text. Without it, the listing is as the lesson gives it. */
  edit: v.optional(v.string()),
  /** The edits that were put aside for another text, oldest first. */
  earlier: v.array(v.string()),
  passed: v.boolean(),
});
export type Page = v.InferOutput<typeof Page>;

type Given = Pick<Lesson, "id" | "listing" | "solution">;

const BLANK: Page = { earlier: [], passed: false };
export const MAX_EARLIER = 20;
const keyOf = (id: string): string => `lesson:${id}`;

export class Notebook {
  private readonly store: Store;
  private readonly pages = new Map<string, Signal<Page>>();
  /** The lessons whose last change the storage would not take. */
  private readonly unkept = new Set<string>();

  constructor(store: Store) {
    this.store = store;
  }

  /** A component that calls this follows its changes. */
  page({ id }: Given): Page {
    return this.signalOf(id).value;
  }

  text(lesson: Given): string {
    return this.page(lesson).edit ?? lesson.listing;
  }

  edit(lesson: Given, text: string): void {
    this.change(lesson, () => ({ edit: text }));
  }

  /** Puts another text in the place of the student's, which is kept. */
  replace(lesson: Given, text: string): void {
    this.change(lesson, ({ edit, earlier }) => ({
      edit: text,
      earlier: [...earlier, edit ?? lesson.listing],
    }));
  }

  /** Takes up the edit that was last put aside. The one that it displaces comes round last. */
  bringBack(lesson: Given): void {
    this.change(lesson, ({ edit, earlier }) => ({
      edit: earlier.at(-1) ?? edit,
      earlier: [edit ?? lesson.listing, ...earlier.slice(0, -1)],
    }));
  }

  pass(lesson: Given): void {
    this.change(lesson, () => ({ passed: true }));
  }

  /** Whether closing the page would lose an edit. */
  get hasUnkeptEdit(): boolean {
    const pages = [...this.unkept].map((id) => this.signalOf(id).peek());
    return pages.some(({ edit, earlier }) => edit !== undefined || earlier.length > 0);
  }

  /** Takes up what other tabs have written. */
  refresh(): void {
    for (const [id, page] of this.pages) page.value = this.read(id);
  }

  private signalOf(id: string): Signal<Page> {
    const page = this.pages.get(id) ?? signal(this.read(id));
    this.pages.set(id, page);
    return page;
  }

  private read(id: string): Page {
    return this.store.read(keyOf(id), (data) => v.parse(Page, data)) ?? BLANK;
  }

  private change(lesson: Given, how: (page: Page) => Partial<Page>): void {
    const shown = this.signalOf(lesson.id);
    const stored = this.read(lesson.id);
    const { edit } = shown.peek();
    // Another tab's edit that has not been seen here is kept too.
    const unseen = stored.edit !== undefined && stored.edit !== edit ? [stored.edit] : [];
    const before = { edit, earlier: [...stored.earlier, ...unseen], passed: stored.passed };
    const after = { ...before, ...how(before) };
    const isOwn = (text: string): boolean => text !== lesson.listing && text !== after.edit;
    shown.value = {
      edit: after.edit === lesson.listing ? undefined : after.edit,
      earlier: after.earlier
        .filter((text, i, all) => isOwn(text) && text !== lesson.solution && all.lastIndexOf(text) === i)
        .slice(-MAX_EARLIER),
      passed: after.passed,
    };
    if (this.store.write(keyOf(lesson.id), shown.peek())) this.unkept.delete(lesson.id);
    else this.unkept.add(lesson.id);
  }
}
