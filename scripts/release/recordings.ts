/** Keeps recordings: real play of each game, and the C programs that measure the cost of time. */

import { readdirSync, readFileSync } from "node:fs";
import { join, parse } from "node:path";
import { compile, compileSource } from "../../compiler/index.ts";
import { games } from "../../games/all.ts";
import { boot, type Pc } from "../../index.ts";
import { playFor } from "../../test/games/support/play.ts";
import { keptRecordings } from "../../test/support/releases.ts";
import { asText, outcomeOf, savesOf } from "../../test/support/replays.ts";
import { formatRecording } from "../../tools/formats/index.ts";
import { keepFile, keepJson } from "./keep-file.ts";

const PROGRAMS = join(import.meta.dirname, "timing");
/** At this pace an eighth of a tick, the least entry of the tick table, takes a whole tick. */
const SLOW = 1 / 8;

function keepRun(folder: string, pc: Pc, end: unknown): void {
  keepFile(`${folder}/play.json`, formatRecording(pc.recording()));
  keepJson(`${folder}/end.json`, end);
  for (const [name, bytes] of pc.files) keepFile(`${folder}/drive/${name}`, bytes);
}

/** Left alone, these end by their own timers, and then wait for a key. */
const LOST_IN_TIME = ["russian-diamond", "console-tetris", "cross-clear", "link-up"] as const;

export function keepPlay(release: string): void {
  for (const [id, play] of Object.entries(playFor)) {
    const pc = boot(games[id], { date: "1993-06-02T12:00:00" });
    play(pc, 240);
    // A game that is still going saves its score when it is left.
    if (pc.files.size === 0) pc.keyboard.type("{Esc}{Wait 300}{Down}{Down}{Enter}");
    pc.runMs(2000);
    if (pc.files.size === 0) throw new Error(`${id} saved nothing`);
    keepRun(`${release}/${id}`, pc, { status: pc.status, drive: asText(pc.files) });
  }
  for (const id of LOST_IN_TIME) {
    const pc = boot(games[id], { date: "1993-06-02T12:00:00" });
    playFor[id](pc, 10);
    do pc.runMs(10);
    while (pc.status !== "waiting");
    keepFile(`${release}/left-alone/${id}/play.json`, formatRecording(pc.recording()));
  }
}

export function keepSaves(release: string): void {
  for (const { folder, json } of keptRecordings("", [parse(release).base])) {
    const recording = json("play.json");
    const { id, source } = recording.program;
    keepJson(`${folder}/saves.json`, savesOf(recording, source ? compileSource(source) : games[id]));
  }
}

/** Keys in the first second, and the mouse in each of the next three. */
function useDevices(pc: Pc): void {
  pc.runMs(100);
  for (const key of ["a", "Shift", "Left", "Enter"]) {
    pc.keyboard.down(key);
    pc.runMs(50);
    pc.keyboard.up(key);
    pc.runMs(50);
  }
  pc.runMs(800);
  for (let second = 0; second < 3; second++) {
    for (const x of [100, 203, 306]) {
      pc.mouse.moveTo(x, 77);
      pc.runMs(50);
    }
    pc.mouse.click(400, 300);
    pc.runMs(850);
  }
  pc.runUntilIdle();
}

/** Any other program runs at the slow pace, with no input, to its end. */
const RUNS: Record<string, { pace?: number; run?: (pc: Pc) => void; warns?: true }> = {
  ball: { pace: 1, run: (pc) => pc.runMs(3000) },
  input: { run: useDevices },
  retrace: { pace: 2 },
  // It calls what Turbo C does not have.
  settings: { warns: true },
  yields: { pace: 1 },
};

/** Runs each timing program on the code as it is now. */
export function* timingRuns(): Generator<{ id: string; pc: Pc }> {
  const sources = readdirSync(PROGRAMS).map((name) => [name, readFileSync(join(PROGRAMS, name), "utf8")]);
  const files = Object.fromEntries(sources.filter(([name]) => name.endsWith(".h")));
  for (const [name, text] of sources.filter(([name]) => !(name in files))) {
    const id = parse(name).name;
    const { pace = SLOW, run = (pc: Pc) => pc.runUntilIdle(), warns } = RUNS[id] ?? {};
    // A call that is only timed has no use for its result.
    const program = compile(text, { name, files, pace, nowarn: ["no-effect"] });
    // A warning may mean that the program leans on a leniency, which a later release may treat otherwise.
    if (program.warnings.length > 0 && !warns) throw new Error(`${name}: ${program.warnings[0].message}`);
    const pc = boot(program);
    run(pc);
    if (pc.error) throw pc.error;
    if (text.includes("finish()") && !pc.exit) throw new Error(`${name} did not come to its end`);
    yield { id, pc };
  }
}

export function keepTiming(release: string): void {
  for (const { id, pc } of timingRuns())
    keepRun(`${release}/timing/${id}`, pc, outcomeOf(pc.recording()).end);
}
