/** What surrounds the board: a line for news above it; the time bar, the figures and the buttons below. */
import {
  type Box,
  type Button,
  box,
  drawButton,
  HINT_BAR,
  inset,
  KeyHint,
  onChange,
  reachingUp,
  SCREEN,
} from "../kit/index.ts";
import type { GraphicsKit, Words } from "../kit/public.ts";
import { boardArea } from "./board-view.ts";
import { Colour, LIGHT_COLOURS } from "./colours.ts";
import { COLUMNS, type Level, ROWS } from "./rules.ts";
import { WORDS } from "./words.ts";

export const BOARD = boardArea(4, 27, COLUMNS, ROWS);

const TOP = 5;
const NEWS = box(136, TOP - 1, 368, 18);
const BAR = box(BOARD.x + 1, 423, BOARD.width - 2, 12);
const FIGURES = 439;
/** The colour of the bar, by the share of the time that is left. */
const barColour = (share: number): number =>
  share > 1 / 2 ? Colour.MINT : share > 1 / 6 ? Colour.GOLD : Colour.RED;
const KEYS = box(0, HINT_BAR.y, 264, HINT_BAR.height);

export const BUTTONS: readonly Button[] = [
  { key: "h", label: WORDS.hint, area: box(268, HINT_BAR.y + 1, 136, 21) },
  { key: "p", label: WORDS.pause, area: box(408, HINT_BAR.y + 1, 112, 21) },
  { key: "esc", label: WORDS.menu, area: box(524, HINT_BAR.y + 1, 112, 21) },
];
/** They reach up to the time bar. That is left out, so that a near miss of the last row buys no hint. */
export const FINGER_BUTTONS = reachingUp(BUTTONS, BAR.y + BAR.height + 1);

export interface Panels {
  /** `lost` is the seconds just taken as a penalty, which show as a white end to the bar. */
  show(seconds: number, lost: number, news: Words): void;
}

export function createPanels(kit: GraphicsKit, level: Level, best: number): Panels {
  const { draw } = kit;

  /** Draws a name that ends at x, and returns what writes the number after it. */
  function figure(x: number, y: number, name: Words, digits: number = 3): (value: number) => void {
    draw.text(x, y, name, { colour: Colour.GROUND, align: "right" });
    const style = { colour: Colour.GOLD, align: "left" } as const;
    return onChange((value) => draw.label(box(x + 8, y, 8 * digits, 16), `${value}`, Colour.NAVY, style));
  }

  const widthFor = (seconds: number): number => Math.ceil((BAR.width * seconds) / level.seconds);
  const stretch = (from: number, to: number): Box => box(BAR.x + from, BAR.y, to - from, BAR.height);
  let drawn = { end: 0, lostEnd: 0, colour: 0 };

  function showBar(seconds: number, lost: number): void {
    const [end, colour] = [widthFor(seconds), barColour(seconds / level.seconds)];
    const lostEnd = Math.min(widthFor(seconds + lost), Math.max(drawn.lostEnd, end));
    if (end === drawn.end && lostEnd === drawn.lostEnd && colour === drawn.colour) return;
    const grown = stretch(colour === drawn.colour ? drawn.end : 0, end);
    draw.fill(grown, colour);
    draw.fill({ ...grown, y: BAR.y + 2, height: 1 }, Colour.WHITE);
    draw.fill(stretch(end, lostEnd), Colour.WHITE);
    draw.fill(stretch(lostEnd, drawn.lostEnd), Colour.BLACK);
    drawn = { end, lostEnd, colour };
  }

  draw.fill(box(0, 0, SCREEN.width, HINT_BAR.y), Colour.NAVY);
  draw.bevel(box(0, 0, SCREEN.width, HINT_BAR.y), Colour.INDIGO);
  draw.bevel(inset(BOARD, -1), Colour.BLACK, Colour.INDIGO);
  let x = 12;
  for (const [place, character] of [...kit.say(WORDS.logo)].entries()) {
    draw.text(x, TOP, character, {
      colour: LIGHT_COLOURS[place % LIGHT_COLOURS.length],
      shadow: Colour.BLACK,
    });
    x += draw.textWidth(character) + 2;
  }
  draw.well(inset(NEWS, -1));
  draw.well(inset(BAR, -1));
  showBar(level.seconds, 0);
  draw.fill(HINT_BAR, Colour.BLACK);
  draw.hints([KeyHint.MOVE, ["Enter", WORDS.pick]], KEYS);
  for (const button of BUTTONS) drawButton(kit, button);
  figure(600, TOP, WORDS.bestLevel)(Math.max(best, level.number));
  figure(88, FIGURES, WORDS.level)(level.number);
  const classic = level.points === undefined;
  const target = figure(408, FIGURES, classic ? WORDS.target : WORDS.toGo);
  const score = figure(244, FIGURES, WORDS.score, 7);
  const time = figure(560, FIGURES, WORDS.time);
  const tellNews = onChange((news: string) => draw.label(NEWS, news, Colour.BLACK));

  return {
    show(seconds: number, lost: number, news: Words): void {
      showBar(seconds, lost);
      time(seconds);
      score(level.points ?? level.score);
      target(classic ? level.target : Math.max(level.target - level.score, 0));
      tellNews(kit.say(news));
    },
  };
}
