import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { CACHE, COMMAND } from "./peers/setup.ts";
import { median } from "./timing.ts";

/** Wall seconds for the built command to turn a 50-line program into a PNG. */
export function teacher() {
  mkdirSync(CACHE, { recursive: true });
  const words = [
    "run",
    join(import.meta.dirname, "lab.c"),
    "--keys",
    "10 20\r500 380\r",
    "--png",
    join(CACHE, "lab.png"),
  ];
  const once = () => {
    const start = performance.now();
    execFileSync(process.execPath, [COMMAND, ...words], { stdio: "ignore" });
    return (performance.now() - start) / 1000;
  };
  return median(Array.from({ length: 9 }, once));
}
