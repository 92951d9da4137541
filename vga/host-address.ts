/**
 * How a CPU address picks an offset and planes: the memory map, chain-4 and odd/even.
 * The sequencer and the graphics controller share this job, so it has a file of its own.
 */

import { packedDepth } from "./packed.ts";
import { Ext, Gc, GraphicsMisc, GraphicsMode, MemoryMode, MiscOutput, Seq } from "./registers.ts";
import type { VgaState } from "./state.ts";

export const UNMAPPED = -1;

/** By Memory Map Select. */
const WINDOW_START = [0xa0000, 0xa0000, 0xb0000, 0xb8000];
const WINDOW_SIZE = [0x20000, 0x10000, 0x8000, 0x8000];

/** The offset in the planes that an address reaches, or `UNMAPPED`. */
export function planeOffset(state: VgaState, address: number): number {
  const misc = state.graphics[Gc.MISC];
  const map = (misc & GraphicsMisc.MEMORY_MAP) >> 2;
  const offset = address - WINDOW_START[map];
  if (offset < 0 || offset >= WINDOW_SIZE[map]) return UNMAPPED;
  if (!(state.miscOutput & MiscOutput.RAM_ENABLE) || !state.subsystemEnable) return UNMAPPED;
  if (state.sequencer[Seq.MEMORY_MODE] & MemoryMode.CHAIN_4) {
    return packedDepth(state)
      ? (state.extension[Ext.BANK] << 14) | ((offset & 0xffff) >> 2)
      : offset & 0xfffc;
  }
  if (!(misc & GraphicsMisc.CHAIN_ODD_EVEN)) return offset & 0xffff;
  // In odd/even, bit 0 of the address chooses the plane. Bit 0 of the offset then comes from address bit 16
  // in the 128 KB map, and otherwise from the page bit of Miscellaneous Output.
  const page = map === 0 ? offset >> 16 : state.miscOutput & MiscOutput.EVEN_PAGE ? 0 : 1;
  return (offset & 0xfffe) | page;
}

/** The lowest CPU address that reaches a plane's byte at an offset, if the memory map has one. */
export function addressOfByte(state: VgaState, offset: number, plane: number): number | undefined {
  const start = WINDOW_START[(state.graphics[Gc.MISC] & GraphicsMisc.MEMORY_MAP) >> 2];
  const step = addressesPerOffset(state) || 1;
  const address = start + (offset & -step) + (plane & (step - 1));
  return [address, address + 0x10000].find((candidate) => planeOffset(state, candidate) === offset);
}

/** The planes that a write changes, bit n for plane n. */
export function writtenPlanes(state: VgaState, address: number): number {
  const mapMask = state.sequencer[Seq.MAP_MASK];
  const mode = state.sequencer[Seq.MEMORY_MODE];
  if (mode & MemoryMode.CHAIN_4) return mapMask & (1 << (address & 3));
  return mode & MemoryMode.SEQUENTIAL ? mapMask : mapMask & (0b0101 << (address & 1));
}

/** The plane that read mode 0 returns. */
export function readPlane(state: VgaState, address: number): number {
  if (state.sequencer[Seq.MEMORY_MODE] & MemoryMode.CHAIN_4) return address & 3;
  const map = state.graphics[Gc.READ_MAP];
  return state.graphics[Gc.MODE] & GraphicsMode.ODD_EVEN ? (map & 2) | (address & 1) : map;
}

/**
 * How many neighbouring addresses share an offset: 1 in planar modes, 2 in odd/even, 4 in chain-4.
 * It is 0 when the three odd/even bits disagree, as they do halfway through a change of mode.
 */
export function addressesPerOffset(state: VgaState): number {
  const mode = state.sequencer[Seq.MEMORY_MODE];
  if (mode & MemoryMode.CHAIN_4) return 4;
  const writes = !(mode & MemoryMode.SEQUENTIAL);
  const reads = (state.graphics[Gc.MODE] & GraphicsMode.ODD_EVEN) !== 0;
  const chained = (state.graphics[Gc.MISC] & GraphicsMisc.CHAIN_ODD_EVEN) !== 0;
  if (writes !== reads || writes !== chained) return 0;
  return writes ? 2 : 1;
}
