/** Circles, ellipses, arcs and pies (RULES.md sections 7 and 8). */

import { int, unsigned } from "../calls.ts";
import { arcCorners, arcPixels, type Ellipse, isWhole, offsetAt, quadrant } from "./ellipse.ts";
import { drawLine, drawLines, pathLines, THICK_PEN } from "./lines.ts";
import { fillPolygon } from "./polygon.ts";
import type { State } from "./state.ts";
import type { Surface } from "./surface.ts";

export interface ArcCoords {
  x: number;
  y: number;
  xstart: number;
  ystart: number;
  xend: number;
  yend: number;
}

function inkPixels(surface: Surface, pixels: readonly number[]): void {
  for (let i = 0; i < pixels.length; i += 2) surface.inkPixel(pixels[i], pixels[i + 1]);
}

function inkEllipse(surface: Surface, ellipse: Ellipse): void {
  const points = quadrant(ellipse);
  for (let i = 0; i < points.length; i += 2) {
    for (let mirror = 0; mirror < 4; mirror++) {
      const x = mirror & 1 ? ellipse.x - points[i] : ellipse.x + points[i];
      surface.inkPixel(x, mirror & 2 ? ellipse.y - points[i + 1] : ellipse.y + points[i + 1]);
    }
  }
}

export function curveCalls(state: State) {
  function oval(x: number, y: number, xradius: number, yradius: number, call: string): Ellipse {
    return {
      x: state.screenX(x, call),
      y: state.screenY(y, call),
      rx: int(xradius, call),
      ry: int(yradius, call),
    };
  }

  /** An ellipse that looks round, given the shape of the mode's pixels. */
  function round(x: number, y: number, radius: number, call: string): Ellipse {
    const { xasp, yasp } = state.aspect;
    return oval(x, y, radius, yasp === 0 ? radius : (int(radius, call) * xasp) / yasp, call);
  }

  function rememberCentre({ x, y }: Ellipse): void {
    state.arc.centre = { x: x - state.settings.view.left, y: y - state.settings.view.top };
  }

  function rememberEnds(ellipse: Ellipse, start: number, end: number): void {
    state.arc.start = offsetAt(ellipse, start);
    state.arc.end = offsetAt(ellipse, end);
  }

  function drawArc(ellipse: Ellipse, stangle: number, endangle: number, call: string): void {
    const surface = state.open(call);
    const { color, xor, pen } = state.settings;
    const start = int(stangle, call);
    const end = int(endangle, call);
    rememberCentre(ellipse);
    surface.beginInk(color, xor && pen.thick);
    if (pen.thick) {
      drawLines(surface, THICK_PEN, pathLines(arcCorners(ellipse, start, end), false));
    } else if (start !== end) {
      rememberEnds(ellipse, start, end);
      if (isWhole(ellipse, start, end)) inkEllipse(surface, ellipse);
      else inkPixels(surface, arcPixels(ellipse, start, end));
    }
    surface.end();
  }

  /** Fills and outlines the part of a pie that lies in one quadrant. */
  function drawSlice(surface: Surface, ellipse: Ellipse, start: number, end: number): void {
    const { color, xor, pen } = state.settings;
    const rim = arcPixels(ellipse, start, end);
    if (rim.length === 0) return;
    fillPolygon(surface, state.settings, pathLines(rim.concat(ellipse.x, ellipse.y, rim[0], rim[1]), true));
    surface.beginInk(color, xor);
    drawLines(surface, pen, pathLines(rim, false));
  }

  function drawPie(ellipse: Ellipse, stangle: number, endangle: number, call: string): void {
    const surface = state.open(call);
    const { color, xor, pen } = state.settings;
    const from = unsigned(stangle, call) % 360;
    const to = unsigned(endangle, call) === 360 ? 360 : unsigned(endangle, call) % 360;
    const start = Math.min(from, to);
    const end = Math.max(from, to);
    rememberCentre(ellipse);
    for (let axis = start - (start % 90); axis < end && start < end; axis += 90) {
      drawSlice(surface, ellipse, Math.max(start, axis), Math.min(end, axis + 90));
    }
    // A pie of no degrees still has its two radii, with no length.
    rememberEnds(start === end ? { ...ellipse, rx: 0, ry: 0 } : ellipse, start, end);
    surface.beginInk(color, xor);
    for (const { x, y } of [state.arc.start, state.arc.end]) {
      drawLine(surface, pen, ellipse.x, ellipse.y, ellipse.x + x, ellipse.y + y);
    }
    surface.end();
  }

  return {
    circle(x: number, y: number, radius: number): void {
      drawArc(round(x, y, radius, "circle"), 0, 360, "circle");
    },
    arc(x: number, y: number, stangle: number, endangle: number, radius: number): void {
      drawArc(round(x, y, radius, "arc"), stangle, endangle, "arc");
    },
    ellipse(x: number, y: number, stangle: number, endangle: number, xradius: number, yradius: number): void {
      drawArc(oval(x, y, xradius, yradius, "ellipse"), stangle, endangle, "ellipse");
    },
    fillellipse(x: number, y: number, xradius: number, yradius: number): void {
      const surface = state.open("fillellipse");
      const ellipse = oval(x, y, xradius, yradius, "fillellipse");
      const points = quadrant(ellipse);
      if (points.length > 0) surface.beginFill(state.settings.fillRows, state.settings.fill.color);
      for (let i = 0; i < points.length; i += 2) {
        const dx = points[i];
        const dy = points[i + 1];
        if (points[i + 3] === dy) continue; // The next point reaches further along the same row.
        surface.fillBox(ellipse.x - dx, ellipse.y - dy, ellipse.x + dx, ellipse.y - dy);
        surface.fillBox(ellipse.x - dx, ellipse.y + dy, ellipse.x + dx, ellipse.y + dy);
      }
      drawArc(ellipse, 0, 360, "fillellipse");
    },
    pieslice(x: number, y: number, stangle: number, endangle: number, radius: number): void {
      drawPie(round(x, y, radius, "pieslice"), stangle, endangle, "pieslice");
    },
    sector(x: number, y: number, stangle: number, endangle: number, xradius: number, yradius: number): void {
      drawPie(oval(x, y, xradius, yradius, "sector"), stangle, endangle, "sector");
    },
    getarccoords(): ArcCoords {
      const { centre, start, end } = state.arc;
      const { x, y } = centre;
      const wrap = (value: number): number => int(value, "getarccoords");
      return {
        x,
        y,
        xstart: wrap(x + start.x),
        ystart: wrap(y + start.y),
        xend: wrap(x + end.x),
        yend: wrap(y + end.y),
      };
    },
  };
}
