import type { Io } from "../../machine/io.ts";
import { bitmapGraphics } from "../../turboc/index.ts";
import { createDraw, type Draw } from "./draw.ts";
import { createKit, type Kit, type KitOptions } from "./kit.ts";
import { HOUSE_PALETTE, HOUSE_THEME, loadPalette, type Theme } from "./palette.ts";
import { createPointer } from "./pointer.ts";

export interface GraphicsKit extends Kit {
  readonly draw: Draw;
}

/** For a game in mode 12h. The pointer shows only during waits, so drawing never has to hide it. */
export function startGraphicsKit(
  io: Io,
  options: KitOptions & { mouse?: boolean; palette?: readonly number[]; theme?: Theme } = {},
): GraphicsKit {
  const pointer = createPointer(io);
  const kit = createKit(io, pointer, options);
  bitmapGraphics(io).initgraph();
  loadPalette(io, options.palette ?? HOUSE_PALETTE);
  if (options.mouse) pointer.start();
  // A spread would give each machine's kit a shape of its own, and slow every call made through it.
  return Object.assign(kit, { draw: createDraw(io, kit.say, options.theme ?? HOUSE_THEME) });
}
