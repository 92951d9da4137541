import type { Trial } from "../../../format/trial.ts";

const BIOS_TICKS = 0x46c;
const NOTES = 15;
/** A lap of the BIOS's timer, and how many of them a rate is measured over. */
const LAP_MS = 54.925;
const LAPS = 16;

/** How many interrupts come in a lap, and how many the BIOS counts. Both are 1 on a PC that is left alone. */
async function rates(pc: Trial): Promise<{ timer: number; clock: number }> {
  const before = pc.peek(BIOS_TICKS);
  const log = pc.record();
  await pc.wait(LAPS * LAP_MS);
  const timer = log.calls.filter(({ name }) => name === "INT 08h").length;
  return { timer: timer / LAPS, clock: ((pc.peek(BIOS_TICKS) - before) & 0xff) / LAPS };
}

const isNear = (value: number, wanted: number): boolean => Math.abs(value / wanted - 1) < 0.1;

export default async function check(pc: Trial): Promise<string> {
  await pc.type(" ", 200);
  const { timer, clock } = await rates(pc);
  if (timer === 0) return "no-eoi";
  if (!isNear(timer, 2)) return "rate";
  if (!isNear(clock, 1)) return clock > 1 ? "clock-fast" : "clock-slow";

  await pc.settle();
  const { tones } = pc;
  if (tones.length < NOTES || !isNear(tones[NOTES - 1].ms - tones[0].ms, (NOTES - 1) * 4 * LAP_MS))
    return "tune";
  return isNear((await rates(pc)).clock, 1) ? "pass" : "restore";
}
