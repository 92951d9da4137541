/** The screens round the game: the welcome, the rules and the farewell. */
import type { Task } from "../../machine/io.ts";
import { bitmapGraphics } from "../../turboc/index.ts";
import {
  box,
  commandOf,
  drawButton,
  Effect,
  type GraphicsKit,
  type Input,
  Key,
  type Point,
  type Words,
} from "../kit/index.ts";
import { SEATS, Seat } from "./board.ts";
import { Colour, clear, LOGO_BANDS } from "./look.ts";
import { type Destination, PLAYER_COUNTS, recordIndex } from "./match.ts";
import { paint } from "./paint.ts";
import { FAREWELL, OVERTURE } from "./sounds.ts";
import { dot, HOLLOW, MARBLES, marble } from "./sprites.ts";
import { BOARD_NAMES, playerCount, RULES, TIPS, WORDS } from "./words.ts";

const MIDDLE = 320;
const FAREWELL_BEATS = 400;
const LOGO = { align: "centre", colour: LOGO_BANDS, shadow: Colour.BLACK, outline: Colour.BLACK } as const;
const BIG_MARBLES = SEATS.map((seat) => marble(seat, 22));
const TRACE = dot(1, Colour.YELLOW);
const LANDING = dot(4, Colour.GREEN);

interface Way {
  key: string;
  label: Words;
  to: Destination;
}

const QUIT: Way = { key: "0", label: WORDS.quit, to: "farewell" };

/** Offers ways on as buttons at the foot of the page. Enter, Space and the beat `until` take the last. */
function* leave(kit: GraphicsKit, ways: readonly Way[], onEsc: Way, until?: number): Task<Destination> {
  const left = MIDDLE - 70 * ways.length + 8;
  const buttons = ways.map((way, i) => ({ ...way, area: box(left + 140 * i, 430, 124, 26) }));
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
  for (const seat of SEATS) paint(kit.io, BIG_MARBLES[seat], places[seat === Seat.TOP ? 6 : 2 * seat - 1]);
}

export function* welcome(kit: GraphicsKit, records: readonly number[]): Task<Destination> {
  const { draw } = kit;
  clear(kit);
  if (kit.language === "en") {
    draw.text(MIDDLE, 30, WORDS.logoTop, { ...LOGO, scale: 3, even: true });
    draw.text(MIDDLE, 68, WORDS.logo, { ...LOGO, scale: 6, even: true });
  } else draw.text(MIDDLE, 44, WORDS.logoTop.zh + WORDS.logo.zh, { ...LOGO, scale: 6 });
  draw.text(MIDDLE, 164, WORDS.tagline, { align: "centre", shadow: Colour.BLACK });
  parade(kit, 198);

  draw.panel(box(120, 312, 400, 102), WORDS.fewestMoves);
  for (const [board, name] of BOARD_NAMES.entries()) {
    const y = 366 + 20 * board;
    draw.text(136, y, name, { colour: Colour.GREY });
    for (const [column, count] of PLAYER_COUNTS.entries()) {
      const x = 276 + 94 * column;
      if (board === 0) draw.text(x, 345, playerCount(count), { align: "centre", colour: Colour.GREY });
      draw.text(x, y, `${records[recordIndex({ board, playerCount: count })] || "-"}`, { align: "centre" });
    }
  }
  kit.sound.play(OVERTURE);
  return yield* leave(kit, [QUIT, { key: "n", label: WORDS.next, to: "rules" }], QUIT);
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
    paint(kit.io, MARBLES[seat], places[2 * i + 1]);
    paint(kit.io, LANDING, places[2 * i + 2]);
  }
  paint(kit.io, LANDING, places[places.length - 1]);
  paint(kit.io, MARBLES[Seat.TOP], places[0]);
}

export function* rules(kit: GraphicsKit): Task<Destination> {
  const { draw } = kit;
  clear(kit);
  draw.panel(box(24, 24, 592, 286), WORDS.rules);
  let y = 60;
  for (const rule of RULES) {
    draw.text(36, y, "♦", { colour: Colour.YELLOW });
    y = draw.paragraph(50, y, 400, rule) + 8;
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
    [Seat.LEFT, Seat.BOTTOM],
  );

  for (const [i, { title, text }] of TIPS.entries()) {
    draw.panel(box(24 + 200 * i, 318, 192, 102), title);
    draw.paragraph(36 + 200 * i, 352, 168, text);
  }
  const back: Way = { key: "b", label: WORDS.back, to: "welcome" };
  return yield* leave(kit, [back, QUIT, { key: "n", label: WORDS.next, to: "choice" }], back);
}

/** The last screen. It leaves by itself, but until then a slip of the finger can be undone. */
export function* farewell(kit: GraphicsKit, from: Destination): Task<Destination> {
  const { draw } = kit;
  clear(kit);
  draw.text(MIDDLE, 110, WORDS.thanks, { ...LOGO, scale: kit.language === "en" ? 3 : 4 });
  parade(kit, 208);
  draw.text(MIDDLE, 340, WORDS.farewell, { align: "centre", shadow: Colour.BLACK });
  kit.sound.play(FAREWELL);
  const back: Way = { key: "b", label: WORDS.back, to: from };
  const exit: Way = { ...QUIT, to: "exit" };
  return yield* leave(kit, [back, exit], exit, kit.now() + FAREWELL_BEATS);
}
