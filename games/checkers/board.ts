/** The boards: which holes there are, how they are joined, and whose camps they form. */

/** No hole in that direction, no piece in that hole, or no camp there. */
export const NONE = -1;

/** Up-left, down-left, down-right and up-right, as a change of column and row. */
const DIAGONALS = [
  [-1, -1],
  [-1, 1],
  [1, 1],
  [1, -1],
];
/** The holes of a row are in every other column. */
const ALONG_ROW = [
  [-2, 0],
  [2, 0],
];

interface Hole {
  column: number;
  row: number;
}

/** A hole's number is its place in `holes`, which is in reading order. Seats are numbered in the order of play. */
export interface Board {
  middle: Hole;
  holes: readonly Hole[];
  /** How many lines can leave a hole: the four diagonals, and on the star also left and right. */
  directions: number;
  /** The hole next to `hole` in a direction is at `hole * directions + direction`. */
  neighbours: Int8Array;
  /** For each seat the holes of its camp, the corner first. */
  camps: readonly (readonly number[])[];
  /** For each hole, the seat that has it in its goal. */
  goalOf: Int8Array;
  /** `steps[a][b]` is the length of the shortest walk from one hole to another. */
  steps: readonly Int8Array[];
  /** By the number of players, the seats that they take. */
  seats: Readonly<Record<number, readonly number[]>>;
  /** Whether a piece may change places with another player's that is in its goal. */
  swaps: boolean;
}

interface Plan extends Pick<Board, "middle" | "seats" | "swaps"> {
  lines: readonly number[][];
  campRows: number;
  /** Whether there is a hole so many columns and rows from the middle. */
  hasHole(across: number, down: number): boolean;
  /** The corners of the first half of the seats, from the middle. The others lie opposite. */
  corners: readonly number[][];
}

function stepsFrom(start: number, neighbours: Int8Array, directions: number): Int8Array {
  const steps = new Int8Array(neighbours.length / directions).fill(NONE);
  steps[start] = 0;
  const queue = [start];
  for (const hole of queue) {
    for (let direction = 0; direction < directions; direction++) {
      const next = neighbours[hole * directions + direction];
      if (next === NONE || steps[next] !== NONE) continue;
      steps[next] = steps[hole] + 1;
      queue.push(next);
    }
  }
  return steps;
}

function makeBoard({ middle, seats, swaps, lines, campRows, hasHole, corners }: Plan): Board {
  const holes: Hole[] = [];
  for (let row = 0; row <= 2 * middle.row; row++) {
    for (let column = row % 2; column <= 2 * middle.column; column += 2) {
      if (hasHole(Math.abs(column - middle.column), Math.abs(row - middle.row))) holes.push({ column, row });
    }
  }
  const at = (column: number, row: number): number =>
    holes.findIndex((hole) => hole.column === column && hole.row === row);
  const neighbours = Int8Array.from(
    holes.flatMap(({ column, row }) => lines.map(([across, down]) => at(column + across, row + down))),
  );
  const steps = holes.map((_, hole) => stepsFrom(hole, neighbours, lines.length));
  const camps = [1, -1].flatMap((side) =>
    corners.map(([across, down]) => {
      const away = steps[at(middle.column + side * across, middle.row + side * down)];
      return [...holes.keys()].filter((hole) => away[hole] < campRows).sort((a, b) => away[a] - away[b]);
    }),
  );
  const goalOf = new Int8Array(holes.length).fill(NONE);
  for (const seat of camps.keys()) for (const hole of goal({ camps }, seat)) goalOf[hole] = seat;
  return { middle, holes, directions: lines.length, neighbours, camps, goalOf, steps, seats, swaps };
}

/** The tutorial's board. Play goes anticlockwise from the top. One hole is left out between each two camps. */
function diamond(campRows: number): Board {
  const tip = 2 * campRows;
  return makeBoard({
    middle: { column: tip, row: tip },
    lines: DIAGONALS,
    campRows,
    hasHole: (across, down) => across + down <= tip && !(across === campRows && down === campRows),
    corners: [
      [0, -tip],
      [-tip, 0],
    ],
    seats: { 2: [0, 2], 3: [0, 1, 2], 4: [0, 1, 2, 3] },
    swaps: false,
  });
}

/** Two triangles, one upside down. Play goes anticlockwise from the bottom. */
function star(): Board {
  return makeBoard({
    middle: { column: 12, row: 8 },
    lines: [...DIAGONALS, ...ALONG_ROW],
    campRows: 4,
    hasHole: (across, down) => across <= (down <= 4 ? 8 + down : 8 - down),
    corners: [
      [0, 8],
      [12, 4],
      [12, -4],
    ],
    seats: { 2: [0, 3], 3: [0, 2, 4], 4: [0, 1, 3, 4], 6: [0, 1, 2, 3, 4, 5] },
    swaps: true,
  });
}

/** The classic board has 45 holes and six pieces a side, the large one 77 and ten, and the star 121 and ten. */
export const BOARDS: readonly Board[] = [diamond(3), diamond(4), star()];
export const STAR = 2;

export function playerCounts({ seats }: Board): number[] {
  return Object.keys(seats).map(Number);
}

/** The camp that a seat must fill, the corner first. */
export function goal({ camps }: Pick<Board, "camps">, seat: number): readonly number[] {
  return camps[(seat + camps.length / 2) % camps.length];
}

/** How many columns a hole is from the line between a seat's camp and its goal, were that line upright. */
export function offLine({ holes, camps, middle }: Board, seat: number, hole: number): number {
  const [a, b] = [holes[camps[seat][0]], holes[hole]];
  const cross =
    (a.column - middle.column) * (b.row - middle.row) - (a.row - middle.row) * (b.column - middle.column);
  return Math.abs(cross) / middle.row;
}
