/** The screens round the game: the welcome, the rules and the farewell. */
import type { Task } from "../../machine/io.ts";
import { bitmapGraphics } from "../../turboc/index.ts";
import {
  box,
  COMMON_WORDS,
  commandOf,
  confirmEnd,
  drawButton,
  FINGER_ROW_HEIGHT,
  listMenu,
  type Point,
} from "../kit/index.ts";
import { Effect, type GraphicsKit, type Input, Key, type Words } from "../kit/public.ts";
import { BOARDS, playerCounts, STAR } from "./board.ts";
import { Colour, LOGO_BANDS } from "./look.ts";
import { againstComputers, type Changes, type Destination, inHand, newMatch, type Session } from "./match.ts";
import { paint } from "./paint.ts";
import { FAREWELL, OVERTURE } from "./sounds.ts";
import { dot, hollow, marble } from "./sprites.ts";
import { BOARD_NAMES, RULES, STAYING_HOME, TIPS, WORDS } from "./words.ts";

const MIDDLE = 320;
const FAREWELL_BEATS = 400;
const LOGO = { align: "centre", colour: LOGO_BANDS, shadow: Colour.BLACK, outline: Colour.BLACK } as const;
const HOLLOW = hollow(9, Colour.DARK_FELT);
const TRACE = dot(1, Colour.YELLOW);
const LANDING = dot(4, Colour.GREEN);

interface Way {
  key: string;
  label: Words;
  to: Destination;
}

const QUIT: Way = { key: "0", label: WORDS.quit, to: "farewell" };

/** Offers ways on as buttons at the foot of the page. Enter, Space and the beat `until` take the last. */
function* leave(
  kit: GraphicsKit,
  has: Changes,
  ways: readonly Way[],
  onEsc: Way,
  until?: number,
): Task<Destination> {
  const left = MIDDLE - 70 * ways.length + 8;
  const [top, height] = has.menus ? [419, FINGER_ROW_HEIGHT] : [430, 26];
  // A 0 on a button reads as the letter O, so the button names Esc where that does the same.
  const keyOf = (way: Way): string => (has.menus && way === onEsc && way.key === QUIT.key ? "esc" : way.key);
  const buttons = ways.map((way, i) => ({
    ...way,
    key: keyOf(way),
    area: box(left + 140 * i, top, 124, height),
  }));
  const last = ways[ways.length - 1];

  function wayFor(input: Input): Way | undefined {
    if (input.type === "key" && (input.key === Key.ENTER || input.key === Key.SPACE)) return last;
    const command = commandOf(input, buttons);
    return command === "esc" ? onEsc : ways.find(({ key }) => key === command);
  }

  for (const button of buttons) drawButton(kit, button);
  for (;;) {
    const input = yield* kit.next(until);
    if (input.type === "time") return last.to;
    const way = wayFor(input);
    if (!way) continue;
    kit.sound.play(Effect.CONFIRM);
    return way.to;
  }
}

/** The dotted path of a jump. */
function trace({ io }: GraphicsKit, from: Point, to: Point, rise: number, dots: number): void {
  for (let i = 2; i < dots - 1; i++) {
    const x = from.x + Math.round(((to.x - from.x) * i) / dots);
    const y = from.y + Math.round(((to.y - from.y) * i) / dots - (4 * rise * i * (dots - i)) / (dots * dots));
    paint(io, TRACE, { x, y });
  }
}

function felt({ draw }: GraphicsKit, x: number, y: number, width: number, height: number): void {
  draw.fill(box(x - 5, y - 5, width + 10, height + 10), Colour.WOOD);
  draw.bevel(box(x - 5, y - 5, width + 10, height + 10), Colour.YELLOW, Colour.BLACK);
  draw.fill(box(x, y, width, height), Colour.FELT);
  draw.bevel(box(x, y, width, height), Colour.BLACK, Colour.YELLOW);
}

/** A strip of board on which one marble has leapt three others. */
function parade(kit: GraphicsKit, y: number): void {
  felt(kit, 60, y, 520, 92);
  const places = Array.from({ length: 7 }, (_, i) => ({ x: MIDDLE + 72 * (i - 3), y: y + 60 }));
  kit.draw.fill(box(places[0].x, y + 59, 6 * 72, 3), Colour.DARK_FELT);
  for (const i of [0, 2, 4]) {
    paint(kit.io, HOLLOW, places[i]);
    trace(kit, places[i], places[i + 2], 48, 18);
  }
  for (const [seat, place] of [6, 1, 3, 5].entries()) paint(kit.io, marble(seat, 22), places[place]);
}

function showRecords({ draw }: GraphicsKit, { has, records }: Session, x: number, height: number): void {
  draw.panel(box(x, 280, 304, height), WORDS.fewestMoves);
  const pitch = Math.floor((height - 40) / (records.length + 1));
  const heading = { align: "centre", colour: Colour.GREY } as const;
  const top = 306 + (pitch >> 1) - 4;
  draw.text(x + 14, top, WORDS.players, { colour: Colour.GREY });
  for (const [column, count] of playerCounts(BOARDS[has.star ? STAR : 0]).entries()) {
    draw.text(x + 142 + 44 * column, top, `${count}`, heading);
  }
  for (const [board, moves] of records.entries()) {
    const y = top + pitch * (1 + ((board + Number(has.star)) % records.length));
    draw.text(x + 14, y, BOARD_NAMES[board], { colour: Colour.GREY });
    for (const [column, best] of moves.entries()) {
      draw.text(x + 142 + 44 * column, y, `${best || "-"}`, { align: "centre" });
    }
  }
}

