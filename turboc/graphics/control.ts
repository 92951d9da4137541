/** Starting and ending graphics, modes, pages and errors. */

import { Crtc, type Io, linear, VgaPort } from "../../machine/io.ts";
import { int, unsigned } from "../calls.ts";
import { type Text, unicode } from "../text.ts";
import {
  CURRENT_DRIVER,
  DETECT,
  grError,
  grInvalidDriver,
  grInvalidMode,
  grNoInitGraph,
  grNotDetected,
  grOk,
  VGA,
  VGAHI,
} from "./constants.ts";
import { DRIVERS, MODE_RANGES, VGA_DRIVER } from "./modes.ts";
import { loadPalette } from "./palette.ts";
import { Settings, type State } from "./state.ts";
import { type Bus, Surface } from "./surface.ts";

const VIDEO_BIOS = 0x10;
const GET_MODE = 0x0f00;
const GET_FONT = 0x1130;
const FONT_8X8 = 0x0300;
const FONT_8X16 = 0x0600;

const MESSAGES: Record<string, string> = {
  "0": "No error",
  "-1": "(BGI) graphics not installed",
  "-2": "Graphics hardware not detected",
  "-3": "Device driver file not found (EGAVGA.BGI)",
  "-4": "Invalid device driver file (EGAVGA.BGI)",
  "-5": "Not enough memory to load driver",
  "-6": "Out of memory in scan fill",
  "-7": "Out of memory in flood fill",
  "-8": "Font file not found ()",
  "-9": "Not enough memory to load font",
  "-10": "Invalid graphics mode for selected driver",
  "-11": "Graphics error",
  "-12": "Graphics I/O error",
  "-13": "Invalid font file ()",
  "-14": "Invalid font number",
  "-16": "Invalid Printer Initialize",
  "-17": "Printer Module Not Linked",
  "-18": "Invalid File Version Number",
};

/** After `restorecrtmode`, drawing would only wreck the text screen's registers. This bus can only be read. */
function readOnly(io: Io): Bus {
  return { inb: io.inb, peek: io.peek, outb() {}, outw() {}, poke() {}, fill() {} };
}

export interface DriverAndMode {
  graphdriver: number;
  graphmode: number;
}

