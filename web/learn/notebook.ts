/** What a student has done in each lesson. It is kept apart from the editor's drafts, and shared by all tabs. */

import { type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import { Store } from "../shared/store.ts";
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
const textsOf = ({ edit, earlier }: Page): string[] => (edit === undefined ? earlier : [...earlier, edit]);

export class Notebook {
  private readonly area: () => Storage;
  private readonly pages = new Map<string, Signal<Page>>();
  /** The lessons whose last change the storage would not take, each with what the storage held instead. */
  private readonly unkept = new Map<string, Page>();

  constructor(area: () => Storage) {
    this.area = area;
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
    const pages = [...this.unkept.keys()].map((id) => this.signalOf(id).peek());
    return pages.some(({ edit, earlier }) => edit !== undefined || earlier.length > 0);
  }

  /** Takes up what other tabs have written, except over a change that only this tab has. */
  refresh(): void {
    for (const [id, page] of this.pages) if (!this.unkept.has(id)) page.value = this.read(id);
  }

  /** A new one each time. One that stood in for a refused edit would hide what another tab has written since. */
  private get store(): Store {
    return new Store(this.area);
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
    const { edit, earlier, passed } = shown.peek();
    const seen = textsOf(this.unkept.get(lesson.id) ?? shown.peek());
    // Another tab's edits that have not been seen here are kept too.
    const unseen = textsOf(stored).filter((text) => !seen.includes(text));
    const before = { edit, earlier: [...earlier, ...unseen], passed: passed || stored.passed };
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
    else this.unkept.set(lesson.id, stored);
  }
}
