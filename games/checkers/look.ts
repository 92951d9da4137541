/** The colours, the ground that the pages stand on, and the lights that chase round it. */
import { VgaPort } from "../../machine/io.ts";
import { box, HOUSE_PALETTE, SCREEN, stamp, stencilOf } from "../kit/index.ts";
import type { GraphicsKit } from "../kit/public.ts";

export const Colour = {
  BLACK: 0,
  NAVY: 1,
  FELT: 2,
  WOOD: 6,
  GREY: 7,
  DARK_FELT: 8,
  BLUE: 9,
  GREEN: 10,
  /** The table's three woods. On the pages these are the lights. */
  WALNUT: 11,
  GRAIN: 12,
  MAPLE: 13,
  YELLOW: 14,
  WHITE: 15,
} as const;

/** By seat: cyan, red, magenta, orange, silver and blue. */
export const SEAT_COLOURS: readonly number[] = [3, 4, 5, 6, Colour.GREY, Colour.BLUE];

/** Colours 11 to 13 belong to the lights, which move by a change of the DAC and are never redrawn. */
const FIRST_LIGHT = 11;
/** Red, amber and blue, six bits each. */
const LIGHTS = [
  [63, 14, 14],
  [63, 58, 20],
  [12, 30, 63],
];
const WOODS = [
  [26, 15, 8],
  [22, 12, 6],
  [46, 32, 17],
];
const BEATS_PER_CHASE = 10;
const LIGHT_PITCH = 20;

const OWN_COLOURS: Record<number, number> = {
  [Colour.FELT]: 0x105838,
  3: 0x28d8e0,
  4: 0xe82838,
  5: 0xc848d8,
  6: 0xf08818,
  [Colour.DARK_FELT]: 0x0c3424,
};
export const PALETTE = HOUSE_PALETTE.map((colour, number) => OWN_COLOURS[number] ?? colour);

/** All that lies inside the ring of lights. */
const STAGE = box(16, 16, 609, 449);
export const LOGO_BANDS = [15, 15, 15, 14, 14, 14, 14, 6, 6, 6];

const WEAVE = [0x88, 0x55, 0x22, 0x55, 0x88, 0x55, 0x22, 0x55];
const BULB = stencilOf(11, 11, (x, y) => (x - 5) * (x - 5) + (y - 5) * (y - 5) <= 22);
const GLINT = stencilOf(2, 2, (x, y) => x + y < 2);

function loadColours({ io }: GraphicsKit, colours: readonly number[][]): void {
  io.outb(VgaPort.DAC_WRITE_INDEX, FIRST_LIGHT);
  for (const level of colours.flat()) io.outb(VgaPort.DAC_DATA, level);
}

/** Empties the screen for the board. */
export function startTable(kit: GraphicsKit): void {
  kit.draw.fill(SCREEN, Colour.BLACK);
  loadColours(kit, WOODS);
}

/** Empties the screen for a page, and draws 108 lights clockwise. They chase until the result is called. */
export function startPage(kit: GraphicsKit): () => void {
  const { io, draw } = kit;
  let lights = LIGHTS;
  function chase(): void {
    lights = [lights[2], lights[0], lights[1]];
    loadColours(kit, lights);
  }
  draw.fill(SCREEN, Colour.BLACK);
  draw.pattern(STAGE, WEAVE, Colour.NAVY);
  chase();

  let [x, y, count] = [10, 10, 0];
  for (const [lights, across, down] of [
    [31, 1, 0],
    [23, 0, 1],
    [31, -1, 0],
    [23, 0, -1],
  ]) {
    for (let i = 0; i < lights; i++, x += across * LIGHT_PITCH, y += down * LIGHT_PITCH) {
      stamp(io, BULB, x - 5, y - 5, [FIRST_LIGHT + (count++ % LIGHTS.length)]);
      stamp(io, GLINT, x - 2, y - 2, [Colour.WHITE]);
    }
  }
  return kit.animate(BEATS_PER_CHASE, chase, { draws: false });
}