/** The first row goes on with the game in hand, or else starts one against the computer. */
function* titleMenu(kit: GraphicsKit, session: Session): Task<Destination> {
  const { settings } = session;
  const labels = [
    inHand(session) ? WORDS.resume : WORDS.alone,
    WORDS.chooseGame,
    COMMON_WORDS.howToPlay,
    WORDS.quit,
  ];
  const items = labels.map((label) => ({ label }));
  const ways = ["play", "choice", "rules", "farewell"] as const;
  for (;;) {
    const way =
      ways[
        yield* listMenu(kit, { x: 55, y: 280, width: 214, items, shortcuts: { n: 2, 0: 3 }, escapeTo: 3 })
      ];
    if (way === "play" && !inHand(session)) {
      session.match = newMatch({ ...settings, seating: againstComputers(settings.seating) });
    }
    if (way !== "farewell" || !inHand(session) || (yield* confirmEnd(kit, WORDS.quit))) return way;
  }
}

export function welcome(kit: GraphicsKit, session: Session): Task<Destination> {
  const { draw } = kit;
  const { has } = session;
  if (kit.language === "en") {
    draw.text(MIDDLE, 22, WORDS.logoTop, { ...LOGO, scale: 3, even: true });
    draw.text(MIDDLE, 58, WORDS.logo, { ...LOGO, scale: 6, even: true });
  } else draw.text(MIDDLE, 34, WORDS.logo, { ...LOGO, scale: 6 });
  draw.text(MIDDLE, 146, WORDS.tagline, { align: "centre", shadow: Colour.BLACK });
  parade(kit, 174);
  showRecords(kit, session, has.menus ? 281 : 168, has.menus ? 174 : 130);
  kit.sound.play(OVERTURE);
  if (has.menus) return titleMenu(kit, session);
  return leave(kit, has, [QUIT, { key: "n", label: WORDS.next, to: "rules" }], QUIT);
}

/** A corner of the board with a move on it. Holes are given as column and row; the piece starts at the first. */
function example(
  kit: GraphicsKit,
  origin: Point,
  holes: readonly number[][],
  others: readonly number[],
): void {
  const { setcolor, line } = bitmapGraphics(kit.io);
  const places = holes.map(([column, row]) => ({ x: origin.x + 26 * column, y: origin.y + 26 * row }));
  setcolor(Colour.DARK_FELT);
  for (const [i, { x, y }] of places.slice(1).entries()) line(places[i].x, places[i].y, x, y);
  for (const place of places) paint(kit.io, HOLLOW, place);
  for (const [i, seat] of others.entries()) {
    paint(kit.io, marble(seat, 13), places[2 * i + 1]);
    paint(kit.io, LANDING, places[2 * i + 2]);
  }
  paint(kit.io, LANDING, places[places.length - 1]);
  paint(kit.io, marble(0, 13), places[0]);
}

export function* rules(kit: GraphicsKit, { has }: Session): Task<Destination> {
  const { draw } = kit;
  draw.panel(box(24, 20, 592, 294), WORDS.rules);
  let y = 56;
  for (const rule of RULES.toSpliced(3, 0, ...STAYING_HOME.slice(has.star ? 0 : 1))) {
    draw.text(36, y, "♦", { colour: Colour.YELLOW });
    y = draw.paragraph(50, y, 400, rule) + 3;
  }

  const caption = { align: "centre", shadow: Colour.BLACK } as const;
  felt(kit, 462, 62, 138, 232);
  draw.text(531, 66, WORDS.step, caption);
  example(
    kit,
    { x: 518, y: 98 },
    [
      [0, 0],
      [1, 1],
    ],
    [],
  );
  draw.fill(box(468, 142, 126, 1), Colour.DARK_FELT);
  draw.text(531, 146, WORDS.chain, caption);
  example(
    kit,
    { x: 505, y: 176 },
    [
      [0, 0],
      [1, 1],
      [2, 2],
      [1, 3],
      [0, 4],
    ],
    [1, 2],
  );

  for (const [i, { title, text }] of TIPS.entries()) {
    draw.panel(box(24 + 200 * i, 317, 192, 99), title);
    draw.paragraph(36 + 200 * i, 349, 168, text);
  }
  const back: Way = { key: "b", label: WORDS.back, to: "welcome" };
  const next: Way = { key: "n", label: WORDS.next, to: "choice" };
  return yield* leave(kit, has, has.menus ? [back, next] : [back, QUIT, next], back);
}

/** The last screen. It leaves by itself, but until then a slip of the finger can be undone. */
export function* farewell(kit: GraphicsKit, { has }: Session, from: Destination): Task<Destination> {
  const { draw } = kit;
  draw.text(MIDDLE, 110, WORDS.thanks, { ...LOGO, scale: kit.language === "en" ? 3 : 4 });
  parade(kit, 208);
  draw.text(MIDDLE, 340, WORDS.farewell, { align: "centre", shadow: Colour.BLACK });
  kit.sound.play(FAREWELL);
  const back: Way = { key: "b", label: WORDS.back, to: from };
  const exit: Way = { ...QUIT, to: "exit" };
  return yield* leave(kit, has, [back, exit], exit, kit.now() + FAREWELL_BEATS);
}
