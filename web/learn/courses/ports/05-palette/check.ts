import type { Trial } from "../../../format/trial.ts";

/** Bit 5 of the attribute controller's index. */
const PICTURE_ON = 0x20;
const BANDS = [...Array(16).keys()];
const middleOf = (band: number): number => 30 * band + 15;

export default async function check(pc: Trial): Promise<string> {
  await pc.settle();
  if (!(pc.machine.hardware.vga.state.attributeIndex & PICTURE_ON)) return "blank";
  if (BANDS.some((n) => pc.pixel(320, middleOf(n)) !== n)) return "redrawn";
  const wrong = BANDS.filter((n) => {
    const sixBits = (pc.rgb(320, middleOf(n)) >> 2) & 0x3f3f3f;
    return sixBits !== (((3 + 4 * n) << 16) | (Math.floor((n * n) / 5) << 8) | (24 - n));
  });
  if (wrong.length === 0) return "pass";
  return wrong.length === 8 && wrong[0] === 8 ? "lower" : "some";
}
