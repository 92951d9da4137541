/** What surrounds the board: the score and the time above it, and the buttons below. */
import {
  box,
  drawButton,
  HINT_BAR,
  HURRY_SECONDS,
  inset,
  KeyHint,
  onChange,
  once,
  reachingUp,
  SCREEN,
} from "../kit/index.ts";
import type { GraphicsKit } from "../kit/public.ts";
import { GREEN, INK, LIME, ORANGE, PINK, RED, SAND, WHITE, WINE, YELLOW } from "./art/colours.ts";
import { sideStrip } from "./art/scenes.ts";
import { BOARD } from "./board-view.ts";
import type { Game } from "./rules.ts";
import { showCanvas } from "./video.ts";
import { minutesAndSeconds, nameOf, SLIDE_WORDS, stopwatch, WORDS } from "./words.ts";

const TOP = box(0, 0, SCREEN.width, BOARD.y);
const SCORE = box(56, 5, 32, 16);
const BAR = box(168, 6, 288, 14);
const CLOCK = box(464, 5, 40, 16);
const KEYS = box(0, HINT_BAR.y, 216, HINT_BAR.height);

export const BUTTONS = [
  { key: "h", area: box(216, HINT_BAR.y + 1, 104, 21) },
  { key: "p", area: box(324, HINT_BAR.y + 1, 88, 21) },
  { key: "m", area: box(416, HINT_BAR.y + 1, 112, 21) },
  { key: "esc", area: box(532, HINT_BAR.y + 1, 104, 21) },
];
const [HINT, PAUSE, MUSIC, MENU] = BUTTONS;
/** They reach into the empty ring, to 12 pixels below the lowest tiles, so that a near miss of a tile spends no hint. */
export const FINGER_BUTTONS = reachingUp(BUTTONS, 416);

/** The lit and the plain colour of the bar, by the share of the time that is left. */
const BAR_COLOURS = [
  { above: 1 / 2, light: LIME, body: GREEN },
  { above: 1 / 6, light: YELLOW, body: ORANGE },
  { above: -1, light: PINK, body: RED },
];

const side = once(() => sideStrip(BOARD.x, BOARD.height));

/** Draws what never changes, and returns the function that keeps the rest up to date. */
export function createPanels(
  kit: GraphicsKit,
  game: Game,
  best: number,
): (secondsLeft: number, music: boolean) => void {
  const { draw } = kit;
  const limit = game.seconds;

  let barWidth = 0;
  let barColours: (typeof BAR_COLOURS)[number] | undefined;
  const time = onChange((seconds: number) => {
    const width = Math.ceil((BAR.width * seconds) / limit);
    const colours = BAR_COLOURS.find(({ above }) => seconds / limit > above);
    if (colours && colours !== barColours) {
      draw.fill({ ...BAR, width }, colours.body);
      draw.fill(box(BAR.x, BAR.y + 2, width, 4), colours.light);
    }
    draw.fill(box(BAR.x + width, BAR.y, barWidth - width, BAR.height), INK);
    [barWidth, barColours] = [width, colours];
    draw.label(CLOCK, minutesAndSeconds(seconds), WINE, {
      colour: seconds <= HURRY_SECONDS ? YELLOW : WHITE,
    });
  });
  const score = onChange((points: number) => draw.label(SCORE, `${points}`, WINE, { align: "left" }));
  const news = onChange((bonus: number) => {
    if (bonus > 0) draw.label(KEYS, `${kit.say(WORDS.quick)} +${bonus}`, INK, { colour: LIME });
    else if (game.slide) draw.label(KEYS, SLIDE_WORDS[game.slide], INK, { colour: YELLOW });
    else draw.hints([KeyHint.MOVE, ["Enter", WORDS.pick]], KEYS);
  });
  const hints = onChange((left: number) =>
    drawButton(kit, { ...HINT, label: `${kit.say(WORDS.hint)} (${left})` }),
  );
  const music = onChange((on: boolean) =>
    drawButton(kit, { ...MUSIC, label: on ? WORDS.musicOn : WORDS.musicOff }),
  );

  draw.panel(TOP);
  draw.well(inset(BAR, -1));
  draw.text(SCORE.x - 8, SCORE.y, WORDS.score, { colour: SAND, align: "right" });
  draw.text(BAR.x - 10, SCORE.y, nameOf(game), { colour: YELLOW, align: "right" });
  draw.text(568, SCORE.y, WORDS.best, { colour: SAND, align: "right" });
  draw.text(576, SCORE.y, game.stage === undefined ? stopwatch(best) : `${best || "-"}`);
  for (const x of [0, BOARD.x + BOARD.width]) showCanvas(kit.io, side(), x, BOARD.y);
  draw.fill(HINT_BAR, INK);
  drawButton(kit, { ...PAUSE, label: WORDS.pause });
  drawButton(kit, { ...MENU, label: WORDS.menu });

  return (secondsLeft, musicOn) => {
    time(secondsLeft);
    score(game.score);
    news(game.bonus);
    hints(game.hintsLeft);
    music(musicOn);
  };
}
