/** The attribute controller (ports 3C0h and 3C1h): from a pixel's value to an index into the DAC. */

import { dacColour, type Rgb } from "./dac.ts";
import { ATTRIBUTE_BITS, Attr, AttributeIndex, AttributeMode, ClockingMode, Seq } from "./registers.ts";
import type { VgaState } from "./state.ts";

/** Index and data share a port, and a flip-flop says whose turn it is. */
export function writeAttribute(state: VgaState, byte: number): void {
  const index = state.attributeIndex & AttributeIndex.REGISTER;
  if (!state.attributeFlipFlop) {
    state.attributeIndex = byte & (AttributeIndex.REGISTER | AttributeIndex.PALETTE_SOURCE);
  } else if (index < ATTRIBUTE_BITS.length) {
    // While Palette Address Source is set, the display is using the palette, and writes to it are ignored.
    const locked = index < Attr.MODE_CONTROL && state.attributeIndex & AttributeIndex.PALETTE_SOURCE;
    if (!locked) state.attribute[index] = byte & ATTRIBUTE_BITS[index];
  }
  state.attributeFlipFlop ^= 1;
}

/** Blinking characters show for 16 frames and hide for 16. */
export function blinkIsOn(frame: number): boolean {
  return (frame & 16) === 0;
}

/** The bits of a pixel that Colour Plane Enable lets through, for both halves of an 8-bit one. */
export function enabledBits({ attribute }: VgaState): number {
  return (attribute[Attr.PLANE_ENABLE] & 0x0f) * 0x11;
}

/** The DAC index for a pixel's value, before the DAC's own mask. */
export function dacIndex({ attribute }: VgaState, value: number, frame: number): number {
  const mode = attribute[Attr.MODE_CONTROL];
  const enabled = attribute[Attr.PLANE_ENABLE] & 0x0f;
  if (mode & AttributeMode.GRAPHICS && mode & AttributeMode.EIGHT_BIT) {
    // Each half of the byte goes through the palette by itself.
    return ((attribute[(value >> 4) & enabled] & 0x0f) << 4) | (attribute[value & enabled] & 0x0f);
  }
  let register = value & enabled;
  if (mode & AttributeMode.GRAPHICS && mode & AttributeMode.BLINK) {
    // Plane 3 marks the pixels that swap palette halves. With it disabled, as in mode 0Fh, all do.
    const blinks = (value | ~enabled) & 8;
    register = blinks && !blinkIsOn(frame) ? register & 7 : register | 8;
  }
  const fromSelect = mode & AttributeMode.SELECT_BITS_5_4 ? 0xf0 : 0xc0;
  return ((attribute[Attr.COLOUR_SELECT] << 4) & fromSelect) | (attribute[register] & ~fromSelect);
}

/** Whether the picture is turned off, by the sequencer or by taking the palette from the display. */
export function isBlanked({ sequencer, attributeIndex }: VgaState): boolean {
  return (
    (sequencer[Seq.CLOCKING_MODE] & ClockingMode.SCREEN_OFF) !== 0 ||
    !(attributeIndex & AttributeIndex.PALETTE_SOURCE)
  );
}

/** The colour of each of the first `count` pixel values. */
export function palette(state: VgaState, count: number, frame: number): Rgb[] {
  const screenOff = state.sequencer[Seq.CLOCKING_MODE] & ClockingMode.SCREEN_OFF;
  const displayHasPalette = state.attributeIndex & AttributeIndex.PALETTE_SOURCE;
  // Copper bars call this for every line, and a plain loop is several times quicker than Array.from.
  const colours: Rgb[] = [];
  for (let value = 0; value < count; value++) {
    const index = displayHasPalette ? dacIndex(state, value, frame) : state.attribute[Attr.OVERSCAN];
    colours.push(screenOff ? [0, 0, 0] : dacColour(state, index));
  }
  return colours;
}
