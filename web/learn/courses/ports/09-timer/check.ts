import type { Trial } from "../../../format/trial.ts";

const [CHANNEL_0, CHANNEL_2, SPEAKER] = [0x40, 0x42, 0x61];
/** The log covers only the start of the wait: two laps, in which the counter must be read again and again. */
const LOGGED_MS = 120;
const FEWEST_READS = 4;
const LONGEST_MS = 1200;
/** A wait that counts whole laps may be a lap and a frame off. */
const SLACK_MS = 70;

const shows = (pc: Trial, word: string): boolean => pc.text().some((row) => row.includes(word));

/** How long it takes from now for a word to come, if it comes at all. */
async function timeTo(pc: Trial, word: string, eachFrame?: () => void): Promise<number> {
  const start = pc.ms;
  const hasCome = (): boolean => {
    eachFrame?.();
    return shows(pc, word);
  };
  return (await pc.until(hasCome, LONGEST_MS)) ? pc.ms - start : Infinity;
}

/** A program that reads the counter but goes by something else does not notice when the counter is held still. */
async function waitWithCounterHeld(pc: Trial): Promise<number> {
  await pc.until(() => shows(pc, "tick"));
  return timeTo(pc, "tock", () => pc.machine.send({ kind: "out", port: SPEAKER, value: 0 }));
}

export default async function check(pc: Trial): Promise<string> {
  const log = pc.record();
  if (!(await pc.until(() => shows(pc, "tick"), 5000))) return "no-tick";
  const tick = pc.ms;
  await pc.until(() => shows(pc, "tock"), LOGGED_MS);
  pc.machine.observe(undefined);
  if ((await timeTo(pc, "tock")) === Infinity) return "never";
  const waited = pc.ms - tick;
  if (waited < 950) return "short";

  const readsOf = (port: number): number =>
    log.accesses.filter(
      ({ kind, address, within, ms }) =>
        kind === "in" && address === port && within.length === 0 && ms > tick,
    ).length;
  const borrows = log.calls.some(({ name, ms }) => ["delay", "sleep"].includes(name) && ms > tick - 30);
  if (borrows || readsOf(CHANNEL_0) + readsOf(CHANNEL_2) < FEWEST_READS) return "no-counter";
  if ((log.lastRan.get("main") ?? 0) > tick + SLACK_MS) return "in-main";
  if (waited > 1100) return "long";
  // Channel 0 cannot be held.
  const held = readsOf(CHANNEL_0) > 0 ? Infinity : await waitWithCounterHeld(pc.again());
  if (Math.abs(held - waited) < SLACK_MS) return "no-counter";
  return Math.abs((await timeTo(pc, "dong")) - 250) > SLACK_MS ? "fixed" : "pass";
}
