/** The panel to the right of the board: who plays, whose turn it is, and the buttons. */
import { type Box, type Button, box, drawButton, FINGER_ROW_HEIGHT, onChange } from "../kit/index.ts";
import type { GraphicsKit, Words } from "../kit/public.ts";
import { NONE } from "./board.ts";
import { Colour, SEAT_COLOURS } from "./look.ts";
import type { Changes } from "./match.ts";
import { paint } from "./paint.ts";
import { type Game, IDLE_ROUND_LIMIT, idleRounds, piecesInGoal } from "./rules.ts";
import { marble } from "./sprites.ts";
import { PLAYER_NAMES, WORDS } from "./words.ts";

/** From this many idle rounds on, the panel counts down to the end. */
const IDLE_WARNING = 10;

/** A strip of the panel, from side to side. Revision 1's rows and buttons are narrower. */
export function strip(y: number, height: number, wide: boolean = true): Box {
  return wide ? box(488, y, 144, height) : box(491, y, 124, height);
}

/** Empties the panel from a height down. */
export function clearPanel({ draw }: GraphicsKit, top: number = 0): void {
  draw.fill(box(480, top, 160, 480 - top), Colour.BLACK);
}

/** Buttons one above the other, the last at the foot of the panel. */
export function panelButtons(
  kit: GraphicsKit,
  has: Changes,
  list: readonly Omit<Button, "area">[],
): Button[] {
  const [foot, pitch, height] = has.menus ? [478, FINGER_ROW_HEIGHT + 6, FINGER_ROW_HEIGHT] : [455, 25, 23];
  const buttons = list.map((button, row) => ({
    ...button,
    area: strip(foot - pitch * (list.length - row), height, has.menus),
  }));
  clearPanel(kit, 350);
  for (const button of buttons) drawButton(kit, button);
  return buttons;
}

export interface Status {
  game: Game;
  /** The seat whose row is lit. */
  lit: number;
  message: Words;
  record: number;
}

/** Draws the panel for play. The returned function brings it up to date, and redraws only what changed. */
export function playPanel(kit: GraphicsKit, seating: readonly number[]): (status: Status) => void {
  const { draw } = kit;
  const looks: string[] = [];
  clearPanel(kit);

  /** Who sits in a seat, and its rank or how many of its pieces have arrived. */
  function showPlayer({ game, lit }: Status, seat: number, row: number): void {
    const rank = game.ranking.indexOf(seat) + 1;
    const state = rank > 0 ? `#${rank}` : `${piecesInGoal(game, seat)}/${game.board.camps[seat].length}`;
    const look = `${state} ${seat === lit}`;
    if (looks[seat] === look) return;
    looks[seat] = look;
    const area = strip(46 + 41 * row, 39);
    const { x, y, width } = area;
    draw.fill(area, seat === lit ? Colour.NAVY : Colour.BLACK);
    if (seat === lit) draw.bevel(area, SEAT_COLOURS[seat], SEAT_COLOURS[seat], 2);
    paint(kit.io, marble(seat, 13), { x: x + 19, y: y + 19 });
    draw.text(x + 37, y + 12, PLAYER_NAMES[seating[seat]], {
      colour: seat === lit ? Colour.WHITE : Colour.GREY,
    });
    draw.text(x + width - 4, y + 12, state, { colour: rank ? Colour.YELLOW : Colour.GREY, align: "right" });
  }

  function figure(y: number, name: Words, colour: number): (value: string) => void {
    const area = box(494, y, 134, 18);
    return onChange((value: string) => {
      draw.label(area, value && name, Colour.BLACK, { align: "left", colour });
      draw.text(area.x + area.width, y + 1, value, { align: "right", colour });
    });
  }

  const showMessage = onChange((message: Words) =>
    draw.label(strip(10, 28), message, Colour.BLACK, { colour: Colour.YELLOW }),
  );
  const showRound = figure(296, WORDS.round, Colour.GREY);
  const showRecord = figure(314, WORDS.best, Colour.GREY);
  const showRoundsLeft = figure(332, WORDS.endsIn, Colour.YELLOW);

  return (status) => {
    const { game, message, record } = status;
    const idle = game.turn === NONE ? 0 : idleRounds(game);
    for (const [row, seat] of game.players.entries()) showPlayer(status, seat, row);
    showMessage(message);
    showRound(`${game.round}`);
    showRecord(`${record || "-"}`);
    showRoundsLeft(idle < IDLE_WARNING ? "" : `${IDLE_ROUND_LIMIT - idle}`);
  };
}
