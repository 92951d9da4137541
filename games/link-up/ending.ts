/** What follows a board: a picture for a win or a loss, the figures, and the way on. */
import type { Task } from "../../machine/io.ts";
import {
  box,
  inset,
  KeyHint,
  listMenu,
  ROW_HEIGHT,
  WAYS_ON,
  type WayOn,
  waysOnLabels,
} from "../kit/index.ts";
import { CANCELLED, Effect, type GraphicsKit, type Words } from "../kit/public.ts";
import { INK, SAND, SKY, WHITE, WINE } from "./art/colours.ts";
import { loseScene, winScene } from "./art/scenes.ts";
import { GOLD, headline } from "./headline.ts";
import { EMPTY, type Game, isCleared } from "./rules.ts";
import { showCanvas } from "./video.ts";
import { WORDS } from "./words.ts";

const RAIN = [WHITE, SKY];
/** Long enough that a click meant for a tile does not answer the menu. */
const BEATS_BEFORE_MENU = 70;

interface Outcome {
  /** A heading for a win that is more than a cleared board. */
  news?: Words;
  /** The figure under the score after a win, and the one under that in any case. */
  onWin: Figure;
  best: Figure;
  /** The name of the first way on. */
  again: Words;
}
type Figure = [name: Words, value: string | number];

export function* ending(kit: GraphicsKit, game: Game, { news, onWin, best, again }: Outcome): Task<WayOn> {
  const { draw } = kit;
  const won = isCleared(game.board);
  const pairsLeft = game.board.filter((tile) => tile !== EMPTY).length / 2;
  const figures: Figure[] = [[WORDS.score, game.score], won ? onWin : [WORDS.pairsLeft, pairsLeft], best];
  const grown = WAYS_ON.length * (kit.rowHeight - ROW_HEIGHT);
  const result = box(368, 232 - (grown * 2) / 3, 248, 194 + grown);

  showCanvas(kit.io, won ? winScene() : loseScene());
  // Chinese characters fill the whole height of a line, and capitals do not.
  const scale = kit.language === "zh" ? 4 : 5;
  if (won) headline(kit, 14, WORDS.won, scale, GOLD, WINE);
  else headline(kit, 8, WORDS.lost, scale, RAIN, INK);
  draw.panel(result, won ? (news ?? WORDS.cleared) : WORDS.nextTime);
  const { x, y, width } = inset(result, 12);
  for (const [row, [name, value]] of figures.entries()) {
    draw.text(x + 8, y + 24 + row * 22, name, { colour: SAND });
    draw.text(x + width - 8, y + 24 + row * 22, `${value}`, { align: "right" });
  }
  draw.hints([KeyHint.CHOOSE, KeyHint.CONFIRM, ["Esc", WORDS.backToTitle]]);
  kit.sound.play(won ? Effect.WIN : Effect.LOSE);
  yield* kit.pause(BEATS_BEFORE_MENU);
  kit.flush();
  const row = yield* listMenu(kit, {
    x,
    y: y + 100,
    width,
    items: waysOnLabels(again).map((label) => ({ label })),
  });
  return row === CANCELLED ? "title" : WAYS_ON[row];
}
