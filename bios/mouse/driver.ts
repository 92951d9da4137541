/** The mouse driver's state, and what a report from the card does to it. */

import { type Io, Port, type Switches } from "../../machine/io.ts";
import { type Box, currentDisplay, type Display, fromScreen, type Point, withinLimits } from "./display.ts";
import { defaultShape, Pointer, type Shape } from "./pointer.ts";

/** In an event mask, bit 0 is movement; then each button has a bit for press and one for release. */
const MOVED = 0x01;
const BUTTONS = 3;

/** How often a button was pressed, or released, since the program last asked, and where it last was. */
export interface Tally extends Point {
  count: number;
}

export interface DriverState {
  display: Display;
  position: Point;
  /** Where the pointer would be with no limits. */
  free: Point;
  limits: Box;
  /** Shown at 0; each hide needs its own show. */
  visibility: number;
  /** Until it has been shown in this mode, the program is taken to draw a pointer of its own. */
  wasShown: boolean;
  /** The pointer hides while it is in here, until the next show. */
  exclusion: Box | undefined;
  shape: Shape;
  presses: Tally[];
  releases: Tally[];
  mickeys: Point;
  mickeysPer8: Point;
  /** These two are only kept: the pointer follows the host's, on the page that is shown. */
  sensitivity: Point & { doubleSpeed: number };
  page: number;
  eventMask: number;
  /** A far pointer. */
  eventHandler: number;
}

function screenState(
  io: Io,
): Pick<DriverState, "display" | "position" | "free" | "limits" | "visibility" | "wasShown"> {
  const display = currentDisplay(io);
  const centre = { x: display.width >> 1, y: display.height >> 1 };
  const limits = { left: 0, top: 0, right: display.width - 1, bottom: display.height - 1 };
  return { display, position: { ...centre }, free: centre, limits, visibility: -1, wasShown: false };
}

function resetState(io: Io): DriverState {
  const tallies = (): Tally[] => Array.from({ length: BUTTONS }, () => ({ count: 0, x: 0, y: 0 }));
  const { display, position, free, limits, visibility, wasShown } = screenState(io);
  return {
    display,
    position,
    free,
    limits,
    visibility,
    wasShown,
    exclusion: undefined,
    shape: defaultShape(),
    presses: tallies(),
    releases: tallies(),
    mickeys: { x: 0, y: 0 },
    mickeysPer8: { x: 8, y: 16 },
    sensitivity: { x: 50, y: 50, doubleSpeed: 50 },
    page: 0,
    eventMask: 0,
    eventHandler: 0,
  };
}

const isSame = (a: Point, b: Point): boolean => a.x === b.x && a.y === b.y;

export class MouseDriver {
  state: DriverState;
  buttons = 0;
  /** While it is off, the driver draws nothing and passes on no report. */
  enabled = true;
  private readonly io: Io;
  private readonly has: Switches;
  private readonly pointer: Pointer;
  /**
   * True from a reset or a mode set until the pointer is placed. Meanwhile a click first moves it to the
   * host's pointer.
   */
  private isAdrift = true;
  /** The pixel of the card's last report, from which the mouse's own motion counts. */
  private lastSeen: Point | undefined;

  constructor(io: Io, has: Switches) {
    this.io = io;
    this.has = has;
    this.pointer = new Pointer(io);
    this.state = resetState(io);
  }

  reset(): void {
    this.pointer.update(this.state.display, this.state.shape);
    const { sensitivity } = this.state;
    this.state = { ...resetState(this.io), sensitivity };
    this.enabled = true;
    this.isAdrift = true;
  }

  modeChanged(): void {
    this.pointer.forget();
    Object.assign(this.state, screenState(this.io));
    this.isAdrift = true;
  }

  /** The position as programs see it: a whole pixel or character. */
  reported(): Point {
    const { position, display } = this.state;
    return { x: position.x & -display.cellWidth, y: position.y & -display.cellHeight };
  }

  /** Puts the pointer as near to a point as the limits allow, and draws it if it is shown. */
  place({ x, y }: Point): void {
    const { state } = this;
    const { left, top, right, bottom } = state.limits;
    const at = { x: Math.min(Math.max(x, left), right), y: Math.min(Math.max(y, top), bottom) };
    state.position = at;
    const box = state.exclusion;
    const excluded =
      box && at.x + 16 > box.left && at.x <= box.right && at.y + 16 > box.top && at.y <= box.bottom;
    state.wasShown ||= state.visibility === 0;
    const isShown = this.enabled && state.visibility === 0 && !excluded;
    this.pointer.update(state.display, state.shape, isShown ? at : undefined);
  }

  /** The program's own choice of position, which holds until the mouse moves. */
  setPosition(point: Point): void {
    this.place(point);
    this.state.free = { ...this.state.position };
    this.isAdrift = false;
  }

  /** Takes one report from the card. */
  interrupt(): void {
    const { io, state } = this;
    const buttons = io.inb(Port.MOUSE);
    const readWord = (port: number): number => io.inb(port) | (io.inb(port + 1) << 8);
    const seen = { x: readWord(Port.MOUSE + 1), y: readWord(Port.MOUSE + 3) };
    if (!this.enabled) {
      this.buttons = buttons;
      this.lastSeen = seen;
      return;
    }
    let events = 0;
    // A report is a movement or a change of buttons, never both.
    if (buttons === this.buttons || this.isAdrift) events = this.move(seen);
    for (let button = 0; button < BUTTONS; button++) {
      if (!((buttons ^ this.buttons) & (1 << button))) continue;
      const pressed = buttons & (1 << button);
      const tallies = pressed ? state.presses : state.releases;
      tallies[button] = { ...this.reported(), count: tallies[button].count + 1 };
      events |= (pressed ? 2 : 4) << (2 * button);
    }
    this.buttons = buttons;
    if (events & state.eventMask) this.callHandler(events & state.eventMask);
  }

  private move(seen: Point): number {
    const { state } = this;
    const { display } = state;
    const { fullMouseDriver } = this.has;
    const convert = fromScreen(this.io, display);
    const to = convert(seen);
    const centre = { x: display.width >> 1, y: display.height >> 1 };
    const hostWas = this.lastSeen ? convert(this.lastSeen) : centre;
    const from = fullMouseDriver ? hostWas : state.free;
    state.mickeys.x += ((to.x - from.x) * state.mickeysPer8.x) / 8;
    state.mickeys.y += ((to.y - from.y) * state.mickeysPer8.y) / 8;
    this.lastSeen = seen;
    this.isAdrift = false;
    const free = fullMouseDriver && !state.wasShown ? withinLimits(to, display, state.limits) : to;
    if (isSame(free, state.free) && isSame(to, from)) return 0;
    state.free = free;
    this.place(free);
    return MOVED;
  }

  private callHandler(events: number): void {
    const { io, state } = this;
    const { x, y } = this.reported();
    const [si, di] = [state.mickeys.x & 0xffff, state.mickeys.y & 0xffff];
    const regs = {
      ax: events,
      bx: this.buttons,
      cx: x,
      dx: y,
      si,
      di,
      bp: 0,
      ds: 0,
      es: 0,
      zf: false,
      cf: false,
    };
    io.call(io.handlerAt(state.eventHandler), regs);
  }
}
