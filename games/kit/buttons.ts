/** Buttons that each name a key, and do what it does when clicked. */
import { type Box, box, contains } from "./box.ts";
import type { GraphicsKit } from "./graphics-kit.ts";
import { Key } from "./keys.ts";
import type { Input } from "./kit.ts";
import type { Words } from "./language.ts";
import { TEXT_HEIGHT } from "./stencil.ts";

export interface Button {
  /** A character in lower case, or "esc". */
  key: string;
  label: Words;
  area: Box;
}

/** Where a click stands for a key. */
export type Target = Pick<Button, "key" | "area">;

/** For a finger: buttons at the foot of the screen take clicks from `y` down, and in the gap at their right. */
export function reachingUp(buttons: readonly Target[], y: number): Target[] {
  return buttons.map(({ key, area }) => ({ key, area: box(area.x, y, area.width + 4, Infinity) }));
}

export function drawButton({ draw }: GraphicsKit, { key, label, area }: Button): void {
  const { theme } = draw;
  const name = key[0].toUpperCase() + key.slice(1);
  const y = area.y + ((area.height - TEXT_HEIGHT) >> 1);
  draw.fill(area, theme.panel);
  draw.bevel(area, theme.light, theme.dark, 2);
  draw.text(area.x + 10, y, name, { colour: theme.accent });
  draw.text(area.x + 6 + ((area.width + draw.textWidth(name)) >> 1), y, label, { align: "centre" });
}

/** The key that was pressed or whose button was clicked, named as a `Button` names it. Otherwise "". */
export function commandOf(input: Input, buttons: readonly Target[] = []): string {
  if (input.type === "key") return input.key === Key.ESC ? "esc" : input.char;
  if (input.type !== "click" || input.button !== "left") return "";
  return buttons.find(({ area }) => contains(area, input))?.key ?? "";
}
