/** graphics.h for C: pointers in and out, and ticks charged for the pixels that each shape covers. */

import { Memory } from "../../machine/io.ts";
import { stateOf } from "../../turboc/graphics/bitmap-graphics.ts";
import { MAX_FILE_SIZE } from "../../turboc/graphics/chr-file.ts";
import * as constants from "../../turboc/graphics/constants.ts";
import { type Graphics, graphics, type Palette } from "../../turboc/graphics/index.ts";
import { unicode } from "../../turboc/text.ts";
import { Cost, type Header, isNull, pointerTo, Room, type Runtime } from "../runtime/native.ts";
import { getInts, perRun, putInts, variable } from "./memory.ts";

type Calls = NonNullable<Header["calls"]>;
type Name = Exclude<keyof Graphics, keyof typeof constants>;
type Call = (...args: number[]) => number;

const SCREEN_PIXELS = 640 * 480;
/** A flood's size is not known to its caller, so it is charged as a square of 100 by 100. */
const FLOOD_PIXELS = 100 * 100;
/** The lit pixels of an average letter. */
const LETTER_PIXELS = 20;
/** What fits in a block of 65,535 bytes, which is what `imagesize` asks for when it fails. */
const LARGEST_IMAGE = 0xfffc;

/** Declared by both graphics.h and conio.h. */
export const COLORS = Object.fromEntries(
  `BLACK BLUE GREEN CYAN RED MAGENTA BROWN LIGHTGRAY
  DARKGRAY LIGHTBLUE LIGHTGREEN LIGHTCYAN LIGHTRED LIGHTMAGENTA YELLOW WHITE`
    .split(/\s+/)
    .map((name, color) => [name, color]),
);

const drawn = (pixels: number): number => Math.min(Math.abs(pixels), 4000) * Cost.DRAWN_PIXEL;
const filled = (pixels: number): number => Math.min(Math.abs(pixels), SCREEN_PIXELS) * Cost.FILLED_PIXEL;
const stroke = (dx: number, dy: number): number => drawn(Math.max(Math.abs(dx), Math.abs(dy)) + 1);
const frame: Call = (left, top, right, bottom) => 2 * (drawn(right - left) + drawn(bottom - top));
const box: Call = (left, top, right, bottom) =>
  filled((Math.abs(right - left) + 1) * (Math.abs(bottom - top) + 1));
/** The share of a whole turn between two angles. */
const share: Call = (start, end) => ((((end - start) % 360) + 360) % 360 || 360) / 360;
const rim: Call = (rx, ry) => drawn(3 * (rx + ry));
const disc: Call = (rx, ry) => rim(rx, ry) + filled(3 * rx * ry);

