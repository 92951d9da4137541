/**
 * graphics.h, drawing the pixels that Borland's EGAVGA driver draws, through the VGA's ports.
 * "RULES.md" in this folder's comments is test/vectors/bgi/RULES.md.
 */

export { type BitmapGraphics, bitmapGraphics } from "./bitmap-graphics.ts";
export * from "./constants.ts";
export type { ArcCoords } from "./curves.ts";
export { type Graphics, graphics } from "./graphics.ts";
export type { Palette } from "./palette.ts";
export type { FillSettings, LineSettings, TextSettings, ViewSettings } from "./state.ts";
export { GraphicsNotInitializedError } from "./state.ts";
