import type { Trial } from "../../../format/trial.ts";

const SEA = 400;
/** A coast that is a line or two off will do. */
const SLACK = 2;
/** Of 255. A fainter blue looks black. */
const FAINTEST = 32;
/** A bar has 32 shades, and a plain block has one. */
const FEWEST_SHADES = 8;

type Colour = [red: number, green: number, blue: number];

const isBlue = ([red, green, blue]: Colour): boolean => blue > red && blue > green;
const isCopper = ([red, green, blue]: Colour): boolean => red > green && red > blue;
const isBright = (colour: Colour): boolean => Math.max(...colour) >= FAINTEST;

/** Runs a frame, and gives the colour of each line above the coast and below it. */
async function nextFrame(pc: Trial): Promise<{ sky: Colour[]; sea: Colour[] }> {
  await pc.frames(1);
  const frame = pc.lastFrame();
  const lines = Array.from({ length: frame.height }, (_, y): Colour => {
    const rgb = pc.rgb(frame.width >> 1, y, frame);
    return [rgb >> 16, (rgb >> 8) & 0xff, rgb & 0xff];
  });
  return { sky: lines.slice(0, SEA - SLACK), sea: lines.slice(SEA + SLACK) };
}

export default async function check(pc: Trial): Promise<string> {
  await pc.frames(3);
  const frames = [await nextFrame(pc), await nextFrame(pc), await nextFrame(pc)];
  if (pc.colours().some((value) => value !== 0)) return "memory";

  const { sky, sea } = frames[2];
  if (frames.some((frame) => frame.sea.some(isBlue) !== sea.some(isBlue))) return "flickers";
  if (![...sky, ...sea].filter(isBright).some(isBlue)) return sea.some(isBright) ? "copper" : "no-sea";
  if (sky.some(isBlue)) return "blue-sky";
  // A sea that deepens from black may take a few lines to show its blue.
  if (!sea.some(isBlue) || !sea.slice(4, -4).every(isBlue)) return "edge";

  const shades = new Set(sky.filter(isCopper).map(String));
  const hasMoved = String(frames[0].sky.map(isCopper)) !== String(sky.map(isCopper));
  return shades.size >= FEWEST_SHADES && hasMoved ? "pass" : "no-bars";
}
