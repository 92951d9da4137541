/** Marks a large class: copies of the recorded class's programs that finish. */
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { unzip } from "../../tools/formats/index.ts";
import { CACHE, COMMAND } from "./peers/setup.ts";

const VECTORS = join(import.meta.dirname, "../vectors/class");
/** The command's own account of what all its threads used. */
const REPORT_USAGE = `data:text/javascript,import { isMainThread } from "node:worker_threads";
if (isMainThread) process.on("exit", () => console.log(JSON.stringify(process.resourceUsage())));`;

function download(size) {
  const { students } = JSON.parse(readFileSync(join(VECTORS, "expected.json"), "utf8"));
  const files = unzip(readFileSync(join(VECTORS, "class.zip")), () => true);
  const models = students
    .filter(({ verdicts }) => !["unfinished", "no-source"].includes(verdicts[1]))
    .map(({ folder }) => files.filter(({ path }) => path.includes(folder)));
  const entries = Array.from({ length: size }, (_, i) =>
    models[i % models.length].map(({ path, bytes }) => [
      path.replace(/^[^/]*/, `Student ${i}_${100_000 + i}_assignsubmission_file_`),
      bytes,
    ]),
  );
  return zipSync(Object.fromEntries(entries.flat()));
}

/** Wall and CPU seconds, and the peak of memory in bytes. */
export function markClass({ size, inputs }) {
  mkdirSync(CACHE, { recursive: true });
  const [zip, out] = [join(CACHE, "class.zip"), join(CACHE, "marks")];
  writeFileSync(zip, download(size));
  rmSync(out, { recursive: true, force: true });
  const words = [
    "batch",
    zip,
    "--reference",
    join(VECTORS, "reference.c"),
    "--inputs",
    join(VECTORS, inputs),
    "--out",
    out,
  ];
  const start = performance.now();
  const { stdout, stderr, status } = spawnSync(
    process.execPath,
    ["--import", REPORT_USAGE, COMMAND, ...words],
    { encoding: "utf8" },
  );
  const seconds = (performance.now() - start) / 1000;
  if (status !== 0 || !stderr.includes(`Marked ${size} students`) || /unfinished|not-run/.test(stderr))
    throw new Error(stderr);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stdout);
  return { seconds, cpu: (userCPUTime + systemCPUTime) / 1e6, memory: maxRSS * 1024 };
}
