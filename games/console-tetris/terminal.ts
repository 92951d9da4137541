/** The text screen and the keyboard, through conio.h. Columns and rows count from 0. */
import type { Io, Task } from "../../machine/io.ts";
import { _NOCURSOR, BLACK, BLUE, conio, DARKGRAY, LIGHTGRAY, WHITE, YELLOW } from "../../turboc/index.ts";
import { type Box, cellsWide, type Hint } from "../kit/index.ts";
import { Key, type Kit, type Words } from "../kit/public.ts";
import { loadLook } from "./look.ts";
import { WORDS } from "./words.ts";

export const WIDTH = 80;
const HINT_ROW = 24;

/** Without this bit, a light colour is its own shade. */
const BRIGHT = 0x08;

const WORDS_OF_CODES: Record<number, number> = { 13: Key.ENTER, 27: Key.ESC, 32: Key.SPACE };

/** Gives the kit its keys from `getch`, where an arrow is a 0 and then its scan code. */
export function* readWithGetch(io: Io): Task<number> {
  const { kbhit, getch } = conio(io);
  if (!(yield* kbhit())) return 0;
  const code = yield* getch();
  return code === 0 ? (yield* getch()) << 8 : (WORDS_OF_CODES[code] ?? code);
}

export interface Terminal {
  clear(): void;
  blank(area: Box): void;
  /** Covers all but the bottom row with a pattern. */
  wallpaper(): void;
  write(x: number, y: number, words: Words, colour: number, background?: number): void;
  /** Writes in the middle of `width` columns, blanking the rest of them. */
  centre(x: number, y: number, width: number, words: Words, colour: number, background?: number): void;
  /** A cell of a piece, two characters wide, or a row of them. */
  tile(x: number, y: number, colour: number, count?: number): void;
  /** An empty box with a border. */
  frame(area: Box, title: Words): void;
  /** The bottom row. */
  hints(hints: readonly Hint[]): void;
  /** A list of keys, with what each does at `indent`. Rows are left between, or Chinese lines would touch. */
  keyList(x: number, y: number, keys: readonly Hint[], indent: number): void;
}

export function openTerminal(kit: Kit): Terminal {
  const { gotoxy, textattr, cputs, clrscr, _setcursortype, _wscroll } = conio(kit.io);
  _setcursortype(_NOCURSOR);
  _wscroll(0);
  // The first Chinese on the screen loads a second font, so it has to come before the game's own characters.
  write(0, 0, WORDS.name, BLACK);
  loadLook(kit.io);

  function write(x: number, y: number, words: Words, colour: number, background: number = BLACK): void {
    gotoxy(x + 1, y + 1);
    textattr((background << 4) | colour);
    cputs(kit.say(words));
  }

  function padded(words: Words, width: number): string {
    const spare = width - cellsWide(kit.say(words));
    return " ".repeat(spare >> 1) + kit.say(words) + " ".repeat(spare - (spare >> 1));
  }

  function blank({ x, y, width, height }: Box): void {
    for (let row = 0; row < height; row++) write(x, y + row, " ".repeat(width), LIGHTGRAY);
  }

  return {
    write,
    blank,
    wallpaper(): void {
      for (let y = 0; y < HINT_ROW; y++) write(0, y, "░".repeat(WIDTH), DARKGRAY);
    },
    clear(): void {
      textattr(LIGHTGRAY);
      clrscr();
    },
    centre(x: number, y: number, width: number, words: Words, colour: number, background?: number): void {
      write(x, y, padded(words, width), colour, background);
    },
    tile(x: number, y: number, colour: number, count: number = 1): void {
      write(x, y, "[]".repeat(count), colour, colour & ~BRIGHT);
    },
    frame({ x, y, width, height }: Box, title: Words): void {
      const inner = width - 2;
      write(x, y, `╔${"═".repeat(inner)}╗`, BLUE);
      for (let row = 1; row < height - 1; row++) write(x, y + row, `║${" ".repeat(inner)}║`, BLUE);
      write(x, y + height - 1, `╚${"═".repeat(inner)}╝`, BLUE);
      const heading = kit.say(title) && ` ${kit.say(title)} `;
      write(x + ((width - cellsWide(heading)) >> 1), y, heading, YELLOW);
    },
    hints(hints: readonly Hint[]): void {
      const line = hints.map(([keys, does]) => `${kit.say(keys)} ${kit.say(does)}`).join("    ");
      let x = (WIDTH - cellsWide(line)) >> 1;
      write(0, HINT_ROW, padded(line, WIDTH), LIGHTGRAY, DARKGRAY);
      for (const [keys, does] of hints) {
        write(x, HINT_ROW, keys, YELLOW, DARKGRAY);
        x += cellsWide(kit.say(keys) + kit.say(does)) + 5;
      }
    },
    keyList(x: number, y: number, keys: readonly Hint[], indent: number): void {
      for (const [row, [name, does]] of keys.entries()) {
        write(x, y + 2 * row, name, YELLOW);
        write(x + indent, y + 2 * row, does, WHITE);
      }
    },
  };
}
