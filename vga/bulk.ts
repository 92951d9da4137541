/**
 * Short cuts for REP STOSB and REP MOVSB. Each does as many of the leading bytes as it can a whole
 * word at a time and returns how many that was; the caller's byte loop does the rest.
 */

import type { GraphicsController } from "./graphics-controller.ts";
import { addressesPerOffset, planeOffset, UNMAPPED } from "./host-address.ts";
import { packedDepth } from "./packed.ts";
import { Seq } from "./registers.ts";
import { LANES, type VgaState } from "./state.ts";

const ALL_LANES = -1;
/** Below so many words, a loop is quicker than a call to the array's own method. */
const SHORT_RUN = 24;
const SHORT_FILL = 48;

/** How far the offset moves over `count` addresses. The VGA's chain-4 skips three in four; packed modes skip none. */
function offsetsIn(state: VgaState, count: number, step: number): number {
  return step === 4 && packedDepth(state) ? count >> 2 : count;
}

/** The first offset of a range that starts on a word and lies in one stretch of the planes, else `UNMAPPED`. */
function runStart(state: VgaState, address: number, count: number, step: number): number {
  const first = planeOffset(state, address);
  if (first === UNMAPPED || address & (step - 1)) return UNMAPPED;
  const last = first + offsetsIn(state, count - step, step);
  return planeOffset(state, address + count - step) === last ? first : UNMAPPED;
}

export function fillRun(
  planes: Uint32Array,
  start: number,
  count: number,
  step: number,
  lanes: number,
  data: number,
): void {
  const end = start + count;
  if (lanes !== ALL_LANES) {
    for (let at = start; at < end; at += step) planes[at] = (data & lanes) | (planes[at] & ~lanes);
  } else if (step === 1 && count > SHORT_FILL) planes.fill(data, start, end);
  else for (let at = start; at < end; at += step) planes[at] = data;
}

/** Writes do not load the latches, so every byte of a fill sends the same `data` to the planes. */
export function fillWords(state: VgaState, address: number, count: number, data: number): number {
  const step = addressesPerOffset(state);
  const whole = count & -step;
  const start = whole > 0 ? runStart(state, address, whole, step) : UNMAPPED;
  if (start === UNMAPPED) return 0;

  const lanes = LANES[state.sequencer[Seq.MAP_MASK]];
  fillRun(state.planes, start, offsetsIn(state, whole, step), offsetsIn(state, step, step), lanes, data);
  return whole;
}

/** True when a read and a write carry each enabled plane's byte to the same plane. */
function copiesWords(state: VgaState, graphics: GraphicsController, step: number): boolean {
  if (step === 1) return graphics.writeMode === 1;
  const onlyPlanes0And1 = state.sequencer[Seq.MAP_MASK] <= 0b0011 && graphics.readMap <= 1;
  return graphics.isTransparent() && (step === 4 || (step === 2 && onlyPlanes0And1));
}

export function moveWords(
  state: VgaState,
  graphics: GraphicsController,
  to: number,
  from: number,
  count: number,
): number {
  const step = addressesPerOffset(state);
  // The last byte is left to the caller, whose read leaves the latches as they should be.
  const whole = (count - 1) & -step;
  if (whole <= 0 || !copiesWords(state, graphics, step)) return 0;
  const target = runStart(state, to, whole, step);
  const origin = runStart(state, from, whole + step, step);
  if (target === UNMAPPED || origin === UNMAPPED) return 0;

  const { planes } = state;
  const lanes = LANES[state.sequencer[Seq.MAP_MASK]];
  const span = offsetsIn(state, whole, step);
  const stride = offsetsIn(state, step, step);
  const rereadsOwnWrites = target > origin && target < origin + span;
  if (stride === 1 && lanes === ALL_LANES && span > SHORT_RUN && !rereadsOwnWrites) {
    planes.copyWithin(target, origin, origin + span);
  } else {
    for (let i = 0; i < span; i += stride) {
      planes[target + i] = (planes[origin + i] & lanes) | (planes[target + i] & ~lanes);
    }
  }
  return whole;
}

/** For bytes from RAM: a font goes to planar memory, and text to odd/even. */
export function loadWords(
  state: VgaState,
  graphics: GraphicsController,
  to: number,
  ram: Uint8Array,
  from: number,
  count: number,
): number {
  const step = addressesPerOffset(state);
  const whole = count & -step;
  if (whole <= 0 || step > 2 || !graphics.isTransparent()) return 0;
  const target = runStart(state, to, whole, step);
  if (target === UNMAPPED) return 0;

  const { planes } = state;
  const lanes = LANES[state.sequencer[Seq.MAP_MASK]];
  for (let i = 0; i < whole; i += step) {
    // Planes 0 and 2 are offered a step's first byte, and planes 1 and 3 its last.
    const data = Math.imul(ram[from + i] | (ram[from + i + step - 1] << 8), 0x00010001);
    planes[target + i] = (data & lanes) | (planes[target + i] & ~lanes);
  }
  return whole;
}
