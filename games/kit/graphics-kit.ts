import type { Io } from "../../machine/io.ts";
import { bitmapGraphics } from "../../turboc/index.ts";
import { createDraw, type Draw } from "./draw.ts";
import { type Kit, type KitOptions, startKit } from "./kit.ts";
import { HOUSE_PALETTE, HOUSE_THEME, loadPalette, type Theme } from "./palette.ts";

export interface GraphicsKit extends Kit {
  readonly draw: Draw;
}

export interface GraphicsKitOptions extends KitOptions {
  /** Whether clicks and moves are input too, and work the menus. */
  mouse?: boolean;
  /** @internal */
  palette?: readonly number[];
  /** @internal */
  theme?: Theme;
}

/** For a game in mode 12h. The pointer shows only during waits, so drawing never has to hide it. */
export function startGraphicsKit(io: Io, options: GraphicsKitOptions = {}): GraphicsKit {
  const kit = startKit(io, options);
  bitmapGraphics(io).initgraph();
  loadPalette(io, options.palette ?? HOUSE_PALETTE);
  if (options.mouse) kit.startMouse();
  // A spread would give each machine's kit a shape of its own, and slow every call made through it.
  return Object.assign(kit, { draw: createDraw(io, kit.say, options.theme ?? HOUSE_THEME) });
}
