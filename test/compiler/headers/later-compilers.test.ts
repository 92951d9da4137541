/** Names that Turbo C lacks, from WinBGIm and from later compilers. */

import { expect, test } from "vitest";
import { outputOf, screens } from "./run.ts";

screens("graphics time stdio", [
  [
    "Sleep counts milliseconds",
    'long start = clock(); Sleep(1100); printf("%ld", (clock() - start) / 10);',
    "2",
  ],
]);

test("WinBGIm's key names are the scan codes that getch gives", () => {
  const body = 'getch(); printf("%d", getch() == KEY_LEFT);';
  expect(outputOf("graphics conio stdio", body, { keys: "{Left}" })).toBe("1");
});

screens(
  "stdio stdlib iostream",
  [
    [
      "swap and INFINITY are there for later compilers' programs",
      "int a = 1, b = 2; float run = 0; swap(a, b); cout << a << b << (a / run == INFINITY);",
      "211",
    ],
  ],
  "T.CPP",
);
