/** The game screen. It remembers what it shows and writes only the differences. */
import { BLUE, DARKGRAY, LIGHTCYAN, LIGHTGRAY, RED, WHITE, YELLOW } from "../../turboc/index.ts";
import { box, onChange } from "../kit/index.ts";
import type { Words } from "../kit/public.ts";
import { hueOf } from "./look.ts";
import { BUTTON_HEIGHT, drawButton } from "./menus.ts";
import { COLUMNS, EMPTY, type Game, landed, type Piece, ROWS, STATES, speedShown } from "./rules.ts";
import { downDrops, type Session } from "./session.ts";
import { gameKeys, WORDS } from "./words.ts";

/** Walls and cells alike are two characters wide. */
const LEFT_WALL = 13;
const RIGHT_WALL = 47;
const TOP_EDGE = 3;
const FLOOR = 23;
const OUTER_WIDTH = RIGHT_WALL + 2 - LEFT_WALL;
const SIGN = box(LEFT_WALL, 0, OUTER_WIDTH, 3);
const NEXT = box(52, 0, 26, 8);
const FIGURES = box(52, 8, 26, 7);
const KEYS = box(52, 15, 26, 6);
export const MENU_BUTTON = box(52, 21, 26, BUTTON_HEIGHT);
export const OVER_WELL = box(LEFT_WALL + 4, TOP_EDGE + 1, OUTER_WIDTH - 8, ROWS);

/** What a place can show besides `EMPTY` and the fifteen colours. A shadow is `SHADOW` plus its colour. */
const FLASH = 16;
const FADED = 17;
const SHADOW = 32;

export interface View {
  /** The well with the falling piece and where it would land, the next piece and the figures. */
  show(best: number): void;
  /** The stack alone, with some rows lit up. */
  flash(rows: readonly number[]): void;
  /** Takes the colour out of the stack, from a row down. */
  fadeFrom(row: number): void;
  /** Draws the well again, over a box that was on it. */
  uncover(): void;
  /** The line above the well. With no words it shows the game's name. */
  sign(words?: Words): void;
}

function drawFixtures(session: Session): void {
  const { terminal, has } = session;
  terminal.wallpaper();
  for (let y = TOP_EDGE; y < FLOOR; y++) {
    for (const x of [LEFT_WALL, RIGHT_WALL]) terminal.write(x, y, "▒▒", BLUE, DARKGRAY);
  }
  terminal.write(LEFT_WALL, FLOOR, "▒".repeat(OUTER_WIDTH), BLUE, DARKGRAY);
  terminal.frame(SIGN, "");
  terminal.frame(NEXT, WORDS.next);
  terminal.frame(FIGURES, "");
  for (const [row, label] of [WORDS.best, WORDS.score, WORDS.speed].entries()) {
    terminal.write(FIGURES.x + 3, FIGURES.y + 1 + 2 * row, label, LIGHTGRAY);
  }
  terminal.frame(KEYS, WORDS.keys);
  const keys = gameKeys(has, downDrops(session));
  terminal.keyList(KEYS.x + 2, KEYS.y + 2, keys.slice(0, 2), 4);
  terminal.keyList(KEYS.x + 13, KEYS.y + 2, keys.slice(2, 4), 4);
  if (has.menus) drawButton(terminal, MENU_BUTTON, WORDS.menu, false, ["Esc"]);
}

export function createView(session: Session, game: Game): View {
  const { terminal } = session;
  // The top edge is the first row of both, since pieces poke through it.
  const shown = new Uint8Array((ROWS + 1) * COLUMNS).fill(0xff);
  const wanted = new Uint8Array((ROWS + 1) * COLUMNS);

  function place({ state, row, column }: Piece, what: number): void {
    for (const cell of STATES[state].cells) wanted[(row + cell[1] + 1) * COLUMNS + column + cell[0]] = what;
  }

  function placeStack(): void {
    wanted.fill(EMPTY, 0, COLUMNS);
    wanted.set(game.well, COLUMNS);
  }

  function showWanted(): void {
    for (let at = 0; at < wanted.length; at++) {
      const what = wanted[at];
      if (what === shown[at]) continue;
      // Like cells side by side go out as one string.
      let run = 1;
      while ((at + run) % COLUMNS > 0 && wanted[at + run] === what && shown[at + run] !== what) run++;
      shown.fill(what, at, at + run);
      const x = LEFT_WALL + 2 + 2 * (at % COLUMNS);
      const y = TOP_EDGE + Math.floor(at / COLUMNS);
      if (what === EMPTY && y === TOP_EDGE) terminal.write(x, y, "──".repeat(run), RED);
      else if (what === EMPTY) terminal.write(x, y, " ·".repeat(run), DARKGRAY);
      else if (what > SHADOW) terminal.write(x, y, "{}".repeat(run), hueOf(what - SHADOW));
      else if (what === FADED) terminal.write(x, y, "[]".repeat(run), LIGHTGRAY, DARKGRAY);
      else terminal.tile(x, y, what === FLASH ? WHITE : hueOf(what), run);
    }
  }

  const [showBest, showScore, showSpeed] = [WHITE, YELLOW, LIGHTCYAN].map((colour, row) =>
    onChange((value: number) =>
      terminal.write(FIGURES.x + 14, FIGURES.y + 1 + 2 * row, `${value}`.padStart(9), colour),
    ),
  );

  const showNext = onChange(({ state, colour }: Piece) => {
    const x = NEXT.x + 12;
    const y = NEXT.y + 3;
    for (let down = -1; down <= 2; down++) terminal.write(x - 2, y + down, " ".repeat(8), WHITE);
    for (const [right, down] of STATES[state].cells) terminal.tile(x + 2 * right, y + down, hueOf(colour));
  });

  function sign(words: Words = WORDS.name): void {
    terminal.centre(SIGN.x + 1, SIGN.y + 1, SIGN.width - 2, words, YELLOW);
  }

  drawFixtures(session);
  sign();
  return {
    sign,
    fadeFrom(row: number): void {
      placeStack();
      for (let at = (row + 1) * COLUMNS; at < wanted.length; at++)
        if (wanted[at] !== EMPTY) wanted[at] = FADED;
      showWanted();
    },
    uncover(): void {
      shown.fill(0xff);
      showWanted();
    },
    show(best: number): void {
      placeStack();
      place(landed(game.well, game.piece), SHADOW + game.piece.colour);
      place(game.piece, game.piece.colour);
      showWanted();
      showBest(best);
      showScore(game.score);
      showSpeed(speedShown(game.score, session.start));
      showNext(game.next);
    },
    flash(rows: readonly number[]): void {
      placeStack();
      for (const row of rows) wanted.fill(FLASH, (row + 1) * COLUMNS, (row + 2) * COLUMNS);
      showWanted();
    },
  };
}
