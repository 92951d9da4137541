/**
 * Three assignments, with submissions that are the reference with some edits. The programs are model-written, and the
 * verdicts were model-labelled from the edits, before any run. One verdict stands for all inputs.
 */

const WHEEL = `#include <stdio.h>
#include <math.h>
#include <conio.h>
#include <dos.h>
#include <graphics.h>
int cx, cy, r, ink = WHITE;
void plot(int x, int y) {
  putpixel(cx + x, cy + y, ink); putpixel(cx - x, cy + y, ink); putpixel(cx + x, cy - y, ink); putpixel(cx - x, cy - y, ink);
  putpixel(cx + y, cy + x, ink); putpixel(cx - y, cy + x, ink); putpixel(cx + y, cy - x, ink); putpixel(cx - y, cy - x, ink);
}
void ring(void) {
  int x = 0, y = r, p = 1 - r;
  for (; x <= y; x++) { plot(x, y); if (p < 0) p += 2 * x + 3; else p += 2 * (x - y--) + 5; }
}
void diamond(int h) {
  int y;
  setcolor(RED);
  for (y = -h; y <= h; y++) line(cx - h + abs(y), cy + y, cx + h - abs(y), cy + y);
}
main() {
  int d = DETECT, m, i, h;
  printf("Centre and radius: "); scanf("%d %d %d", &cx, &cy, &r);
  initgraph(&d, &m, "");
  h = r / 2;
  ring();
  diamond(h);
  getch();
  closegraph();
}`;

const ASK = 'printf("Centre and radius: "); scanf("%d %d %d", &cx, &cy, &r);';
const OPEN = 'initgraph(&d, &m, "");';
const OUTLINE =
  "moveto(cx - h, cy); lineto(cx, cy - h); lineto(cx + h, cy); lineto(cx, cy + h); lineto(cx - h, cy);";

