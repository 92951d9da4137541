import { type Machine, runTo, TICKS_PER_SECOND, type Work } from "../../machine/index.ts";
import { GifWriter } from "../formats/index.ts";

/** 25 pictures a second. GIF counts in hundredths, and browsers slow down anything under two. */
const FRAME_MS = 40;
/** The share of the work that it takes to come to the first picture. */
const LEAD_IN = 0.2;

/** Films the last `seconds` of a machine's run as a GIF. It runs it again, so that the machine is not disturbed. */
export function* filmRun(machine: Machine, seconds = Infinity): Work<Uint8Array> {
  const end = machine.reached;
  const { width, height } = machine.effect() ?? machine.hardware.vga.size();
  const writer = new GifWriter(width, height);
  const again = machine.again();
  const step = (FRAME_MS * TICKS_PER_SECOND) / 1000;
  const start = Math.max(end - seconds * TICKS_PER_SECOND, 0);
  for (const share of runTo(again, Math.floor(start))) yield LEAD_IN * share;
  for (let tick = start + step; tick < end; tick += step) {
    again.runToTick(Math.floor(tick));
    writer.add(again.effect() ?? again.screen(), FRAME_MS);
    yield LEAD_IN + ((1 - LEAD_IN) * (tick - start)) / (end - start);
  }
  again.runToTick(end);
  writer.add(again.effect() ?? again.screen(), FRAME_MS);
  return writer.finish();
}
