/** The headers that belong to the language itself, and the names that later compilers give to the others. */

import { perMachine } from "../../machine/io.ts";
import type { ForeignOwner, Message } from "../messages/table.ts";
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
      "void longjmp(int *place, int value)": (c) => (place: number, value: number) => {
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
  [/^(windows\.h|windowsx\.h|mmsystem\.h|tchar\.h|WinMain|HWND|HDC|HANDLE|COORD|DWORD)$/, "windows"],
  [
    /^(GetAsyncKeyState|GetKeyState|GetSystemMetrics|GetCursorPos|GetStdHandle|SetConsole\w+|MessageBox|PlaySound)$/,
    "windows",
  ],
  [
    /^(easyx\.h|IMAGE|MOUSEMSG|ExMessage|BeginBatchDraw|loadimage|set(line|fill|text)color|solid\w+)$/,
    "easyx",
  ],
  [/^(read|write)imagefile$/, "winbgim"],
  [/^(gl\/.*|glut\.h)$/, "opengl"],
  [/^(string|wstring|sstream|stringstream|to_string)$/, "strings"],
  [/^(vector|list|map|set|queue|stack|deque|pair|utility)$/, "containers"],
];

export function refusalOf(name: string): Message | undefined {
  const owner = FOREIGN.find(([pattern]) => pattern.test(name))?.[1];
  return owner && ["foreign-name", name, owner];
}

/** A call of one of our functions that was written for another library's function of that name. */
export function refusalOfCall(name: string, given: Type[]): Message | undefined {
  const isSize = given.length === 2 && given.every(isArithmetic);
  return name === "initgraph" && isSize ? ["easyx-initgraph"] : undefined;
}
