/** The sizes that a VGA's text screen can have: mode 3, with a lower font, mode 12h's 480 lines or 720 dots. */

import { Attr, ClockingMode, Crtc, type Io, Seq, VgaPort } from "../../machine/io.ts";
import { Interrupt } from "../services.ts";
import { VideoData } from "./video.ts";

export interface Size {
  columns: number;
  rows: number;
}

/** `font` is the INT 10h function that loads it. Twelve lines show the 8x14 font without its last two. */
const HEIGHTS = [
  { rows: 25, height: 16, font: 0x1114 },
  { rows: 30, height: 16, font: 0x1114 },
  { rows: 34, height: 14, font: 0x1111 },
  { rows: 40, height: 12, font: 0x1111 },
  { rows: 50, height: 8, font: 0x1112 },
  { rows: 60, height: 8, font: 0x1112 },
];
export const USUAL: Size = { columns: 80, rows: 25 };
export const LARGEST: Size = { columns: 90, rows: 60 };

const CRTC_PORT = 0x3d4;
const PAGE_SIZE = 0x44c;
const Misc = { COLOUR_400_LINES: 0x63, LINES_480: 0x80, CLOCK_28_MHZ: 0x04 } as const;
/** Registers 00h to 05h, the horizontal timing, for 90 characters of 8 dots. */
const NINETY_COLUMNS = [0x6b, 0x59, 0x5a, 0x82, 0x60, 0x8d];
/** Mode 12h's vertical total, overflow, retrace and blanking, by register. */
const LINES_480 = { 6: 0x0b, 7: 0x3e, 16: 0xea, 21: 0xe7, 22: 0x04 };
const VERTICAL_RETRACE_END = 0x11;
const PROTECT = 0x80;
const LINE_COMPARE_BIT_9 = 0x40;

const heightFor = (rows: number): (typeof HEIGHTS)[number] =>
  HEIGHTS.find((each) => each.rows >= rows) ?? HEIGHTS[HEIGHTS.length - 1];

/** The smallest that holds `wanted`, or comes nearest. */
export function sizeFor({ columns, rows }: Size): Size {
  return { columns: columns > USUAL.columns ? LARGEST.columns : USUAL.columns, rows: heightFor(rows).rows };
}

/** Sets one of `sizeFor`'s sizes, which clears the screen. Characters are 8 dots wide, so that halves join. */
export function setTextSize(io: Io, { columns, rows }: Size): void {
  const { height, font } = heightFor(rows);
  const crtc = (index: number, value: number): void => io.outw(CRTC_PORT, ((value & 0xff) << 8) | index);
  const [isWide, isTall] = [columns > USUAL.columns, rows * height > 400];
  io.int(Interrupt.VIDEO, { ax: 0x0003 });
  io.int(Interrupt.VIDEO, { ax: font });
  io.int(Interrupt.VIDEO, { ax: 0x1000, bx: Attr.PEL_PANNING });
  io.outw(VgaPort.SEQUENCER_INDEX, (ClockingMode.EIGHT_DOTS << 8) | Seq.CLOCKING_MODE);
  io.outb(
    VgaPort.MISC_OUTPUT,
    Misc.COLOUR_400_LINES | (isTall ? Misc.LINES_480 : 0) | (isWide ? Misc.CLOCK_28_MHZ : 0),
  );
  const retraceEnd = isTall ? 0x0c : 0x0e;
  crtc(VERTICAL_RETRACE_END, retraceEnd);
  if (isWide) for (const [index, value] of NINETY_COLUMNS.entries()) crtc(index, value);
  if (isTall) for (const [index, value] of Object.entries(LINES_480)) crtc(Number(index), value);
  crtc(VERTICAL_RETRACE_END, retraceEnd | PROTECT);
  crtc(Crtc.OFFSET, columns / 2);
  crtc(Crtc.MAXIMUM_SCAN_LINE, LINE_COMPARE_BIT_9 | (height - 1));
  crtc(Crtc.VERTICAL_DISPLAY_END, rows * height - 1);
  io.pokew(VideoData.COLUMNS, columns);
  io.poke(VideoData.LAST_ROW, rows - 1);
  io.pokew(VideoData.CHARACTER_HEIGHT, height);
  io.pokew(PAGE_SIZE, columns * rows * 2);
}
