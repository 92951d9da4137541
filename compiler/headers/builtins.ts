/** The headers that belong to the language itself, and the names that later compilers give to the others. */

import { perMachine } from "../../machine/io.ts";
import type { ForeignOwner, LeftOutReason, Message } from "../messages/table.ts";
import type { Header, Runtime } from "../runtime/native.ts";
import { LongJump } from "../runtime/stack.ts";
import { isArithmetic, type Type } from "../tree/types.ts";

/** Always included. */
export const LANGUAGE_HEADER = "language.h";

/** What assert.h is under `NDEBUG`. */
export const NO_ASSERT_HEADER = "no-assert.h";

/** How many objects each `new[]` made. It is kept outside the block, so that any `delete` or `free` will do. */
const arrayLengths = perMachine(() => new Map<number, number>());

export const builtInHeaders: Readonly<Record<string, Header>> = {
  [LANGUAGE_HEADER]: {
    calls: {
      "void __noteLength(void *block, unsigned length)": (c) => (block: number, length: number) =>
        arrayLengths(c.io).set(block, length),
      "unsigned __takeLength(void *block)": (c) => (block: number) => {
        const length = arrayLengths(c.io).get(block) ?? 1;
        arrayLengths(c.io).delete(block);
        return length;
      },
    },
  },
  "setjmp.h": {
    text: "typedef int jmp_buf[10];",
    calls: {
      // The generator adds the last argument, which stands for the frame and the statement.
      "int setjmp(int *place __context)": (c: Runtime) => (place: number, mark: number) => {
        c.ram.setDouble(c.address(place), mark);
      },
      "void longjmp(int *place, int value) __noreturn": (c) => (place: number, value: number) => {
        throw new LongJump(c.ram.double(c.address(place)), value || 1);
      },
    },
  },
  [NO_ASSERT_HEADER]: { text: "#define assert(test) ((void)0)" },
  "stdbool.h": { text: "typedef __bool bool;", constants: { false: 0, true: 1, nullptr: 0 } },
  "bits/stdc++.h": { includes: ["iostream.h", "iomanip.h", "stdio.h", "stdlib.h", "string.h", "math.h"] },
  "algorithm.h": {
    includes: ["stdlib.h"],
    text: ["char", "int", "unsigned", "long", "float", "double"]
      .map((type) => `void swap(${type} &a, ${type} &b) { ${type} kept = a; a = b; b = kept; }`)
      .join("\n"),
  },
};

/** What a name that we do not have belongs to, so that it can be refused by name. */
const FOREIGN: readonly [RegExp, ForeignOwner][] = [
  [/^(windowsx\.h|winsock2?\.h|mmsystem\.h|tchar\.h|WinMain|WINAPI|HWND|HDC|HANDLE|COORD|DWORD)$/, "windows"],
  [
    /^(INPUT_RECORD|CHAR_INFO|CONSOLE_FONT_INFO(EX)?|SYSTEMTIME|LARGE_INTEGER|LPVOID|HINSTANCE|CP_UTF8)$/,
    "windows",
  ],
  [
    /^((Get|Set|Read|Write|Peek|Fill|Flush|Create|Scroll)(Current)?Console\w*|(Find|Show|Move)Window[AW]?)$/,
    "windows",
  ],
  [
    /^(CreateThread|_beginthread(ex)?|GetTickCount(64)?|GetLocalTime|QueryPerformance\w+|Beep|mciSendString[AW]?)$/,
    "windows",
  ],
  [
    /^(GetAsyncKeyState|GetKeyState|GetSystemMetrics|GetCursorPos|GetStdHandle|(MessageBox|PlaySound)[AW]?)$/,
    "windows",
  ],
  [
    /^(easyx\.h|IMAGE|MOUSEMSG|ExMessage|BeginBatchDraw|loadimage|set(line|fill|text)color|solid\w+)$/,
    "easyx",
  ],
  [
    /^((i86|dpmi|go32|pc|sys\/(nearptr|farptr|movedata))\.h|int386x?|__(dpmi|djgpp)_\w+|dosmem(get|put))$/,
    "flat",
  ],
  [/^(read|write)imagefile$/, "winbgim"],
  [/^(gl\/.*|glut\.h)$/, "opengl"],
  [/^(string|wstring|sstream|stringstream|to_string)$/, "strings"],
  [/^(vector|list|map|set|queue|stack|deque|pair|utility)$/, "containers"],
];

/** Turbo C's own names that mean nothing on this machine, or that have no place in our library. */
const LEFT_OUT: readonly [RegExp, LeftOutReason][] = [
  [/^(abs(read|write)|biosdisk|_bios_disk|_DISK_[A-Z]+|diskinfo_t)$/, "sectors"],
  [/^(bios(com|print)|_bios_(serialcom|printer)|_(COM|PRINTER)_[A-Z\d]+)$/, "ports"],
  [/^(_dos_)?keep$/, "resident"],
  [/^(_OvrInit(Ems|Ext)|_ovrbuffer)$/, "overlays"],
  [/^(parsfnm|randb(rd|wr))$/, "controlBlocks"],
  [/^s?brk$/, "dataSegment"],
  [/^(set_new_handler|_new_handler)$/, "newHandler"],
  [/^_F_(RDWR|READ|WRIT|L?BUF|ERR|EOF|BIN|IN|OUT|TERM)$/, "fileMembers"],
  [/^((file|stream|stdio|con)buf|stdiostream)$/, "buffers"],
  [/^([io]?strstream|strstreambuf)$/, "stringStreams"],
  [/^((S|I|O|IO)(MANIP|APP)|IOMANIPdeclare|name2|declare|implement)$/, "generics"],
  [/^(complex|bcd)$/, "numbers"],
];

/** A member that Turbo C's `FILE` or streams have. `has` tells which type was asked for it. */
export function refusalOfMember(name: string, has: (member: string) => boolean): Message | undefined {
  if (has("__unused") && /^(level|flags|fd|hold|bsize|buffer|curp|istemp|token)$/.test(name))
    return ["left-out", name, "fileMembers"];
  return has("__slot") && /^(rdbuf|setbuf)$/.test(name) ? ["left-out", name, "buffers"] : undefined;
}

export function refusalOf(name: string): Message | undefined {
  const reason = LEFT_OUT.find(([pattern]) => pattern.test(name))?.[1];
  if (reason) return ["left-out", name, reason];
  const owner = FOREIGN.find(([pattern]) => pattern.test(name))?.[1];
  return owner && ["foreign-name", name, owner];
}

/** A call of one of our functions that was written for another library's function of that name. */
export function refusalOfCall(name: string, given: Type[]): Message | undefined {
  const isSize = given.length === 2 && given.every(isArithmetic);
  return name === "initgraph" && isSize ? ["easyx-initgraph"] : undefined;
}
