// Adds test/releases/<version>/: real play of each game with the drive it saved, and a run of C.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { compile } from "../compiler/index.ts";
import { games } from "../games/all.ts";
import { boot, type Pc } from "../index.ts";
import { playFor } from "../test/games/support/play.ts";
import { endOf } from "../test/support/releases.ts";
import { formatRecording } from "../tools/formats/index.ts";

const release = `test/releases/${JSON.parse(readFileSync("package.json", "utf8")).version}`;
if (existsSync(release)) throw new Error(`${release} exists, and what was released never changes`);

function keep(id: string, pc: Pc): void {
  if (pc.files.size === 0) throw new Error(`${id} saved nothing`);
  mkdirSync(`${release}/${id}/drive`, { recursive: true });
  writeFileSync(`${release}/${id}/play.json`, formatRecording(pc.recording()));
  writeFileSync(`${release}/${id}/end.json`, `${JSON.stringify(endOf(pc), null, 2)}\n`);
  for (const [name, bytes] of pc.files) writeFileSync(`${release}/${id}/drive/${name}`, bytes);
}

for (const [id, play] of Object.entries(playFor)) {
  const pc = boot(games[id], { date: "1993-06-02T12:00:00" });
  play(pc, 240);
  // A game that is still going saves its score when it is left.
  if (pc.files.size === 0) pc.keyboard.type("{Esc}{Wait 300}{Down}{Down}{Enter}");
  pc.runMs(2000);
  keep(id, pc);
}

// It writes down when its keys came, so the drive shows any change in the ticks that C is charged.
const TIMED = `#include <conio.h>
#include <graphics.h>
#include <stdio.h>
int main() {
  int driver = DETECT, mode;
  long turns = 0;
  FILE *log = fopen("TURNS.TXT", "w");
  initgraph(&driver, &mode, "");
  do {
    for (; !kbhit(); turns++) circle(320, 240, turns % 200);
    fprintf(log, "%ld\\n", turns);
  } while (getch() != 27);
  return 0;
}
`;
const pc = boot(compile(TIMED, { name: "TIMED.C", pace: 2 }));
pc.keyboard.type("{Wait 700}a{Wait 1300}{Esc}");
pc.runUntilIdle();
keep("c", pc);
