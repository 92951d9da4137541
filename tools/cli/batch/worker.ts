/** A thread that runs programs. Each result goes to a file, so that no memory grows with the class. */

import { parentPort, workerData } from "node:worker_threads";
import { writeWhole } from "../host-files.ts";
import { realNames } from "../host-names.ts";
import { type Answer, resultFile, type WorkerData } from "./pool.ts";
import { runProgram, type Task } from "./run-program.ts";

const { job, scratch, names } = workerData as WorkerData;
for (const [path, bytes] of names) realNames.set(path, bytes);

parentPort?.on("message", async (task: Task) => {
  const done = await runProgram(task, job);
  writeWhole(resultFile(scratch, task), JSON.stringify(done));
  parentPort?.postMessage({ used: done.used, status: done.result.status } satisfies Answer);
});
