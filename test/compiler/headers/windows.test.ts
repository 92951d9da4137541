/** The console calls of windows.h. Codes and layouts are those that Microsoft documents. */

import { expect, test } from "vitest";
import { compile, findingsOf } from "../../../compiler/index.ts";
import { boot } from "../../../index.ts";
import { outputOf, runC, screens } from "./run.ts";

const HEADERS = "stdio conio time windows";
const HELPERS = `#define OUT GetStdHandle(STD_OUTPUT_HANDLE)
int at(int x, int y) { COORD place; place.X = x; place.Y = y; return SetConsoleCursorPosition(OUT, place); }
---\n`;
const run = (body, options?) => runC(HEADERS, HELPERS + body, options);
const attributes = (pc, count) => Array.from({ length: count }, (_, i) => pc.io.peek(0xb8001 + i * 2));
const dots = (pc, y, count) => {
  const { width, rgba } = pc.screen();
  return Array.from({ length: count }, (_, x) => (rgba[(y * width + x) * 4] ? "#" : ".")).join("");
};

screens(
  HEADERS,
  [
    ["places count from 0", 'at(2, 1); printf("a\\tb\\nc");', "\n  a     b\nc"],
    [
      "a block is two cells and two bytes",
      'printf("■□●★┌─%d", strlen("■")); at(13, 0); putch(33);',
      "■□●★┌─2!",
    ],
    [
      "half of a block takes the other with it",
      'printf("■■■"); at(0, 0); putchar(97); at(3, 0); putchar(98);',
      "a  b■",
    ],
    ["blocks are narrow in another code page", 'system("chcp 437"); printf("■%d", strlen("■"));', "■1"],
    [
      "text wraps at the width that was set",
      'system("title x & mode con cols=4 lines=9"); printf("abcde%d", at(4, 0));',
      "abcd\ne0",
    ],
    ["text scrolls at the height that was set", 'system("mode 20,2"); printf("a\\nb\\nc");', "b\nc"],
    [
      "an arrow comes after 224",
      'int a = getch(), b = kbhit(); printf("%d %d %d", a, b, getch());',
      "224 1 75",
      "{Left}",
    ],
    ["clock counts milliseconds", 'Sleep(1130); printf("%ld %ld", clock() / 150, CLOCKS_PER_SEC);', "7 1000"],
    [
      "the buffer's information has the size, the cursor and the colour",
      `CONSOLE_SCREEN_BUFFER_INFO i; SMALL_RECT window = {0, 0, 59, 19}; COORD buffer = {60, 300};
      SetConsoleWindowInfo(OUT, TRUE, &window); SetConsoleScreenBufferSize(OUT, buffer);
      at(1, 0); SetConsoleTextAttribute(OUT, 30); GetConsoleScreenBufferInfo(OUT, &i);
      printf("%d %d %d %d %d", i.dwSize.X, i.srWindow.Bottom, i.dwCursorPosition.X, i.wAttributes, sizeof i);`,
      " 60 19 1 30 22",
    ],
  ].map(([title, body, ...rest]) => [title, HELPERS + body, ...rest]),
);

test("every way of printing has the current colour, and color changes what is there", () => {
  const body = `SetConsoleTextAttribute(OUT, FOREGROUND_RED | BACKGROUND_INTENSITY); printf("a");
    SetConsoleTextAttribute(OUT, 10); cout << "■"; SetConsoleTextAttribute(OUT, 3); puts("c");
    getch(); system("color F1");`;
  const pc = runC(`iostream ${HEADERS}`, HELPERS + body, { name: "T.CPP" });
  expect(attributes(pc, 5)).toEqual([0x84, 10, 10, 3, 7]);
  pc.keyboard.type(" ");
  pc.runUntilIdle();
  expect([pc.text()[0], ...attributes(pc, 5)]).toEqual(["a■c", 0xf1, 0xf1, 0xf1, 0xf1, 0xf1]);
});

test("a block fills its two cells but for a rim, and lines join", () => {
  const pc = run('printf("■━━");');
  expect(dots(pc, 8, 48)).toBe(`.${"#".repeat(14)}.${"#".repeat(32)}`);
});

