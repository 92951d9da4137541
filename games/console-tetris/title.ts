/** The title with its numbered menu, and the pages that open from it. */
import type { Task } from "../../machine/io.ts";
import { LIGHTGRAY, WHITE, YELLOW } from "../../turboc/index.ts";
import { box, cycle, KeyHint, letter, runMenu, wrap } from "../kit/index.ts";
import { CANCELLED, Key } from "../kit/public.ts";
import { RAINBOW } from "./look.ts";
import { ask, BUTTON_HEIGHT, drawButton, drawQuestion, forMouse } from "./menus.ts";
import { CLASSIC, STARTS, speedShown } from "./rules.ts";
import { downDrops, type Session } from "./session.ts";
import { WIDTH } from "./terminal.ts";
import { gameKeys, HINTS, WORDS } from "./words.ts";

/** The first four are numbered from 1 on the screen. */
export const Choice = { PLAY: 0, INSTRUCTIONS: 1, BEST: 2, QUIT: 3, SPEED: 4 } as const;

const LABELS = [WORDS.play, WORDS.instructions, WORDS.best, WORDS.quit];
const MENU = box(23, 9, 34, 15);
const PAGE = box(10, 1, 60, 22);
/** By whether the upper pixel (1) and the lower (2) are inked. */
const HALF_BLOCKS = " ▀▄█";
/** The heap at the left of the menu, in colours of `RAINBOW`. The one at the right is its mirror. */
const HEAP = "     2/    222///4/4/4/40/4001/3011  5/3321 555/3222 0011/5555 0011".split("/");

/** Letters from the machine's fonts, a pixel to half a character. */
function drawLogo({ kit, terminal }: Session): void {
  const stencils = [...kit.say(WORDS.logo)].map((character) => letter(kit.io, character));
  const pitch = stencils[0].width + 2;
  const english = kit.language === "en";
  // The Chinese has its first word at its left, and half a row of margin above and below.
  const left = ((WIDTH - pitch * stencils.length + 3) >> 1) + (english ? 0 : 4);
  const top = english ? 4 : 1;
  for (const [index, { width, ink }] of stencils.entries()) {
    const inked = (x: number, y: number): number => ink[(y - top) * width + x] ?? 0;
    for (let row = 0; row < MENU.y; row++) {
      const blocks = Array.from(
        { length: width },
        (_, x) => HALF_BLOCKS[inked(x, 2 * row) + 2 * inked(x, 2 * row + 1)],
      );
      terminal.write(left + index * pitch, row, blocks.join(""), RAINBOW[index]);
    }
  }
  if (english) terminal.centre(0, 1, WIDTH, WORDS.overLogo, LIGHTGRAY);
  else terminal.write(left - 8, 4, WORDS.overLogo, WHITE);
}

function drawTitle(session: Session): void {
  const { terminal } = session;
  terminal.clear();
  drawLogo(session);
  for (const [row, line] of HEAP.entries()) {
    for (const [column, digit] of [...line].entries()) {
      if (digit === " ") continue;
      const y = 24 - HEAP.length + row;
      terminal.tile(2 * column, y, RAINBOW[Number(digit)]);
      terminal.tile(WIDTH - 2 - 2 * column, y, RAINBOW[(Number(digit) + 2) % RAINBOW.length]);
    }
  }
}

function speedName({ kit }: Session, start: number): string {
  const name = `${kit.say(WORDS.speed)} ${speedShown(0, start)}`;
  return start === CLASSIC ? `${name} ${kit.say(WORDS.classic)}` : name;
}

/** Esc counts as choosing to quit, which asks first. */
export function* title(session: Session, chosen: number): Task<number> {
  const { kit, terminal, has } = session;
  const speed = has.startingSpeed ? [Choice.SPEED] : [];
  const choices: number[] = [Choice.PLAY, ...speed, Choice.INSTRUCTIONS, Choice.BEST, Choice.QUIT];
  const buttons = choices.map((_, row) =>
    box(MENU.x, MENU.y + row * BUTTON_HEIGHT, MENU.width, BUTTON_HEIGHT),
  );
  drawTitle(session);
  terminal.hints(HINTS.title);
  const row = yield* runMenu(kit, {
    rows: buttons.map(forMouse),
    chosen: choices.indexOf(chosen),
    shortcuts: Object.fromEntries(LABELS.map((_, choice) => [choice + 1, choices.indexOf(choice)])),
    drawRow(row: number, lit: boolean): void {
      const choice = choices[row];
      if (choice !== Choice.SPEED) drawButton(terminal, buttons[row], LABELS[choice], lit, [`${choice + 1}`]);
      else drawButton(terminal, buttons[row], speedName(session, session.start), lit, ["◄", "►"]);
    },
    adjust(row: number, step: number): boolean {
      if (choices[row] === Choice.SPEED) session.start = cycle(session.start, step, STARTS.length);
      return choices[row] === Choice.SPEED;
    },
  });
  return row === CANCELLED ? Choice.QUIT : choices[row];
}

export function* showInstructions(session: Session): Task {
  const { kit, terminal, has } = session;
  const keys = gameKeys(has, downDrops(session));
  terminal.wallpaper();
  terminal.frame(PAGE, WORDS.instructions);
  for (const [row, line] of wrap(kit.say(WORDS.rules), PAGE.width - 8).entries()) {
    terminal.write(PAGE.x + 4, PAGE.y + 2 + 2 * row, line, LIGHTGRAY);
  }
  terminal.keyList(PAGE.x + 6, PAGE.y + 12, keys.slice(0, 4), 8);
  terminal.keyList(PAGE.x + 32, PAGE.y + 12, keys.slice(4), 8);
  terminal.hints([KeyHint.GOES_BACK]);
  yield* kit.anyKey();
}

export function* showBest(session: Session): Task {
  const { kit, terminal, best } = session;
  terminal.frame(MENU, WORDS.best);
  for (const [start, score] of best.entries()) {
    const y = MENU.y + 3 + 2 * start;
    terminal.write(MENU.x + 3, y, speedName(session, start), start === session.start ? YELLOW : LIGHTGRAY);
    terminal.write(MENU.x + MENU.width - 12, y, `${score || "-"}`.padStart(9), WHITE);
  }
  terminal.hints([KeyHint.GOES_BACK]);
  yield* kit.anyKey();
}

export function* confirmQuit({ kit, terminal, has }: Session): Task<boolean> {
  const question = { title: WORDS.quit, lines: [WORDS.reallyQuit], shortcuts: { n: 0, y: 1 } };
  terminal.blank(MENU);
  if (has.menus)
    return (yield* ask(kit, terminal, MENU, { ...question, choices: [WORDS.stay, WORDS.quit] })) === 1;
  drawQuestion(terminal, MENU, { ...question, choices: [] });
  terminal.hints(HINTS.quit);
  for (;;) {
    const input = yield* kit.next();
    if (input.type !== "key") continue;
    if (input.char === "y" || input.char === "n" || input.key === Key.ESC) return input.char === "y";
  }
}
