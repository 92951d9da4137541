/** The transport's keys. F7, F8 and Ctrl+F8 are Turbo C's, and Alt+F8 is Turbo Debugger's. */

import { START, type Unit } from "../../tools/debug/index.ts";
import { isReading } from "../shared/route.ts";
import { type Controller, SPEEDS } from "./controller.ts";

export const STEP_KEYS: Record<Unit, [back: string, forward: string]> = {
  frame: [",", "."],
  call: ["[", "]"],
  access: ["<", ">"],
  line: ["Shift+F8", "F8"],
  statement: ["Shift+F7", "F7"],
  out: ["Alt+Shift+F8", "Alt+F8"],
};

export const KEYS = {
  run: "F9",
  replay: "Shift+F9",
  rewind: "Ctrl+F9",
  main: "Ctrl+F2",
  breakpoint: "Ctrl+F8",
  start: "Home",
  end: "End",
};

export function unitsOf({ hasSource }: Controller): Unit[] {
  return hasSource ? ["line", "statement", "out", "frame", "call", "access"] : ["frame", "call", "access"];
}

function actions(control: Controller): Map<string, () => void> {
  const { session, mode, speed } = control;
  const toggle = (): void => (mode.peek() === "paused" ? control.run() : control.pause());
  const changeSpeed = (step: number) => (): void => {
    speed.value = SPEEDS[SPEEDS.indexOf(speed.peek()) + step] ?? speed.peek();
  };
  const steps = unitsOf(control).flatMap((unit) =>
    STEP_KEYS[unit].map((key, forward) => [key, () => control.step(unit, forward ? 1 : -1)] as const),
  );
  const toggleBreakpoint = (): void => {
    const at = control.inspection?.chosen.source;
    if (at) control.toggleBreakpoint({ kind: "line", file: at.file, line: at.line });
  };
  const forSource = [
    [KEYS.main, () => control.move(() => session.goToMain())],
    [KEYS.breakpoint, toggleBreakpoint],
  ] as const;
  return new Map([
    ...steps,
    [KEYS.run, toggle],
    [KEYS.replay, () => control.replay()],
    [KEYS.rewind, () => control.move(() => session.runBack())],
    ...(control.hasSource ? forSource : []),
    [KEYS.start, () => control.seek(START)],
    [KEYS.end, () => control.seek(session.timeline.head)],
    ["-", changeSpeed(-1)],
    ["+", changeSpeed(1)],
    ["=", changeSpeed(1)],
  ]);
}

/** Function keys work everywhere. The others leave alone a text field, and a program that is being played. */
export function listenForShortcuts(control: Controller, signal: AbortSignal): void {
  const byKey = actions(control);
  function keyDown(event: KeyboardEvent): void {
    const { key, shiftKey, ctrlKey, altKey, metaKey, target } = event;
    const isFunctionKey = /^F\d/.test(key);
    // Brackets need AltGr, which is Ctrl+Alt, on many keyboards.
    if (isReading() || metaKey || (!isFunctionKey && ctrlKey !== altKey) || !(target instanceof Element))
      return;
    // A list has a use for Home and End, but none for the other keys.
    const isTyping =
      target.matches("textarea, input:not([type=range], [type=checkbox], [type=radio])") ||
      (target.matches("select") && key.length > 1);
    const isPlaying = control.mode.peek() === "running" && target.matches("[role=application]");
    if (!isFunctionKey && (isTyping || isPlaying)) return;
    const action = byKey.get(
      isFunctionKey
        ? `${ctrlKey ? "Ctrl+" : ""}${altKey ? "Alt+" : ""}${shiftKey ? "Shift+" : ""}${key}`
        : key,
    );
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat || key !== KEYS.run) action();
  }
  window.addEventListener("keydown", keyDown, { capture: true, signal });
}
