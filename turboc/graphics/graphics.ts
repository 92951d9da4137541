import { type Io, perMachine } from "../../machine/io.ts";
import { bitmapGraphics, stateOf } from "./bitmap-graphics.ts";
import * as constants from "./constants.ts";
import { FontTable } from "./font-table.ts";
import { strokeFont } from "./stroke-font.ts";

/** The functions and constants of graphics.h for one machine. They are safe to destructure. */
export const graphics = /* @__PURE__ */ perMachine((io: Io) => {
  const table = new FontTable(io);
  stateOf(io).strokes = { font: strokeFont(table), table };
  return { ...constants, ...bitmapGraphics(io) };
});

export type Graphics = ReturnType<typeof graphics>;
