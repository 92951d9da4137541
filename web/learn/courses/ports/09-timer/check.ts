import type { Trial } from "../../../format/trial.ts";

const COUNTERS = [0x40, 0x42];
/** The log covers only the start of the wait: two laps, in which the counter must be read again and again. */
const LOGGED_MS = 120;
const FEWEST_READS = 4;

export default async function check(pc: Trial): Promise<string> {
  const shows = (word: string) => (): boolean => pc.text().some((row) => row.includes(word));
  const log = pc.record();
  if (!(await pc.until(shows("tick"), 5000))) return "no-tick";
  const tick = pc.ms;
  await pc.until(shows("tock"), LOGGED_MS);
  pc.machine.observe(undefined);
  if (!(await pc.until(shows("tock"), 1200))) return "never";
  const waited = pc.ms - tick;
  if (waited < 950) return "short";

  const reads = log.accesses.filter(
    ({ kind, address, within, ms }) =>
      kind === "in" && COUNTERS.includes(address) && within.length === 0 && ms > tick,
  );
  const borrows = log.calls.some(({ name, ms }) => ["delay", "sleep"].includes(name) && ms > tick - 30);
  if (borrows || reads.length < FEWEST_READS) return "no-counter";
  return waited > 1100 ? "long" : "pass";
}
