import type { Trial } from "../../../format/trial.ts";

const SEA = 400;
/** A coast that is a line or two off will do. */
const SLACK = 2;

/** A letter for each line of the last frame: b if it is mostly blue, c for any other colour, and a dot for black. */
function lines(pc: Trial): string {
  const frame = pc.lastFrame();
  return Array.from({ length: frame.height }, (_, y) => {
    const rgb = pc.rgb(frame.width >> 1, y, frame);
    const [red, green, blue] = [rgb >> 16, (rgb >> 8) & 0xff, rgb & 0xff];
    if (rgb === 0) return ".";
    return blue > red && blue >= green ? "b" : "c";
  }).join("");
}

export default async function check(pc: Trial): Promise<string> {
  await pc.frames(4);
  const earlier = lines(pc);
  await pc.frames(2);
  if (pc.colours().some((value) => value !== 0)) return "memory";

  const now = lines(pc);
  const [sky, sea] = [now.slice(0, SEA - SLACK), now.slice(SEA + SLACK)];
  if (!now.includes("b")) return sea.includes("c") ? "copper" : "no-sea";
  // A sea that deepens from black may take a few lines to show its blue.
  if (sky.includes("b") || !/^\.{0,4}b+\.{0,4}$/.test(sea)) return "edge";
  return sky.includes("c") && !earlier.startsWith(sky) ? "pass" : "no-bars";
}
