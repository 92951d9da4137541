/** The sixteen colours. A tile's colour is its own colour number, and its own DAC entry. */
import type { Theme } from "../kit/index.ts";

export const Colour = {
  BLACK: 0,
  AMBER: 2,
  MINT: 5,
  INDIGO: 7,
  GROUND: 10,
  GREY: 11,
  RED: 12,
  NAVY: 13,
  GOLD: 14,
  WHITE: 15,
} as const;

/**
 * Red, amber, yellow, pine, mint, sky, indigo, plum and pink. Those of a like hue differ in lightness, so that
 * they stay apart for an eye that lacks any one kind of cone.
 */
const TILE_COLOURS = [
  0xb4101c, 0xcc7800, 0xfcd03c, 0x0c5c5c, 0x58e890, 0x5084fc, 0x5c24e4, 0x640088, 0xf444ac,
];
/** The tile colours that show well on navy and on black. */
export const LIGHT_COLOURS = [9, 2, 3, 5, 6];

export const PALETTE = [
  0x000000,
  ...TILE_COLOURS,
  0xdcdcdc,
  0x505050,
  0xf01820,
  0x181c58,
  0xffe040,
  0xffffff,
];

export const THEME: Theme = {
  panel: Colour.NAVY,
  light: Colour.INDIGO,
  dark: Colour.BLACK,
  text: Colour.WHITE,
  dim: Colour.GROUND,
  accent: Colour.GOLD,
  chosen: Colour.GOLD,
  chosenText: Colour.BLACK,
};
