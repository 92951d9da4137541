import { FASTEST_PACE, SLOWEST_PACE } from "../../../machine/index.ts";

/** A listing that counts scan lines asks for a faster PC with `@pace 10` in a comment. */
export function paceOf(text: string): number | undefined {
  const [, asked] = /@pace +(\d*\.?\d+)/.exec(text) ?? [];
  return asked === undefined ? undefined : Math.min(Math.max(Number(asked), SLOWEST_PACE), FASTEST_PACE);
}
