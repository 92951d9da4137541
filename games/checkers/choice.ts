/** The board screen before a game: how many play, on which board, and who sits where. */
import type { Task } from "../../machine/io.ts";
import { CANCELLED, cycle, type GraphicsKit, runMenu, type Words } from "../kit/index.ts";
import { BOARDS, NONE, SEATS } from "./board.ts";
import { Colour } from "./look.ts";
import { againstComputers, type Destination, newMatch, PLAYER_COUNTS, type Session } from "./match.ts";
import { paint } from "./paint.ts";
import { drawPanel, listKeys, panelButtons, strip } from "./panel.ts";
import { seatsFor } from "./rules.ts";
import { marble } from "./sprites.ts";
import { createView } from "./view.ts";
import { BOARD_NAMES, PLAYER_NAMES, playerCount, WORDS } from "./words.ts";

const Row = { COUNT: 0, BOARD: 1, FIRST_SEAT: 2, START: 6, RESUME: 7 } as const;
/** What the menu gives for a key: more than any row. A digit adds itself. */
const Answer = { BACK: 20, QUIT: 21, ALONE: 22, START_WITH: 30 } as const;

const SMALL_MARBLES = SEATS.map((seat) => marble(seat, 9));

export function* choice(kit: GraphicsKit, session: Session): Task<Destination> {
  const { draw } = kit;
  const { settings } = session;
  const resumable = session.match !== undefined && session.match.game.turn !== NONE;
  const rows = [82, 106, 138, 162, 186, 210, 242, ...(resumable ? [266] : [])].map((y) => strip(y, 22));
  let view = createView(kit, BOARDS[settings.board]);

  /** The seat of a row, if it is a seat's row and someone sits there. */
  const seatIn = (row: number): number | undefined =>
    seatsFor(settings.playerCount).find((seat) => seat === row - Row.FIRST_SEAT);

  function wordsOf(row: number): Words {
    if (row === Row.COUNT) return playerCount(settings.playerCount);
    if (row === Row.BOARD) return BOARD_NAMES[settings.board];
    if (row >= Row.START) return row === Row.START ? WORDS.start : WORDS.resume;
    const seat = seatIn(row);
    return seat === undefined ? WORDS.nobody : PLAYER_NAMES[settings.seating[seat]];
  }

  function drawRow(row: number, chosen: boolean): void {
    const { x, y, width } = rows[row];
    const seat = seatIn(row);
    const indent = row >= Row.FIRST_SEAT && row < Row.START ? 22 : 0;
    const vacant = indent > 0 && seat === undefined;
    const colour = chosen ? Colour.BLACK : vacant ? Colour.BLUE : Colour.WHITE;
    draw.fill(rows[row], chosen ? Colour.YELLOW : Colour.NAVY);
    draw.text(x + ((width + indent) >> 1), y + 3, wordsOf(row), { colour, align: "centre" });
    if (seat !== undefined) paint(kit.io, SMALL_MARBLES[seat], { x: x + 23, y: y + 11 });
    if (row >= Row.FIRST_SEAT && seat === undefined) return;
    draw.text(x + 3, y + 3, "◄", { colour });
    draw.text(x + width - 3, y + 3, "►", { colour, align: "right" });
  }

  function adjust(row: number, step: number): boolean {
    if (row >= Row.START) return false;
    const seat = seatIn(row);
    if (row === Row.COUNT) {
      const index = PLAYER_COUNTS.indexOf(settings.playerCount);
      settings.playerCount = PLAYER_COUNTS[cycle(index, step, PLAYER_COUNTS.length)];
    } else if (row === Row.BOARD) {
      settings.board = cycle(settings.board, step, BOARDS.length);
      view = createView(kit, BOARDS[settings.board]);
    } else if (seat !== undefined) {
      settings.seating = settings.seating.with(
        seat,
        cycle(settings.seating[seat], step, PLAYER_NAMES.length),
      );
    }
    view.show(newMatch(settings));
    return true;
  }

  view.show(newMatch(settings));
  drawPanel(kit);
  for (const y of [132, 236, 296]) draw.bevel(strip(y, 2), Colour.BLACK, Colour.BLUE);
  listKeys(kit, 302, [
    ["2 3 4", WORDS.start],
    ["↑↓", WORDS.choose],
    ["←→", WORDS.change],
    ["Enter", WORDS.ok],
  ]);
  const buttons = panelButtons(kit, [
    { key: "1", label: WORDS.alone },
    { key: "b", label: WORDS.back },
    { key: "0", label: WORDS.quit },
  ]);

  const shortcuts: Record<string, number> = { n: Row.START, b: Answer.BACK, 0: Answer.QUIT, 1: Answer.ALONE };
  for (const count of PLAYER_COUNTS) shortcuts[count] = Answer.START_WITH + count;
  const chosen = resumable ? Row.RESUME : Row.START;
  const answer = yield* runMenu(kit, { rows, drawRow, adjust, chosen, shortcuts, buttons });
  if (answer === CANCELLED || answer === Answer.BACK) return "rules";
  if (answer === Answer.QUIT) return "farewell";
  if (answer === Answer.ALONE) settings.seating = againstComputers(settings.seating);
  if (answer > Answer.START_WITH) settings.playerCount = answer - Answer.START_WITH;
  if (answer !== Row.RESUME) session.match = newMatch(settings);
  return "play";
}
