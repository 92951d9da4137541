/** conio.h for C. */

import { _NOCURSOR, _NORMALCURSOR, _SOLIDCURSOR, BLINK, conio, consoleKeys } from "../../turboc/conio.ts";
import {
  BW40,
  BW80,
  C40,
  C80,
  C4350,
  LASTMODE,
  MONO,
  type TextWindow,
  textWindow,
} from "../../turboc/console/text-window.ts";
import { hasKey, readKey } from "../../turboc/console/windows-keys.ts";
import { byteString, encode } from "../../turboc/text.ts";
import { advance, Cost, type Header, pointerTo, type Runtime } from "../runtime/native.ts";
import { display } from "./display.ts";
import { PORTS } from "./dos.ts";
import { printed, type Rest, scanned } from "./formatted.ts";
import { COLORS } from "./graphics.ts";
import { getShown, perRun, putBytes, putString, variable } from "./memory.ts";
import { hasConsole, printer } from "./windows-console.ts";

type Conio = ReturnType<typeof conio>;

/** The text window, brought up to date with the two variables that steer it. */
function screen(c: Runtime): TextWindow {
  const window = textWindow(c.io);
  window.isDirect = c.ram.int(variable(c, "directvideo")) !== 0;
  window.wraps = c.ram.int(variable(c, "_wscroll")) !== 0;
  return window;
}

export function show(c: Runtime, bytes: string, result: number): number {
  if (hasConsole(c)) printer(c)(bytes);
  else screen(c).write(display(c)(bytes));
  return result;
}

function same<Name extends keyof Conio>(name: Name): (c: Runtime) => Conio[Name] {
  return (c) => conio(c.io)[name];
}

const getch = (c: Runtime) =>
  c.isForWindows ? () => c.io.wait("getch", [], readKey(c.io)) : conio(c.io).getch;
const kbhit = (c: Runtime) =>
  c.isForWindows ? () => c.io.wait("kbhit", [], hasKey(c.io)) : conio(c.io).kbhit;

/** A call that rewrites up to a window's worth of cells. */
function sweeping(name: "clrscr" | "insline" | "delline") {
  return (c: Runtime) => () => {
    const { left, top, right, bottom } = screen(c).box;
    c.charge((right - left + 1) * (bottom - top + 1) * 2 * Cost.BYTE);
    conio(c.io)[name]();
  };
}

/** What `gettext` read, by where it was stored, so that `puttext` can bring Chinese back. */
const saved = perRun(() => new Map<number, Uint8Array>());

export const conioHeader: Header = {
  // biome-ignore format: a table
  constants: {
    ...COLORS, BLINK, LASTMODE, BW40, C40, BW80, C80, MONO, C4350, _NOCURSOR, _SOLIDCURSOR, _NORMALCURSOR,
  },
  text: `
struct text_info {
  unsigned char winleft, wintop, winright, winbottom, attribute, normattr, currmode;
  unsigned char screenheight, screenwidth, curx, cury;
};
int directvideo = 1;
int _wscroll = 1;
char __password[9];
`,
  calls: {
    "int cprintf(const char *format __printf, ...)": (c) => (format: number, rest: Rest) => {
      const bytes = printed(c, format, rest);
      return show(c, bytes, bytes.length);
    },
    "int cputs(const char *text)": (c) => (text: number) => {
      const bytes = getShown(c, text);
      return show(c, bytes, bytes.charCodeAt(bytes.length - 1) || 0);
    },
    "int putch(int c)": (c) => (code: number) => show(c, String.fromCharCode(code & 0xff), code & 0xff),
    "int ungetch(int c)": same("ungetch"),
    "void clrscr(void)": sweeping("clrscr"),
    "void insline(void)": sweeping("insline"),
    "void delline(void)": sweeping("delline"),
    "void clreol(void)": same("clreol"),
    "void window(int left, int top, int right, int bottom)": same("window"),
    "void gotoxy(int x, int y)": same("gotoxy"),
    "int wherex(void)": same("wherex"),
    "int wherey(void)": same("wherey"),
    "void textcolor(int color)": same("textcolor"),
    "void textbackground(int color)": same("textbackground"),
    "void textattr(int attribute)": same("textattr"),
    "void highvideo(void)": same("highvideo"),
    "void lowvideo(void)": same("lowvideo"),
    "void normvideo(void)": same("normvideo"),
    "void textmode(int mode)": same("textmode"),
    "void _setcursortype(int type)": same("_setcursortype"),
    "void gettextinfo(struct text_info *info)": (c) => (info: number) =>
      c.ram.setBytes(c.address(info), Object.values(conio(c.io).gettextinfo())),
    "int movetext(int left, int top, int right, int bottom, int x, int y)": same("movetext"),
    "int gettext(int left, int top, int right, int bottom, void *cells)":
      (c) => (left: number, top: number, right: number, bottom: number, buffer: number) => {
        const cells = conio(c.io).gettext(left, top, right, bottom);
        if (cells === null) return 0;
        putBytes(c, buffer, byteString(cells));
        saved(c).set(c.address(buffer), cells);
        return 1;
      },
    "int puttext(int left, int top, int right, int bottom, const void *cells)":
      (c) => (left: number, top: number, right: number, bottom: number, buffer: number) => {
        const box = screen(c).boxAt(left, top, right, bottom);
        if (box === undefined) return 0;
        const size = (right - left + 1) * (bottom - top + 1) * 2;
        c.charge(size * Cost.BYTE);
        screen(c).restore(box, c.ram.bytes(c.address(buffer), size), saved(c).get(c.address(buffer)));
        return 1;
      },
  },
  tasks: {
    ...PORTS,
    "int getch(void)": getch,
    "int _getch(void)": getch,
    "int getche(void)": same("getche"),
    "int kbhit(void)": kbhit,
    "int _kbhit(void)": kbhit,
    "int cscanf(const char *format __scanf, ...)": (c) => (format: number, rest: Rest) =>
      scanned(c, consoleKeys(c.io), format, rest),
    // The first byte gives the room; the second gets the length, and the line follows.
    "char *cgets(char *buffer)": (c) =>
      function* (buffer: number) {
        const line = encode(yield* conio(c.io).cgets(c.ram.byte(c.address(buffer))));
        putString(c, advance(buffer, 1), String.fromCharCode(line.length) + line);
        return advance(buffer, 2);
      },
    "char *getpass(const char *prompt)": (c) =>
      function* (prompt: number) {
        const password = encode(yield* conio(c.io).getpass(c.text(prompt)));
        return putString(c, pointerTo(variable(c, "__password")), password);
      },
  },
};
