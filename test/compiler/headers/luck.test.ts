/** Habits of students' programs that Turbo C or a port of graphics.h lets pass. */

import { expect, test } from "vitest";
import { runC, screens } from "./run.ts";

screens("stdio", [
  [
    "a file that could not be opened reads as empty",
    `int best = 7; char line[9]; FILE *f = fopen("none", "r");
     printf("%d ", fscanf(f, "%d", &best));
     printf("%d %d %d ", fread(&best, 2, 1, f), getc(f), fgets(line, 9, f) == NULL);
     rewind(f);
     while (!feof(f)) best++;
     printf("%d", best);`,
    "-1 0 -1 1 7",
  ],
]);

test("writing to a file that could not be opened names fopen", () => {
  expect(runC("stdio", 'fputs("x", fopen("none", "r+"));').error.message).toContain("fopen could not open");
});

screens("_null _defs stdio", [["Borland's inner headers may be included", 'printf("%d", !NULL);', "1"]]);

test("initgraph takes DETECT in place of its address, and a null string draws nothing", () => {
  const pc = runC("graphics", 'initgraph(DETECT, 0, ""); outtextxy(0, 0, 0); putpixel(639, 479, RED);');
  expect(pc.status).toBe("exited");
  expect([...pc.screen().indices.entries()].filter(([, colour]) => colour)).toEqual([[640 * 480 - 1, 4]]);
});

screens("graphics time stdio", [
  [
    "Sleep counts milliseconds",
    'long start = clock(); Sleep(1100); printf("%ld", (clock() - start) / 10);',
    "2",
  ],
]);

screens(
  "constream",
  [
    ["constream.h brings the streams and conio", "gotoxy(3, 1); cout << setw(2) << 7;", "   7"],
    [
      "a constream writes in its window",
      'constream w; w.window(5, 2, 7, 4); w.clrscr(); w << "ab" << 12 << endl << setxy(3, 3) << setclr(RED); w << setxy(2, 3) << "z";',
      "\n    ab1\n    2\n     z",
    ],
  ],
  "T.CPP",
);

screens(
  "stdio stdlib string iostream",
  [
    [
      "text may be written through members and elements that point nowhere",
      `struct Pupil { char *name, *town; } a, b;
       ---
       char *rows[2], *count = NULL; int i = 0;
       gets(a.name); scanf("%s", b.name); cin >> a.town;
       strcpy(rows[i++], "x"); sprintf(rows[i++], "y"); itoa(i, count, 10);
       cout << a.name << b.name << a.town << rows[0] << rows[1] << count;`,
      "Al\nBo\nUr\nAlBoUrxy2",
      "Al\rBo\rUr\r",
    ],
    [
      "swap and INFINITY are there for later compilers' programs",
      "int a = 1, b = 2; float run = 0; swap(a, b); cout << a << b << (a / run == INFINITY);",
      "211",
    ],
  ],
  "T.CPP",
);

test("copying to a variable that was set to null is still an error", () => {
  expect(runC("string", 'char *s = 0; strcpy(s, "x");').error.message).toContain("Null pointer");
});

screens("stdio io dos direct", [
  [
    "creatnew, chmod and the drive's number",
    `printf("%d ", chmod("a", 0)); printf("%d ", creatnew("a", 0)); printf("%d ", creatnew("a", 0));
     printf("%d %d %d %d %d", chmod("a", 0), _chmod("a", 0) == FA_ARCH, _getdrive(), _chdrive(3), _chdrive(1));`,
    "-1 5 -1 0 1 3 0 -1",
  ],
]);