/** The functions that take and return only numbers, with what each costs. */
const PLAIN: Record<string, Call | 0> = {
  "void putpixel(int x, int y, int color)": () => Cost.DRAWN_PIXEL,
  "unsigned getpixel(int x, int y)": () => Cost.DRAWN_PIXEL,
  "void line(int x1, int y1, int x2, int y2)": (x1, y1, x2, y2) => stroke(x2 - x1, y2 - y1),
  "void linerel(int dx, int dy)": stroke,
  "void rectangle(int left, int top, int right, int bottom)": frame,
  "void bar(int left, int top, int right, int bottom)": box,
  "void bar3d(int left, int top, int right, int bottom, int depth, int topflag)": (l, t, r, b, depth) =>
    box(l, t, r, b) + frame(l, t, r, b) + 3 * drawn(depth),
  "void circle(int x, int y, int radius)": (_x, _y, r) => rim(r, r),
  "void arc(int x, int y, int start, int end, int radius)": (_x, _y, from, to, r) =>
    share(from, to) * rim(r, r),
  "void ellipse(int x, int y, int start, int end, int xradius, int yradius)": (_x, _y, from, to, rx, ry) =>
    share(from, to) * rim(rx, ry),
  "void fillellipse(int x, int y, int xradius, int yradius)": (_x, _y, rx, ry) => disc(rx, ry),
  "void pieslice(int x, int y, int start, int end, int radius)": (_x, _y, from, to, r) =>
    share(from, to) * disc(r, r),
  "void sector(int x, int y, int start, int end, int xradius, int yradius)": (_x, _y, from, to, rx, ry) =>
    share(from, to) * disc(rx, ry),
  "void floodfill(int x, int y, int border)": () => filled(FLOOD_PIXELS),
  // Clearing writes 32 pixels at a time.
  "void cleardevice(void)": () => filled(SCREEN_PIXELS) / 4,
  "void closegraph(int window = 0)": 0,
  "void restorecrtmode(void)": 0,
  "void setgraphmode(int mode)": 0,
  "void graphdefaults(void)": 0,
  "int graphresult(void)": 0,
  "int getgraphmode(void)": 0,
  "int getmaxmode(void)": 0,
  "int getmaxx(void)": 0,
  "int getmaxy(void)": 0,
  "void setactivepage(int page)": 0,
  "void setvisualpage(int page)": 0,
  "unsigned setgraphbufsize(unsigned size)": 0,
  "void setcolor(int color)": 0,
  "int getcolor(void)": 0,
  "int getmaxcolor(void)": 0,
  "void setbkcolor(int color)": 0,
  "int getbkcolor(void)": 0,
  "void setpalette(int index, int color)": 0,
  "void setrgbpalette(int index, int red, int green, int blue)": 0,
  "int getpalettesize(void)": 0,
  "void setviewport(int left, int top, int right, int bottom, int clip)": 0,
  "void moveto(int x, int y)": 0,
  "void moverel(int dx, int dy)": 0,
  "int getx(void)": 0,
  "int gety(void)": 0,
  "void setlinestyle(int style, unsigned pattern, int thickness)": 0,
  "void setwritemode(int mode)": 0,
  "void setfillstyle(int pattern, int color)": 0,
  "void setaspectratio(int xasp, int yasp)": 0,
  "void settextjustify(int horizontal, int vertical)": 0,
  "void setusercharsize(int multx, int divx, int multy, int divy)": 0,
  "unsigned imagesize(int left, int top, int right, int bottom) __imagesize": 0,
  "int registerbgidriver(const void *driver)": 0,
  "int registerfarbgidriver(const void *driver)": 0,
};

