/** The picture's shape, and where in the planes the CRTC finds each part of it. */

import { displayedLines, dotsPerCharacter, splitLine } from "./crtc.ts";
import { packedDepth } from "./packed.ts";
import {
  Attr,
  AttributeMode,
  Crtc,
  CrtcMode,
  Ext,
  MaximumScanLine,
  ROW_SCAN,
  Underline,
} from "./registers.ts";
import { shownStart } from "./start-address.ts";
import { PLANE_SIZE, type VgaState } from "./state.ts";

export interface Layout {
  text: boolean;
  /** The bits of a pixel in the Super VGA's modes, where a character clock is eight pixels. Else 0. */
  depth: number;
  /** Two dots make one pixel of 256 colours. */
  eightBit: boolean;
  width: number;
  height: number;
  /** Character clocks in a line. Each fetches one word of the planes. */
  columns: number;
  pixelsPerColumn: number;
  /** Scan lines that only repeat a row of pixels are left out of the picture. */
  scanLinesPerPixel: number;
  /** The address counter steps every 1, 2 or 4 character clocks: the power of two. */
  countShift: number;
  /** Byte, word or doubleword mode: the power of two. */
  addressShift: number;
  /**
   * In word mode, the counter's bit that is rotated round to bit 0 of the offset. Otherwise, a bit that is
   * always 0.
   */
  wrapBit: number;
  /** The offset bits, of 13 and 14, that come from the row scan counter, as on a CGA or a Hercules card. */
  bankBits: number;
}

/** The CRTC's counters at the start of a line of the picture. */
export interface Line {
  address: number;
  /** The scan line within the character row. */
  rowScan: number;
  /** How many pixels are shifted out of sight on the left. */
  panning: number;
}

export function layout(state: VgaState): Layout {
  const { crtc } = state;
  const mode = crtc[Crtc.MODE_CONTROL];
  const underline = crtc[Crtc.UNDERLINE_LOCATION];
  const maximum = crtc[Crtc.MAXIMUM_SCAN_LINE];
  const depth = packedDepth(state);
  const text = !depth && !(state.attribute[Attr.MODE_CONTROL] & AttributeMode.GRAPHICS);
  const eightBit =
    depth > 0 || (!text && (state.attribute[Attr.MODE_CONTROL] & AttributeMode.EIGHT_BIT) !== 0);
  const columns = crtc[Crtc.HORIZONTAL_DISPLAY_END] + 1;
  const pixelsPerColumn = text ? dotsPerCharacter(state) : eightBit && !depth ? 4 : 8;
  const bankBits = (~mode & (CrtcMode.KEEP_BIT_13 | CrtcMode.KEEP_BIT_14)) << 13;
  const repeats = text || bankBits ? 1 : (maximum & ROW_SCAN) + 1;
  const scanLinesPerPixel = maximum & MaximumScanLine.DOUBLE_SCAN ? repeats * 2 : repeats;
  const addressShift = underline & Underline.DOUBLEWORD ? 2 : mode & CrtcMode.BYTE_MODE ? 0 : 1;
  return {
    text,
    depth,
    eightBit,
    width: columns * pixelsPerColumn,
    height: Math.max(1, Math.floor(displayedLines(crtc) / scanLinesPerPixel)),
    columns,
    pixelsPerColumn,
    scanLinesPerPixel,
    countShift: mode & CrtcMode.COUNT_BY_2 ? 1 : underline & Underline.COUNT_BY_4 ? 2 : 0,
    addressShift,
    wrapBit: addressShift !== 1 ? 31 : mode & CrtcMode.WRAP_AT_15 ? 15 : 13,
    bankBits,
  };
}

function pans({ attribute }: VgaState, belowSplit: boolean): boolean {
  return !(belowSplit && attribute[Attr.MODE_CONTROL] & AttributeMode.PAN_TOP_ONLY);
}

/** How far the address counter moves from one character row to the next. */
export function rowOffset({ crtc, extension }: VgaState): number {
  return ((extension[Ext.OFFSET_HIGH] << 8) | crtc[Crtc.OFFSET]) * 2;
}

export function panningOf(state: VgaState, shape: Layout, belowSplit: boolean): number {
  if (!pans(state, belowSplit)) return 0;
  const value = state.attribute[Attr.PEL_PANNING];
  if (shape.pixelsPerColumn === 9) return value < 8 ? value + 1 : 0;
  return shape.eightBit ? (value & 7) >> 1 : value & 7;
}

export function bytePanning(state: VgaState, belowSplit: boolean): number {
  return pans(state, belowSplit) ? (state.crtc[Crtc.PRESET_ROW_SCAN] >> 5) & 3 : 0;
}

export function lineAt(state: VgaState, shape: Layout, y: number): Line {
  const { crtc } = state;
  const split = splitLine(crtc);
  const scanLine = y * shape.scanLinesPerPixel;
  const below = scanLine >= split;
  const start = below ? 0 : shownStart(state);

  const rowHeight = (crtc[Crtc.MAXIMUM_SCAN_LINE] & ROW_SCAN) + 1;
  const doubling = crtc[Crtc.MAXIMUM_SCAN_LINE] & MaximumScanLine.DOUBLE_SCAN ? 1 : 0;
  const preset = below ? 0 : crtc[Crtc.PRESET_ROW_SCAN] & ROW_SCAN;
  // A preset past the end of the row must count up to 31 and wrap before the first row can end.
  const count =
    ((below ? scanLine - split : scanLine) >> doubling) + (preset < rowHeight ? preset : preset - 32);
  const row = count < 0 ? 0 : Math.floor(count / rowHeight);
  return {
    address: start + bytePanning(state, below) + row * rowOffset(state),
    rowScan: (count - row * rowHeight) & ROW_SCAN,
    panning: panningOf(state, shape, below),
  };
}

/** The CRTC's address counter at a character clock of a line. */
export function counterAt(shape: Layout, line: Line, column: number): number {
  return (line.address + (column >> shape.countShift)) & 0xffff;
}

/** The offset in the planes that a character clock fetches. */
export function offsetAt(shape: Layout, line: Line, column: number): number {
  const counter = counterAt(shape, line, column);
  const offset = (counter << shape.addressShift) | ((counter >> shape.wrapBit) & 1);
  return (offset & 0xffff & ~shape.bankBits) | ((line.rowScan << 13) & shape.bankBits);
}

/** Room for the longest line, and the extra word that panning brings into view. */
const gathered = new Uint32Array(257);

/** The words that the first `columns` character clocks of a line fetch. Use them before the next call. */
export function fetchLine({ planes }: VgaState, shape: Layout, line: Line, columns: number): Uint32Array {
  const first = offsetAt(shape, line, 0);
  const inOrder = (shape.countShift | shape.addressShift | shape.bankBits) === 0;
  if (inOrder && first + columns <= PLANE_SIZE) return planes.subarray(first, first + columns);
  for (let column = 0; column < columns; column++) gathered[column] = planes[offsetAt(shape, line, column)];
  return gathered.subarray(0, columns);
}
