import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import type { MatcherState } from "vitest";
import type { Pc } from "../../machine/index.ts";
import { decodePng, difference, encodePng, type Picture, sha256 } from "../formats/index.ts";

interface Result {
  pass: boolean;
  message(): string;
}

const MAX_NAME = 80;
const PASS: Result = { pass: true, message: () => "" };
/** How many unnamed screens each attempt at a test has checked. */
const counts = new Map<string, number>();

/** A file name for any text. A digest keeps apart names that differ only in what a file name cannot hold. */
function fileName(name: string): string {
  const plain = name.replaceAll(" > ", "--").replaceAll(" ", "-");
  const safe = plain.replace(/[^\p{L}\p{N}_-]+/gu, "").slice(0, MAX_NAME);
  return safe === plain ? safe : `${safe}-${sha256(new TextEncoder().encode(name)).slice(0, 6)}`;
}

function snapshotPath(
  { testPath = "", currentTestName = "", task }: MatcherState,
  name: string | undefined,
): string {
  if (name?.endsWith(".png")) return resolve(dirname(testPath), name);
  const testName = task?.fullTestName ?? currentTestName;
  const attempt = [testPath, testName, task?.result?.retryCount ?? 0, task?.result?.repeatCount ?? 0].join(
    "/",
  );
  if (name === undefined) counts.set(attempt, (counts.get(attempt) ?? 0) + 1);
  const file = fileName(name ?? `${testName} ${counts.get(attempt)}`);
  return join(dirname(testPath), "__screens__", basename(testPath), `${file}.png`);
}

function save(path: string, picture: Picture): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, encodePng(picture));
}

function load(path: string): Picture | Error {
  try {
    return decodePng(readFileSync(path));
  } catch (thrown) {
    return thrown as Error;
  }
}

export function toMatchScreen(this: MatcherState, received: Pc | Picture, name?: string): Result {
  if (this.isNot) throw new Error("toMatchScreen cannot be used with .not");
  const isObject = typeof received === "object" && received !== null;
  const screen = isObject && "screen" in received ? received.screen() : received;
  if (!screen?.rgba)
    throw new TypeError("toMatchScreen expects a machine from boot(), or its screen() or lastFrame()");

  const path = snapshotPath(this, name);
  const beside = (kind: string): string => path.replace(/\.png$/, `.${kind}.png`);
  const shown = (file: string): string => relative(process.cwd(), file);
  for (const kind of ["expected", "actual", "diff"]) rmSync(beside(kind), { force: true });
  const state = this.snapshotState;
  const update = state.snapshotUpdateState;
  const accept = (tally: typeof state.added): Result => {
    save(path, screen);
    tally.increment(this.task?.id ?? "");
    return PASS;
  };
  const reject = (why: string): Result => {
    save(beside("actual"), screen);
    const advice = "If the screen is right, update the snapshot with vitest -u.";
    return { pass: false, message: () => `${why}\n  actual:     ${shown(beside("actual"))}\n${advice}` };
  };

  if (!existsSync(path)) {
    return update === "none"
      ? reject(`There is no snapshot ${shown(path)}, and CI writes none.`)
      : accept(state.added);
  }
  const expected = load(path);
  if (expected instanceof Error) {
    return update === "all"
      ? accept(state.updated)
      : reject(`Cannot read ${shown(path)}: ${expected.message}`);
  }
  const found = difference(expected, screen);
  if (!found) return PASS;
  if (update === "all") return accept(state.updated);
  save(beside("expected"), expected);
  save(beside("diff"), found.picture);
  return reject(
    `The screen does not match ${shown(path)}: ${found.summary}.\n` +
      `  expected:   ${shown(beside("expected"))}\n  difference: ${shown(beside("diff"))}`,
  );
}
