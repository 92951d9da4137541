/** The title screen, where a small board plays itself, and the page of rules. */
import type { Task } from "../../machine/io.ts";
import { bitmapGraphics, COPY_PUT } from "../../turboc/index.ts";
import { box, HINT_BAR, inset, KeyHint, letter, listMenu, SCREEN, type Stencil } from "../kit/index.ts";
import { ask, type GraphicsKit, type Words } from "../kit/public.ts";
import { boardArea, createBoardView, type Scene } from "./board-view.ts";
import { Colour, LIGHT_COLOURS } from "./colours.ts";
import {
  type Board,
  bestMove,
  CELLS,
  COLOURS,
  COLUMNS,
  cellAt,
  click,
  columnOf,
  EMPTY,
  hasMove,
  rowOf,
} from "./rules.ts";
import { CELL_SIZE, tileImage } from "./tiles.ts";
import { classicAt, continueAt, WORDS } from "./words.ts";

const PAGE = box(0, 0, SCREEN.width, HINT_BAR.y);
const CROSSES = [0x00, 0x10, 0x10, 0x7c, 0x10, 0x10, 0x00, 0x00];
/** The size of a pixel of the logo. Chinese strokes are one pixel thin, so theirs `spread` over the next. */
const LOGO = {
  en: { top: 36, width: 7, height: 10, spread: 0 },
  zh: { top: 50, width: 8, height: 7, spread: 4 },
};
const SPACE_WIDTH = 3;

const DEMO = boardArea(40, 214, 11, 7);
const DEMO_BEATS = 45;
/** Fixed, so that however long the title shows, `rand` is left for the game. */
const DEMO_ROWS = [
  "4.2..1..6.9",
  ".8...5.3...",
  "2..7...7.6.",
  ".4.5.1.3..9",
  "3.9....8.2.",
  ".6.9.4..5..",
  "3.6..8.45.2",
];
const MENU = box(400, DEMO.y - 6, 208, DEMO.height + 12);

const EXAMPLES = [
  { says: WORDS.pair, rows: ["..1..", "8...3", "6...1", "..4..", ".2..9"] },
  { says: WORDS.twoPairs, rows: [".9..5", "..7..", "2..7.", ".1...", "..2.4"] },
  { says: WORDS.noPair, rows: ["..3..", ".8..1", ".1..6", "...3.", "6.9.."] },
];

function boardOf(rows: readonly string[]): Board {
  return Array.from({ length: CELLS }, (_, cell) => Number(rows[rowOf(cell)]?.[columnOf(cell)]) || EMPTY);
}

/** Each pixel of each letter is a small tile, and each letter has a colour of its own. */
function drawLogo({ io, draw, say, language }: GraphicsKit): void {
  const { top, width: across, height: down, spread } = LOGO[language];
  const letters = [...say(WORDS.logo)].map((character) => letter(io, character));
  const advance = ({ width, ink }: Stencil): number =>
    (ink.includes(1) ? width : SPACE_WIDTH) * across + 3 * spread;
  let left = (SCREEN.width + 4 * spread - letters.reduce((sum, shape) => sum + advance(shape), 0)) >> 1;
  let hue = 0;
  for (const shape of letters) {
    for (const [at, inked] of shape.ink.entries()) {
      if (!inked) continue;
      const [wide, high] = [across + spread, down + (spread >> 1)];
      const [x, y] = [left + (at % shape.width) * across, top + Math.floor(at / shape.width) * down];
      draw.fill(box(x, y, wide + 3, high + 3), Colour.BLACK);
      draw.fill(box(x, y, wide - 1, high - 1), LIGHT_COLOURS[hue % LIGHT_COLOURS.length]);
      draw.fill(box(x, y, wide - 2, 1), Colour.WHITE);
    }
    left += advance(shape);
    if (shape.ink.includes(1)) hue += shape.width >> 3;
  }
}

/** Aims, clicks and looks at what is left, until the board has no move; then starts again. */
function* demonstration(): Generator<Scene, never> {
  for (;;) {
    const level = { board: boardOf(DEMO_ROWS), score: 0 };
    let aim = cellAt(2, 5);
    while (hasMove(level.board)) {
      const { board } = level;
      aim = bestMove(board, aim);
      yield { board, aim };
      yield { board, aim };
      yield { board, aim, flashes: [{ cell: aim, removed: click(level, aim).removed }] };
      yield { board };
    }
  }
}

