/** windows.h: the console calls that small games are written in, and nothing else of Windows. docs/console.md lists them. */

import { narrow } from "../../turboc/console/console-cells.ts";
import { keyStates, VIRTUAL_KEYS } from "../../turboc/console/windows-keys.ts";
import { Interrupt } from "../../turboc/services.ts";
import { characterOf } from "../../turboc/text.ts";
import { Cost, type Header, isNull, type Runtime } from "../runtime/native.ts";
import { scaledDelay } from "./dos.ts";
import { getInts, perRun, putInts } from "./memory.ts";
import { microsoftClock } from "./time.ts";
import { consoleOf, setConsoleSize } from "./windows-console.ts";

export const WINDOWS_HEADER = "windows.h";

const CursorShape = { HIDDEN: 0x2000, LOW: 0x0607, HALF: 0x0407, FULL: 0x0007 } as const;
const LONGEST_WINDOW = 100;
const cursorInfo = perRun(() => ({ size: 25, isVisible: true }));
/** Whether the program has given its window a size. */
const sizes = perRun((): { hasWindow?: boolean } => ({}));

/** A `COORD` that was passed by value. */
function coordAt({ ram }: Runtime, address: number): { x: number; y: number } {
  return { x: ram.int(address), y: ram.int(address + 2) };
}

function filling(member: "character" | "attribute") {
  return (c: Runtime) => (_: number, value: number, count: number, from: number, written: number) => {
    const byte = value & 0xff;
    const filled = consoleOf(c).fill(coordAt(c, from), count, (cell) =>
      member === "attribute" ? { ...cell, attribute: byte } : narrow(characterOf(byte), cell.attribute),
    );
    c.charge(filled * 2 * Cost.BYTE);
    if (!isNull(written)) c.ram.setLong(c.address(written), filled);
    return true;
  };
}

