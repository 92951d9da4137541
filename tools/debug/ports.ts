/** What the ports and the well-known addresses are called. */

import { BusEvent, CARDS, Memory } from "../../machine/index.ts";
import {
  Ext,
  locatePixel,
  packedDepth,
  planeOffset,
  UNMAPPED,
  type Vga,
  VgaPort,
  type VgaRegister,
  type VgaState,
  vgaRegisters,
} from "../../vga/index.ts";

export const VGA_REGISTERS: readonly VgaRegister[] = vgaRegisters();

const { ATTRIBUTE, ATTRIBUTE_READ, SEQUENCER_DATA, GRAPHICS_DATA, CRTC_DATA } = VgaPort;

/** The register that an access to a VGA data port would reach, or -1. */
export function selectedRegister(vga: VgaState, port: number, kind: number): number {
  switch (port) {
    case GRAPHICS_DATA:
      return vga.graphicsIndex;
    case SEQUENCER_DATA:
      return vga.sequencerIndex;
    case CRTC_DATA:
      return vga.crtcIndex;
    case VgaPort.EXTENSION_DATA:
      return vga.extensionIndex;
    case ATTRIBUTE:
      return kind === BusEvent.OUT && vga.attributeFlipFlop ? vga.attributeIndex & 0x1f : -1;
    case ATTRIBUTE_READ:
      return vga.attributeIndex & 0x1f;
    default:
      return -1;
  }
}

const PORT_NAMES = new Map<number, string>([
  ...CARDS.flatMap(({ ports }) => Object.entries(ports).map(([port, name]) => [Number(port), name] as const)),
  [ATTRIBUTE, "Attribute index"],
  [VgaPort.MISC_OUTPUT, "Miscellaneous Output"],
  [VgaPort.SUBSYSTEM_ENABLE, "Video Subsystem Enable"],
  [VgaPort.SEQUENCER_INDEX, "Sequencer index"],
  [VgaPort.DAC_MASK, "Pel Mask"],
  [VgaPort.DAC_READ_INDEX, "DAC read index"],
  [VgaPort.DAC_WRITE_INDEX, "DAC write index"],
  [VgaPort.DAC_DATA, "DAC data"],
  [VgaPort.MISC_OUTPUT_READ, "Miscellaneous Output"],
  [VgaPort.GRAPHICS_INDEX, "Graphics index"],
  [VgaPort.CRTC_INDEX, "CRTC index"],
  [VgaPort.STATUS, "Input Status 1"],
  [VgaPort.EXTENSION_INDEX, "Super VGA index"],
]);

export function portName(port: number, register: number): string {
  if (register < 0) return PORT_NAMES.get(port) ?? "";
  const indexPort = port === ATTRIBUTE ? port : port - 1;
  return VGA_REGISTERS.find((known) => known.port === indexPort && known.index === register)?.name ?? "";
}

/** The first address, the size and the name. */
const AREAS: [number, number, string][] = [
  [0x000, 0x400, "Vector table"],
  [0x417, 2, "Shift flags"],
  [Memory.KEY_HEAD, 2, "Key ring head"],
  [Memory.KEY_TAIL, 2, "Key ring tail"],
  [0x41e, 32, "Key ring"],
  [0x449, 1, "Video mode"],
  [0x450, 16, "Cursor position"],
  [0x46c, 4, "BIOS tick count"],
  [0x480, 4, "Key ring bounds"],
  [0x496, 2, "Keyboard flags"],
  [0x400, 0x100, "BIOS data"],
  [Memory.VIDEO, Memory.VIDEO_ROM - Memory.VIDEO, "Video memory"],
  [Memory.VIDEO_ROM, 0x8000, "Video ROM"],
  [Memory.GLYPH, 33, "Font card"],
];

export function areaName(address: number): string {
  return AREAS.find(([first, size]) => address >= first && address < first + size)?.[2] ?? "";
}

export function isVideoMemory(address: number): boolean {
  return address >= Memory.VIDEO && address < Memory.VIDEO_ROM;
}

/** Where on the screen a byte of video memory is: its first pixel, or its cell in text. */
export function placeOnScreen(vga: Vga, address: number): string | undefined {
  const { state } = vga;
  const { width, height } = vga.size();
  const offset = planeOffset(state, address);
  if (offset === UNMAPPED) return undefined;
  const bank = packedDepth(state) ? state.extension[Ext.BANK] : 0;
  const isAfter = (x: number, y: number): boolean => {
    const other = locatePixel(state, x, y);
    return ((other?.bank ?? 0) - bank || (other?.address ?? Infinity) - address) > 0;
  };
  // A binary search, since addresses rise down the screen and along a row. In a split or banked screen they
  // may not, so the result is checked below.
  const y = lastBefore(height, (row) => isAfter(0, row));
  const lastX = lastBefore(width, (column) => isAfter(column, y));
  const location = locatePixel(state, lastX, y);
  if (location?.offset !== offset)
    return offset > (locatePixel(state, 0, height - 1)?.offset ?? 0) ? "off the screen" : undefined;
  if (location.cell) return `column ${location.cell.column}, row ${location.cell.row}`;
  const firstX = lastX - (location.mask === 0xff ? 0 : location.planes === 0x0f ? 7 : 3);
  return `x ${firstX < lastX ? `${Math.max(firstX, 0)}–` : ""}${lastX}, y ${y}`;
}

/** The last of the numbers below `count` before `isAfter` becomes true, or 0. */
function lastBefore(count: number, isAfter: (index: number) => boolean): number {
  let [low, high] = [0, count];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (isAfter(middle)) high = middle;
    else low = middle;
  }
  return low;
}
