/** conio.h: a coloured window on the text screen, and keys without waiting for Enter. */

import { type Io, perMachine, type Task } from "../machine/io.ts";
import { int, marked } from "./calls.ts";
import { type Box, NORMAL_ATTRIBUTE, textWindow } from "./console/text-window.ts";
import { getCursor, setCursor } from "./console/video.ts";
import { type Printable, printValues } from "./format/print.ts";
import { EOF, type Source } from "./format/scan.ts";
import { Interrupt, poll } from "./services.ts";
import { type Scanned, scanValues } from "./stdio.ts";
import { characterOf, type Text, unicode } from "./text.ts";

export const BLINK = 0x80;
export const _NOCURSOR = 0;
export const _SOLIDCURSOR = 1;
export const _NORMALCURSOR = 2;

const Attribute = { FOREGROUND: 0x0f | BLINK, BRIGHT: 0x08, BACKGROUND: 0x70 } as const;
/** First and last scan line, as on the CGA: the BIOS scales them to the font. */
const CURSOR_SHAPES = [0x2000, 0x0007, 0x0607];
const Key = { EXTENDED: 0x00, BACKSPACE: 0x08, ENTER: 0x0d } as const;
const PASSWORD_LENGTH = 8;

export interface TextInfo {
  winleft: number;
  wintop: number;
  winright: number;
  winbottom: number;
  attribute: number;
  normattr: number;
  currmode: number;
  screenheight: number;
  screenwidth: number;
  curx: number;
  cury: number;
}

/** The keyboard, with room for one key to be put back. As a `Source` it echoes. */
export const consoleKeys = perMachine((io) => {
  let pushedBack: number | undefined;

  function* get(): Task<number> {
    const key = pushedBack ?? (yield* io.intWait(Interrupt.DOS, { ax: 0x0700 })).ax & 0xff;
    pushedBack = undefined;
    return key;
  }

  return {
    get,
    *peek(): Task<number> {
      if (pushedBack === undefined) {
        pushedBack = yield* get();
        textWindow(io).write(characterOf(pushedBack));
      }
      return pushedBack;
    },
    skip(): void {
      pushedBack = undefined;
    },
    unget(key: number): number {
      if (pushedBack !== undefined) return EOF;
      pushedBack = key;
      return key;
    },
    hasPushedBack: (): boolean => pushedBack !== undefined,
    /** Non-zero if a key is waiting. DOS answers FFh, which Borland's `kbhit` returns as -1. */
    waiting: (): number =>
      pushedBack === undefined ? (io.int(Interrupt.DOS, { ax: 0x0b00 }).ax << 24) >> 24 : 1,
  };
});

