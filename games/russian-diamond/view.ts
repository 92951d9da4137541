/** The game screen. It remembers what it shows and draws only the differences. */
import {
  BLACK,
  BLUE,
  BROWN,
  bitmapGraphics,
  COPY_PUT,
  CYAN,
  LIGHTBLUE,
  LIGHTCYAN,
  LIGHTGRAY,
  LIGHTGREEN,
  LIGHTMAGENTA,
  NORM_WIDTH,
  SOLID_FILL,
  SOLID_LINE,
  THICK_WIDTH,
  WHITE,
  YELLOW,
} from "../../turboc/index.ts";
import { type Box, type Button, box, DIFFICULTY_NAMES, inset, onChange, SCREEN } from "../kit/index.ts";
import type { GraphicsKit, Words } from "../kit/public.ts";
import { cellPainter } from "./painter.ts";
import {
  COLUMNS,
  EMPTY,
  ERASED_ROWS,
  FIRST_VISIBLE_ROW,
  FLOOR_ROW,
  type Game,
  landed,
  type Piece,
  ROWS,
  SHAPES,
  WALL,
} from "./rules.ts";
import { CELL, LATTICE, TILES, Tile } from "./tiles.ts";
import { drawWalls, type Walls, WELL_LEFT, WELL_TOP } from "./walls.ts";
import { KEY_LIST, WORDS } from "./words.ts";

const SIGN = box(390, 30, 240, 46);
const KEYS = box(14, 30, 166, 216);
const OCTAGON = [58, 260, 136, 260, 178, 302, 178, 406, 136, 448, 58, 448, 16, 406, 16, 302, 58, 260];
const NEXT = box(446, 86, 128, 128);
const PREVIEW = box(472, 125, 76, 76);
const BEST = box(410, 267, 200, 110);
export const MENU_BUTTON: Button = { key: "esc", label: WORDS.menu, area: box(410, 380, 200, 44) };
/** Boxes open here, so that they never hide the well. */
export const BESIDE_WELL = box(390, 224, 240, 238);

const SKY_CELLS = (FIRST_VISIBLE_ROW - 1) * COLUMNS;
const WELL_CELLS = FLOOR_ROW * COLUMNS;

/** The first cell from `from` on that differs. The walls never do. */
function nextChange(shown: Uint8Array, wanted: Uint8Array, from: number): number {
  let at = from;
  while (at < WELL_CELLS && shown[at] === wanted[at]) at++;
  return at;
}

export interface View extends Pick<Walls, "cheer" | "calm"> {
  /** The well with the falling piece and its shadow, the preview and the figures. */
  show(): void;
  /** Full rows light up, and part from the middle. `done` goes from 0 to 1. */
  showBurst(rows: readonly number[], done: number): void;
  /** The eraser crosses the bottom rows. */
  showRubbing(done: number): void;
  /** The stack alone, with every filled cell of `rows` shown as `tile`. */
  showStack(rows: readonly number[], tile: number): void;
  /** The sign beside the well. With no words it shows the game's name. A demo's sign never changes. */
  sign(headline?: Words, note?: Words): void;
}

function drawFixtures(kit: GraphicsKit, game: Game): void {
  const { draw } = kit;
  const { setcolor, setfillstyle, setlinestyle, fillpoly } = bitmapGraphics(kit.io);
  draw.pattern(SCREEN, LATTICE, BLUE);

  draw.panel(KEYS, WORDS.keys);
  for (const [row, [keys, does]] of KEY_LIST.entries()) {
    const y = KEYS.y + 33 + row * 20;
    draw.text(KEYS.x + 62, y, keys, { colour: YELLOW, align: "right" });
    draw.text(KEYS.x + 78, y, does, { colour: WHITE });
  }

  setcolor(LIGHTCYAN);
  setlinestyle(SOLID_LINE, 0, THICK_WIDTH);
  setfillstyle(SOLID_FILL, BLACK);
  fillpoly(OCTAGON.length / 2, OCTAGON);
  setlinestyle(SOLID_LINE, 0, NORM_WIDTH);
  draw.text(97, 278, WORDS.score, { colour: LIGHTMAGENTA, align: "centre" });
  draw.fill(box(34, 340, 126, 1), CYAN);
  draw.text(38, 352, WORDS.speed, { colour: LIGHTMAGENTA });
  draw.text(38, 376, WORDS.erasers, { colour: LIGHTMAGENTA });
  draw.text(97, 412, DIFFICULTY_NAMES[game.difficulty], { colour: LIGHTGREEN, align: "centre" });

  draw.panel(NEXT, WORDS.next);
  draw.bevel(inset(PREVIEW, -4), YELLOW, BROWN, 4);

  draw.panel(BEST, WORDS.best);
  for (const [row, name] of DIFFICULTY_NAMES.entries()) {
    const colour = row === game.difficulty ? YELLOW : LIGHTGRAY;
    draw.text(BEST.x + 24, BEST.y + 34 + row * 24, name, { colour });
  }
}

