/** INT 33h, after Microsoft's Mouse Programmer's Reference. */

import {
  END_OF_INTERRUPT,
  getVector,
  type Io,
  Irq,
  linear,
  Port,
  type Registers,
  type Switches,
} from "../../machine/io.ts";
import { type Functions, high, hook, signed, Vector, word } from "../services.ts";
import { MouseDriver, type Tally } from "./driver.ts";
import { restoreState, saveState, stateSize } from "./saved-state.ts";

const INSTALLED = 0xffff;
const VERSION = 0x0626;
const BUS_MOUSE = 1;
const ENGLISH = 0;
const MAX_SENSITIVITY = 100;
const SET_VIDEO_MODE = 0x00;
const Vesa = { SET_MODE: 0x4f02, OK: 0x004f } as const;

/** Returns what to do when the program ends. */
export function installMouse(io: Io, has: Switches): () => void {
  const driver = new MouseDriver(io, has);
  const functions: Functions = {
    ...mouseFunctions(io, driver),
    ...(has.fullMouseDriver && version6Functions(io, driver)),
  };
  hook(io, Vector.MOUSE, (regs) => functions[regs.ax]?.(regs));
  hook(io, Vector.MOUSE_IRQ, () => {
    driver.interrupt();
    io.outb(Port.PIC_COMMAND, END_OF_INTERRUPT);
  });
  // Programs often reset the mouse before initgraph, so the driver watches for a new mode.
  const video = io.handlerAt(getVector(io, Vector.VIDEO));
  hook(io, Vector.VIDEO, (regs) => {
    const setsMode = high(regs.ax) === SET_VIDEO_MODE;
    const setsVesaMode = regs.ax === Vesa.SET_MODE;
    io.call(video, regs);
    if (setsMode || (setsVesaMode && regs.ax === Vesa.OK)) driver.modeChanged();
  });
  return () => {
    driver.state.eventMask = 0;
  };
}

function sorted(a: number, b: number): [number, number] {
  return [Math.min(signed(a), signed(b)), Math.max(signed(a), signed(b))];
}

function mouseFunctions(io: Io, driver: MouseDriver): Functions {
  const redraw = (): void => driver.place(driver.state.position);

  function reset(regs: Registers): void {
    driver.reset();
    regs.ax = INSTALLED;
    regs.bx = 2; // buttons
  }

  function takeTally(regs: Registers, tallies: Tally[]): void {
    const tally = tallies[Math.min(regs.bx, tallies.length - 1)];
    Object.assign(regs, { ax: driver.buttons, bx: tally.count, cx: tally.x, dx: tally.y });
    tally.count = 0;
  }

  function setHandler({ cx, dx, es }: Registers): void {
    driver.state.eventMask = cx;
    driver.state.eventHandler = es * 0x10000 + dx;
  }

  return {
    0x00: reset,
    // Show.
    0x01: () => {
      driver.state.visibility = Math.min(driver.state.visibility + 1, 0);
      driver.state.exclusion = undefined;
      redraw();
    },
    // Hide.
    0x02: () => {
      driver.state.visibility--;
      redraw();
    },
    // Get the buttons and the position.
    0x03: (regs) => {
      const { x, y } = driver.reported();
      regs.bx = driver.buttons;
      regs.cx = x;
      regs.dx = y;
    },
    // Set the position.
    0x04: ({ cx, dx }) => driver.setPosition({ x: signed(cx), y: signed(dx) }),
    0x05: (regs) => takeTally(regs, driver.state.presses),
    0x06: (regs) => takeTally(regs, driver.state.releases),
    // Set the limits.
    0x07: ({ cx, dx }) => {
      [driver.state.limits.left, driver.state.limits.right] = sorted(cx, dx);
      redraw();
    },
    0x08: ({ cx, dx }) => {
      [driver.state.limits.top, driver.state.limits.bottom] = sorted(cx, dx);
      redraw();
    },
    // Set the graphics pointer.
    0x09: ({ bx, cx, dx, es }) => {
      const masks = Array.from({ length: 32 }, (_, i) => io.peekw(linear(es, dx + 2 * i)));
      const shape = {
        screen: masks.slice(0, 16),
        cursor: masks.slice(16),
        hotX: signed(bx),
        hotY: signed(cx),
      };
      Object.assign(driver.state.shape, shape);
      redraw();
    },
    // Set the text pointer's masks. BX=1, the hardware cursor, is left out.
    0x0a: ({ bx, cx, dx }) => {
      if (bx === 0) Object.assign(driver.state.shape, { textScreen: cx, textCursor: dx });
      redraw();
    },
    // Read and clear the motion counters.
    0x0b: (regs) => {
      regs.cx = Math.trunc(driver.state.mickeys.x) & 0xffff;
      regs.dx = Math.trunc(driver.state.mickeys.y) & 0xffff;
      driver.state.mickeys = { x: 0, y: 0 };
    },
    0x0c: setHandler,
    0x0f: ({ cx, dx }) => {
      driver.state.mickeysPer8 = { x: cx, y: dx };
    },
    // Hide inside a box.
    0x10: ({ cx, dx, si, di }) => {
      const [[left, right], [top, bottom]] = [sorted(cx, si), sorted(dx, di)];
      driver.state.exclusion = { left, top, right, bottom };
      redraw();
    },
    // Exchange handlers.
    0x14: (regs) => {
      const { eventMask, eventHandler } = driver.state;
      setHandler(regs);
      Object.assign(regs, { cx: eventMask, dx: eventHandler & 0xffff, es: eventHandler >>> 16 });
    },
    0x21: reset,
    0x24: (regs) => {
      regs.bx = VERSION;
      regs.cx = word(BUS_MOUSE, Irq.MOUSE);
    },
  };
}

function version6Functions(io: Io, driver: MouseDriver): Functions {
  const redraw = (): void => driver.place(driver.state.position);

  function enable(enabled: boolean): void {
    driver.enabled = enabled;
    redraw();
  }

  return {
    0x15: (regs) => {
      regs.bx = stateSize(driver.state);
    },
    0x16: ({ es, dx }) => saveState(io, driver.state, linear(es, dx)),
    0x17: ({ es, dx }) => {
      restoreState(io, driver.state, linear(es, dx));
      redraw();
    },
    0x1a: ({ bx, cx, dx }) => {
      const [x, y, doubleSpeed] = [bx, cx, dx].map((value) => Math.min(value, MAX_SENSITIVITY));
      driver.state.sensitivity = { x, y, doubleSpeed };
    },
    0x1b: (regs) => {
      const { x, y, doubleSpeed } = driver.state.sensitivity;
      Object.assign(regs, { bx: x, cx: y, dx: doubleSpeed });
    },
    0x1d: ({ bx }) => {
      driver.state.page = bx;
    },
    0x1e: (regs) => {
      regs.bx = driver.state.page;
    },
    // Disable. ES:BX is INT 33h's vector from before the driver, and there was none.
    0x1f: (regs) => {
      enable(false);
      regs.es = regs.bx = 0;
    },
    0x20: () => enable(true),
    0x23: (regs) => {
      regs.bx = ENGLISH;
    },
    // Whether it is disabled, and the mode's largest coordinates.
    0x26: (regs) => {
      const { width, height } = driver.state.display;
      Object.assign(regs, { bx: driver.enabled ? 0 : 0xffff, cx: width - 1, dx: height - 1 });
    },
  };
}
