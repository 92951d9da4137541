/** Tells the user about `pace` when a program's way with the video card needs a faster PC than it is given. */

import { VgaPort } from "../../machine/io.ts";
import type { Runtime } from "../runtime/native.ts";
import { perRun } from "./memory.ts";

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
