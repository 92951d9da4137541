/** Pointers as the small model has them, in a compiler whose pointers are all far. */

import { screens } from "./headers/run.ts";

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
]);
