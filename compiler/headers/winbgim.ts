/**
 * What ports of graphics.h add to it. Turbo C has none of this, so these are in a header of their own,
 * and a program that includes only graphics.h gets them with a warning.
 */

import type { Task } from "../../machine/io.ts";
import { dos } from "../../turboc/dos.ts";
import { graphics } from "../../turboc/graphics/index.ts";
import { Interrupt } from "../../turboc/services.ts";
import type { Header, Runtime } from "../runtime/native.ts";
import { scaledDelay } from "./dos.ts";
import { perRun, putInts } from "./memory.ts";

const Message = {
  WM_MOUSEMOVE: 0x200,
  WM_LBUTTONDOWN: 0x201,
  WM_LBUTTONUP: 0x202,
  WM_RBUTTONDOWN: 0x204,
  WM_RBUTTONUP: 0x205,
} as const;
/** What `getch` gives after a 0: the PC's scan codes. */
// biome-ignore format: a table
const Key = {
  KEY_HOME: 71, KEY_UP: 72, KEY_PGUP: 73, KEY_LEFT: 75, KEY_CENTER: 76, KEY_RIGHT: 77, KEY_END: 79, KEY_DOWN: 80,
  KEY_PGDN: 81, KEY_INSERT: 82, KEY_DELETE: 83, KEY_F1: 59, KEY_F2: 60, KEY_F3: 61, KEY_F4: 62, KEY_F5: 63,
  KEY_F6: 64, KEY_F7: 65, KEY_F8: 66, KEY_F9: 67,
} as const;
const Mouse = { SHOW: 1, POSITION: 3, PRESSES: 5, RELEASES: 6 } as const;
const NO_CLICK = -1;

/** The INT 33h function and the button that tell of each message. */
const QUESTIONS: Record<number, { ax: number; bx: number }> = {
  [Message.WM_LBUTTONDOWN]: { ax: Mouse.PRESSES, bx: 0 },
  [Message.WM_LBUTTONUP]: { ax: Mouse.RELEASES, bx: 0 },
  [Message.WM_RBUTTONDOWN]: { ax: Mouse.PRESSES, bx: 1 },
  [Message.WM_RBUTTONUP]: { ax: Mouse.RELEASES, bx: 1 },
};

const mouse = perRun((c: Runtime) => {
  c.io.int(Interrupt.MOUSE, { ax: Mouse.SHOW });
  /** Where each kind of event last happened, until the program takes it. */
  const pending = new Map<number, number[]>();
  let lastPosition: string | undefined;

  function* position(): Task<number[]> {
    const { cx, dx } = yield* dos(c.io).int86(Interrupt.MOUSE, { ax: Mouse.POSITION });
    return [cx, dx];
  }

  function* look(kind: number): Task<number[] | undefined> {
    if (kind === Message.WM_MOUSEMOVE) {
      const now = yield* position();
      if (lastPosition !== undefined && lastPosition !== now.join()) pending.set(kind, now);
      lastPosition = now.join();
    } else if (kind in QUESTIONS && !pending.has(kind)) {
      const { bx, cx, dx } = yield* dos(c.io).int86(Interrupt.MOUSE, QUESTIONS[kind]);
      if (bx > 0) pending.set(kind, [cx, dx]);
    }
    return pending.get(kind);
  }

  function* take(kind: number): Task<number[]> {
    const place = yield* look(kind);
    pending.delete(kind);
    return place ?? [NO_CLICK, NO_CLICK];
  }

  return { position, look, take };
});

/** The nearest of the sixteen colours of the default palette. */
function nearestColor(...wanted: number[]): number {
  const distances = Array.from({ length: 16 }, (_, color) => {
    const levels = [4, 2, 1].map((bit) => (color & bit ? 170 : 0) + (color & 8 ? 85 : 0));
    if (color === 6) levels[1] = 85; // Brown, not dark yellow.
    return levels.reduce((total, level, i) => total + (level - wanted[i]) * (level - wanted[i]), 0);
  });
  return distances.indexOf(Math.min(...distances));
}

const coordinate = (axis: number) => (c: Runtime) =>
  function* () {
    return (yield* mouse(c).position())[axis];
  };

export const winbgimHeader: Header = {
  includes: ["graphics.h", "conio.h", "dos.h"],
  constants: { ...Message, ...Key, NO_CLICK },
  text: `
int getmaxwidth(void) { return 640; }
int getmaxheight(void) { return 480; }
int getwindowwidth(void) { return getmaxx() + 1; }
int getwindowheight(void) { return getmaxy() + 1; }
#define getmouseclick(kind, x, y) __getmouseclick(kind, &(x), &(y))
`,
  calls: {
    // Whatever size is asked for, the screen is 640x480.
    "int initwindow(int width, int height, const char *title = 0, int left = 0, int top = 0, int twoPages = 0, int closes = 1)":
      (c) => () => {
        graphics(c.io).initgraph();
        return 0;
      },
    "int COLOR(int red, int green, int blue)": () => nearestColor,
  },
  tasks: {
    // Mode 12h has one page, which is always on show. A frame's pause lets the finished picture be seen.
    "void swapbuffers(void)": (c) => () => dos(c.io).delay(17),
    "void Sleep(unsigned long ms)": (c) => (ms: number) => scaledDelay(c, "Sleep", ms),
    "int mousex(void)": coordinate(0),
    "int mousey(void)": coordinate(1),
    "int ismouseclick(int kind)": (c) =>
      function* (kind: number) {
        return (yield* mouse(c).look(kind)) !== undefined;
      },
    "void clearmouseclick(int kind)": (c) => mouse(c).take,
    "void __getmouseclick(int kind, int *x, int *y)": (c) =>
      function* (kind: number, x: number, y: number) {
        const place = yield* mouse(c).take(kind);
        putInts(c, x, [place[0]]);
        putInts(c, y, [place[1]]);
      },
  },
};

export const unistdHeader: Header = {
  includes: ["io.h", "dos.h"],
  tasks: {
    "int usleep(unsigned long microseconds)": (c) => (microseconds: number) =>
      scaledDelay(c, "usleep", microseconds / 1000),
  },
};
