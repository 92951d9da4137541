/** Whole runs: games, pictures, growth and memory. */

import { readFileSync } from "node:fs";
import { compile } from "../../compiler/index.ts";
import { games } from "../../games/all.ts";
import { boot, replay } from "../../index.ts";
import { machineOf, TICKS_PER_SECOND } from "../../machine/index.ts";
import { formatRecording, parseRecording } from "../../tools/formats/index.ts";
import { playFor } from "../games/support/play.ts";
import { cpuTime } from "./timing.ts";

const DIAMOND = "russian-diamond";

/** The test player's own screen reading is not timed: its play is recorded, and the replay is timed. */
function played(id, seconds) {
  const pc = boot(games[id]);
  playFor[id](pc, seconds);
  return pc;
}

/** Virtual seconds in a CPU second, boot included. */
export function gameSpeed(id) {
  const recording = played(id, 300).recording();
  return recording.end / TICKS_PER_SECOND / cpuTime(() => replay(recording, games[id]));
}

export function picture() {
  const { vga } = machineOf(played(DIAMOND, 30)).hardware;
  const buffer = new Uint32Array(640 * 480);
  const game = cpuTime(() => vga.render(buffer));
  vga.state.planes.forEach((_, i, planes) => {
    planes[i] = Math.imul(i * i + 1, 0x9e3779b1);
  });
  return { game, noise: cpuTime(() => vga.render(buffer)), fill: cpuTime(() => buffer.fill(0xff123456)) };
}

function keyedRecording(presses, msEach) {
  const pc = boot(games[DIAMOND]);
  for (let i = 0; i < presses; i++) {
    const key = ["Enter", "Left", "Up", "Right", "Right", "Left", "Left"][i % 7];
    pc.keyboard.down(key);
    pc.keyboard.up(key);
    pc.runMs(msEach);
  }
  return formatRecording(pc.recording());
}

/** It never waits, so every tick is a checked statement. */
const BUBBLE_SORT = `void sort(int *a, int n) { int i, j, t; for (i = 0; i < n; i++) for (j = 0; j < n - i - 1; j++)
  if (a[j] > a[j + 1]) { t = a[j]; a[j] = a[j + 1]; a[j + 1] = t; } }
int main() { int a[200], i; for (;;) { for (i = 0; i < 200; i++) a[i] = rand(); sort(a, 200); } }`;

/** Virtual seconds in a CPU second, over the first second of an example of the editor's, or of the sort. */
export function checkedSpeed(name) {
  const example = new URL(`../../web/editor/examples/${name}`, import.meta.url);
  const program = compile(name.endsWith(".c") ? readFileSync(example) : BUBBLE_SORT, { check: true });
  return 1 / cpuTime(() => boot(program).runMs(1000));
}

const listing = (functions) =>
  `${Array.from({ length: functions }, (_, n) => `int f${n}(int a) {\n  int i, s = 0;\n  for (i = 0; i < a; i++)\n    s += i * ${n};\n  return s;\n}\n`).join("")}int main() { return f0(3); }\n`;

/** The time for ten times the work, over the time for the work. */
export function growth(what) {
  const replaying = (text) => () => replay(parseRecording(text), games[DIAMOND]);
  const compiling = (source) => () => compile(source);
  const work = {
    run: (n) => replaying(keyedRecording(300 * n, 600)),
    recording: (n) => replaying(keyedRecording(2000 * n, 20)),
    source: (n) => compiling(listing(200 * n)),
  }[what];
  const [small, large] = [work(1), work(10)];
  const largeTime = cpuTime(large);
  return largeTime / cpuTime(small);
}

/** Bytes in use after one and after ten virtual hours of Russian Diamond's demo. */
export function memory() {
  const pc = boot(games[DIAMOND]);
  const after = (hours) => {
    pc.runMs(hours * 3600_000);
    globalThis.gc();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  };
  return { first: after(1), last: after(9), status: pc.status };
}
