/** Boxes that open over a screen, and leave it as it was when they close. */
import type { Task } from "../../machine/io.ts";
import { type Box, box } from "./box.ts";
import { commandOf, type Target } from "./buttons.ts";
import { type Hint, LINE_HEIGHT, SCREEN } from "./draw.ts";
import type { GraphicsKit } from "./graphics-kit.ts";
import { type Words, wrap } from "./language.ts";
import { listMenu, type Menu } from "./menu.ts";
import { COMMON_WORDS, KeyHint } from "./words.ts";

export interface Message {
  title: Words;
  text?: Words;
  /** 304 pixels by default. */
  width?: number;
  /** @internal What the box is centred on: the screen by default. */
  over?: Box;
}

export interface Question extends Message, Pick<Menu, "chosen" | "shortcuts"> {
  choices: readonly Words[];
  /** @internal */
  escapeTo?: Menu["escapeTo"];
  /** @internal What Esc does, if it does not go back. */
  escHint?: Hint;
}

const MARGIN = 16;
const HEADING = 36;
const FOOT = 32;
const SHADOW = 6;

/** Draws the box with `room` pixels free under its text, and returns that room. */
function open(kit: GraphicsKit, message: Message, room: number, hints: Hint[]): { free: Box; close(): void } {
  const { draw } = kit;
  const { title, text, width = 304, over = SCREEN } = message;
  const inner = width - 2 * MARGIN;
  const textHeight = text ? wrap(kit.say(text), inner >> 3).length * LINE_HEIGHT + 6 : 0;
  const height = HEADING + textHeight + room + (hints.length > 0 ? FOOT : 6);
  if (height > SCREEN.height)
    throw new RangeError(
      `the box "${kit.say(title)}" is taller than the screen: give it fewer choices or less text`,
    );
  const x = over.x + ((over.width - width) >> 1);
  const y = over.y + ((over.height - height) >> 1);
  const close = draw.save(box(x, y, width + SHADOW, height + SHADOW));
  draw.fill(box(x + SHADOW, y + SHADOW, width, height), draw.theme.dark);
  draw.panel(box(x, y, width, height), title);
  if (text) draw.paragraph(x + MARGIN, y + HEADING, inner, text, { align: "centre" });
  if (hints.length > 0) draw.hints(hints, box(x + 4, y + height - 26, width - 8, 20), draw.theme.panel);
  return { free: box(x + MARGIN, y + HEADING + textHeight, inner, room), close };
}

/** Shows a message until a key or a click. With `beats`, shows it for that long and takes no input. */
export function tell(kit: GraphicsKit, message: Message, beats?: number): Task<unknown>;
/** @internal With the game's `buttons`, Esc, P or the button of either cuts it short, and it returns true. */
export function tell(
  kit: GraphicsKit,
  message: Message,
  beats: number,
  buttons?: readonly Target[],
): Task<boolean>;
export function tell(
  kit: GraphicsKit,
  message: Message,
  beats?: number,
  buttons?: readonly Target[],
): Task<boolean> {
  function* task(): Task<boolean> {
    let forMenu = false;
    const { close } = open(kit, message, 0, beats === undefined ? [KeyHint.GOES_ON] : []);
    if (beats === undefined) yield* kit.anyKey();
    else if (!buttons) yield* kit.pause(beats);
    else {
      for (const until = kit.now() + beats; !forMenu && kit.now() < until; )
        forMenu = ["esc", "p"].includes(commandOf(yield* kit.next(until), buttons));
    }
    close();
    return forMenu;
  }
  return kit.io.wait("tell", [kit.say(message.title)], task());
}

/** Returns the number of the choice, or `CANCELLED` for Esc. */
export function ask(kit: GraphicsKit, question: Question): Task<number> {
  function* task(): Task<number> {
    const { choices, chosen, escapeTo, shortcuts, escHint = KeyHint.BACK } = question;
    const hints = [KeyHint.CHOOSE, KeyHint.CONFIRM, escapeTo === undefined ? escHint : KeyHint.EXIT];
    const { free, close } = open(kit, question, choices.length * kit.rowHeight, hints);
    const items = choices.map((label) => ({ label }));
    const answer = yield* listMenu(kit, { ...free, items, chosen, escapeTo, shortcuts });
    close();
    return answer;
  }
  return kit.io.wait("ask", [kit.say(question.title)], task());
}

/** Asks before a game in play is given up for `action`. Enter, Esc and N all keep the game. */
export function* confirmEnd(
  kit: GraphicsKit,
  action: Words,
  place: { width?: number; over?: Box } = {},
): Task<boolean> {
  const choices = [COMMON_WORDS.keepPlaying, action];
  return (
    (yield* ask(kit, { title: COMMON_WORDS.endGame, choices, shortcuts: { n: 0, y: 1 }, ...place })) === 1
  );
}
