/** The board screen before a game: on which board, how many play, and who sits where. */
import type { Task } from "../../machine/io.ts";
import { confirmEnd, cycle, runMenu } from "../kit/index.ts";
import { CANCELLED, type GraphicsKit, type Words } from "../kit/public.ts";
import { BOARDS, playerCounts, STAR } from "./board.ts";
import { Colour } from "./look.ts";
import { againstComputers, type Destination, inHand, newMatch, type Session } from "./match.ts";
import { paint } from "./paint.ts";
import { clearPanel, panelButtons, strip } from "./panel.ts";
import { marble } from "./sprites.ts";
import { createView, TABLE } from "./view.ts";
import { BOARD_NAMES, PLAYER_NAMES, playerCount, WORDS } from "./words.ts";

/** A row of the menu. A number is a seat. */
type Row = "count" | "board" | number | "start" | "resume" | "back";

/** What the menu gives for a key: more than any row. A digit adds itself. */
const Answer = { BACK: 20, QUIT: 21, ALONE: 22, START_WITH: 30 } as const;

const ROWS: readonly Row[] = ["board", "count", 0, 1, 2, 3, 4, 5, "start", "back"];
const FIRST_REVISION_ROWS: readonly Row[] = ["count", "board", 0, 1, 2, 3, "start", "resume"];
const FIRST_REVISION_TOPS = [82, 106, 138, 162, 186, 210, 242, 266];

export function* choice(kit: GraphicsKit, session: Session): Task<Destination> {
  const { draw } = kit;
  const { settings, has } = session;
  const kinds = has.menus ? ROWS : FIRST_REVISION_ROWS.slice(0, inHand(session) ? 8 : 7);
  const rows = kinds.map((_, row) =>
    has.menus ? strip(5 + 47 * row, 45) : strip(FIRST_REVISION_TOPS[row], 22, false),
  );
  const counts = (): number[] => playerCounts(BOARDS[settings.board]);
  const taken = (seat: number): boolean => BOARDS[settings.board].seats[settings.playerCount].includes(seat);
  let view = createView(kit, BOARDS[settings.board]);

  function wordsOf(kind: Row): Words {
    if (kind === "count") return playerCount(settings.playerCount);
    if (kind === "board") return BOARD_NAMES[settings.board];
    if (typeof kind === "string") return WORDS[kind];
    return taken(kind) ? PLAYER_NAMES[settings.seating[kind]] : WORDS.nobody;
  }

  function drawRow(row: number, chosen: boolean): void {
    const kind = kinds[row];
    const { x, y, width, height } = rows[row];
    const top = y + (height >> 1) - 8;
    const seated = typeof kind === "number" && taken(kind);
    const vacant = typeof kind === "number" && !seated;
    const colour = chosen ? Colour.BLACK : vacant ? Colour.BLUE : Colour.WHITE;
    draw.fill(rows[row], chosen ? Colour.YELLOW : vacant ? Colour.BLACK : Colour.NAVY);
    if (!chosen && !vacant) draw.bevel(rows[row], Colour.BLUE, Colour.BLACK);
    draw.text(x + (width >> 1) + (seated ? 14 : 0), top, wordsOf(kind), { colour, align: "centre" });
    if (seated) paint(kit.io, marble(kind, has.menus ? 13 : 9), { x: x + 29, y: top + 8 });
    if (!seated && kind !== "count" && kind !== "board") return;
    draw.text(x + 4, top, "◄", { colour });
    draw.text(x + width - 4, top, "►", { colour, align: "right" });
  }

  function adjust(row: number, step: number): boolean {
    const kind = kinds[row];
    if (kind === "count") {
      settings.playerCount = counts()[cycle(counts().indexOf(settings.playerCount), step, counts().length)];
    } else if (kind === "board") {
      settings.board = cycle(settings.board, step, has.star ? BOARDS.length : STAR);
      settings.playerCount = Math.min(settings.playerCount, Math.max(...counts()));
      view = createView(kit, BOARDS[settings.board]);
    } else if (typeof kind === "string") return false;
    else if (taken(kind)) {
      settings.seating = settings.seating.with(
        kind,
        cycle(settings.seating[kind], step, PLAYER_NAMES.length),
      );
    }
    view.show(newMatch(settings));
    return true;
  }

  view.show(newMatch(settings));
  clearPanel(kit);
  const buttons = has.menus
    ? []
    : panelButtons(kit, has, [
        { key: "1", label: WORDS.alone },
        { key: "b", label: WORDS.back },
        { key: "0", label: WORDS.quit },
      ]);

  const start = kinds.indexOf("start");
  const shortcuts: Record<string, number> = { n: start, b: Answer.BACK, 0: Answer.QUIT, 1: Answer.ALONE };
  for (const count of playerCounts(BOARDS[has.star ? STAR : 0])) shortcuts[count] = Answer.START_WITH + count;
  const chosen = Math.max(start, kinds.indexOf("resume"));
  const answer = yield* runMenu(kit, { rows, drawRow, adjust, chosen, shortcuts, buttons });
  if (answer === CANCELLED || answer === Answer.BACK || kinds[answer] === "back") {
    return has.menus ? "welcome" : "rules";
  }
  if (kinds[answer] === "resume") return "play";
  const action = answer === Answer.QUIT ? WORDS.quit : WORDS.newGame;
  if (has.menus && inHand(session) && !(yield* confirmEnd(kit, action, { over: TABLE }))) return "play";
  if (answer === Answer.QUIT) return "farewell";
  if (answer === Answer.ALONE) settings.seating = againstComputers(settings.seating);
  if (answer > Answer.START_WITH) settings.playerCount = answer - Answer.START_WITH;
  if (!counts().includes(settings.playerCount)) settings.board = STAR;
  session.match = newMatch(settings);
  return "play";
}
