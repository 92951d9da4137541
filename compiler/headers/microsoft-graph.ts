/** The few calls of Microsoft C's graph.h that books use beside their own drawing: the mode, text and a pixel. */

import { perMachine } from "../../machine/io.ts";
import { VideoData } from "../../turboc/console/video.ts";
import { Interrupt } from "../../turboc/services.ts";
import { Cost, type Header, type Runtime } from "../runtime/native.ts";
import { microsoftClock } from "./time.ts";
import { callInterrupt } from "./video-modes.ts";

export const MICROSOFT_GRAPH_HEADER = "graph.h";

const Video = {
  SET_CURSOR: 0x0200,
  SCROLL_UP: 0x0600,
  WRITE_CHARACTER: 0x0900,
  WRITE_PIXEL: 0x0c00,
  READ_PIXEL: 0x0d00,
  TELETYPE: 0x0e00,
  SET_DAC_COLOUR: 0x1010,
} as const;
/** In the BIOS data area. */
const [COLUMNS, LAST_ROW] = [0x44a, 0x484];
const [TEXT_MODE, LIGHT_GRAY, WHITE, LINE_FEED, RETURN] = [3, 7, 15, 10, 13];

const colours = perMachine(() => ({ text: LIGHT_GRAY, pixel: WHITE, background: 0 }));
const isText = (c: Runtime): boolean => c.io.peek(VideoData.MODE) <= TEXT_MODE;
/** The background's share of a text cell's attribute. */
const behindText = (c: Runtime): number => (isText(c) ? (colours(c.io).background & 7) << 4 : 0);

/** Each gives back the colour that it replaces. */
const setColour = (which: "text" | "pixel") => (c: Runtime) => (colour: number) => {
  const before = colours(c.io)[which];
  colours(c.io)[which] = colour & 0xff;
  return before;
};

export const microsoftGraphHeader: Header = {
  text: microsoftClock.text,
  // biome-ignore format: a table
  constants: {
    _DEFAULTMODE: -1, _TEXTBW80: 2, _TEXTC80: 3, _MRES16COLOR: 0x0d, _HRES16COLOR: 0x0e, _ERESCOLOR: 0x10,
    _VRES2COLOR: 0x11, _VRES16COLOR: 0x12, _MRES256COLOR: 0x13, _GCLEARSCREEN: 0,
  },
  calls: {
    "int _settextcolor(int color)": setColour("text"),
    "int _setcolor(int color)": setColour("pixel"),
    // On a text screen it is a colour's number. In graphics it is colour 0's blue, green and red, a byte each.
    "long _setbkcolor(long color)": (c) => (colour: number) => {
      const before = colours(c.io).background;
      colours(c.io).background = colour;
      const [red, green, blue] = [0, 8, 16].map((shift) => (colour >> shift) & 0x3f);
      if (!isText(c))
        c.io.int(Interrupt.VIDEO, { ax: Video.SET_DAC_COLOUR, dx: red << 8, cx: (green << 8) | blue });
      return before;
    },
    "void _settextposition(int row, int column)": (c) => (row: number, column: number) => {
      const within = (value: number, last: number): number => Math.max(0, Math.min(value - 1, last));
      const dx = (within(row, c.io.peek(LAST_ROW)) << 8) | within(column, c.io.peek(COLUMNS) - 1);
      c.io.int(Interrupt.VIDEO, { ax: Video.SET_CURSOR, dx });
    },
    "void _outtext(const char *text)": (c) => (text: number) => {
      const bx = colours(c.io).text | behindText(c);
      for (const byte of c.bytes(text)) {
        c.charge(Cost.CHARACTER);
        if (byte === LINE_FEED) c.io.int(Interrupt.VIDEO, { ax: Video.TELETYPE | RETURN });
        // The teletype call sets no colour on a text screen.
        if (byte >= 0x20) c.io.int(Interrupt.VIDEO, { ax: Video.WRITE_CHARACTER | byte, bx, cx: 1 });
        c.io.int(Interrupt.VIDEO, { ax: Video.TELETYPE | byte, bx });
      }
    },
    "void _clearscreen(int area)": (c) => () => {
      const blank = isText(c) ? LIGHT_GRAY | behindText(c) : 0;
      const dx = (c.io.peek(LAST_ROW) << 8) | (c.io.peek(COLUMNS) - 1);
      c.io.int(Interrupt.VIDEO, { ax: Video.SCROLL_UP, bx: blank << 8, dx });
      c.io.int(Interrupt.VIDEO, { ax: Video.SET_CURSOR });
    },
    "void _setpixel(int x, int y)": (c) => (cx: number, dx: number) => {
      c.io.int(Interrupt.VIDEO, { ax: Video.WRITE_PIXEL | colours(c.io).pixel, cx, dx });
    },
    "int _getpixel(int x, int y)": (c) => (cx: number, dx: number) =>
      c.io.int(Interrupt.VIDEO, { ax: Video.READ_PIXEL, cx, dx }).ax & 0xff,
  },
  tasks: {
    ...microsoftClock.tasks,
    // It gives the number of rows, or 0 if there is no such mode.
    "int _setvideomode(int mode)": (c) =>
      function* (given: number) {
        const mode = given < 0 ? TEXT_MODE : given & 0x7f;
        yield* callInterrupt(c, Interrupt.VIDEO, { ax: mode });
        return c.io.peek(VideoData.MODE) === mode ? c.io.peek(LAST_ROW) + 1 : 0;
      },
  },
};
