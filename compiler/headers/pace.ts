/** Tells the user about `pace` when a program's way with the video card needs a faster PC than it is given. */

import { TICKS_PER_SECOND, VgaPort } from "../../machine/io.ts";
import type { Runtime } from "../runtime/native.ts";
import { perRun } from "./memory.ts";

/** In seconds: the longest that one bank takes to draw, and how much drawing is a long wait. */
const Slow = { BANK: 2, DRAWING: 4 } as const;

const drawing = perRun(() => ({ lastSwitch: -Infinity, seconds: 0 }));

/** Work between two bank switches that come close together is taken for drawing. */
export function bankSwitched(c: Runtime): void {
  if (c.pace > 1) return;
  const seen = drawing(c);
  const now = c.worked / c.pace / TICKS_PER_SECOND;
  if (now - seen.lastSwitch < Slow.BANK) seen.seconds += now - seen.lastSwitch;
  seen.lastSwitch = now;
  if (seen.seconds > Slow.DRAWING) c.report("note", "slow-vesa");
}

/** From this pace on, a loop sees every horizontal blank and has time to set a colour in each line. */
const RASTER_PACE = 5;
const Status = { BLANK: 0x01, RETRACE: 0x08 } as const;
/** A few writes may follow a blank by chance. */
const MANY_LINES = 50;

const polling = perRun(() => ({ readsInPicture: 0, sawBlank: false, lines: 0 }));

/** Gives a listener to a port function, which notices writes that wait for the horizontal blank. */
export function rasterWatch(c: Runtime): ((port: number, read: unknown) => void) | undefined {
  if (c.pace >= RASTER_PACE) return undefined;
  const seen = polling(c);
  return (port, read) => {
    if (port === VgaPort.STATUS && typeof read === "number") {
      const status = read & (Status.BLANK | Status.RETRACE);
      seen.sawBlank = status === Status.BLANK && seen.readsInPicture >= 2;
      seen.readsInPicture = status === 0 ? seen.readsInPicture + 1 : 0;
      return;
    }
    if (seen.sawBlank && ++seen.lines === MANY_LINES) c.report("note", "slow-raster");
    seen.sawBlank = false;
    seen.readsInPicture = 0;
  };
}
