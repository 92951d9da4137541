/** The calls that set, measure and draw text. */

import { cp437FromUnicode } from "../../machine/io.ts";
import { int, unsigned } from "../calls.ts";
import { type Text, unicode } from "../text.ts";
import { WIDE } from "./bitmap.ts";
import {
  DEFAULT_FONT,
  grError,
  grOk,
  HORIZ_DIR,
  LEFT_TEXT,
  RIGHT_TEXT,
  TOP_TEXT,
  USER_CHAR_SIZE,
} from "./constants.ts";
import { defaultFont } from "./default-font.ts";
import type { FontTable } from "./font-table.ts";
import { type Extent, type Font, ints, type State, type TextSettings } from "./state.ts";

const REPLACEMENT_CHARACTER = 0xfffd;

/** Up to a zero, as in C: each character's code page 437 byte, or else `WIDE` plus its Unicode value. */
function characters(text: Text, call: string): number[] {
  const codes: number[] = [];
  const string = unicode(text, call);
  for (let i = 0; i < string.length; i++) {
    let value = string.codePointAt(i) ?? 0;
    if (value > 0xffff) {
      value = REPLACEMENT_CHARACTER; // The font card takes 16 bits.
      i++;
    }
    if (value === 0) break;
    codes.push(cp437FromUnicode(value) ?? WIDE + value);
  }
  return codes;
}

export function textCalls(state: State) {
  const font = (): Font => (state.settings.text.font !== DEFAULT_FONT && state.strokes?.font) || defaultFont;

  function table(call: string): FontTable {
    if (state.strokes) return state.strokes.table;
    throw new Error(`${call}: bitmapGraphics(io) has no stroke fonts; use graphics(io)`);
  }

  /** A font's number, or an error, which `graphresult` then has too. */
  function answer(result: number): number {
    if (result < 0) state.result = result;
    return result;
  }

  /**
   * Registers the bytes of a font file. Anything else names one of Borland's linked fonts, which are built in
   * here.
   */
  const register = (file?: unknown): number =>
    file instanceof Uint8Array ? answer(table("registerbgifont").register(file)) : 0;

  function measure(text: Text, call: string): Extent {
    state.open(call);
    return font().measure(state, characters(text, call));
  }

  function draw(x: number, y: number, text: Text, call: string): void {
    font().draw(
      state,
      state.open(call),
      characters(text, call),
      state.screenX(x, call),
      state.screenY(y, call),
    );
  }

  return {
    outtextxy: (x: number, y: number, textstring: Text): void => draw(x, y, textstring, "outtextxy"),
    outtext(textstring: Text): void {
      const { settings } = state;
      draw(settings.x, settings.y, textstring, "outtext");
      if (settings.text.direction === HORIZ_DIR && settings.text.horiz === LEFT_TEXT) {
        settings.x = int(settings.x + measure(textstring, "outtext").width, "outtext");
      }
    },
    textwidth: (textstring: Text): number => int(measure(textstring, "textwidth").width, "textwidth"),
    textheight: (textstring: Text): number => int(measure(textstring, "textheight").height, "textheight"),

    settextstyle(font: number, direction: number, charsize: number): void {
      const call = "settextstyle";
      state.open(call);
      const style = {
        font: unsigned(font, call),
        direction: int(direction, call),
        charsize: int(charsize, call),
      };
      if (style.font !== DEFAULT_FONT && answer(table(call).select(style.font, state.folder)) !== grOk) {
        style.font = DEFAULT_FONT;
        style.charsize = 1;
      }
      Object.assign(state.settings.text, style);
      state.settings.bitmapSize = style.charsize;
    },
    settextjustify(horiz: number, vert: number): void {
      state.open("settextjustify");
      const justify = { horiz: unsigned(horiz, "settextjustify"), vert: unsigned(vert, "settextjustify") };
      if (justify.horiz > RIGHT_TEXT || justify.vert > TOP_TEXT) state.result = grError;
      else Object.assign(state.settings.text, justify);
    },
    setusercharsize(multx: number, divx: number, multy: number, divy: number): void {
      state.open("setusercharsize");
      const factors = ints([multx, divx, multy, divy], 4, "setusercharsize");
      if (factors[1] === 0 || factors[3] === 0) {
        state.result = grError;
        return;
      }
      state.userScale = { multx: factors[0], divx: factors[1], multy: factors[2], divy: factors[3] };
      state.settings.text.charsize = USER_CHAR_SIZE;
    },
    installuserfont: (name: Text): number =>
      answer(table("installuserfont").install(unicode(name, "installuserfont"))),
    registerbgifont: register,
    registerfarbgifont: register,
    gettextsettings: (): TextSettings => ({ ...state.settings.text }),
  };
}