/** A midpoint circle in white, with a red diamond filled inside it. */
const wheel = {
  reference: WHEEL,
  inputs: ["320 240 120\n", "90 100 75\n"],
  submissions: {
    "the library's circle, and a pixel beside it": [
      "close",
      "  ring();",
      "circle(cx, cy, r); putpixel(cx, cy - r - 1, WHITE);",
    ],
    "sines and cosines, cut off": [
      "close",
      "  ring();",
      "for (i = 0; i < 1440; i++) putpixel(cx + r * cos(i * M_PI / 720), cy + r * sin(i * M_PI / 720), WHITE);",
    ],
    "a white border, flooded": [
      "close",
      "  diamond(h);",
      `${OUTLINE} setfillstyle(SOLID_FILL, RED); floodfill(cx, cy, WHITE);`,
    ],
    "a blue background and a yellow ring": ["close", "  ring();", "setbkcolor(BLUE); ink = YELLOW; ring();"],
    "a background painted with bar": [
      "close",
      "  ring();",
      "setfillstyle(SOLID_FILL, GREEN); bar(0, 0, 639, 479); ring();",
    ],
    "Chinese prompts over the ring": [
      "close",
      "  getch();",
      'printf("\\n\\n圆心和半径已经输入，请按任意键结束\\n\\n\\n"); cprintf("done"); getch();',
    ],
    "a large caption across the figure": [
      "close",
      "  getch();",
      'settextstyle(TRIPLEX_FONT, 0, 5); outtextxy(cx - 60, cy - 20, "Wheel"); getch();',
    ],
    "prompts after initgraph": ["close", ASK, "", OPEN, OPEN + ASK],
    "clrscr after initgraph": ["close", "  ring();", "clrscr(); ring();"],
    "a dot beside the ring": ["close", "  getch();", "putpixel(0, 0, WHITE); getch();"],
    "axes through the figure": [
      "close",
      "  getch();",
      "setcolor(CYAN); line(0, cy, 639, cy); line(cx, 0, cx, 479); getch();",
    ],
    "a frame": ["close", "  ring();", "rectangle(2, 2, 637, 477); ring();"],
    "a title page, then the figure": [
      "same",
      "  ring();",
      'outtextxy(9, 9, "Press a key"); getch(); cleardevice(); ring();',
    ],
    "a goodbye page": ["same", "  getch();", 'delay(50); cleardevice(); outtextxy(9, 9, "Bye"); getch();'],
    "slow enough to pass the limit": [
      "same",
      "plot(x, y); if",
      "plot(x, y); delay(1200); if",
      "  getch();",
      "",
    ],
    "it polls for Esc": ["same", "  getch();", "while (!kbhit() || getch() != 27) delay(20);"],
    "it redraws until a key": [
      "same",
      "  getch();",
      "while (!kbhit()) { delay(500); cleardevice(); ring(); diamond(h); }",
    ],
    "a radius three too long": ["different", "  ring();", "r += 3; ring();"],
    "a radius two too short": ["different", "  ring();", "r -= 2; ring();"],
    "a wrong step": ["different", "2 * x + 3", "x + 3"],
    "an octant missing": ["different", " putpixel(cx - y, cy - x, ink);", ""],
    "gaps at the diagonals": ["different", "x <= y; x++", "x <= y - 12; x++"],
    "only the diamond's outline": ["different", "  diamond(h);", `setcolor(RED); ${OUTLINE}`],
    "a scan line skipped": ["different", "y++) line", "y++) if (y != 0) line"],
    "a scan line too long": ["different", "  getch();", "line(cx, cy, cx + h + 12, cy); getch();"],
    "a scan line across the screen": ["different", "  getch();", "line(0, cy, 639, cy); getch();"],
    "a frame, and no ring": ["different", "  ring();", "rectangle(2, 2, 637, 477);"],
    "a flood from outside": [
      "different",
      "  diamond(h);",
      `${OUTLINE} setfillstyle(SOLID_FILL, RED); floodfill(cx, cy - h - 5, WHITE);`,
    ],
    "it asks for the radius first": ["different", "&cx, &cy, &r", "&r, &cx, &cy"],
    "it asks for a colour too": ["different", OPEN, `scanf("%d", &ink); ${OPEN}`],
    "it never leaves its loop": ["unfinished", "  getch();", "for (;;) delay(100);"],
    "it crashes after a pause": ["crashed", "  ring();", "getch(); i = 0; h /= i;"],
  },
};

const NUMBERS = `#include <stdio.h>
#include <conio.h>
int isprime(int n) { int d; for (d = 2; d * d <= n; d++) if (n % d == 0) return 0; return n > 1; }
main() {
  int a[40], n, i, j, t, sum = 0;
  printf("How many? "); scanf("%d", &n);
  printf("Enter %d numbers:\\n", n);
  for (i = 0; i < n; i++) { scanf("%d", &a[i]); sum += a[i]; }
  for (i = 0; i < n; i++) for (j = i + 1; j < n; j++) if (a[j] < a[i]) { t = a[i]; a[i] = a[j]; a[j] = t; }
  printf("Sorted:"); for (i = 0; i < n; i++) printf(" %d", a[i]);
  printf("\\nAverage = %.2f\\n", (float)sum / n);
  printf("%d is %sprime\\n", a[n - 1], isprime(a[n - 1]) ? "" : "not ");
  getch();
}`;

