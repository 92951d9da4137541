import { expect, test } from "vitest";
import { compile } from "../../../compiler/index.ts";
import { output } from "../run.ts";
import { outputOf, runC, screens } from "./run.ts";

screens("stdio stdlib conio", [
  [
    "a pointer survives being kept in an int",
    `int global = 1;
     ---
     int local[2], *heap = malloc(2), kept[3], *back, i;
     local[1] = 2; *heap = 3;
     kept[0] = &global; kept[1] = (int)local + 2; kept[2] = heap;
     for (i = 0; i < 3; i++) { back = kept[i]; printf("%d", *back); }
     i = "text"; printf(" %s %d", i, (char *)(i - i) == NULL);`,
    "123 text 1",
  ],
  [
    "%u and %d take a whole pointer, so the arguments after it stay in step",
    `char text[40]; long row[2]; unsigned first, second; int seven;
     sprintf(text, "%*u %% %d %d", 6, row, row + 1, 7);
     sscanf(text, "%u %% %u %d", &first, &second, &seven);
     printf("%d %d", second - first, seven);`,
    "4 7",
  ],
  [
    "a far pointer is two words, and is made from an int in segment 0",
    `int n = 0x417; char far *p = (char far *)0xB8000010L;
     printf("%x %x", p); printf(" %Fp", (char far *)n);`,
    "10 b800 0000:0417",
  ],
  [
    "a pointer with no prototype calls printf, or any other function",
    `int twice(int n) { return 2 * n; }
     ---
     int (*f)() = printf, (*g)() = twice;
     f("%d %s %ld %.1f", g(2), "a", 70000L, 0.5); f("!");`,
    "4 a 70000 0.5!",
  ],
  ["null text prints as nothing", 'printf(0); cputs(NULL); printf("a"); puts(NULL); printf("b");', "a\nb"],
]);

screens("stdio signal locale", [
  [
    "raise calls a handler once, and an ignored signal does nothing",
    `void note(int n) { printf("got %d ", n); }
     ---
     printf("%d ", signal(SIGINT, note) == SIG_DFL); raise(SIGINT);
     printf("%d ", signal(SIGINT, SIG_IGN) == SIG_DFL); raise(SIGINT);
     printf("%d %d", signal(99, note) == SIG_ERR, raise(99) != 0);
     raise(SIGTERM); printf("never");`,
    "1 got 2 1 1 1",
  ],
  [
    "abort raises SIGABRT first",
    'void last(int n) { puts("bye"); }\n---\nsignal(SIGABRT, last); abort();',
    "bye\nAbnormal program termination",
  ],
  [
    "there is only the C locale",
    'printf("%s %d %s", setlocale(LC_ALL, ""), setlocale(LC_TIME, "fr") == NULL, localeconv()->decimal_point);',
    "C 1 .",
  ],
]);

test("and, or and not are operators with a warning, unless the program has such names", () => {
  const source = 'main() { printf("%d%d%d", 1 and not 0 && 2, 0 or 1 and 0, 6 xor 3); }';
  expect(output(source)).toBe("105");
  expect(compile(source).warnings[0].message).toBe("Turbo C writes 'and' as &&");
  expect(output('int not(int n) { return n + 1; } main() { int or = 2; printf("%d", not(or) * or); }')).toBe(
    "6",
  );
});

test.each([
  ["old\\playfield.h", "PLAYFIEL.H"],
  ["PLAYFIEL.H", "playfield.h"],
  ["PLAYFI~1.H", "play field.h"],
])("#include %s finds %s, as DOS would", (included, name) => {
  const files = { "player.h": "int n = 1;", [name]: "int n = 2;" };
  expect(output(`#include "${included}"\nmain() { printf("%d", n); }`, { files })).toBe("2");
});

test("getimage gives memory to an element that points nowhere", () => {
  const body = `int driver = DETECT, mode, seen; void *sprites[2];
    initgraph(&driver, &mode, ""); putpixel(60, 60, RED);
    getimage(0, 0, 60, 60, sprites[1]); putimage(100, 100, sprites[1], COPY_PUT);
    seen = getpixel(160, 160); closegraph(); printf("%d", seen);`;
  expect(outputOf("graphics stdio", body)).toBe("4");
});

test("EGAMONO is 640x350 in white on black", () => {
  const pc = runC(
    "graphics",
    'int driver = EGAMONO, mode = 3; initgraph(&driver, &mode, ""); bar(0, 0, 1, 0);',
  );
  const { width, height, indices } = pc.screen();
  expect([width, height, ...indices.subarray(0, 3)]).toEqual([640, 350, 1, 1, 0]);
});

test("WinBGIm's key names are the scan codes that getch gives", () => {
  const body = 'getch(); printf("%d", getch() == KEY_LEFT);';
  expect(outputOf("graphics conio stdio", body, { keys: "{Left}" })).toBe("1");
});

test("the value of another file's void function is 0", () => {
  const files = { "page.c": 'void page(void) { printf("p"); }' };
  const source = 'main() { int next = 5; next = page(); printf("%d", next); }';
  expect(output(source, { name: "main.c", files })).toBe("p0");
});
