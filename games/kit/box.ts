/** Points and rectangles. They are apart from the drawing, so that a text-mode game loads no graphics. */

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

export function box(x: number, y: number, width: number, height: number): Box {
  return { x, y, width, height };
}

export function inset({ x, y, width, height }: Box, by: number): Box {
  return box(x + by, y + by, width - 2 * by, height - 2 * by);
}

export function contains({ x, y, width, height }: Box, point: Point): boolean {
  return point.x >= x && point.x < x + width && point.y >= y && point.y < y + height;
}
