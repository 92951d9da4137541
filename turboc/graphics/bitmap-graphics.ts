/** All of graphics.h but its constants and its stroke fonts, which are most of its bytes. */

import { type Io, perMachine } from "../../machine/io.ts";
import { marked } from "../calls.ts";
import { controlCalls } from "./control.ts";
import { curveCalls } from "./curves.ts";
import { imageCalls } from "./image.ts";
import { paletteCalls } from "./palette.ts";
import { shapeCalls } from "./shapes.ts";
import { State } from "./state.ts";
import { styleCalls } from "./styles.ts";
import { textCalls } from "./text.ts";

export const stateOf = perMachine(() => new State());

/** The same functions and state as `graphics(io)`, for a program that should load without the stroke fonts. */
export const bitmapGraphics = perMachine((io: Io) => {
  const state = stateOf(io);
  return marked(io, {
    ...controlCalls(io, state),
    ...paletteCalls(state),
    ...styleCalls(state),
    ...shapeCalls(state),
    ...curveCalls(state),
    ...imageCalls(state),
    ...textCalls(state),
  });
});

export type BitmapGraphics = ReturnType<typeof bitmapGraphics>;
