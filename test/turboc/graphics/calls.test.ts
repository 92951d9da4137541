import { describe, expect, test } from "vitest";
import { boot } from "../../../index.ts";
import { bitmapGraphics, GraphicsNotInitializedError, graphics } from "../../../turboc/index.ts";
import { ink, start } from "./support.ts";

const videoMode = (io) => io.int(0x10, { ax: 0x0f00 }).ax & 0xff;

describe("starting and ending", () => {
  test("the state belongs to the machine", () => {
    const [one, other] = [start(), start()];
    one.g.setcolor(4);
    expect([graphics(one.io).getcolor(), other.g.getcolor()]).toEqual([4, 15]);
  });

  test("bitmapGraphics shares the state of graphics, and has stroke fonts only once that is called", () => {
    const { io } = boot();
    const { initgraph, settextstyle, textwidth } = bitmapGraphics(io);
    initgraph();
    expect(() => settextstyle(1, 0, 4)).toThrow("use graphics(io)");
    graphics(io).settextstyle(1, 0, 4);
    expect(textwidth("H")).toBe(22);
  });

  test.each([
    ["DETECT", 0, 99, { graphdriver: 9, graphmode: 2 }, 640, 480, 15],
    ["VGALO", 9, 0, { graphdriver: 9, graphmode: 0 }, 640, 200, 15],
    ["VGAMED", 9, 1, { graphdriver: 9, graphmode: 1 }, 640, 350, 15],
    ["EGAHI", 3, 1, { graphdriver: 3, graphmode: 1 }, 640, 350, 15],
    ["CGAC0", 1, 0, { graphdriver: 1, graphmode: 0 }, 320, 200, 3],
    ["CGAHI", 1, 4, { graphdriver: 1, graphmode: 4 }, 640, 200, 1],
    ["MCGAHI", 2, 5, { graphdriver: 2, graphmode: 5 }, 640, 480, 1],
  ])("initgraph takes %s", (_, driver, mode, result, width, height, maxColor) => {
    const pc = boot();
    const g = graphics(pc.io);
    expect(g.initgraph(driver, mode, "C:\\TC\\BGI")).toEqual(result);
    g.rectangle(0, 0, g.getmaxx(), g.getmaxy());
    expect(pc.screen()).toMatchObject({ width, height });
    expect(ink(pc)).toEqual([0, 0, width - 1, height - 1]);
    expect([g.getmaxcolor(), g.getpixel(0, 0), g.graphresult()]).toEqual([maxColor, maxColor, 0]);
  });

  test("CGAC1 is light cyan, light magenta and white on any background", () => {
    const { pc, g } = start();
    g.initgraph(g.CGA, g.CGAC1);
    g.setbkcolor(g.BLUE);
    for (const color of [1, 2, 3]) g.putpixel(color, 0, color);
    expect(Buffer.from(pc.screen().rgba.slice(0, 16)).toString("hex")).toBe(
      "0000aaff55ffffffff55ffffffffffff",
    );
  });

  test.each([
    [7, 0, -2],
    [77, 0, -4],
    [9, 3, -10],
  ])("initgraph(%i, %i) fails with %i and stays in text mode", (driver, mode, error) => {
    const { io } = boot();
    const g = graphics(io);
    expect([g.initgraph(driver, mode).graphdriver, g.graphresult(), videoMode(io)]).toEqual([
      error,
      error,
      3,
    ]);
  });

  test("drawing before initgraph or after closegraph is an error that says so", () => {
    const { io } = boot();
    const g = graphics(io);
    expect(() => g.line(0, 0, 1, 1)).toThrow(/^line: .*initgraph/);
    expect(g.getmaxx()).toBe(0);
    g.initgraph();
    g.initgraph();
    g.closegraph();
    expect(videoMode(io)).toBe(3);
    expect(() => g.outtext("A")).toThrow(GraphicsNotInitializedError);
  });

  test("drawing after restorecrtmode leaves the text screen working", () => {
    const { pc, g, io } = start();
    g.restorecrtmode();
    g.bar(0, 0, 639, 479);
    g.floodfill(1, 1, 15);
    io.int(0x10, { ax: 0x0e41 });
    expect(pc.text()[0]).toBe("A");
  });

  test("a page that the mode lacks is ignored", () => {
    const { pc, g } = start();
    g.setactivepage(1);
    g.putpixel(3, 4, 1);
    g.setvisualpage(1);
    expect(ink(pc)).toEqual([3, 4, 3, 4]);
  });

  test("drivers and fonts need no registering, and Borland's fonts are known by their files", () => {
    const { g } = start();
    expect([g.registerbgidriver(), g.registerbgifont(), g.installuserfont("c:\\bgi\\goth.chr")]).toEqual([
      0, 0, 4,
    ]);
    expect([g.installuserfont("MINE.CHR"), g.installuserdriver("SVGA256")]).toEqual([11, -11]);
    expect([g.setgraphbufsize(8192), g.setgraphbufsize(1)]).toEqual([4096, 8192]);
  });
});

