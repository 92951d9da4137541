/** Menus of buttons in text mode, for keys, mouse and finger. */
import type { Task } from "../../machine/io.ts";
import { BLACK, DARKGRAY, RED, WHITE, YELLOW } from "../../turboc/index.ts";
import { type Box, box, type Hint, KeyHint, type Menu, runMenu } from "../kit/index.ts";
import type { Kit, Words } from "../kit/public.ts";
import type { Terminal } from "./terminal.ts";

/** Rows of text to a button. */
export const BUTTON_HEIGHT = 3;
/** In text mode the mouse driver counts eight to a character, across and down. */
const MOUSE_STEPS = 8;

export function forMouse({ x, y, width, height }: Box): Box {
  return box(x * MOUSE_STEPS, y * MOUSE_STEPS, width * MOUSE_STEPS, height * MOUSE_STEPS);
}

/** `ends` go at its left and its right: a key's name, or the arrows of a value. */
export function drawButton(
  terminal: Terminal,
  area: Box,
  label: Words,
  lit: boolean,
  ends: string[] = [],
): void {
  const { x, y, width } = area;
  const face = lit ? YELLOW : DARKGRAY;
  terminal.write(x, y, `┌${"┬".repeat(width - 2)}┐`, face);
  terminal.centre(x, y + 1, width, label, lit ? BLACK : WHITE, face);
  terminal.write(x, y + 2, `└${"┴".repeat(width - 2)}┘`, face);
  for (const [side, end] of ends.entries()) {
    terminal.write(side ? x + width - 3 : x + 2, y + 1, end, lit ? RED : YELLOW, face);
  }
}

interface Question extends Pick<Menu, "shortcuts"> {
  title: Words;
  lines?: readonly Words[];
  choices: readonly Words[];
  /** What Esc does, if it does not go back. */
  escHint?: Hint;
}

/** Draws a box in the middle of `over`. Returns the column of buttons in it. */
export function drawQuestion(terminal: Terminal, over: Box, { title, lines = [], choices }: Question): Box[] {
  const text = lines.length > 0 ? lines.length + 2 : 0;
  const height = 2 + text + choices.length * BUTTON_HEIGHT;
  const { x, width } = over;
  const y = over.y + ((over.height - height) >> 1);
  terminal.frame(box(x, y, width, height), title);
  // There are two lines at most. A row is left between them, or Chinese would touch.
  for (const [row, line] of lines.entries()) terminal.centre(x + 1, y + 2 + 2 * row, width - 2, line, WHITE);
  return choices.map((_, row) => box(x + 2, y + 1 + text + row * BUTTON_HEIGHT, width - 4, BUTTON_HEIGHT));
}

/** Returns the number of the choice, or `CANCELLED` for Esc. The caller draws over the box afterwards. */
export function ask(kit: Kit, terminal: Terminal, over: Box, question: Question): Task<number> {
  const buttons = drawQuestion(terminal, over, question);
  terminal.hints([KeyHint.CHOOSE, KeyHint.CONFIRM, question.escHint ?? KeyHint.BACK]);
  return runMenu(kit, {
    rows: buttons.map(forMouse),
    shortcuts: question.shortcuts,
    drawRow: (row: number, lit: boolean) => drawButton(terminal, buttons[row], question.choices[row], lit),
  });
}
