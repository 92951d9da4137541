// Shows that the kept recordings hold the cost of time: it changes each cost in turn, in memory, and names any
// change that no recording notices. test/releases/README.md has the method.
import { readFileSync } from "node:fs";
import { relative, resolve } from "node:path";
import { isDeepStrictEqual, parseArgs } from "node:util";
import { build } from "vite";
import { keptDrive, keptRecordings } from "../test/support/releases.ts";
import { asText, outcomeOf as outcomeNow } from "../test/support/replays.ts";
import { change, findSites, instrument, type Site, TIMING_CONSTANTS } from "./release/cost-sites.ts";
import { timingRuns } from "./release/recordings.ts";

const { values, positionals } = parseArgs({ options: { next: { type: "boolean" } }, allowPositionals: true });
const ROOT = resolve(import.meta.dirname, "..");
const SEARCHED = /^(bios|turboc|compiler)\/.*\.ts$/;

const sites: (Site & { label: string; reachedBy: Set<Kept> })[] = [];
const missing = new Set(TIMING_CONSTANTS);

function transform(_: string, id: string): string | undefined {
  const path = relative(ROOT, id).replaceAll("\\", "/");
  if (!SEARCHED.test(path)) return undefined;
  const code = readFileSync(id, "utf8");
  const found = findSites(path, code);
  const first = sites.length;
  for (const site of found) {
    const lines = code.slice(0, site.start).split("\n");
    const text = code.slice(site.start, site.end).replace(/\s+/g, " ").slice(0, 60);
    const label = `${path}:${lines.length}:${lines[lines.length - 1].length + 1} ${site.change}: ${text}`;
    sites.push({ ...site, label, reachedBy: new Set() });
  }
  for (const name of missing) if (new RegExp(`const ${name}\\b`).test(code)) missing.delete(name);
  return instrument(code, found, first);
}

/** The machine and the compiler as one function, which loads them afresh each time, around a `changed`. */
async function bundle(): Promise<(changed: unknown) => typeof import("../test/support/replays.ts")> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: "error",
    plugins: [{ name: "changeable-costs", enforce: "pre", transform }],
    build: {
      write: false,
      minify: false,
      lib: { entry: resolve(ROOT, "test/support/replays.ts"), formats: ["iife"], name: "replays" },
    },
  })) as { output: { code: string }[] }[];
  return new Function("changed", `${output[0].code}; return replays;`) as Awaited<ReturnType<typeof bundle>>;
}

const kept = keptRecordings("timing").map((each) => ({
  name: `${each.release}/${each.id}`,
  recording: each.json("play.json"),
  expected: { end: each.json("end.json"), drive: asText(Object.entries(keptDrive(each))) },
}));
// What the next release would keep stands in for the costs that are new.
for (const { id, pc } of values.next ? timingRuns() : [])
  kept.push({ name: `next/${id}`, recording: pc.recording(), expected: outcomeNow(pc.recording()) });
type Kept = (typeof kept)[number];

const load = await bundle();
if (missing.size > 0) throw new Error(`${[...missing]} is gone: bring TIMING_CONSTANTS up to date`);

// With nothing changed every recording must pass. That also tells which sites each one reaches.
for (const each of kept) {
  const { outcomeOf } = load((number: number, value: unknown) => {
    sites[number].reachedBy.add(each);
    return value;
  });
  if (!isDeepStrictEqual(outcomeOf(each.recording), each.expected))
    throw new Error(`${each.name} fails already`);
}

const words = positionals.length > 0 ? positionals : [""];
const chosen = sites.filter(({ label }) => words.some((word) => label.includes(word)));
let unnoticed = 0;
/** Neighbouring sites are mostly held by the same recording, so the last to fail is tried first. */
let order = kept;
for (const site of chosen) {
  const { outcomeOf } = load((number: number, value: unknown, owner: never) =>
    sites[number] === site ? change(site, value, owner) : value,
  );
  const failed = order.find(
    (each) => site.reachedBy.has(each) && !isDeepStrictEqual(outcomeOf(each.recording), each.expected),
  );
  if (failed) order = [failed, ...order.filter((each) => each !== failed)];
  else unnoticed++;
  console.log(`${(failed?.name ?? "UNNOTICED").padEnd(20)} ${site.label}`);
}
console.log(`${chosen.length - unnoticed} of ${chosen.length} changes fail a kept recording.`);
process.exitCode = unnoticed > 0 || chosen.length === 0 ? 1 : 0;
