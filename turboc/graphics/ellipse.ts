/** The geometry of ellipses and their arcs (RULES.md section 7). Lists of points are x, y, x, ... */

export interface Point {
  x: number;
  y: number;
}

/** The centre and the two radii. */
export interface Ellipse extends Point {
  rx: number;
  ry: number;
}

const ONE = 32768;
/**
 * Sines in fixed point, rounded down. The 1e-6 keeps sin 30° and sin 90° from falling just short of their
 * exact values.
 */
const SINES = Int32Array.from(
  { length: 91 },
  (_, degrees) => ONE * Math.sin((degrees * Math.PI) / 180) + 1e-6,
);

/** Beyond this radius Borland's 32-bit arithmetic overflows, and it draws nothing. */
const MAX_RADIUS = 6553;
/** The distance between quadrants in `turnKey`: more than any two radii together. */
const QUARTER = 20000;
/** An arc whose ends meet is a dot if it spans fewer degrees than this. */
const NEARLY_A_TURN = 350;

function sine(degrees: number): number {
  const angle = ((degrees % 360) + 360) % 360;
  const value = SINES[90 - Math.abs(90 - (angle % 180))];
  return angle < 180 ? value : -value;
}

/** Where an angle meets the ellipse, relative to its centre. */
export function offsetAt({ rx, ry }: Ellipse, degrees: number): Point {
  return { x: (rx * sine(degrees + 90)) >> 15, y: -((ry * sine(degrees)) >> 15) | 0 };
}

/** One quadrant from (0, ry) to the x axis, relative to the centre, by the midpoint method. */
export function quadrant({ rx, ry }: Ellipse): number[] {
  const points: number[] = [];
  const a = rx || 1;
  const b = ry || 1;
  if (Math.min(a, b) < 0 || Math.max(a, b) > MAX_RADIUS) return points;
  const scale = 100 * Math.max(a, b) ** 2;
  const weightX = Math.floor(scale / (a * a));
  const weightY = Math.floor(scale / (b * b));
  // The curve is where weightX * x² + weightY * y² = scale. Each test adds that up for two candidates.
  let x = 0;
  let y = b;
  for (; weightX * x < weightY * y; x++) {
    points.push(x, y);
    if (2 * weightX * (x + 1) * (x + 1) + weightY * (y * y + (y - 1) * (y - 1)) >= 2 * scale) y--;
  }
  for (; y >= 0; y--) {
    points.push(x, y);
    if (weightX * (x * x + (x + 1) * (x + 1)) + 2 * weightY * (y - 1) * (y - 1) <= 2 * scale + 1) x++;
  }
  return points;
}

/** A number that grows anticlockwise round the centre, as the angle does. */
function turnKey(x: number, y: number): number {
  if (y <= 0) return x >= 0 ? -y - x : QUARTER - x + y;
  return x < 0 ? 2 * QUARTER + x + y : 3 * QUARTER + x - y;
}

/** True if the arc between two different angles is the whole ellipse. */
export function isWhole(ellipse: Ellipse, start: number, end: number): boolean {
  return sweep(start, end) >= NEARLY_A_TURN && endsMeet(ellipse, start, end);
}

function sweep(start: number, end: number): number {
  return (end - start) & 0xffff;
}

function endsMeet(ellipse: Ellipse, start: number, end: number): boolean {
  const from = offsetAt(ellipse, start);
  const to = offsetAt(ellipse, end);
  return from.x === to.x && from.y === to.y;
}

/** The pixels of a thin arc that is not whole, in the order in which Borland's emits them. */
export function arcPixels(ellipse: Ellipse, start: number, end: number): number[] {
  const from = offsetAt(ellipse, start);
  const to = offsetAt(ellipse, end);
  if (sweep(start, end) < 2 || endsMeet(ellipse, start, end)) return [ellipse.x + to.x, ellipse.y + to.y];

  const first = turnKey(from.x, from.y);
  const last = turnKey(to.x, to.y);
  const points = quadrant(ellipse);
  const pixels: number[] = [];
  for (let i = 0; i < points.length; i += 2) {
    for (let mirror = 0; mirror < 4; mirror++) {
      const x = mirror & 1 ? -points[i] | 0 : points[i];
      const y = mirror & 2 ? -points[i + 1] | 0 : points[i + 1];
      const key = turnKey(x, y);
      const onArc = first > last ? key >= first || key <= last : key >= first && key <= last;
      if (onArc) pixels.push(ellipse.x + x, ellipse.y + y);
    }
  }
  return pixels;
}

/** The corners of a thick arc: one for each degree. */
export function arcCorners(ellipse: Ellipse, start: number, end: number): number[] {
  // Borland's compares the angles as unsigned here, and as signed in the loop.
  const last = (end & 0xffff) <= (start & 0xffff) ? ((end + 360) << 16) >> 16 : end;
  const corners: number[] = [];
  for (let degrees = start; degrees <= last; degrees++) {
    const { x, y } = offsetAt(ellipse, degrees);
    corners.push(ellipse.x + x, ellipse.y + y);
  }
  return corners;
}
