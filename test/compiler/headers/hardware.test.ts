/** dos.h, conio.h and graphics.h as C sees them: through pointers and structures. */

import { expect, test } from "vitest";
import { chineseFont } from "../../../bios/fonts/gb2312.ts";
import { SECOND } from "../../support/machines.ts";
import { outputOf, runC, screens, values } from "./run.ts";

values(
  "dos.h and bios.h",
  "dos bios mem",
  `union REGS r; struct SREGS s; struct REGPACK p; struct date d; struct time t; struct dosdate_t dd;
   struct dostime_t dt; struct COUNTRY c; char *far_one = MK_FP(0x9000, 0x10);`,
  [
    ["%x %x", "FP_SEG(far_one), FP_OFF(far_one)", "9000 10"],
    ["%d", "(poke(0x9001, 0, -2), movedata(0x9001, 0, 0x9001, 2, 2), far_one[2])", "-2"],
    ["%d", "(r.x.ax = 0x3508, segread(&s), intdosx(&r, &r, &s), MK_FP(s.es, r.x.bx) == getvect(8))", "1"],
    ["%d", "(r.h.ah = 0x3e, r.x.bx = 99, intdos(&r, &r) * 10 + r.x.cflag)", "61"],
    ["%x", "(p.r_ax = 0x0f00, intr(0x10, &p), p.r_ax)", "5003"],
    ["%d", "(_AH = 1, geninterrupt(0x16), !!(_FLAGS & 0x40))", "1"],
    ["%d", "bdos(0x19, 0, 0) & 255", "2"],
    ["%d", "(getdate(&d), d.da_mon * 10 + d.da_day)", "62"],
    ["%d", "(_dos_getdate(&dd), dd.year + dd.dayofweek)", "1996"],
    ["%d", "(unixtodos(86400L + 3723, &d, &t), t.ti_hour * 100 + t.ti_min)", "2002"],
    ["%ld", "dostounix(&d, &t)", "90123"],
    ["%d", "(settime(&t), _dos_gettime(&dt), dt.hour * 100 + dt.minute)", "2002"],
    ["%d", "(t.ti_hour = 0, gettime(&t), t.ti_hour * 100 + t.ti_min)", "2002"],
    ["%s", "country(0, &c)->co_curr", "$"],
    ["%d", "biosmemory()", "640"],
    ["%d", "(outp(0x3c4, 2), inportb(0x3c4))", "2"],
  ],
);

values(
  "graphics.h's getters",
  "graphics",
  `int d = DETECT, m, low, high; char rows[8] = {1, 2, 3, 4, 5, 6, 7, 8}, back[8];
   struct arccoordstype a; struct linesettingstype l; struct textsettingstype t; struct viewporttype v;
   struct fillsettingstype f; struct palettetype p;
   registerbgidriver(EGAVGA_driver); initgraph(&d, &m, "");
   arc(100, 50, 0, 90, 10); getarccoords(&a); setlinestyle(USERBIT_LINE, 0xf0f0, 3); getlinesettings(&l);
   settextstyle(GOTHIC_FONT, 1, 5); gettextsettings(&t); setviewport(1, 2, 30, 40, 1); getviewsettings(&v);
   setfillpattern(rows, RED); getfillpattern(back); getfillsettings(&f); getmoderange(VGA, &low, &high);
   getpalette(&p); p.colors[1] = 9; setallpalette(&p); p.colors[1] = 0; getpalette(&p);`,
  [
    ["%d %d %d %d", "d, m, low, high", "9 2 0 2"],
    ["%d %d %d %d %d %d", "a.x, a.y, a.xstart, a.ystart, a.xend, a.yend", "100 50 110 50 100 40"],
    ["%d %x %d", "l.linestyle, l.upattern, l.thickness", "4 f0f0 3"],
    ["%d %d %d %d %d", "t.font, t.direction, t.charsize, t.horiz, t.vert", "4 1 5 0 2"],
    ["%d %d %d %d %d", "v.left, v.top, v.right, v.bottom, v.clip", "1 2 30 40 1"],
    ["%d %d %d", "f.pattern, f.color, back[7]", "12 4 8"],
    ["%d %d %d", "p.size, p.colors[1], getdefaultpalette()->colors[6]", "16 9 20"],
    ["%s %s", "getdrivername(), grapherrormsg(grOk)", "EGAVGA No error"],
  ],
);

values(
  "images, up to the whole screen",
  "winbgim stdlib",
  `void *small, *all; initwindow(800, 600); putpixel(2, 1, RED); putpixel(639, 479, COLOR(255, 255, 0));
   small = malloc(imagesize(0, 0, 9, 9)); getimage(0, 0, 9, 9, small);
   all = malloc(imagesize(0, 0, 639, 479)); getimage(0, 0, 639, 479, all);
   cleardevice(); putimage(0, 0, all, COPY_PUT); putimage(50, 50, small, XOR_PUT);`,
  [["%d %d", "getpixel(52, 51), getpixel(639, 479)", "4 14"]],
);

screens("stdio conio dos winbgim", [
  [
    "cgets and getpass fill their buffers, and gettextinfo its structure",
    `char b[8] = {4}, *line = cgets(b), *secret = getpass(":"); struct text_info i; int n;
     cscanf("%d", &n); window(2, 3, 70, 20); textattr(30); gettextinfo(&i);
     cprintf("%s %d %s %d %d %d %d", line, b[1], secret, n, i.wintop, i.winright, i.attribute);`,
    "abc:\n7\n abc 3 pw 7 3 70 30",
    "abcd\rpw\r7 ",
  ],
  ["_wscroll is heeded", `_wscroll = 0; window(1, 1, 3, 2); cputs("abcd");`, "dbc"],
  [
    "an interrupt function can be hooked, chained and unhooked",
    `int n; void interrupt (*old)(); void interrupt tick() { n++; old(); }\n---
     old = getvect(8); setvect(8, tick); delay(1000); setvect(8, old); delay(500); printf("%d", n);`,
    "18",
  ],
  [
    "a port's mouse functions see a click once",
    `int x, y; initwindow(640, 480); while (!ismouseclick(WM_LBUTTONDOWN));
     getmouseclick(WM_LBUTTONDOWN, x, y); closegraph(); printf("%d %d %d", x, y, ismouseclick(WM_LBUTTONDOWN));`,
    "320 200 0",
    "{Click 320 200}",
  ],
]);

test("delayScale scales delay", () => {
  const body = 'long start = biostime(0, 0); delay(50000u); printf("%ld", biostime(0, 0) - start);';
  expect(outputOf("stdio dos bios", body, { compiler: { delayScale: 0.02 } })).toBe("18");
});

test("drawing takes time by its pixels", () => {
  const seconds = (call) =>
    runC("graphics", `int d = 0, m, i; initgraph(&d, &m, ""); for (i = 0; i < 1000; i++) ${call};`).ticks /
    SECOND;
  // 600 more pixels at 2 ticks each, a thousand times.
  expect(seconds("line(0, 0, 610, 0)") - seconds("line(0, 0, 10, 0)")).toBeCloseTo(1_200_000 / SECOND, 1);
});

test("Chinese is two bytes and two cells, however it is printed", () => {
  const body = `char *s = "中文"; int i; printf("%d %6s|", strlen(s), s); for (i = 0; i < 4; i++) putchar(s[i]); cputs("■好");`;
  expect(outputOf("stdio conio string", body, { font: chineseFont })).toBe("4   中文|中文■ 好");
});
