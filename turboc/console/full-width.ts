/** Blocks and frames that fill two cells, as in the console of Chinese Windows. The font card's are half as wide. */

/** Whether a dot is set. Its centre is measured from the middle of the 16 by 16, so from -7.5 to 7.5. */
type Shape = (x: number, y: number) => boolean;

const { abs, max } = Math;
const square: Shape = (x, y) => max(abs(x), abs(y)) < 7;
const disc: Shape = (x, y) => x * x + y * y < 50;
const diamond: Shape = (x, y) => abs(x) + abs(y) < 7.5;
const triangle: Shape = (x, y) => y < 7 && abs(x) * 2 < y + 8;
const inverted: Shape = (x, y) => triangle(x, -y);
/** The outward directions of a five-pointed star's sides. A dot is in it if it is behind all but one of them. */
// biome-ignore format: a table
const STAR_SIDES = [[0, -1], [0.951, -0.309], [0.588, 0.809], [-0.588, 0.809], [-0.951, -0.309]];
const star: Shape = (x, y) => STAR_SIDES.filter(([dx, dy]) => x * dx + (y - 0.7) * dy > 2.75).length <= 1;

function outline(shape: Shape): Shape {
  return (x, y) => shape(x, y) && !(shape(x - 1, y) && shape(x + 1, y) && shape(x, y - 1) && shape(x, y + 1));
}

/** The arms of each piece in a row of `FRAMES`: left, right, up and down. */
const ARMS = ["lr", "ud", "rd", "ld", "ru", "lu", "rud", "lud", "lrd", "lru", "lrud"];

/** Arms that are twice `half` thick. */
function piece(arms: string, half: number): Shape {
  const within = (along: number, before: string, after: string): boolean =>
    abs(along) < half || arms.includes(along < 0 ? before : after);
  return (x, y) => (abs(y) < half && within(x, "l", "r")) || (abs(x) < half && within(y, "u", "d"));
}

const FRAMES: Record<string, (arms: string) => Shape> = {
  "─│┌┐└┘├┤┬┴┼": (arms) => (x, y) => piece(arms, 0.5)(x + 0.5, y + 0.5),
  "━┃┏┓┗┛┣┫┳┻╋": (arms) => piece(arms, 1),
  "═║╔╗╚╝╠╣╦╩╬": (arms) => outline(piece(arms, 2)),
};

const SOLID = { "■□": square, "●○": disc, "◆◇": diamond, "▲△": triangle, "▼▽": inverted, "★☆": star };

const SHAPES = new Map<string, Shape>([
  ...Object.entries(SOLID).flatMap(([[filled, hollow], shape]): [string, Shape][] => [
    [filled, shape],
    [hollow, outline(shape)],
  ]),
  ...Object.entries(FRAMES).flatMap(([row, shapeOf]) =>
    ARMS.map((arms, i): [string, Shape] => [row[i], shapeOf(arms)]),
  ),
  ...Array.from("▁▂▃▄▅▆▇█", (block, i): [string, Shape] => [block, (_, y) => y > 6 - i * 2]),
  ...Array.from("▏▎▍▌▋▊▉", (block, i): [string, Shape] => [block, (x) => x < i * 2 - 6]),
  ["▓", (x, y) => (x + y) % 2 === 0],
]);

/** The 16 rows of a character's left (0) or right (1) half, if it is one of these. */
export function fullWidthHalf(unicode: number, half: number): number[] | undefined {
  const shape = SHAPES.get(String.fromCharCode(unicode));
  if (!shape) return undefined;
  return Array.from({ length: 16 }, (_, row) => {
    let bits = 0;
    for (let dot = 0; dot < 8; dot++) bits = (bits << 1) | Number(shape(half * 8 + dot - 7.5, row - 7.5));
    return bits;
  });
}
