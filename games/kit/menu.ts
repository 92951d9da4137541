/** Menus, worked by keys or by the mouse. */
import type { Task } from "../../machine/io.ts";
import { type Box, box, contains } from "./box.ts";
import { type Button, commandOf } from "./buttons.ts";
import type { GraphicsKit } from "./graphics-kit.ts";
import { Key } from "./keys.ts";
import { type Input, type Kit, ROW_HEIGHT } from "./kit.ts";
import type { Words } from "./language.ts";
import { Effect } from "./sound.ts";
import { TEXT_HEIGHT } from "./stencil.ts";

/** What a menu returns in place of a row's number. */
export const CANCELLED = -1;
export const LEFT_ALONE = -2;

/** A step on or back among `count` values from 0, coming round at either end. */
export function cycle(value: number, step: number, count: number): number {
  return (value + step + count) % count;
}

export interface Menu {
  /** Where each row is, for the mouse. */
  rows: readonly Box[];
  /** Draws one row whole, its background too. */
  drawRow(row: number, chosen: boolean): void;
  /** The row chosen at first. */
  chosen?: number;
  /** Changes a row's value by a step of -1 or 1. Returns false if the row has no value. */
  adjust?(row: number, step: number): boolean;
  /** The row that Esc jumps to. Without it, Esc gives `CANCELLED`. */
  escapeTo?: number;
  /** Characters that end the menu at once, and what it then returns. */
  shortcuts?: Readonly<Record<string, number>>;
  /** Places outside the rows where a click stands for a shortcut. */
  buttons?: readonly Button[];
  /** Gives `LEFT_ALONE` after so many beats without input. */
  patience?: number;
}

/**
 * Up and Down wrap, Left and Right change a value, and Enter, Space or a click picks. A click in the
 * left third of a row with a value steps it back, and anywhere else on.
 */
export function runMenu(kit: Kit, menu: Menu): Task<number> {
  return kit.io.wait("runMenu", [], menuTask(kit, menu));
}

function* menuTask(kit: Kit, menu: Menu): Task<number> {
  const { rows, drawRow } = menu;
  let chosen = menu.chosen ?? 0;

  function moveTo(row: number): void {
    if (row === chosen) return;
    drawRow(chosen, false);
    chosen = row;
    drawRow(chosen, true);
    kit.sound.play(Effect.MOVE);
  }

  function adjust(step: number): boolean {
    if (!menu.adjust?.(chosen, step)) return false;
    for (const row of rows.keys()) drawRow(row, row === chosen);
    kit.sound.play(Effect.MOVE);
    return true;
  }

  function answerTo(input: Input): number | undefined {
    if (input.type === "time") return LEFT_ALONE;
    const shortcut = menu.shortcuts?.[commandOf(input, menu.buttons)];
    if (shortcut !== undefined) return shortcut;
    if (input.type !== "key") {
      const row = rows.findIndex((area) => contains(area, input));
      if (row < 0) return undefined;
      moveTo(row);
      if (input.type === "move" || input.button !== "left") return undefined;
      if (!adjust(input.x < rows[row].x + rows[row].width / 3 ? -1 : 1)) return row;
      kit.allowSecondClick();
      return undefined;
    }
    switch (input.key) {
      case Key.ENTER:
      case Key.SPACE:
        return adjust(1) ? undefined : chosen;
      case Key.ESC:
        if (menu.escapeTo === undefined) return CANCELLED;
        moveTo(menu.escapeTo);
        break;
      case Key.UP:
        moveTo(cycle(chosen, -1, rows.length));
        break;
      case Key.DOWN:
      case Key.TAB:
        moveTo(cycle(chosen, 1, rows.length));
        break;
      case Key.HOME:
        moveTo(0);
        break;
      case Key.END:
        moveTo(rows.length - 1);
        break;
      case Key.LEFT:
        adjust(-1);
        break;
      case Key.RIGHT:
        adjust(1);
        break;
    }
    return undefined;
  }

  for (const row of rows.keys()) drawRow(row, row === chosen);
  for (;;) {
    const answer = answerTo(yield* kit.next(kit.now() + (menu.patience ?? Infinity)));
    if (answer === undefined) continue;
    if (answer >= 0) kit.sound.play(Effect.CONFIRM);
    return answer;
  }
}

/** A row that is picked, or one with `values` to step through. The menu keeps `value` up to date. */
export interface ListItem {
  label: Words;
  values?: readonly Words[];
  value?: number;
}

export interface List extends Omit<Menu, "rows" | "drawRow" | "adjust"> {
  x: number;
  y: number;
  width: number;
  items: readonly ListItem[];
  /** Called after a value has changed. */
  onChange?(row: number): void;
}

/** A menu in the theme's colours, on a panel that the caller has drawn. */
export function listMenu(kit: GraphicsKit, list: List): Task<number> {
  const { draw, rowHeight } = kit;
  const { theme } = draw;
  const rows = list.items.map((_, row) => box(list.x, list.y + row * rowHeight, list.width, rowHeight - 2));
  return runMenu(kit, {
    ...list,
    rows,
    drawRow(row: number, chosen: boolean): void {
      const { label, values, value = 0 } = list.items[row];
      const { x, y, width, height } = rows[row];
      const top = y + ((height - TEXT_HEIGHT) >> 1);
      const colour = chosen ? theme.chosenText : theme.text;
      const words = values ? `${kit.say(label)}  ${kit.say(values[value])}` : label;
      draw.label(rows[row], words, chosen ? theme.chosen : theme.panel, { colour });
      if (!chosen && rowHeight > ROW_HEIGHT) draw.bevel(rows[row], theme.light, theme.dark);
      if (!values) return;
      draw.text(x + 6, top, "◄", { colour });
      draw.text(x + width - 6, top, "►", { colour, align: "right" });
    },
    adjust(row: number, step: number): boolean {
      const item = list.items[row];
      if (!item.values) return false;
      item.value = cycle(item.value ?? 0, step, item.values.length);
      list.onChange?.(row);
      return true;
    },
  });
}
