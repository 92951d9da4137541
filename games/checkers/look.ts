/** The colours, the ground that every screen stands on, and the lights that chase round it. */
import { VgaPort } from "../../machine/io.ts";
import { type Box, box, type GraphicsKit, HOUSE_PALETTE, stamp, stencilOf } from "../kit/index.ts";

export const Colour = {
  BLACK: 0,
  NAVY: 1,
  FELT: 2,
  WOOD: 6,
  GREY: 7,
  DARK_FELT: 8,
  BLUE: 9,
  GREEN: 10,
  YELLOW: 14,
  WHITE: 15,
} as const;

/** By seat: cyan, red, magenta and brown. */
export const SEAT_COLOURS: readonly number[] = [3, 4, 5, 6];

/** Colours 11 to 13 belong to the lights, which move by a change of the DAC and are never redrawn. */
const FIRST_LIGHT = 11;
/** Red, amber and blue, six bits each. */
const LIGHTS = [
  [63, 14, 14],
  [63, 58, 20],
  [12, 30, 63],
];
const BEATS_PER_CHASE = 10;
const LIGHT_PITCH = 20;

const OWN_COLOURS: Record<number, number> = {
  [Colour.FELT]: 0x107040,
  3: 0x20c8d8,
  4: 0xe02830,
  5: 0xc848d8,
  6: 0xc07020,
  [Colour.DARK_FELT]: 0x083820,
};
export const PALETTE = HOUSE_PALETTE.map((colour, number) => OWN_COLOURS[number] ?? colour);

/** All that lies inside the ring of lights. */
export const STAGE = box(16, 16, 609, 449);
export const LOGO_BANDS = [15, 15, 15, 14, 14, 14, 14, 6, 6, 6];

const WEAVE = [0x88, 0x55, 0x22, 0x55, 0x88, 0x55, 0x22, 0x55];
const BULB = stencilOf(11, 11, (x, y) => (x - 5) * (x - 5) + (y - 5) * (y - 5) <= 22);
const GLINT = stencilOf(2, 2, (x, y) => x + y < 2);

export function clear({ draw }: GraphicsKit, area: Box = STAGE): void {
  draw.pattern(area, WEAVE, Colour.NAVY);
}

/** Draws the 108 lights clockwise, and keeps them chasing until the program ends. */
export function startLights(kit: GraphicsKit): void {
  const { io } = kit;
  let phase = 0;
  function chase(): void {
    phase = (phase + LIGHTS.length - 1) % LIGHTS.length;
    io.outb(VgaPort.DAC_WRITE_INDEX, FIRST_LIGHT);
    for (let light = 0; light < LIGHTS.length; light++) {
      for (const level of LIGHTS[(light + phase) % LIGHTS.length]) io.outb(VgaPort.DAC_DATA, level);
    }
  }
  chase();
  kit.animate(BEATS_PER_CHASE, chase, { draws: false });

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
}