function plain(prototype: string, cost: Call | 0): Calls[string] {
  const name = /(\w+)\(/.exec(prototype)?.[1] as Name;
  return (c) => {
    const call = graphics(c.io)[name] as Call;
    if (cost === 0) return call;
    return (...args: number[]) => {
      c.charge(cost(...args));
      return call(...args);
    };
  };
}

/** A function that is given the library and the run before its own arguments. */
function using(work: (g: Graphics, c: Runtime, ...args: number[]) => unknown): Calls[string] {
  return (c) => {
    const g = graphics(c.io);
    return (...args: number[]) => work(g, c, ...args);
  };
}

/** Fills a structure of `int`s, whose fields are named in their order. */
function getter(name: Name, fields: string): Calls[string] {
  return using((g, c, pointer) => {
    const values = (g[name] as () => unknown)() as Record<string, number>;
    putInts(
      c,
      pointer,
      fields.split(" ").map((field) => values[field]),
    );
  });
}

function putPair(c: Runtime, first: number, second: number, values: readonly number[]): void {
  putInts(c, first, [values[0]]);
  putInts(c, second, [values[1]]);
}

function putPalette(c: Runtime, pointer: number, { size, colors }: Palette): number {
  c.ram.setBytes(c.address(pointer), [size, ...colors]);
  return pointer;
}

function polygon(name: "drawpoly" | "fillpoly"): Calls[string] {
  return using((g, c, count, pointer) => {
    const points = getInts(c, pointer, 2 * Math.max(0, count));
    let twiceArea = 0;
    for (let i = 2; i < points.length; i += 2) {
      c.charge(stroke(points[i] - points[i - 2], points[i + 1] - points[i - 1]));
      twiceArea += (points[i] - points[i - 2]) * (points[i + 1] + points[i - 1] - 2 * points[1]);
    }
    if (name === "fillpoly") c.charge(filled(twiceArea / 2));
    c.checks?.polygon(name, points);
    g[name](count, points);
  });
}

function letters(c: Runtime, pointer: number): string | Uint8Array {
  if (isNull(pointer)) c.checks?.warn("null-text");
  const text = isNull(pointer) ? "" : c.text(pointer);
  c.charge(drawn(text.length * LETTER_PIXELS));
  return text;
}

/** Images too large for a segment, by the address given for them. Ports of graphics.h allow these. */
const largeImages = perRun(() => new Map<number, Uint8Array>());

function getimage(
  g: Graphics,
  c: Runtime,
  left: number,
  top: number,
  right: number,
  bottom: number,
  to: number,
): void {
  const image = g.getimage(left, top, right, bottom);
  c.charge(box(left, top, right, bottom));
  const address = c.address(to, Math.max(Room.IMAGE, Math.min(image.length, LARGEST_IMAGE)));
  // The last two bytes are spare, and Borland's leaves them alone.
  c.ram.setBytes(address, image.subarray(0, Math.min(image.length - 2, LARGEST_IMAGE)));
  if (image.length > LARGEST_IMAGE) largeImages(c).set(address, image);
}

function putimage(g: Graphics, c: Runtime, left: number, top: number, from: number, operation: number): void {
  const address = c.address(from);
  const [width, height] = [c.ram.unsigned(address) + 1, c.ram.unsigned(address + 2) + 1];
  const size = 6 + 4 * Math.ceil(width / 8) * height;
  const large = size > LARGEST_IMAGE ? largeImages(c).get(address) : undefined;
  c.charge(filled(width * height));
  g.putimage(left, top, large ?? c.ram.bytes(address, Math.min(size, LARGEST_IMAGE)), operation);
}

function settextstyle(g: Graphics, c: Runtime, font: number, direction: number, size: number): void {
  g.settextstyle(font, direction, size);
  const { settings, result, strokes } = stateOf(c.io);
  if (settings.text.font === font) return;
  const file = strokes?.table.file ?? "";
  if (result === constants.grInvalidFontNum) c.report("note", "missing-font-number", font);
  else c.report("note", result === constants.grInvalidFont ? "damaged-font" : "missing-font", file);
}

/** The names in `LINKED_IN` are null pointers. Any other points at a font file in memory, of unknown length. */
function registerFont(g: Graphics, c: Runtime, font: number): number {
  if (isNull(font)) return g.registerbgifont();
  const address = c.address(font);
  return g.registerbgifont(
    c.ram.bytes(address, Math.max(0, Math.min(MAX_FILE_SIZE, Memory.VIDEO - address))),
  );
}

/** What programs hand to `registerbgidriver` and `registerbgifont`. All are built in. */
const LINKED_IN =
  `CGA_driver EGAVGA_driver IBM8514_driver Herc_driver ATT_driver PC3270_driver triplex_font small_font
  sansserif_font gothic_font script_font simplex_font triplex_scr_font complex_font euro_font bold_font`
    .split(/\s+/)
    .flatMap((name) => [name, `${name}_far`]);

export const graphicsHeader: Header = {
  constants: { ...constants, ...Object.fromEntries(LINKED_IN.map((name) => [name, 0])) },
  text: `
struct palettetype { unsigned char size; signed char colors[16]; };
struct linesettingstype { int linestyle; unsigned upattern; int thickness; };
struct textsettingstype { int font, direction, charsize, horiz, vert; };
struct fillsettingstype { int pattern, color; };
struct pointtype { int x, y; };
struct viewporttype { int left, top, right, bottom, clip; };
struct arccoordstype { int x, y, xstart, ystart, xend, yend; };
struct palettetype __default_palette;
`,
  calls: {
    ...Object.fromEntries(
      Object.entries(PLAIN).map(([prototype, cost]) => [prototype, plain(prototype, cost)]),
    ),

    "void initgraph(int *driver, int *mode, const char *path)": using((g, c, driver, mode, path) => {
      // `initgraph(DETECT, 0, "")` works in Turbo C, where a null pointer finds a zero.
      const [first, second] = [driver, mode].map((pointer) =>
        isNull(pointer) ? 0 : getInts(c, pointer, 1)[0],
      );
      const { graphdriver, graphmode } = g.initgraph(first, second, isNull(path) ? "" : c.bytes(path));
      const { refusal } = stateOf(c.io);
      if (refusal) c.report("note", "initgraph-failed", ...refusal);
      if (!isNull(driver)) putInts(c, driver, [graphdriver]);
      if (!isNull(mode)) putInts(c, mode, [graphmode]);
    }),
    "void detectgraph(int *driver, int *mode)": using((g, c, driver, mode) =>
      putPair(c, driver, mode, Object.values(g.detectgraph())),
    ),
    "void getmoderange(int driver, int *lowest, int *highest)": using((g, c, driver, lowest, highest) =>
      putPair(c, lowest, highest, Object.values(g.getmoderange(driver))),
    ),
    "void getaspectratio(int *xasp, int *yasp)": using((g, c, xasp, yasp) =>
      putPair(c, xasp, yasp, Object.values(g.getaspectratio())),
    ),
    "char *grapherrormsg(int code)": using((g, c, code) => c.constant(g.grapherrormsg(code))),
    "char *getdrivername(void)": using((g, c) => c.constant(g.getdrivername())),
    "char *getmodename(int mode)": using((g, c, mode) => c.constant(g.getmodename(mode))),
    "int installuserdriver(const char *name, const void *detect)": using((g, c, name) => {
      const text = c.text(name);
      c.report("warning", "missing-driver", unicode(text, "installuserdriver"));
      return g.installuserdriver(text);
    }),
    "int registerbgifont(const void *font)": using(registerFont),
    "int registerfarbgifont(const void *font)": using(registerFont),
    "int installuserfont(const char *name)": using((g, c, name) => g.installuserfont(c.text(name))),

    "void lineto(int x, int y)": using((g, c, x, y) => {
      c.charge(stroke(x - g.getx(), y - g.gety()));
      g.lineto(x, y);
    }),
    "void clearviewport(void)": using((g, c) => {
      const { left, top, right, bottom } = g.getviewsettings();
      c.charge(box(left, top, right, bottom) / 4);
      g.clearviewport();
    }),
    "void drawpoly(int count, const int *points __points)": polygon("drawpoly"),
    "void fillpoly(int count, const int *points __points)": polygon("fillpoly"),
    "void getimage(int left, int top, int right, int bottom, void *image __image)": using(getimage),
    "void putimage(int left, int top, const void *image, int operation)": using(putimage),

    "void settextstyle(int font, int direction, int size)": using(settextstyle),
    "void outtext(const char *text)": using((g, c, text) => g.outtext(letters(c, text))),
    "void outtextxy(int x, int y, const char *text)": using((g, c, x, y, text) =>
      g.outtextxy(x, y, letters(c, text)),
    ),
    "int textwidth(const char *text)": using((g, c, text) => g.textwidth(c.text(text))),
    "int textheight(const char *text)": using((g, c, text) => g.textheight(c.text(text))),

    "void setfillpattern(const char *rows, int color)": using((g, c, rows, color) =>
      g.setfillpattern(c.ram.bytes(c.address(rows), 8), color),
    ),
    "void getfillpattern(char *rows)": using((g, c, rows) =>
      c.ram.setBytes(c.address(rows), g.getfillpattern()),
    ),
    "void setallpalette(const struct palettetype *palette)": using((g, c, palette) => {
      const [size, ...colors] = c.ram.bytes(c.address(palette), 17);
      g.setallpalette({ size, colors });
    }),
    "void getpalette(struct palettetype *palette)": using((g, c, palette) =>
      putPalette(c, palette, g.getpalette()),
    ),
    "struct palettetype *getdefaultpalette(void)": using((g, c) =>
      putPalette(c, pointerTo(variable(c, "__default_palette")), g.getdefaultpalette()),
    ),
    "void getarccoords(struct arccoordstype *coordinates)": getter(
      "getarccoords",
      "x y xstart ystart xend yend",
    ),
    "void getfillsettings(struct fillsettingstype *settings)": getter("getfillsettings", "pattern color"),
    "void getlinesettings(struct linesettingstype *settings)": getter(
      "getlinesettings",
      "linestyle upattern thickness",
    ),
    "void gettextsettings(struct textsettingstype *settings)": getter(
      "gettextsettings",
      "font direction charsize horiz vert",
    ),
    "void getviewsettings(struct viewporttype *settings)": getter(
      "getviewsettings",
      "left top right bottom clip",
    ),
  },
};
