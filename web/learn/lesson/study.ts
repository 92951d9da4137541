/** One visit to a lesson: checking the exercise, and the trips to the debugger. */

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { CompileError } from "../../../compiler/index.ts";
import { ticksFromMs } from "../../../machine/index.ts";
import { Session } from "../../../tools/debug/index.ts";
import type { Spot } from "../../debugger/index.ts";
import type { DebugRequest } from "../../editor/index.ts";
import { isDebugging, withDebug } from "../../shared/address.ts";
import { nextTurn, work } from "../../shared/long-work.ts";
import { because, isCancellation, notify } from "../../shared/notices.ts";
import { go, route } from "../../shared/route.ts";
import { language, type Phrase } from "../../shared/settings.ts";
import type { Lesson } from "../format/course.ts";
import { lineOfFunction } from "../format/functions.ts";
import { bootable, judge, type Verdict } from "../format/judge.ts";
import { findShow, type Show } from "../format/show.ts";
import type { Notebook } from "../notebook.ts";
import { WORDS } from "../words.ts";

const TURN_MS = 25;
/** An edited program has twice as long as the lesson's own to make an access, and this much more. */
const SPARE_TICKS = ticksFromMs(2000);

export interface Trip extends DebugRequest {
  /** The index of the "Show me" that it is for. */
  show?: number;
  isOriginal?: boolean;
}

export class Study {
  readonly lesson: Lesson;
  readonly notebook: Notebook;
  readonly text = computed(() => this.notebook.text(this.lesson));
  readonly words = computed(() => this.lesson.text(language.value));
  /** `of` is the text that was judged. */
  readonly verdict = signal<(Verdict & { of: string }) | "checking" | undefined>(undefined);
  readonly trip = signal<Trip | undefined>(undefined);
  readonly away = computed(() => this.trip.value !== undefined);
  /** A "Show me" that the student's program has no place for. */
  readonly missed = signal<{ show: number; why: Phrase } | undefined>(undefined);
  readonly sought = signal<{ line: number } | undefined>(undefined);
  private checking = new AbortController();
  private searching = new AbortController();
  /** Where the student was before the debugger. */
  private left: { focus: Element | null; scrolls: [Element, number][] } | undefined;

  constructor(lesson: Lesson, notebook: Notebook) {
    this.lesson = lesson;
    this.notebook = notebook;
  }

  /** The debugger has an address of its own, so that Back leaves it. It gives a function that ends the visit. */
  follow(): () => void {
    const stop = effect(() => {
      const isWanted = isDebugging(route.value);
      untracked(() => {
        if (!isWanted) this.trip.value = undefined;
        // After a reload there is no run to show.
        else if (!this.trip.value) queueMicrotask(() => this.back(true));
      });
    });
    return () => {
      stop();
      this.checking.abort();
      this.searching.abort();
    };
  }

  async check(): Promise<void> {
    this.checking.abort();
    this.checking = new AbortController();
    const { signal } = this.checking;
    const text = this.text.peek();
    let turnEnds = 0;
    async function rest(): Promise<void> {
      await nextTurn();
      signal.throwIfAborted();
      turnEnds = performance.now() + TURN_MS;
    }
    this.verdict.value = "checking";
    try {
      await rest();
      const verdict = await judge(this.lesson, text, () =>
        performance.now() < turnEnds ? undefined : rest(),
      );
      signal.throwIfAborted();
      if (verdict.hint === "pass") this.notebook.pass(this.lesson);
      this.verdict.value = { ...verdict, of: text };
    } catch (error) {
      if (isCancellation(error)) return;
      this.verdict.value = undefined;
      notify(because(WORDS.cannotCheck, error), { kind: "problem" });
    }
  }

  /** Opens the debugger at a link's access, in the student's program unless the lesson's own is asked for. */
  async show(index: number, inOriginal = false): Promise<void> {
    this.searching.abort();
    this.searching = new AbortController();
    const show = this.words.peek().shows[index];
    const isEdited = this.text.peek() !== this.lesson.listing;
    try {
      let found = await this.find(this.lesson.listing, show);
      if (found && isEdited && !inOriginal)
        found = await this.find(this.text.peek(), show, 2 * found.start.position.tick + SPARE_TICKS);
      if (found) this.debug({ ...found, onMachine() {}, show: index, isOriginal: isEdited && inOriginal });
      else this.missed.value = { show: index, why: WORDS.gone };
    } catch (error) {
      if (error instanceof CompileError) this.missed.value = { show: index, why: WORDS.broken };
      else if (!isCancellation(error)) notify(because(WORDS.cannotShow, error), { kind: "problem" });
    }
  }

  /** Turns the code to a function that the text names. */
  seek(name: string): void {
    const line = lineOfFunction(this.text.peek(), name);
    if (line) this.sought.value = { line };
    else notify(WORDS.noFunction(name));
  }

  debug(trip: Trip): void {
    if (!this.away.peek()) {
      const scrollers = [...document.querySelectorAll("html, .learn-lesson *")].filter(
        (each) => each.scrollTop > 0,
      );
      this.left = { focus: document.activeElement, scrolls: scrollers.map((each) => [each, each.scrollTop]) };
    }
    batch(() => {
      this.missed.value = undefined;
      this.trip.value = trip;
      if (!isDebugging(route.peek())) go(withDebug(location.hash, true));
    });
  }

  back(replace = false): void {
    go(withDebug(location.hash, false), { replace });
  }

  /** Puts the student where they were, once the lesson is in view again. */
  returned(): void {
    const { focus, scrolls = [] } = this.left ?? {};
    for (const [element, top] of scrolls) element.scrollTop = top;
    if (focus instanceof HTMLElement) focus.focus({ preventScroll: true });
  }

  private async find(
    text: string,
    show: Show,
    lastTick?: number,
  ): Promise<(Pick<Trip, "machine"> & { start: Spot }) | undefined> {
    const { signal } = this.searching;
    const machine = (await bootable(this.lesson.fileName, text)).boot();
    const start = await work(WORDS.searching, findShow(new Session(machine), show, lastTick), signal);
    signal.throwIfAborted();
    return start && { machine, start };
  }
}
