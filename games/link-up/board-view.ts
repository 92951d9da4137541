/** The board on the screen. It remembers what each cell shows, and redraws only those that change. */
import { type Box, box, contains, type Point } from "../kit/index.ts";
import type { GraphicsKit } from "../kit/public.ts";
import { BLUE, INK, WHITE, YELLOW } from "./art/colours.ts";
import { TILE_HEIGHT, TILE_WIDTH, Tile } from "./art/tiles.ts";
import {
  COLUMNS,
  cellAt,
  cellsAlong,
  columnOf,
  EMPTY,
  type Game,
  type Pair,
  type Path,
  ROWS,
  rowOf,
} from "./rules.ts";
import { placeTile } from "./video.ts";

export const BOARD = box(32, 26, COLUMNS * TILE_WIDTH, ROWS * TILE_HEIGHT);

const PATH_WIDTH = 3;
/** Where in a cell a path turns: the middle of a tile's face. */
const PATH_CORNER = { x: 22, y: 24 };
const PATH_BEATS = 30;
const SPARK_BEATS = 7;
/** A latch copy moves sideways by whole bytes, of which a tile is six wide. */
export const SLIDE_FRAMES = 6;
/** The ages at which a link's looks change: the path goes, then each of two frames of sparks. */
const LINK_STAGES = [PATH_BEATS, PATH_BEATS + SPARK_BEATS, PATH_BEATS + 2 * SPARK_BEATS];

/** What a cell shows, as one number: a tile, and these marks over it. */
const Mark = { LEFT: 0x100, RIGHT: 0x200, UP: 0x400, DOWN: 0x800, CURSOR: 0x1000 } as const;
const TILE_BITS = 0xff;
const NOT_DRAWN = -1;

/** A pair that has left the board, but not yet the screen. */
interface Link {
  path: Path;
  picture: number;
  since: number;
}

interface BoardView {
  showLink(link: Link): void;
  /** The beat at which a link next changes; `Infinity` if none is showing. */
  due(): number;
  refresh(cursor?: number): void;
  /** Shows tiles that have moved by a cell, `frame` of `SLIDE_FRAMES` along their way. */
  showSlide(moves: readonly Pair[], frame: number): void;
  /** Turns the tiles face down until the next refresh, so that a pause gives no time to think. */
  cover(): void;
}

export function cellUnder(point: Point): number | undefined {
  if (!contains(BOARD, point)) return undefined;
  return cellAt(Math.floor((point.y - BOARD.y) / TILE_HEIGHT), Math.floor((point.x - BOARD.x) / TILE_WIDTH));
}

function towards(from: number, to: number): number {
  if (rowOf(from) === rowOf(to)) return to < from ? Mark.LEFT : Mark.RIGHT;
  return to < from ? Mark.UP : Mark.DOWN;
}

/** Adds a pair and its path to what the cells show. */
export function markLink(looks: number[], path: Path, picture: number): void {
  const cells = cellsAlong(path);
  for (const end of [cells[0], cells[cells.length - 1]])
    looks[end] = (looks[end] & ~TILE_BITS) | (Tile.CHOSEN + picture);
  for (let i = 1; i < cells.length; i++) {
    looks[cells[i - 1]] |= towards(cells[i - 1], cells[i]);
    looks[cells[i]] |= towards(cells[i], cells[i - 1]);
  }
}

/** The arms that a path can have inside a cell, `edge` pixels fatter all round. */
function arms(edge: number): [mark: number, area: Box][] {
  const size = PATH_WIDTH + 2 * edge;
  const [x, y] = [PATH_CORNER.x - edge, PATH_CORNER.y - edge];
  return [
    [Mark.LEFT, box(0, y, x + size, size)],
    [Mark.RIGHT, box(x, y, TILE_WIDTH - x, size)],
    [Mark.UP, box(x, 0, size, y + size)],
    [Mark.DOWN, box(x, y, size, TILE_HEIGHT - y)],
  ];
}