/** Sort some numbers, and say their average and whether the largest is prime. */
const numbers = {
  reference: NUMBERS,
  inputs: ["4\n7\n-3\n13\n5\n", "3\n25\n4\n9\n"],
  submissions: {
    "another loop": ["same", "d * d <= n", "d < n"],
    "it clears the screen at the end": ["same", "  getch();", "clrscr();"],
    "numbered prompts": [
      "close",
      '{ scanf("%d", &a[i])',
      '{ printf("Number %d: ", i + 1); scanf("%d", &a[i])',
    ],
    "no prompts": ["close", 'printf("How many? ");', "", 'printf("Enter %d numbers:\\n", n);', ""],
    "a heading with a student's number": [
      "close",
      'printf("How',
      'printf("Lab 4, 20231107\\n=====\\n"); printf("How',
    ],
    "one number a row": ["close", '" %d", a[i]', '"\\n%5d", a[i]'],
    "commas, and six places": ["close", '" %d", a[i]', '"%d, ", a[i]', "%.2f", "%f"],
    "the list as it was typed, first": [
      "close",
      "  for (i = 0; i < n; i++) for",
      'printf("You typed:"); for (i = 0; i < n; i++) printf(" %d", a[i]); puts(""); for (i = 0; i < n; i++) for',
    ],
    "the sum as well": [
      "close",
      '"\\nAverage = %.2f\\n",',
      '"\\nSum = %d\\nThe average of the %d numbers is %.2f\\n", sum, n,',
    ],
    "it does not repeat the largest": [
      "close",
      '"%d is %sprime\\n", a[n - 1],',
      '"The largest is %sa prime number.\\n",',
    ],
    "a cleared screen, and a long goodbye": [
      "close",
      'printf("Sorted:");',
      'clrscr(); printf("Sorted:");',
      "  getch();",
      'for (i = 0; i < 30; i++) puts("bye");',
    ],
    "sorted the wrong way": ["different", "a[j] < a[i]", "a[j] > a[i]"],
    "the first number lost": [
      "different",
      'for (i = 0; i < n; i++) printf(" %d"',
      'for (i = 1; i < n; i++) printf(" %d"',
    ],
    "a zero too many": ["different", '"Sorted:"', '"Sorted: 0"'],
    "an integer division": ["different", "(float)sum / n", "(float)(sum / n)"],
    "no average": ["different", '"\\nAverage = %.2f\\n", (float)sum / n', '"\\n"'],
    "prime and not prime swapped": ["different", '"" : "not "', '"not " : ""'],
    "squares taken for primes": [["same", "different"], "d * d <= n", "d * d < n"],
    "it waits for one number more": ["different", "i < n; i++) { scanf", "i <= n; i++) { scanf"],
    "it prints for ever": ["unfinished", "  getch();", 'for (;;) { puts("again"); delay(300); }'],
  },
};

const BALL = `#include <conio.h>
#include <dos.h>
#include <graphics.h>
main() {
  int d = DETECT, m, x = 100, step = 8;
  initgraph(&d, &m, "");
  while (!kbhit()) {
    cleardevice();
    circle(x, 200, 20);
    delay(200);
    x += step;
    if (x > 600 || x < 40) step = -step;
  }
}`;

/** A ball that bounces from side to side until a key is pressed. */
const ball = {
  reference: BALL,
  inputs: [""],
  submissions: {
    "another speed": ["same", "delay(200)", "delay(35)"],
    "it moves before it draws": ["same", "x = 100", "x = 108"],
    "it rubs the ball out, for ever": [
      "same",
      "!kbhit()",
      "1",
      "cleardevice();",
      "setcolor(WHITE);",
      "x += step;",
      "setcolor(BLACK); circle(x, 200, 20); x += step;",
    ],
    "a caption": ["close", "delay(200);", 'outtextxy(0, 0, "Any key"); delay(200);'],
    "it leaves a trail": ["different", "cleardevice();", ""],
    "it does not bounce": ["different", "step = -step", ""],
  },
};

export const ASSIGNMENTS = { wheel, numbers, ball };

/** `edits` are pairs of an old text and a new one. */
export function edited(source, edits) {
  if (edits.length === 0) return source;
  const [old, changed, ...rest] = edits;
  if (!source.includes(old)) throw new Error(`the reference has no ${old}`);
  return edited(
    source.replace(old, () => changed),
    rest,
  );
}
