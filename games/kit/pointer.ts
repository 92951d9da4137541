/** The mouse, through INT 33h. The driver calls back on each event, so no click falls between two polls. */
import type { Io } from "../../machine/io.ts";

export type PointerInput =
  { type: "move"; x: number; y: number } | { type: "click"; x: number; y: number; button: "left" | "right" };

const MOUSE_VECTOR = 0x33;
const Service = { RESET: 0x00, SHOW: 0x01, HIDE: 0x02, SET_HANDLER: 0x0c } as const;
const Event = { MOVED: 0x01, LEFT_DOWN: 0x02, RIGHT_DOWN: 0x08 } as const;

/** A double click's second click comes within so many beats of its first, and so many pixels. */
export const DOUBLE_CLICK = { BEATS: 45, PIXELS: 16 } as const;

export interface Pointer {
  /** Oldest first. Only the last can be a move. */
  readonly events: (PointerInput & { second?: boolean })[];
  /** Resets the driver for the current video mode and starts listening. */
  start(): void;
  setShown(shown: boolean): void;
  /** The last beat at which a click could be a second one. */
  secondUntil(): number;
}

/** Clicks are timed by `now` as they come, since a busy game may take them much later. */
export function createPointer(io: Io, now: () => number): Pointer {
  const events: Pointer["events"] = [];
  let visible = false;
  let first = { x: 0, y: 0, at: -Infinity };

  function isSecond(x: number, y: number): boolean {
    const near = Math.hypot(x - first.x, y - first.y) <= DOUBLE_CLICK.PIXELS;
    if (near && now() - first.at <= DOUBLE_CLICK.BEATS) return true;
    first = { x, y, at: now() };
    return false;
  }

  return {
    events,
    secondUntil: () => first.at + DOUBLE_CLICK.BEATS,
    start(): void {
      const handler = io.install(({ ax: what, cx: x, dx: y }) => {
        if (events.at(-1)?.type === "move") events.pop();
        if (what & Event.LEFT_DOWN)
          events.push({ type: "click", x, y, button: "left", second: isSecond(x, y) });
        else if (what & Event.RIGHT_DOWN) events.push({ type: "click", x, y, button: "right" });
        else events.push({ type: "move", x, y });
      });
      io.int(MOUSE_VECTOR, { ax: Service.RESET });
      io.int(MOUSE_VECTOR, {
        ax: Service.SET_HANDLER,
        cx: Event.MOVED | Event.LEFT_DOWN | Event.RIGHT_DOWN,
        es: handler >>> 16,
        dx: handler & 0xffff,
      });
    },
    setShown(shown: boolean): void {
      if (shown === visible) return;
      visible = shown;
      // Or the debugger would credit the pointer's pixels to the wait that it is shown in.
      const { tracing } = io;
      if (tracing) io.enter(shown ? "showPointer" : "hidePointer", []);
      io.int(MOUSE_VECTOR, { ax: shown ? Service.SHOW : Service.HIDE });
      if (tracing) io.leave();
    },
  };
}