function drawTitle(kit: GraphicsKit, [level, score]: readonly number[]): void {
  const { draw } = kit;
  const { putimage } = bitmapGraphics(kit.io);
  draw.pattern(PAGE, CROSSES, Colour.NAVY);
  for (let place = 0; place < COLUMNS; place++) {
    putimage(5 + place * CELL_SIZE, 5, tileImage(1 + (place % COLOURS)), COPY_PUT);
  }
  drawLogo(kit);
  draw.text(SCREEN.width >> 1, 180, WORDS.motto, {
    colour: Colour.GOLD,
    align: "centre",
    outline: Colour.BLACK,
  });
  draw.panel(inset(DEMO, -6));
  draw.panel(MENU);
  const records = box(MENU.x + 8, MENU.y + MENU.height - 42, MENU.width - 16, 36);
  draw.well(records);
  for (const [line, value] of [level, score].entries()) {
    if (value === undefined) continue;
    const y = records.y + 1 + 18 * line;
    draw.text(records.x + 8, y, [WORDS.bestLevel, WORDS.bestScore][line], { colour: Colour.GROUND });
    draw.text(records.x + records.width - 8, y, `${value || "-"}`, { colour: Colour.GOLD, align: "right" });
  }
  draw.hints([KeyHint.CHOOSE, KeyHint.CONFIRM, KeyHint.TO_EXIT]);
}

function* showRules(kit: GraphicsKit, hasJourney: boolean): Task {
  const { draw } = kit;
  const sheet = inset(PAGE, 20);
  draw.pattern(PAGE, CROSSES, Colour.NAVY);
  draw.panel(sheet, WORDS.howToPlay);
  draw.paragraph(56, 66, 528, WORDS.rule);
  for (const [place, { says, rows }] of EXAMPLES.entries()) {
    const area = boardArea(56 + place * 188, 132, 5, 5);
    draw.bevel(inset(area, -2), Colour.BLACK, Colour.INDIGO, 2);
    createBoardView(kit, area).show({ board: boardOf(rows), aim: cellAt(2, 2) });
    draw.text(area.x + (area.width >> 1), 292, says, { colour: Colour.GOLD, align: "centre" });
  }
  const below = draw.paragraph(56, 322, 528, WORDS.goal);
  if (hasJourney) draw.paragraph(56, below + 6, 528, WORDS.journeyRule, { colour: Colour.MINT });
  draw.hints([KeyHint.GOES_BACK]);
  yield* kit.anyKey();
}

export interface Start {
  first: number;
  journey?: boolean;
}

/** Someone who has got further than level 1 is asked where to start. */
function* chooseLevel(kit: GraphicsKit, mode: Words, best: number): Task<number | undefined> {
  if (best <= 1) return 1;
  // The box has hints of its own.
  kit.draw.hints([]);
  return [best, 1][
    yield* ask(kit, { title: mode, choices: [continueAt(best), WORDS.fromStart, WORDS.back] })
  ];
}

/** Returns where to start, or nothing to leave the game. Without `journeyBest`, there is no journey. */
export function* title(
  kit: GraphicsKit,
  best: number,
  journeyBest?: readonly number[],
): Task<Start | undefined> {
  const starts: Words[] = journeyBest
    ? [WORDS.journey, best > 1 ? classicAt(best) : WORDS.classic]
    : [WORDS.newGame, ...(best > 1 ? [continueAt(best)] : [])];
  const items = [...starts, WORDS.howToPlay, WORDS.exit].map((label) => ({ label }));
  const area = journeyBest
    ? { ...inset(MENU, 8), y: MENU.y + 5 }
    : { ...inset(MENU, 16), y: MENU.y + 68 - ((items.length * kit.rowHeight) >> 1) };
  for (let chosen = 0; ; ) {
    drawTitle(kit, journeyBest ?? [best]);
    const view = createBoardView(kit, DEMO);
    const scenes = demonstration();
    const step = (): void => view.show(scenes.next().value);
    step();
    const stop = kit.animate(DEMO_BEATS, step);
    chosen = yield* listMenu(kit, { ...area, items, escapeTo: items.length - 1, chosen });
    stop();
    const { label } = items[chosen];
    if (label === WORDS.exit) return undefined;
    if (label === WORDS.howToPlay) yield* showRules(kit, journeyBest !== undefined);
    else if (!journeyBest) return { first: label === WORDS.newGame ? 1 : best };
    else {
      const journey = label === WORDS.journey;
      const first = yield* chooseLevel(kit, journey ? label : WORDS.classic, journey ? journeyBest[0] : best);
      if (first) return { first, journey };
    }
  }
}
