/** Runs a machine flat out without freezing the page. */

import type { Work } from "../../machine/index.ts";
import { progress } from "./notices.ts";
import type { Phrase } from "./settings.ts";

const TURN_MS = 25;
const SHOW_PROGRESS_AFTER_MS = 250;

/**
 * Does work that yields how far it is, from 0 to 1. If it takes long, the page shows progress and a way to
 * cancel; that, like `signal`, makes this reject with an AbortError.
 */
export async function work<Result>(
  label: Phrase,
  steps: Work<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  const user = new AbortController();
  const cancel = (): void => user.abort();
  const started = performance.now();
  try {
    for (let turnEnds = started + TURN_MS; ; ) {
      const step = steps.next();
      if (step.done) return step.value;
      if (performance.now() < turnEnds) continue;
      if (turnEnds > started + SHOW_PROGRESS_AFTER_MS) progress.value = { label, done: step.value, cancel };
      await nextTurn();
      signal?.throwIfAborted();
      user.signal.throwIfAborted();
      turnEnds = performance.now() + TURN_MS;
    }
  } finally {
    if (progress.peek()?.cancel === cancel) progress.value = undefined;
  }
}

/** A message rather than a timer, which a tab in the background gets only once a second. */
export function nextTurn(): Promise<unknown> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(undefined);
  });
}
