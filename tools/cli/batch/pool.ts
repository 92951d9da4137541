/** Runs programs on all cores. */

import { once, setMaxListeners } from "node:events";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { reason } from "../failure.ts";
import { realNames } from "../host-names.ts";
import { PACKAGE_ROOT } from "../package-root.ts";
import type { Job } from "./job.ts";
import type { BatchResult, Task } from "./run-program.ts";
import { tuneEngine } from "./tune-engine.ts";

export interface WorkerData {
  job: Job;
  scratch: string;
  names: typeof realNames;
}

export interface Answer {
  status: BatchResult["status"];
  used: string[];
  /** Why its thread died, in which case there is no result. */
  death?: string;
}

export const resultFile = (scratch: string, { number }: Task): string => join(scratch, `${number}.json`);

function startWorker(workerData: WorkerData): Worker {
  if (!import.meta.url.endsWith(".ts"))
    return new Worker(join(PACKAGE_ROOT, "dist/command/batch-worker.js"), { workerData });
  // From the sources: a thread does not inherit the loader that reads TypeScript.
  const [loader, entry] = [import.meta.resolve("tsx/esm/api"), new URL("worker.ts", import.meta.url)].map(
    (url) => JSON.stringify(url),
  );
  const code = `import(${loader}).then(({ register }) => (register(), import(${entry})))`;
  return new Worker(code, { eval: true, execArgv: [], workerData });
}

/** Ends when all are answered, or as soon as `signal` aborts. */
export async function runAll(
  tasks: Task[],
  { job, scratch }: Omit<WorkerData, "names">,
  signal: AbortSignal,
  onAnswer: (task: Task, answer: Answer) => void,
): Promise<void> {
  tuneEngine();
  const queue = tasks.values();
  async function work(): Promise<void> {
    let worker: Worker | undefined;
    for (const task of queue) {
      if (signal.aborted) break;
      worker ??= startWorker({ job, scratch, names: realNames });
      worker.postMessage(task);
      try {
        const [answer] = await once(worker, "message", { signal });
        onAnswer(task, answer);
      } catch (thrown) {
        if (signal.aborted) break;
        onAnswer(task, { status: "not-run", used: [], death: reason(thrown) });
        worker = undefined;
      }
    }
    await worker?.terminate();
  }
  const count = Math.min(availableParallelism(), tasks.length);
  setMaxListeners(count + 1, signal);
  await Promise.all(Array.from({ length: count }, work));
}
