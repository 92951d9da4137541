/** A mouse, pen or finger on the screen, as the machine's mouse. */

import { type Machine, ticksFromMs } from "../../machine/index.ts";
import type { Display } from "./display.ts";
import type { InputTarget } from "./held-keys.ts";

/** A tap can begin and end between two slices. It lasts this long, so that a program that polls sees it. */
const SHORTEST_PRESS = ticksFromMs(40);
/** Left, right and middle: the browser and the machine number their bits alike. */
const BUTTONS = [0, 1, 2];
const DRAG_PIXELS = 16;

export interface PointerCapture {
  /** Call it before each slice: a fast mouse moves many times a frame, and only the last place is sent. */
  flush(): void;
  releaseAll(): void;
}

export function capturePointer(
  element: HTMLElement,
  display: Display,
  target: InputTarget,
  signal: AbortSignal,
): PointerCapture {
  const pressed = new Map<number, { machine: Machine; tick: number }>();
  let place: { x: number; y: number } | undefined;
  let sent: { machine: Machine; x: number; y: number } | undefined;
  /** Where a finger came down, until it is clear that it is not scrolling the page. */
  let touch: PointerEvent | undefined;

  function flush(): void {
    const machine = target();
    if (!machine || !place) return;
    if (machine === sent?.machine && place.x === sent.x && place.y === sent.y) return;
    machine.mouse.moveTo(place.x, place.y);
    sent = { machine, ...place };
  }

  function setButtons(buttons: number): void {
    const machine = target();
    for (const button of BUTTONS) {
      const down = (buttons & (1 << button)) !== 0;
      const press = pressed.get(button);
      if (down && !press && machine) {
        flush();
        machine.send({ kind: "press", button });
        pressed.set(button, { machine, tick: machine.inputs.stamp(machine.reached) });
      } else if (!down && press) {
        flush();
        const delay = press.tick + SHORTEST_PRESS - press.machine.inputs.stamp(press.machine.reached);
        press.machine.send({ kind: "release", button }, Math.max(delay, 0));
        pressed.delete(button);
      }
    }
  }

  function follow(event: PointerEvent): void {
    if (!event.isPrimary) return;
    if (touch) {
      const sideways = Math.abs(event.clientX - touch.clientX) > DRAG_PIXELS;
      if (event.type === "pointermove" && !sideways) return;
      touch = undefined;
      setButtons(1);
    }
    place = display.pixelAt(event);
    if (event.type === "pointerdown" && event.pointerType === "touch") {
      touch = event;
      return;
    }
    if (event.type === "pointerdown" && target()) element.setPointerCapture(event.pointerId);
    // A second button comes as a move. A drag that began elsewhere, or in a pause, presses nothing.
    if (event.type !== "pointermove" || pressed.size > 0) setButtons(event.buttons);
  }

  function releaseAll(): void {
    touch = undefined;
    setButtons(0);
  }

  // A swipe up or down scrolls the page. A tap clicks, and a drag that starts sideways drags.
  element.style.touchAction = "pan-y pinch-zoom";
  for (const type of ["pointerdown", "pointermove", "pointerup"] as const) {
    element.addEventListener(type, follow, { signal });
  }
  element.addEventListener("pointercancel", releaseAll, { signal });
  element.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
  window.addEventListener("blur", releaseAll, { signal });
  signal.addEventListener("abort", releaseAll);
  return { flush, releaseAll };
}