/** A bracket in each corner of a cell, `edge` pixels thinner all round. */
function brackets(edge: number): Box[] {
  const [long, short] = [18 - 2 * edge, 7 - 2 * edge];
  return [
    [long, short],
    [short, long],
  ].flatMap(([width, height]) =>
    [edge, TILE_WIDTH - edge - width].flatMap((x) =>
      [edge, TILE_HEIGHT - edge - height].map((y) => box(x, y, width, height)),
    ),
  );
}

/** The bars that make up the marks, from the back to the front. */
const STROKES = [
  ...[WHITE, BLUE].flatMap((colour, edge) =>
    brackets(edge).map((area) => ({ mark: Mark.CURSOR, area, colour })),
  ),
  ...arms(1).map(([mark, area]) => ({ mark, area, colour: INK })),
  ...arms(0).map(([mark, area]) => ({ mark, area, colour: YELLOW })),
];

export function drawCell({ io, draw }: GraphicsKit, look: number, x: number, y: number): void {
  placeTile(io, look & TILE_BITS, x, y);
  for (const { mark, area, colour } of STROKES) {
    if (look & mark) draw.fill(box(x + area.x, y + area.y, area.width, area.height), colour);
  }
}

export function createBoardView(kit: GraphicsKit, game: Game): BoardView {
  let shown: number[] = [];
  let links: Link[] = [];
  let due = Infinity;

  function show(looks: number[]): void {
    for (let cell = 0; cell < looks.length; cell++) {
      if (looks[cell] === shown[cell]) continue;
      drawCell(kit, looks[cell], BOARD.x + columnOf(cell) * TILE_WIDTH, BOARD.y + rowOf(cell) * TILE_HEIGHT);
    }
    shown = looks;
  }

  function tileAt(picture: number, cell: number): number {
    if (picture === EMPTY) return Tile.CLOTH;
    if (cell === game.chosen) return Tile.CHOSEN + picture;
    return (game.hint?.includes(cell) ? Tile.HINTED : Tile.PLAIN) + picture;
  }

  return {
    due: () => due,
    showLink(link: Link): void {
      links.push(link);
    },
    refresh(cursor?: number): void {
      const looks = game.board.map(tileAt);
      const stageOf = ({ since }: Link): number => LINK_STAGES.findIndex((age) => kit.now() < since + age);
      links = links.filter((link) => stageOf(link) >= 0);
      due = Math.min(...links.map((link) => link.since + LINK_STAGES[stageOf(link)]));
      // Oldest first, so that a new path crosses the sparks of the pair before.
      for (const link of links) {
        const { path, picture } = link;
        const stage = stageOf(link);
        if (stage === 0) markLink(looks, path, picture);
        else looks[path[0]] = looks[path[path.length - 1]] = Tile.SPARKS + stage - 1;
      }
      if (cursor !== undefined) looks[cursor] |= Mark.CURSOR;
      show(looks);
    },
    showSlide(moves: readonly Pair[], frame: number): void {
      const place = (tile: number, from: number, to: number): void => {
        const along = (placeOf: typeof rowOf, size: number): number =>
          placeOf(from) * size + ((placeOf(to) - placeOf(from)) * size * frame) / SLIDE_FRAMES;
        placeTile(kit.io, tile, BOARD.x + along(columnOf, TILE_WIDTH), BOARD.y + along(rowOf, TILE_HEIGHT));
      };
      // Only the last tile of a train uncovers any cloth.
      for (const [from] of moves) if (game.board[from] === EMPTY) place(Tile.CLOTH, from, from);
      for (const [from, to] of moves) {
        place(Tile.PLAIN + game.board[to], from, to);
        shown[from] = shown[to] = NOT_DRAWN;
      }
    },
    cover(): void {
      show(game.board.map((picture) => (picture === EMPTY ? Tile.CLOTH : Tile.BACK)));
    },
  };
}