function createConio(io: Io) {
  const screen = textWindow(io);
  const keys = consoleKeys(io);

  const boxOf = (corners: number[], call: string): Box | undefined =>
    screen.boxAt(...(corners.map((corner) => int(corner, call)) as [number, number, number, number]));
  const wherex = (): number => getCursor(io).x - screen.box.left + 1;
  const wherey = (): number => getCursor(io).y - screen.box.top + 1;
  const home = (): void => setCursor(io, screen.box.left, screen.box.top);
  const setAttribute = (bits: number, value: number): void => {
    screen.attribute = (screen.attribute & ~bits) | (value & bits);
  };

  function show(text: string): number {
    screen.write(text);
    return text.length;
  }

  function* echoed(): Task<number> {
    yield* keys.peek();
    return yield* keys.get();
  }

  function* line(most: number, echo: (text: string) => void, endsWhenFull = false): Task<string> {
    let text = "";
    for (let key = yield* keys.get(); key !== Key.ENTER; key = yield* keys.get()) {
      if (key === Key.EXTENDED) yield* keys.get();
      else if (key === Key.BACKSPACE) {
        if (text !== "") echo("\b \b");
        text = text.slice(0, -1);
      } else if (text.length < most) {
        text += characterOf(key);
        echo(characterOf(key));
        if (endsWhenFull && text.length === most) break;
      }
    }
    return text;
  }

  function* password(prompt: string): Task<string> {
    show(prompt);
    const text = yield* line(PASSWORD_LENGTH, () => {}, true);
    show("\r\n");
    return text;
  }

  return {
    /** An extended key, such as an arrow, comes as 0 and then its scan code. */
    getch: (): Task<number> => io.wait("getch", [], keys.get()),
    getche: (): Task<number> => io.wait("getche", [], echoed()),
    kbhit: (): Task<number> => io.wait("kbhit", [], poll(io, keys.waiting, 0)),
    /** A line of at most `size` - 1 characters. */
    cgets: (size: number): Task<string> => io.wait("cgets", [size], line(int(size, "cgets") - 1, show)),
    getpass: (prompt: Text): Task<string> =>
      io.wait("getpass", [prompt], password(unicode(prompt, "getpass"))),
    cscanf: (format: Text): Task<Scanned> =>
      io.wait("cscanf", [format], scanValues(unicode(format, "cscanf"), keys satisfies Source)),

    ...marked(io, {
      ungetch: (key: number): number => keys.unget(int(key, "ungetch") & 0xff),
      cprintf: (format: Text, ...values: Printable[]): number => show(printValues(format, values, "cprintf")),
      /** Returns the last character. */
      cputs(text: Text): number {
        const characters = unicode(text, "cputs");
        return characters.charCodeAt(show(characters) - 1) || 0;
      },
      putch(code: number): number {
        show(characterOf(int(code, "putch") & 0xff));
        return code & 0xff;
      },

      window(left: number, top: number, right: number, bottom: number): void {
        const box = boxOf([left, top, right, bottom], "window");
        if (box === undefined) return;
        screen.box = box;
        home();
      },
      gotoxy(x: number, y: number): void {
        const { left, top, right, bottom } = screen.box;
        // Borland's `gotoxy` computes in bytes, so a coordinate wraps at 256.
        const column = (left + int(x, "gotoxy") - 1) & 0xff;
        const row = (top + int(y, "gotoxy") - 1) & 0xff;
        if (column >= left && column <= right && row >= top && row <= bottom) setCursor(io, column, row);
      },
      wherex,
      wherey,
      clrscr(): void {
        screen.clear(screen.box);
        home();
      },
      clreol(): void {
        const { x, y } = getCursor(io);
        screen.clear({ left: x, top: y, right: screen.box.right, bottom: y });
      },
      insline: (): void => screen.scroll({ ...screen.box, top: getCursor(io).y }, "down"),
      delline: (): void => screen.scroll({ ...screen.box, top: getCursor(io).y }, "up"),

      textcolor: (color: number): void => setAttribute(Attribute.FOREGROUND, int(color, "textcolor")),
      textbackground: (color: number): void =>
        setAttribute(Attribute.BACKGROUND, int(color, "textbackground") << 4),
      textattr: (attribute: number): void => setAttribute(0xff, int(attribute, "textattr")),
      highvideo: (): void => setAttribute(Attribute.BRIGHT, Attribute.BRIGHT),
      lowvideo: (): void => setAttribute(Attribute.BRIGHT, 0),
      normvideo: (): void => setAttribute(0xff, NORMAL_ATTRIBUTE),

      /** A code and an attribute for each cell. Null if the box is not on the screen. */
      gettext(left: number, top: number, right: number, bottom: number): Uint8Array | null {
        const box = boxOf([left, top, right, bottom], "gettext");
        return box ? screen.read(box) : null;
      },
      puttext(left: number, top: number, right: number, bottom: number, cells: Uint8Array): number {
        const box = boxOf([left, top, right, bottom], "puttext");
        if (!(cells instanceof Uint8Array)) throw new TypeError("puttext: the cells are not a Uint8Array");
        if (box) screen.restore(box, cells);
        return box ? 1 : 0;
      },
      movetext(left: number, top: number, right: number, bottom: number, x: number, y: number): number {
        const from = boxOf([left, top, right, bottom], "movetext");
        const [toLeft, toTop] = [int(x, "movetext"), int(y, "movetext")];
        const to = boxOf([toLeft, toTop, toLeft + right - left, toTop + bottom - top], "movetext");
        if (from && to) screen.move(from, to.left, to.top);
        return from && to ? 1 : 0;
      },

      textmode: (mode: number): void => screen.setMode(int(mode, "textmode")),
      _setcursortype(type: number): void {
        const cx = CURSOR_SHAPES[int(type, "_setcursortype")];
        if (cx !== undefined) io.int(Interrupt.VIDEO, { ax: 0x0100, cx });
      },
      gettextinfo: (): TextInfo => ({
        winleft: screen.box.left + 1,
        wintop: screen.box.top + 1,
        winright: screen.box.right + 1,
        winbottom: screen.box.bottom + 1,
        attribute: screen.attribute,
        normattr: NORMAL_ATTRIBUTE,
        currmode: screen.mode,
        screenheight: screen.height,
        screenwidth: screen.width,
        curx: wherex(),
        cury: wherey(),
      }),
      /** Sets what in C is a variable, as does `_wscroll`. */
      directvideo(value: number): void {
        screen.isDirect = int(value, "directvideo") !== 0;
      },
      _wscroll(value: number): void {
        screen.wraps = int(value, "_wscroll") !== 0;
      },
    }),
  };
}

export const conio = perMachine(createConio);
