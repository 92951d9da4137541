import { expect, test } from "vitest";
import { builtInChineseFont } from "../../../bios/fonts/index.ts";
import { unpackWideFont } from "../../../bios/fonts/unpack.ts";
import { post } from "../../../bios/index.ts";
import { findLauncher } from "../../../games/index.ts";
import { boot } from "../../../index.ts";
import { findGlyph } from "../../../machine/devices/font-card.ts";
import { Machine } from "../../../machine/index.ts";
import { wideCharactersIn } from "../../../scripts/font-characters.ts";
import { FIRST_PROGRAMS, packedFontOf } from "../../../scripts/site/game-fonts.ts";
import { ROOT } from "../../support/command.ts";

test.each(FIRST_PROGRAMS)("%s cannot tell its part of the font from the whole", async (id) => {
  const whole = builtInChineseFont();
  const part = new Uint8Array(whole.length).fill(0xff);
  part.set(unpackWideFont(...packedFontOf(ROOT, id)));
  for (const code of wideCharactersIn("games/kit"))
    expect(findGlyph(part, code)).toEqual(findGlyph(whole, code));

  const program = await findLauncher(id).load();
  const options = { language: "zh" };
  const [first, usual] = [
    new Machine({ post, font: () => part }, program, options),
    boot(program, options),
  ].map((pc) => {
    pc.keyboard.type("{Down}{Enter}{Enter}{Esc}");
    pc.runFrames(30);
    return pc.recording();
  });
  expect(first).toEqual(usual);
});