export const windowsHeader: Header = {
  isClosed: true,
  includes: ["stdlib.h", "string.h", "ctype.h", "stdarg.h"],
  // biome-ignore format: a table
  constants: {
    ...VIRTUAL_KEYS, FALSE: 0, TRUE: 1, MAX_PATH: 260,
    STD_INPUT_HANDLE: -10, STD_OUTPUT_HANDLE: -11, STD_ERROR_HANDLE: -12,
    FOREGROUND_BLUE: 1, FOREGROUND_GREEN: 2, FOREGROUND_RED: 4, FOREGROUND_INTENSITY: 8,
    BACKGROUND_BLUE: 0x10, BACKGROUND_GREEN: 0x20, BACKGROUND_RED: 0x40, BACKGROUND_INTENSITY: 0x80,
  },
  text: `
typedef void VOID, *HANDLE;
typedef char CHAR, TCHAR, *LPSTR;
typedef const char *LPCSTR, *LPCTSTR;
typedef unsigned char BYTE, UCHAR, BOOLEAN, boolean;
typedef short SHORT;
typedef unsigned short WORD, USHORT;
typedef int BOOL, INT;
typedef unsigned UINT;
typedef long LONG;
typedef unsigned long DWORD, ULONG, *LPDWORD;
typedef struct _COORD { SHORT X, Y; } COORD, *PCOORD;
typedef struct _SMALL_RECT { SHORT Left, Top, Right, Bottom; } SMALL_RECT, *PSMALL_RECT;
typedef struct _CONSOLE_CURSOR_INFO { DWORD dwSize; BOOL bVisible; } CONSOLE_CURSOR_INFO, *PCONSOLE_CURSOR_INFO;
typedef struct _CONSOLE_SCREEN_BUFFER_INFO {
  COORD dwSize, dwCursorPosition;
  WORD wAttributes;
  SMALL_RECT srWindow;
  COORD dwMaximumWindowSize;
} CONSOLE_SCREEN_BUFFER_INFO, *PCONSOLE_SCREEN_BUFFER_INFO;
#define INVALID_HANDLE_VALUE ((HANDLE)-1L)
#define TEXT(text) text
#define SetConsoleTitleA SetConsoleTitle
#define FillConsoleOutputCharacterA FillConsoleOutputCharacter
${microsoftClock.text}`,
  calls: {
    // There is one console, so a handle is never looked at.
    "HANDLE GetStdHandle(DWORD which)": () => (which: number) => which,
    "BOOL CloseHandle(HANDLE handle)": () => () => true,
    // The screen has no title bar.
    "BOOL SetConsoleTitle(const char *title)": () => () => true,
    "BOOL SetConsoleCursorPosition(HANDLE console, COORD place)": (c) => (_: number, place: number) => {
      const { x, y } = coordAt(c, place);
      return consoleOf(c).moveTo(x, y);
    },
    "BOOL SetConsoleTextAttribute(HANDLE console, WORD attribute)": (c) => (_: number, attribute: number) => {
      consoleOf(c).attribute = attribute;
      return true;
    },
    "BOOL GetConsoleCursorInfo(HANDLE console, CONSOLE_CURSOR_INFO *info)":
      (c) => (_: number, info: number) => {
        putInts(c, info, [cursorInfo(c).size, 0, Number(cursorInfo(c).isVisible)]);
        return true;
      },
    "BOOL SetConsoleCursorInfo(HANDLE console, const CONSOLE_CURSOR_INFO *info)":
      (c) => (_: number, info: number) => {
        const [size, , visible] = getInts(c, info, 3);
        Object.assign(cursorInfo(c), { size, isVisible: visible !== 0 });
        const shape = size > 75 ? CursorShape.FULL : size > 35 ? CursorShape.HALF : CursorShape.LOW;
        c.io.int(Interrupt.VIDEO, { ax: 0x0100, cx: visible ? shape : CursorShape.HIDDEN });
        return true;
      },
    "BOOL GetConsoleScreenBufferInfo(HANDLE console, CONSOLE_SCREEN_BUFFER_INFO *info)":
      (c) => (_: number, info: number) => {
        const { size, cursor, attribute } = consoleOf(c);
        const { columns, rows } = size;
        const window = [0, 0, columns - 1, rows - 1];
        putInts(c, info, [columns, rows, cursor.x, cursor.y, attribute, ...window, columns, rows]);
        return true;
      },
    // A buffer is often much longer than its window, to scroll back in. It is the window that has to fit.
    "BOOL SetConsoleScreenBufferSize(HANDLE console, COORD size)": (c) => (_: number, size: number) => {
      const { x: columns, y } = coordAt(c, size);
      const now = consoleOf(c).size.rows;
      const isLong = sizes(c).hasWindow ? y > now : y > LONGEST_WINDOW;
      return setConsoleSize(c, { columns, rows: isLong ? now : y });
    },
    "BOOL SetConsoleWindowInfo(HANDLE console, BOOL isAbsolute, const SMALL_RECT *window)":
      (c) => (_: number, isAbsolute: number, window: number) => {
        const [left, top, right, bottom] = getInts(c, window, 4);
        const base = isAbsolute ? { columns: 1, rows: 1 } : consoleOf(c).size;
        const size = { columns: base.columns + right - left, rows: base.rows + bottom - top };
        // Programs shrink the window to a dot, so that any size of buffer is allowed.
        if (size.rows > 0 && size.rows <= 2) return true;
        sizes(c).hasWindow = true;
        return setConsoleSize(c, size);
      },
    "BOOL FillConsoleOutputCharacter(HANDLE console, char c, DWORD count, COORD from, DWORD *written)":
      filling("character"),
    "BOOL FillConsoleOutputAttribute(HANDLE console, WORD attribute, DWORD count, COORD from, DWORD *written)":
      filling("attribute"),
  },
  tasks: {
    ...microsoftClock.tasks,
    "void Sleep(unsigned long ms)": (c) => (ms: number) => scaledDelay(c, "Sleep", ms),
    "SHORT GetAsyncKeyState(int key)": (c) => keyStates(c.io),
  },
};