describe("bad input", () => {
  test("arguments wrap to 16 bits, and fractions are cut off", () => {
    const { pc, g } = start();
    g.line(65536 + 10, 20.9, -65536 + 30, 20);
    expect(ink(pc)).toEqual([10, 20, 30, 20]);
  });

  test("NaN or a missing argument, in any place, names the function and draws nothing", () => {
    const image = Uint8Array.of(0, 0, 0, 0, 255, 255, 255, 255);
    const calls = {
      drawpoly: [2, [1, 1, 9, 9]],
      fillpoly: [2, [1, 1, 9, 9]],
      outtext: ["A"],
      outtextxy: [1, 1, "A"],
      textwidth: ["A"],
      textheight: ["A"],
      putimage: [1, 1, image, 0],
      setfillpattern: [image, 1],
      setallpalette: [{ size: 1, colors: [1] }],
    };
    const numeric = [
      "setcolor setbkcolor setwritemode setgraphmode setactivepage setvisualpage setgraphbufsize getmodename getmoderange grapherrormsg",
      "getpixel moveto moverel lineto linerel setfillstyle setpalette setaspectratio settextjustify",
      "putpixel circle floodfill setlinestyle settextstyle",
      "line rectangle bar fillellipse getimage imagesize setrgbpalette setusercharsize",
      "arc pieslice setviewport",
      "bar3d ellipse sector",
    ];
    for (const [index, names] of numeric.entries()) {
      for (const name of names.split(" ")) calls[name] = new Array(index + 1).fill(2);
    }
    const { pc, g } = start();
    for (const [name, args] of Object.entries(calls)) {
      for (const place of args.keys()) {
        expect(() => g[name](...args.with(place, Number.NaN))).toThrow(new RegExp(`^${name}: `));
        expect(() => g[name](...args.slice(0, place))).toThrow(`${name}: an argument is missing`);
      }
    }
    expect(ink(pc)).toBeNull();
  });

  test("a polygon with too few numbers is an error", () => {
    expect(() => start().g.fillpoly(3, [0, 0, 9, 9])).toThrow("fillpoly: expected an array of 6 numbers");
  });

  test("the line that hangs Borland's clipping draws nothing", () => {
    const { pc, g } = start();
    g.setviewport(100, 100, 120, 116, 1);
    g.line(-29, 1, 34, -2);
    expect(ink(pc)).toBeNull();
  });

  test("EMPTY_FILL among thousands of islands ends", () => {
    const { g } = start();
    g.setfillstyle(g.SOLID_FILL, g.BLUE);
    g.bar(0, 0, 639, 479);
    for (let y = 1; y < 479; y += 2) for (let x = 1; x < 639; x += 4) g.putpixel(x, y, g.WHITE);
    g.setfillstyle(g.EMPTY_FILL, g.BLUE);
    g.floodfill(0, 0, g.WHITE);
    expect([g.getpixel(639, 479), g.getpixel(1, 1)]).toEqual([0, 15]);
  });

  test("getimage takes the whole screen, and nothing larger", () => {
    const { pc, g } = start();
    g.line(5, 6, 639, 479);
    const image = g.getimage(0, 0, 639, 479);
    g.cleardevice();
    g.putimage(0, 0, image, g.COPY_PUT);
    expect([image.length, ink(pc)]).toEqual([153606, [5, 6, 639, 479]]);
    expect([g.getimage(-32768, -32768, 32767, 32767).length, g.graphresult()]).toEqual([0, -11]);
  });

  test("putimage refuses an image that is shorter than its header says", () => {
    const { pc, g } = start();
    g.putimage(0, 0, Uint8Array.of(7, 0, 255, 255, 1, 1, 1, 1), g.COPY_PUT);
    expect([ink(pc), g.graphresult()]).toEqual([null, -11]);
  });
});

test("a call marks itself once while a debugger listens", () => {
  const { io } = boot();
  const marks = [];
  const listener = {
    tracing: true,
    enter: (name, args) => marks.push([name, ...args]),
    leave: () => marks.push("end"),
  };
  const watched = new Proxy(io, { get: (target, key) => listener[key] ?? target[key].bind(target) });
  const g = graphics(watched);
  g.initgraph();
  g.bar3d(1, 2, 3, 4, 5, 1);
  expect(marks).toEqual([["initgraph"], "end", ["bar3d", 1, 2, 3, 4, 5, 1], "end"]);
});
