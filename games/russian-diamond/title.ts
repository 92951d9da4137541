/** The screens before and after the game. */
import type { Task } from "../../machine/io.ts";
import {
  BLACK,
  BLUE,
  bitmapGraphics,
  COPY_PUT,
  CYAN,
  LIGHTBLUE,
  LIGHTCYAN,
  LIGHTMAGENTA,
  MAGENTA,
  WHITE,
  YELLOW,
} from "../../turboc/index.ts";
import {
  box,
  cycle,
  DIFFICULTY_NAMES,
  enlarge,
  FINGER_ROW_HEIGHT,
  inset,
  KeyHint,
  LEFT_ALONE,
  letter,
  runMenu,
  stamp,
} from "../kit/index.ts";
import { BEATS_PER_SECOND, type GraphicsKit } from "../kit/public.ts";
import { DIFFICULTIES, SHAPES, topSpeed } from "./rules.ts";
import { drawSkyline } from "./skyline.ts";
import { THEME } from "./sounds.ts";
import { CELL, TILES } from "./tiles.ts";
import { WORDS } from "./words.ts";

export interface Settings {
  speed: number;
  difficulty: number;
}

const Row = { START: 0, SPEED: 1, DIFFICULTY: 2, END: 3 } as const;
const LABELS = [WORDS.start, WORDS.speedRow, WORDS.difficultyRow, WORDS.end];
const MIDDLE = 320;
const MENU = box(184, 234, 272, 208);
const ROWS = LABELS.map((_, row) =>
  box(MENU.x + 8, MENU.y + 6 + row * FINGER_ROW_HEIGHT, MENU.width - 16, FINGER_ROW_HEIGHT),
);
const BEATS_BEFORE_DEMO = 20 * BEATS_PER_SECOND;

const ICE = [WHITE, WHITE, WHITE, LIGHTCYAN, LIGHTCYAN, CYAN, LIGHTBLUE, LIGHTBLUE];
const RUBY = [WHITE, WHITE, WHITE, LIGHTMAGENTA, LIGHTMAGENTA, MAGENTA, MAGENTA, MAGENTA];

/** Shapes that tumble through the sky: the number of each, and where its matrix is. */
const ORNAMENTS = [
  [0, 30, 20],
  [2, 70, 104],
  [4, 556, 24],
  [1, 522, 88],
];

function drawLogo(kit: GraphicsKit): void {
  const { draw } = kit;
  const { putimage } = bitmapGraphics(kit.io);
  const style = { align: "centre", scale: 6, even: true, shadow: BLUE, outline: BLACK } as const;
  if (kit.language === "zh") {
    draw.text(MIDDLE, 16, "俄罗斯", { ...style, colour: ICE });
    draw.text(MIDDLE, 122, "方块", { ...style, colour: RUBY });
  } else {
    draw.text(MIDDLE, 40, "RUSSIAN", { ...style, colour: ICE });
    draw.text(MIDDLE, 122, "DIAMOND", { ...style, colour: RUBY });
  }
  for (const [shape, x, y] of ORNAMENTS) {
    for (const [row, column] of SHAPES[shape])
      putimage(x + column * CELL, y + row * CELL, TILES[shape + 1], COPY_PUT);
  }
}

/** Changes `settings` as the player asks. */
export function* title(
  kit: GraphicsKit,
  settings: Settings,
  best: readonly number[],
): Task<"play" | "demo" | "exit"> {
  const { draw, sound } = kit;

  function drawRow(row: number, chosen: boolean): void {
    const { x, width } = ROWS[row];
    const y = ROWS[row].y + 14;
    const colour = chosen ? YELLOW : CYAN;
    draw.fill(ROWS[row], chosen ? BLUE : BLACK);
    if (row === Row.START || row === Row.END) {
      draw.text(MIDDLE, y, LABELS[row], { colour, align: "centre" });
      return;
    }
    const value = row === Row.SPEED ? `${settings.speed}` : DIFFICULTY_NAMES[settings.difficulty];
    draw.text(MIDDLE, y, `${kit.say(LABELS[row])}  ${kit.say(value)}`, { colour, align: "centre" });
    draw.text(x + 16, y, "◄", { colour });
    draw.text(x + width - 16, y, "►", { colour, align: "right" });
  }

  function drawBest(): void {
    const words = `${kit.say(WORDS.bestScore)} ${best[settings.difficulty]}`;
    draw.label(box(MENU.x + 8, MENU.y + 182, MENU.width - 16, 20), words, BLACK, { colour: LIGHTMAGENTA });
  }

  function adjust(row: number, step: number): boolean {
    if (row === Row.SPEED) settings.speed = cycle(settings.speed, step, topSpeed(settings.difficulty) + 1);
    else if (row === Row.DIFFICULTY) settings.difficulty = cycle(settings.difficulty, step, DIFFICULTIES);
    else return false;
    settings.speed = Math.min(settings.speed, topSpeed(settings.difficulty));
    drawBest();
    return true;
  }

  drawSkyline(kit);
  drawLogo(kit);
  draw.panel(MENU);
  draw.well(inset(MENU, 4), BLACK);
  drawBest();
  draw.hints([KeyHint.CHOOSE, KeyHint.CHANGE, KeyHint.CONFIRM, ["Esc", WORDS.toEnd]]);
  sound.music(THEME);
  const row = yield* runMenu(kit, {
    rows: ROWS,
    drawRow,
    adjust,
    escapeTo: Row.END,
    patience: BEATS_BEFORE_DEMO,
  });
  sound.music();
  if (row === LEFT_ALONE) return "demo";
  return row === Row.START ? "play" : "exit";
}

const FIRST_COLOUR = 9;
const COLOURS = 6;
const BEATS_PER_COLOUR = 15;

export function* goodbye(kit: GraphicsKit): Task {
  const { draw } = kit;
  const letters = [WORDS.thanks, WORDS.forPlaying].flatMap((words, line) => {
    const scale = line === 0 ? 6 : 4;
    const characters = [...kit.say(words)];
    const width = draw.textWidth(words, scale) + characters.length * scale;
    return characters.map((character, index) => {
      const x = MIDDLE - width / 2 + (index * width) / characters.length;
      return { x, y: 24 + line * 112, stencil: enlarge(letter(kit.io, character), scale) };
    });
  });
  let phase = 0;
  function paint(): void {
    phase = (phase + COLOURS - 1) % COLOURS;
    for (const [index, { x, y, stencil }] of letters.entries()) {
      stamp(kit.io, stencil, x, y, [FIRST_COLOUR + ((index + phase) % COLOURS)]);
    }
  }

  drawSkyline(kit);
  draw.hints([[WORDS.anyKey, WORDS.leaves]]);
  paint();
  const stop = kit.animate(BEATS_PER_COLOUR, paint);
  yield* kit.anyKey();
  stop();
}