export function controlCalls(io: Io, state: State) {
  let driver = VGA_DRIVER;
  let currentMode = 0;
  let textMode = 3;
  let bufferSize = 4096;

  function romFont(which: number): number {
    const { es, bp } = io.int(VIDEO_BIOS, { ax: GET_FONT, bx: which });
    return linear(es, bp);
  }

  function setDefaults(surface: Surface): void {
    state.settings = new Settings(surface.bounds.right, surface.bounds.bottom, surface.mode.maxColor);
    surface.clip = surface.bounds;
    loadPalette(state, surface, surface.mode.palette);
  }

  function enterMode(number: number): void {
    const mode = driver.modes[number];
    currentMode = number;
    io.int(VIDEO_BIOS, { ax: mode.biosMode });
    state.surface = new Surface(io, mode);
    state.aspect = { xasp: mode.xasp, yasp: 10000 };
    setDefaults(state.surface);
  }

  function fail(error: number): number {
    state.result = error;
    return error;
  }

  /** Returns the page, or nothing if the mode has no such page. */
  function pageOf(surface: Surface, page: number, call: string): number | undefined {
    return unsigned(page, call) < surface.mode.pages ? unsigned(page, call) : undefined;
  }

  return {
    /** As in C, a failure leaves its error code in `graphdriver`. The path is only for fonts. */
    initgraph(graphdriver: number = DETECT, graphmode?: number, pathtodriver?: Text | null): DriverAndMode {
      const asked = int(graphdriver, "initgraph");
      const number = asked === DETECT ? VGA : asked;
      const found = DRIVERS.get(number);
      const highest = (found?.modes.length ?? 1) - 1;
      const mode = asked === DETECT || graphmode === undefined ? highest : int(graphmode, "initgraph");
      state.refusal = [found ? "mode" : "driver", number, mode];
      if (found === undefined) {
        return {
          graphdriver: fail(MODE_RANGES[number - 1] ? grNotDetected : grInvalidDriver),
          graphmode: mode,
        };
      }
      if (mode < 0 || mode > highest) return { graphdriver: fail(grInvalidMode), graphmode: mode };
      if (state.surface === undefined) textMode = io.int(VIDEO_BIOS, { ax: GET_MODE }).ax & 0x7f;
      state.refusal = undefined;
      driver = found;
      state.folder = unicode(pathtodriver || "", "initgraph");
      state.result = grOk;
      state.romFonts.short.address = romFont(FONT_8X8);
      state.romFonts.tall.address = romFont(FONT_8X16);
      enterMode(mode);
      return { graphdriver: number, graphmode: mode };
    },
    closegraph(): void {
      if (state.surface === undefined) state.result = grNoInitGraph;
      else if (state.surface.bus === io) io.int(VIDEO_BIOS, { ax: textMode });
      state.surface = undefined;
    },
    restorecrtmode(): void {
      if (state.surface === undefined) return;
      io.int(VIDEO_BIOS, { ax: textMode });
      state.surface = new Surface(readOnly(io), state.surface.mode);
    },
    setgraphmode(mode: number): void {
      state.open("setgraphmode");
      const number = unsigned(mode, "setgraphmode");
      if (number < driver.modes.length) enterMode(number);
      else state.result = grInvalidMode;
    },
    graphdefaults(): void {
      setDefaults(state.open("graphdefaults"));
    },
    detectgraph: (): DriverAndMode => ({ graphdriver: VGA, graphmode: VGAHI }),
    getgraphmode: (): number => currentMode,
    getmaxmode: (): number => driver.modes.length - 1,
    getdrivername: (): string => driver.name,
    getmodename: (mode: number): string => driver.modes[int(mode, "getmodename")]?.name ?? "",
    getmoderange(graphdriver: number): { lomode: number; himode: number } {
      const number = int(graphdriver, "getmoderange");
      const [lomode, himode] =
        number === CURRENT_DRIVER ? [0, driver.modes.length - 1] : (MODE_RANGES[number - 1] ?? [-1, -1]);
      return { lomode, himode };
    },
    getmaxx: (): number => state.surface?.bounds.right ?? 0,
    getmaxy: (): number => state.surface?.bounds.bottom ?? 0,

    setactivepage(page: number): void {
      const surface = state.open("setactivepage");
      const number = pageOf(surface, page, "setactivepage");
      if (number !== undefined) surface.selectPage(number);
    },
    setvisualpage(page: number): void {
      const surface = state.open("setvisualpage");
      const number = pageOf(surface, page, "setvisualpage");
      if (number === undefined) return;
      surface.bus.outw(VgaPort.CRTC_INDEX, surface.pageOffset(number) | Crtc.START_ADDRESS);
      surface.bus.outw(VgaPort.CRTC_INDEX, Crtc.START_ADDRESS + 1);
    },

    graphresult(): number {
      const { result } = state;
      state.result = grOk;
      return result;
    },
    grapherrormsg(errorcode: number): string {
      const code = int(errorcode, "grapherrormsg");
      const file = state.strokes?.table.file ?? "";
      return MESSAGES[code]?.replace("()", () => `(${file})`) ?? `Graphics error (${code & 0xffff})`;
    },

    // The drivers are built in, so there is nothing to register, load or make room for.
    registerbgidriver: (_driver?: unknown): number => 0,
    registerfarbgidriver: (_driver?: unknown): number => 0,
    installuserdriver: (_name: Text, _detect?: unknown): number => fail(grError),
    setgraphbufsize(bufsize: number): number {
      const previous = bufferSize;
      bufferSize = unsigned(bufsize, "setgraphbufsize");
      return previous;
    },
  };
}
