/** Pixels, flood fill and the shapes with straight sides. */

import { int, unsigned } from "../calls.ts";
import { grNoScanMem } from "./constants.ts";
import { Flood } from "./flood.ts";
import { drawLine, drawLines, pathLines } from "./lines.ts";
import { fillPolygon } from "./polygon.ts";
import { ints, type State } from "./state.ts";
import type { Surface } from "./surface.ts";

export function shapeCalls(state: State) {
  function line(x1: number, y1: number, x2: number, y2: number, call: string): void {
    const surface = state.open(call);
    const { color, xor, pen } = state.settings;
    const fromX = state.screenX(x1, call);
    const fromY = state.screenY(y1, call);
    const toX = state.screenX(x2, call);
    const toY = state.screenY(y2, call);
    surface.beginInk(color, xor);
    drawLine(surface, pen, fromX, fromY, toX, toY);
    surface.end();
  }

  function lineTo(x: number, y: number, call: string): void {
    const { settings } = state;
    line(settings.x, settings.y, x, y, call);
    settings.x = int(x, call);
    settings.y = int(y, call);
  }

  /** The corners stay in their order, which decides where the dashes of a styled line fall. */
  function outlineBox(surface: Surface, left: number, top: number, right: number, bottom: number): void {
    const { pen } = state.settings;
    drawLine(surface, pen, left, top, right, top);
    drawLine(surface, pen, right, top, right, bottom);
    drawLine(surface, pen, right, bottom, left, bottom);
    drawLine(surface, pen, left, bottom, left, top);
  }

  function fillBox(surface: Surface, x1: number, y1: number, x2: number, y2: number): void {
    surface.beginFill(state.settings.fillRows, state.settings.fill.color);
    surface.fillBox(Math.min(x1, x2), Math.min(y1, y2), Math.max(x1, x2), Math.max(y1, y2));
  }

  function screenPoints(numpoints: number, polypoints: ArrayLike<number>, call: string): number[] {
    const { left, top } = state.settings.view;
    const count = int(numpoints, call);
    if (count < 0) state.result = grNoScanMem;
    return ints(polypoints, 2 * Math.max(0, count), call).map(
      (value, index) => value + (index & 1 ? top : left),
    );
  }

  return {
    putpixel(x: number, y: number, color: number): void {
      const call = "putpixel";
      state.open(call).putPixel(state.screenX(x, call), state.screenY(y, call), int(color, call));
    },
    getpixel(x: number, y: number): number {
      return state.open("getpixel").getPixel(state.screenX(x, "getpixel"), state.screenY(y, "getpixel"));
    },

    line: (x1: number, y1: number, x2: number, y2: number): void => line(x1, y1, x2, y2, "line"),
    lineto: (x: number, y: number): void => lineTo(x, y, "lineto"),
    linerel(dx: number, dy: number): void {
      lineTo(state.settings.x + int(dx, "linerel"), state.settings.y + int(dy, "linerel"), "linerel");
    },
    rectangle(left: number, top: number, right: number, bottom: number): void {
      const surface = state.open("rectangle");
      const [x1, y1, x2, y2] = screenPoints(2, [left, top, right, bottom], "rectangle");
      surface.beginInk(state.settings.color, state.settings.xor);
      outlineBox(surface, x1, y1, x2, y2);
      surface.end();
    },
    drawpoly(numpoints: number, polypoints: ArrayLike<number>): void {
      const surface = state.open("drawpoly");
      const lines = pathLines(screenPoints(numpoints, polypoints, "drawpoly"), false);
      surface.beginInk(state.settings.color, state.settings.xor);
      drawLines(surface, state.settings.pen, lines);
      surface.end();
    },
    fillpoly(numpoints: number, polypoints: ArrayLike<number>): void {
      const surface = state.open("fillpoly");
      const { color, xor, pen } = state.settings;
      const lines = pathLines(screenPoints(numpoints, polypoints, "fillpoly"), true);
      fillPolygon(surface, state.settings, lines);
      if (color !== 0) {
        surface.beginInk(color, xor);
        drawLines(surface, pen, lines);
      }
      surface.end();
    },

    bar(left: number, top: number, right: number, bottom: number): void {
      const surface = state.open("bar");
      const box = state.screenBox(left, top, right, bottom, "bar");
      fillBox(surface, box.left, box.top, box.right, box.bottom);
      surface.end();
    },
    bar3d(left: number, top: number, right: number, bottom: number, depth: number, topflag: number): void {
      const surface = state.open("bar3d");
      const { color, xor, pen } = state.settings;
      // Borland's sorts the outline's corners as unsigned, so a negative one ends up right or below.
      const flipX = unsigned(left, "bar3d") > unsigned(right, "bar3d");
      const flipY = unsigned(top, "bar3d") > unsigned(bottom, "bar3d");
      const l = state.screenX(flipX ? right : left, "bar3d");
      const r = state.screenX(flipX ? left : right, "bar3d");
      const t = state.screenY(flipY ? bottom : top, "bar3d");
      const b = state.screenY(flipY ? top : bottom, "bar3d");
      const run = int(depth, "bar3d");
      const rise = ((3 * run) & 0xffff) >> 2;
      const hasTop = int(topflag, "bar3d") !== 0;
      fillBox(surface, Math.min(l, r) + 1, Math.min(t, b) + 1, Math.max(l, r) - 1, Math.max(t, b) - 1);
      surface.beginInk(color, xor);
      outlineBox(surface, l, t, r, b);
      if (run !== 0) {
        drawLine(surface, pen, r, b, r + run, b - rise);
        drawLine(surface, pen, r + run, b - rise, r + run, t - rise);
      }
      if (run !== 0 && hasTop) {
        drawLine(surface, pen, r + run, t - rise, l + run, t - rise);
        drawLine(surface, pen, l + run, t - rise, l, t);
        drawLine(surface, pen, r, t, r + run, t - rise);
      }
      surface.end();
    },

    floodfill(x: number, y: number, border: number): void {
      const call = "floodfill";
      const { fillRows, fill } = state.settings;
      const flood = new Flood(state.open(call), fillRows, fill.color, int(border, call));
      flood.fillFrom(state.screenX(x, call), state.screenY(y, call));
    },
  };
}