test("the fills run on into the next row, and stop at the end", () => {
  const pc = run(`COORD from = {78, 0}, home = {0, 0}; DWORD n;
    FillConsoleOutputCharacter(OUT, 'x', 3, from, &n); FillConsoleOutputAttribute(OUT, 0x1E, 2, home, NULL);
    from.Y = 24; FillConsoleOutputCharacter(OUT, 'y', 100000L, from, &n); at(1, 1); printf("%lu", n);`);
  expect(pc.text().slice(0, 2)).toEqual([`${" ".repeat(78)}xx`, "x2"]);
  expect(attributes(pc, 3)).toEqual([0x1e, 0x1e, 7]);
});

test("a hidden cursor stays hidden when the screen grows", () => {
  const pc = run(`CONSOLE_CURSOR_INFO info = {1, FALSE}; SetConsoleCursorInfo(OUT, &info); info.bVisible = 5;
    GetConsoleCursorInfo(OUT, &info); at(0, 27); printf("%d", info.bVisible);`);
  expect([pc.text()[27], pc.io.peek(0x461)]).toEqual(["0", 0x20]);
});

test.each([
  [80, 25, 25, 400],
  [70, 28, 30, 480],
  [90, 33, 34, 476],
  [80, 40, 40, 480],
  [80, 50, 50, 400],
  [90, 60, 60, 480],
])("a console of %ix%i shows its last cell, and keeps its first", (columns, lines, rows, height) => {
  const pc = run(`system("mode con: cols=${columns} lines=${lines}"); printf("■");
    at(${columns - 2}, ${lines - 1}); printf("z");`);
  const text = pc.text();
  expect([text.length, text[0], text[lines - 1]]).toEqual([rows, "■", `${" ".repeat(columns - 2)}z`]);
  expect(pc.screen()).toMatchObject({ width: columns > 80 ? 720 : 640, height });
  expect(findingsOf(pc)).toEqual([]);
});

test("what lies beyond the largest screen is left out, with a note", () => {
  const pc = run('at(88, 0); printf("abcd"); printf("e\\nf");');
  expect(pc.text().slice(0, 2)).toEqual([`${" ".repeat(88)}ab`, "f"]);
  expect(findingsOf(pc)).toMatchObject([{ code: "console-too-small", severity: "note" }]);
});

test("GetAsyncKeyState tells a held key from one that was tapped, however many keys went unread", () => {
  const body = `for (;;) { Sleep(2000);
    printf("%x %x %x,", GetAsyncKeyState(VK_UP), GetAsyncKeyState('A'), GetAsyncKeyState(VK_SHIFT)); }`;
  const pc = boot(compile(`#include <windows.h>\n#include <stdio.h>\nint main() { ${body} }`));
  pc.keyboard.type("a".repeat(20));
  pc.runMs(1900);
  pc.keyboard.down("Up");
  pc.runMs(150);
  pc.keyboard.up("Up");
  pc.runMs(2000);
  expect(pc.text()[0]).toBe("8001 1 0,0 0 0,");
});

test("a file in GBK shows what it does in UTF-8", () => {
  const source = '#include <windows.h>\nint main() { printf("\xa1\xf6\xa1\xef\xa9\xb0|"); }';
  const pc = boot(compile(Buffer.from(source, "latin1")));
  pc.runUntilIdle();
  expect(pc.text()[0]).toBe("■★┌|");
});

test("a number beyond a 16-bit int is pointed out where it is compared, but not as an argument", () => {
  const source = "#include <windows.h>\nint main() { int i;\nSleep(40000);\nfor (i = 0; i < 40000; i++); }";
  expect(compile(source).warnings.filter(({ code }) => code === "windows-int")).toMatchObject([{ line: 4 }]);
});

test("the rest of Windows is refused by name, and all of it without the header", () => {
  expect(() => run("CreateThread(0, 0, 0, 0, 0, 0);")).toThrow(/'CreateThread' belongs to the Windows API/);
  expect(() => runC("stdio", "GetStdHandle(0);")).toThrow(/#include <windows\.h>/);
  expect(() => runC("stdio", "return TRUE;")).toThrow(/'TRUE' is not declared/);
  expect(() => runC("stdio", "BYTE b;")).toThrow(/'BYTE'/);
});

test("a DOS program's own windows.h is still its own", () => {
  const compiler = { files: { "WINDOWS.H": "#define PANES 3" } };
  expect(outputOf("stdio windows", 'printf("■%d", PANES);', { compiler })).toBe("■3");
});
