/** How much of the past is kept. */

import type { PastState } from "./state.ts";

export const STATES_OF_A_KIND = 100;
export const HISTORY_MEGABYTES = 256;
export const DELETED_DAYS = 30;

/** Each kind has room of its own, so that an hour of typing or running does not push out a replaced file. */
function kindOf({ reason }: PastState): string {
  if (reason === "typing" || reason === "cut") return "edit";
  return reason === "run" || reason === "trial" ? "run" : "replacement";
}

export function newestFirst<Past extends PastState>(history: Past[]): Past[] {
  return [...history].sort((a, b) => b.at - a.at);
}

/** The states of one draft that are past the limits. */
export function surplus<Past extends PastState>(history: Past[]): Past[] {
  const counts = new Map<string, number>();
  const counted = new Set<string>();
  let bytes = 0;
  return newestFirst(history).filter((past) => {
    const count = (counts.get(kindOf(past)) ?? 0) + 1;
    counts.set(kindOf(past), count);
    if (count > STATES_OF_A_KIND) return true;
    const fresh = new Map(
      past.state.drive.flatMap(([, digest, size]) => (counted.has(digest) ? [] : [[digest, size]])),
    );
    const sizes = [...past.state.files.map(({ text }) => text.length), ...fresh.values()];
    const total = sizes.reduce((sum, size) => sum + size, bytes);
    // One that does not fit takes no room, so large data files do not push out older source.
    if (total > HISTORY_MEGABYTES * 2 ** 20) return true;
    bytes = total;
    for (const digest of fresh.keys()) counted.add(digest);
    return false;
  });
}
