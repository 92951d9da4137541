/** The DAC (ports 3C6h to 3C9h): 256 colours of 18 bits, reached a component at a time. */

import type { VgaState } from "./state.ts";

export type Rgb = [red: number, green: number, blue: number];

export function setDacReadIndex(state: VgaState, index: number): void {
  state.dacReadIndex = index;
  state.dacComponent = 0;
  state.dacState = 3;
}

export function setDacWriteIndex(state: VgaState, index: number): void {
  state.dacWriteIndex = index;
  state.dacComponent = 0;
  state.dacState = 0;
}

export function readDac(state: VgaState): number {
  const value = state.dac[state.dacReadIndex * 3 + state.dacComponent];
  if (++state.dacComponent === 3) {
    state.dacComponent = 0;
    state.dacReadIndex = (state.dacReadIndex + 1) & 0xff;
  }
  return value;
}

/** `changing` is told the index and the old value of each component that is about to change. */
export function writeDac(state: VgaState, byte: number, changing: (at: number, was: number) => void): void {
  const { dac, dacPending } = state;
  dacPending[state.dacComponent] = byte & 0x3f;
  if (++state.dacComponent === 3) {
    for (let i = 0, at = state.dacWriteIndex * 3; i < 3; i++, at++) {
      if (dac[at] === dacPending[i]) continue;
      changing(at, dac[at]);
      dac[at] = dacPending[i];
    }
    state.dacComponent = 0;
    state.dacWriteIndex = (state.dacWriteIndex + 1) & 0xff;
  }
}

function eightBits(sixBits: number): number {
  return (sixBits << 2) | (sixBits >> 4);
}

/** The colour that the monitor shows for a value from the attribute controller. */
export function dacColour({ dac, dacMask }: VgaState, index: number): Rgb {
  const at = (index & dacMask) * 3;
  return [eightBits(dac[at]), eightBits(dac[at + 1]), eightBits(dac[at + 2])];
}
