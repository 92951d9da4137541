import type { GraphicsKit, Words } from "../kit/public.ts";
import { INK, ORANGE, WHITE, YELLOW } from "./art/colours.ts";

export const MIDDLE = 320;
export const GOLD = [WHITE, WHITE, WHITE, YELLOW, YELLOW, ORANGE, ORANGE, ORANGE];

export function headline(
  kit: GraphicsKit,
  y: number,
  words: Words,
  scale: number,
  colour: number[],
  shadow: number,
): void {
  kit.draw.text(MIDDLE, y, words, { align: "centre", even: true, outline: INK, scale, colour, shadow });
}
