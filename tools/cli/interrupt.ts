/** Puts off Ctrl+C, or a request to terminate, until what must not be lost has been saved. */

import { setImmediate } from "node:timers/promises";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** A signal aborts `work`, and ends the process as it would have once `work` has returned. */
export async function finishBeforeExit<Result>(
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const interruption = new AbortController();
  const interrupt = (name: NodeJS.Signals): void => interruption.abort(name);
  for (const name of SIGNALS) process.on(name, interrupt);
  try {
    return await work(interruption.signal);
  } finally {
    await setImmediate(); // hears a signal that came during the last step
    for (const name of SIGNALS) process.off(name, interrupt);
    if (interruption.signal.aborted) process.kill(process.pid, interruption.signal.reason);
  }
}
