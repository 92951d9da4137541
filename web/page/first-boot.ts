/**
 * Boots the machine of the first frame. To come sooner, its font card starts with only the glyphs that its
 * program can ask for, and gets the others with the rest of the page. The program cannot tell.
 */

import { FONT_SIZE, GAME_FONTS } from "virtual:game-fonts";
import { post } from "../../bios/index.ts";
import type { Launcher } from "../../games/index.ts";
import { type Language, Machine } from "../../machine/index.ts";
import { ownOptions } from "./own-options.ts";

/** A font is sorted by character, so the room at its end is filled with records of FFFFh. */
const font = new Uint8Array(FONT_SIZE).fill(0xff);

export async function bootFirst(launcher: Launcher, language: Language): Promise<Machine> {
  const [program, { glyphs }] = await Promise.all([launcher.load(), GAME_FONTS[launcher.id]()]);
  font.set(glyphs);
  return new Machine({ post, font: () => font }, program, ownOptions(launcher, language));
}

export function completeFont(whole: Uint8Array): void {
  font.set(whole);
}
