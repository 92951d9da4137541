import { isVideoMemory } from "../../../../../tools/debug/index.ts";
import type { Access } from "../../../format/log.ts";
import type { Trial } from "../../../format/trial.ts";

const VIDEO = 0xa0000;
const PAGE_BYTES = 8000;
/** The scan line at which mode 0Dh's retrace begins. */
const RETRACE_LINE = 412;
const YELLOW = 14;
const [HIGH, LOW] = ["Start Address High", "Start Address Low"];

const retracesBefore = ({ frame, beam }: Access): number => frame + Number(beam.line >= RETRACE_LINE);

export default async function check(pc: Trial): Promise<string> {
  await pc.wait(100);
  let asked = (pc.register(HIGH) << 8) | pc.register(LOW);
  const log = pc.record();
  const places = new Set<number | undefined>();
  for (let n = 0; n < 7; n++) {
    await pc.frames(1);
    places.add(pc.bounds(YELLOW, [160, 0, 160, 199])?.[1]);
  }

  // Follows the CRTC, which takes the Start Address as each retrace begins.
  const starts = new Set([asked]);
  const faults = new Set<"asked" | "old">();
  let shown: number | undefined;
  let retraces: number | undefined;
  for (const access of log.accesses) {
    if (retraces !== undefined && retracesBefore(access) > retraces) shown = asked;
    retraces = retracesBefore(access);
    if (access.kind === "out" && (access.name === HIGH || access.name === LOW)) {
      asked = access.name === HIGH ? (access.value << 8) | (asked & 0xff) : (asked & 0xff00) | access.value;
      starts.add(asked);
    } else if (access.kind === "write" && isVideoMemory(access.address)) {
      const isOn = (page: number): boolean =>
        access.address + access.count > VIDEO + page && access.address < VIDEO + page + PAGE_BYTES;
      if (shown !== undefined && isOn(shown)) faults.add(shown === asked ? "asked" : "old");
    }
  }
  if (faults.size > 0 && starts.size === 1) return "one-page";
  if (faults.has("asked")) return "wrong-page";
  if (faults.has("old")) return "early";
  return places.size > 1 && !places.has(undefined) ? "pass" : "still";
}
