/** The box at the end of a game: the ranks, and whether to play again. */
import type { Task } from "../../machine/io.ts";
import { type Button, box, COMMON_WORDS, KeyHint, listMenu } from "../kit/index.ts";
import { CANCELLED, type GraphicsKit } from "../kit/public.ts";
import { Colour } from "./look.ts";
import { type Destination, type Match, newMatch, type Session } from "./match.ts";
import { paint } from "./paint.ts";
import { distanceToGo } from "./rules.ts";
import { marble } from "./sprites.ts";
import { CENTRE } from "./view.ts";
import { movesTaken, PLAYER_NAMES, RANK_NAMES, stepsLeft, WORDS } from "./words.ts";

const WIDTH = 288;
const RANK_HEIGHT = 26;

export function* results(
  kit: GraphicsKit,
  session: Session,
  match: Match,
  buttons: Button[],
): Task<Destination> {
  const { draw } = kit;
  const { game, seating } = match;
  const remarks = [
    ...(game.ranking.length - game.finishers > 1 ? [WORDS.stalled] : []),
    ...(match.setRecord ? [WORDS.newRecord] : []),
  ];
  const ranksHeight = RANK_HEIGHT * game.ranking.length + 6;
  const { menus } = session.has;
  const height = 96 + ranksHeight + 20 * remarks.length + 3 * kit.rowHeight;
  const [x, top] = [CENTRE.x - WIDTH / 2, CENTRE.y - (height >> 1)];
  draw.fill(box(x + 6, top + 6, WIDTH, height), Colour.BLACK);
  draw.panel(box(x, top, WIDTH, height), WORDS.gameOver);

  draw.well(box(x + 12, top + 32, WIDTH - 24, ranksHeight));
  for (const [rank, seat] of game.ranking.entries()) {
    const y = top + 40 + RANK_HEIGHT * rank;
    const result =
      rank < game.finishers ? movesTaken(game.turnsTaken[seat]) : stepsLeft(distanceToGo(game, seat));
    draw.text(x + 22, y, RANK_NAMES[rank], { colour: Colour.YELLOW });
    paint(kit.io, marble(seat, 11), { x: x + 88, y: y + 7 });
    draw.text(x + 108, y, PLAYER_NAMES[seating[seat]]);
    draw.text(x + WIDTH - 22, y, result, { colour: Colour.GREY, align: "right" });
  }

  let y = top + 40 + ranksHeight;
  for (const words of [...remarks, WORDS.again]) {
    draw.text(CENTRE.x, y, words, {
      align: "centre",
      colour: words === WORDS.again ? Colour.YELLOW : Colour.GREEN,
    });
    y += 20;
  }
  draw.hints([KeyHint.CHOOSE, KeyHint.CONFIRM], box(x + 4, top + height - 26, WIDTH - 8, 20), Colour.NAVY);
  const answer = yield* listMenu(kit, {
    x: x + 16,
    y: y + 4,
    width: WIDTH - 32,
    items: [
      { label: WORDS.yes },
      { label: WORDS.otherGame },
      { label: menus ? COMMON_WORDS.toTitle : WORDS.no },
    ],
    buttons,
    shortcuts: { y: 0, b: 1, n: 2, 0: 2 },
  });
  if (answer === 1 || (answer === CANCELLED && !menus)) return "choice";
  if (answer !== 0) return menus ? "welcome" : "farewell";
  session.match = newMatch(match);
  return "play";
}
