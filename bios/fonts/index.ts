import { CODE_STEPS, GLYPHS } from "./built-in-data.ts";
import { unpackWideFont } from "./unpack.ts";

let font: Uint8Array | undefined;

/** The 16x16 glyphs that the games use. Every machine shares it, so do not change it. */
export function builtInChineseFont(): Uint8Array {
  font ??= unpackWideFont(CODE_STEPS, GLYPHS);
  return font;
}