/** Draws the screen afresh for a game. `best` is read again at each `show`. */
export function createView(
  kit: GraphicsKit,
  game: Game,
  best: readonly number[],
  { demo = false }: { demo?: boolean } = {},
): View {
  const { draw } = kit;
  const { putimage } = bitmapGraphics(kit.io);
  const paintCell = cellPainter(kit.io);
  // No cell inside the well is a wall, so at first each is painted.
  const shown = new Uint8Array(ROWS * COLUMNS).fill(WALL);
  const wanted = new Uint8Array(ROWS * COLUMNS);

  drawFixtures(kit, game);
  const walls = drawWalls(kit, shown);

  function figure(area: Box, background: number): (value: number) => void {
    return onChange((value: number) => draw.label(area, `${value}`, background, { align: "right" }));
  }

  const showScore = onChange((score: number) => {
    const style = { colour: WHITE, scale: score < 1e8 ? 2 : 1 };
    draw.label(box(30, 300, 134, 32), `${score}`, BLACK, style);
  });
  const showSpeed = figure(box(116, 352, 40, 16), BLACK);
  const showErasers = figure(box(108, 376, 48, 16), BLACK);
  const showBest = best.map((_, row) => figure(box(BEST.x + 96, BEST.y + 34 + row * 24, 80, 16), BLUE));
  const showPreview = onChange((shape: number) => {
    const cells = SHAPES[shape];
    const middle = (axis: number): number => {
      const places = cells.map((cell) => cell[axis]);
      return ((Math.min(...places) + Math.max(...places) + 1) * CELL) / 2;
    };
    const left = PREVIEW.x + PREVIEW.width / 2 - middle(1);
    const top = PREVIEW.y + PREVIEW.height / 2 - middle(0);
    draw.fill(PREVIEW, BLACK);
    for (const [row, column] of cells)
      putimage(left + column * CELL, top + row * CELL, TILES[shape + 1], COPY_PUT);
  });

  function place({ cells, row, column }: Piece, tile: number): void {
    for (const cell of cells) wanted[(row + cell[0]) * COLUMNS + column + cell[1]] = tile;
  }

  /** Sets each cell of some rows by its column, from 1 to 10. */
  function sweep(rows: readonly number[], tileAt: (column: number, tile: number) => number): void {
    for (const row of rows) {
      for (let column = 1; column < COLUMNS - 1; column++) {
        wanted[row * COLUMNS + column] = tileAt(column, wanted[row * COLUMNS + column]);
      }
    }
  }

  function placeAll(): void {
    const { well, piece } = game;
    wanted.set(well);
    place(landed(well, piece), Tile.FIRST_SHADOW + piece.shape);
    place(piece, piece.shape + 1);
  }

  function showWanted(): void {
    // Pieces enter above the brim, where they can already be steered.
    for (let at = 0; at < SKY_CELLS + COLUMNS; at++) {
      if (wanted[at] === EMPTY) wanted[at] = at < SKY_CELLS ? Tile.SKY : Tile.BRIM;
    }
    let painted = -1;
    for (let at = nextChange(shown, wanted, 0); at < WELL_CELLS; at = nextChange(shown, wanted, at + 1)) {
      shown[at] = wanted[at];
      const [row, column] = [Math.floor(at / COLUMNS), at % COLUMNS];
      const left = column === 1 ? walls.tiles[row] : wanted[at - 1];
      const right = column === COLUMNS - 2 ? walls.tiles[row] : wanted[at + 1];
      paintCell(
        WELL_LEFT + column * CELL,
        WELL_TOP + row * CELL,
        painted === at - 1 ? undefined : left,
        wanted[at],
        right,
      );
      painted = at;
    }
    showScore(game.score);
    showSpeed(game.speed);
    showErasers(game.erasers);
    for (let row = 0; row < best.length; row++) showBest[row](best[row]);
  }

  function sign(headline: Words = WORDS.name, note?: Words): void {
    const middle = SIGN.x + SIGN.width / 2;
    const scale = note === undefined && draw.textWidth(headline, 2) < SIGN.width - 16 ? 2 : 1;
    draw.fill(SIGN, BLACK);
    draw.bevel(SIGN, LIGHTBLUE);
    const y = SIGN.y + (note === undefined ? 23 - 8 * scale : 5);
    draw.text(middle, y, headline, { colour: LIGHTGREEN, align: "centre", scale });
    if (note !== undefined) draw.text(middle, y + 20, note, { colour: LIGHTGRAY, align: "centre" });
  }

  if (demo) sign(WORDS.demo, WORDS.pressAnyKey);
  else sign();
  return {
    sign: demo ? (): void => {} : sign,
    cheer: walls.cheer,
    calm: walls.calm,
    show(): void {
      placeAll();
      showWanted();
      showPreview(game.nextShape);
    },
    showBurst(rows: readonly number[], done: number): void {
      wanted.set(game.well);
      sweep(rows, (column) => (Math.abs(column - 5.5) < 7 * done - 2 ? EMPTY : Tile.FLASH));
      showWanted();
    },
    showRubbing(done: number): void {
      const rubber = 1 + Math.round(9 * done);
      placeAll();
      sweep(ERASED_ROWS, (column, tile) => (column < rubber ? EMPTY : column > rubber ? tile : Tile.RUBBER));
      showWanted();
    },
    showStack(rows: readonly number[], tile: number): void {
      wanted.set(game.well);
      sweep(rows, (_, old) => (old === EMPTY ? EMPTY : tile));
      showWanted();
    },
  };
}
