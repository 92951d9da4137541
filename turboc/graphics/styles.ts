/** The viewport, the current position, and the styles of lines and fills. */

import { int, unsigned } from "../calls.ts";
import { grError, THICK_WIDTH, USER_FILL, USERBIT_LINE } from "./constants.ts";
import { SOLID } from "./lines.ts";
import { type FillSettings, ints, type LineSettings, type State, type ViewSettings } from "./state.ts";

const LINE_PATTERNS = [SOLID, 0xcccc, 0xfc78, 0xf8f8];

const FILL_PATTERNS = [
  [0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00], // EMPTY_FILL
  [0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff], // SOLID_FILL
  [0xff, 0xff, 0x00, 0x00, 0xff, 0xff, 0x00, 0x00], // LINE_FILL
  [0x01, 0x02, 0x04, 0x08, 0x10, 0x20, 0x40, 0x80], // LTSLASH_FILL
  [0xe0, 0xc1, 0x83, 0x07, 0x0e, 0x1c, 0x38, 0x70], // SLASH_FILL
  [0xf0, 0x78, 0x3c, 0x1e, 0x0f, 0x87, 0xc3, 0xe1], // BKSLASH_FILL
  [0xa5, 0xd2, 0x69, 0xb4, 0x5a, 0x2d, 0x96, 0x4b], // LTBKSLASH_FILL
  [0xff, 0x88, 0x88, 0x88, 0xff, 0x88, 0x88, 0x88], // HATCH_FILL
  [0x81, 0x42, 0x24, 0x18, 0x18, 0x24, 0x42, 0x81], // XHATCH_FILL
  [0xcc, 0x33, 0xcc, 0x33, 0xcc, 0x33, 0xcc, 0x33], // INTERLEAVE_FILL
  [0x80, 0x00, 0x08, 0x00, 0x80, 0x00, 0x08, 0x00], // WIDE_DOT_FILL
  [0x88, 0x00, 0x22, 0x00, 0x88, 0x00, 0x22, 0x00], // CLOSE_DOT_FILL
].map((rows) => Uint8Array.from(rows));

export function styleCalls(state: State) {
  function moveTo(x: number, y: number, call: string): void {
    state.open(call);
    const checkedX = int(x, call);
    state.settings.y = int(y, call);
    state.settings.x = checkedX;
  }

  return {
    setviewport(left: number, top: number, right: number, bottom: number, clip: number): void {
      const call = "setviewport";
      const surface = state.open(call);
      const box = {
        left: int(left, call),
        top: int(top, call),
        right: int(right, call),
        bottom: int(bottom, call),
      };
      const view = { ...box, clip: int(clip, call) };
      const onScreen =
        box.left >= 0 &&
        box.top >= 0 &&
        box.right <= surface.bounds.right &&
        box.bottom <= surface.bounds.bottom;
      if (!onScreen || box.left > box.right || box.top > box.bottom) {
        state.result = grError;
        return;
      }
      state.settings.view = view;
      surface.clip = view.clip ? box : surface.bounds;
      moveTo(0, 0, call);
    },
    getviewsettings: (): ViewSettings => ({ ...state.settings.view }),
    clearviewport(): void {
      state.open("clearviewport").clearBox(state.settings.view);
      moveTo(0, 0, "clearviewport");
    },
    cleardevice(): void {
      state.open("cleardevice").clearPage();
      moveTo(0, 0, "cleardevice");
    },

    moveto: (x: number, y: number): void => moveTo(x, y, "moveto"),
    moverel(dx: number, dy: number): void {
      moveTo(state.settings.x + int(dx, "moverel"), state.settings.y + int(dy, "moverel"), "moverel");
    },
    getx: (): number => state.settings.x,
    gety: (): number => state.settings.y,

    setlinestyle(linestyle: number, upattern: number, thickness: number): void {
      const call = "setlinestyle";
      state.open(call);
      const line = {
        linestyle: unsigned(linestyle, call),
        upattern: unsigned(upattern, call),
        thickness: unsigned(thickness, call),
      };
      if (line.linestyle > USERBIT_LINE || line.thickness > THICK_WIDTH) {
        state.result = grError;
        return;
      }
      state.settings.line = line;
      state.settings.pen = {
        pattern: LINE_PATTERNS[line.linestyle] ?? line.upattern,
        thick: line.thickness === THICK_WIDTH,
      };
    },
    getlinesettings: (): LineSettings => ({ ...state.settings.line }),
    setwritemode(mode: number): void {
      state.open("setwritemode");
      state.settings.xor = (int(mode, "setwritemode") & 1) === 1;
    },

    setfillstyle(pattern: number, color: number): void {
      state.open("setfillstyle");
      const fill = { pattern: unsigned(pattern, "setfillstyle"), color: int(color, "setfillstyle") };
      if (fill.pattern >= USER_FILL) {
        state.result = grError;
        return;
      }
      state.settings.fill = fill;
      state.settings.fillRows = FILL_PATTERNS[fill.pattern];
    },
    setfillpattern(upattern: ArrayLike<number>, color: number): void {
      const surface = state.open("setfillpattern");
      const rows = Uint8Array.from(ints(upattern, 8, "setfillpattern"));
      const fill = { pattern: USER_FILL, color: unsigned(color, "setfillpattern") };
      if (fill.color > surface.mode.maxColor) {
        state.result = grError;
        return;
      }
      state.settings.fill = fill;
      state.settings.fillRows = rows;
      state.settings.userRows = rows;
    },
    getfillsettings: (): FillSettings => ({ ...state.settings.fill }),
    getfillpattern: (): number[] => [...state.settings.userRows],

    setaspectratio(xasp: number, yasp: number): void {
      state.open("setaspectratio");
      state.aspect = { xasp: int(xasp, "setaspectratio"), yasp: int(yasp, "setaspectratio") };
    },
    getaspectratio: (): { xasp: number; yasp: number } => ({ ...state.aspect }),
  };
}
