/** Joins a machine to an element: picture, sound, keys, mouse and gamepad, at the machine's true speed. */

import type { BootOptions } from "../../index.ts";
import { keyNamed, Machine, type Pc } from "../../machine/index.ts";
import { GamepadKeys } from "./gamepad.ts";
import { captureKeyboard, isProgramKey } from "./keyboard.ts";
import { everyFrame, runWithinBudget } from "./pacer.ts";
import { capturePointer } from "./pointer.ts";
import { Speaker } from "./speaker.ts";
import { PlayerView } from "./view.ts";

export interface MountOptions extends BootOptions {
  /** The screen's name for screen readers. */
  title?: string;
  paused?: boolean;
  /** From 0 to 1, which is the default. */
  volume?: number;
  /** Whether clicks and taps go to the machine. They do by default. */
  mouse?: boolean;
  /** The program's own keys. Tab is taken only if it is here, and a gamepad's spare buttons get the first others. */
  keys?: readonly string[];
  /** Called when the machine is paused, resumed or reset, and when its program ends or crashes. */
  onChange?(player: Player): void;
}

export interface Player {
  /** The machine. `reset` puts a new one here. */
  readonly pc: Pc;
  readonly paused: boolean;
  volume: number;
  pause(): void;
  resume(): void;
  /** Boots the program again, with the drive as it is now. */
  reset(): void;
  /** Gives the screen the keyboard. */
  focus(): void;
  /** Stops the machine and takes away all that `mount` added. */
  remove(): void;
}

/** `mount` for a machine that is already booted. Unlike that, it imports no firmware. */
export function attach(element: Element, first: Machine, options: MountOptions): Player {
  const { title, paused: startPaused, volume = 1, mouse = true, keys = [], onChange } = options;
  const takeTab = keys.map(keyNamed).includes(keyNamed("Tab"));
  let machine = first;
  let paused = true;
  let ended = hasEnded(machine);

  const listening = new AbortController();
  const { signal } = listening;
  const target = (): Machine | undefined => (paused || ended ? undefined : machine);
  const view = new PlayerView(options.language ?? machine.settings.language, title);
  const speaker = new Speaker();
  const gamepad = new GamepadKeys(keys);
  const held = captureKeyboard(view.surface, target, { takeTab, signal });
  const pointer = mouse ? capturePointer(view.surface, view.display, target, signal) : undefined;

  function letGo(): void {
    held.releaseAll();
    pointer?.releaseAll();
    speaker.silence();
  }

  function show(): void {
    view.draw(machine, true);
    view.showState(machine, paused);
  }

  function changed(): void {
    show();
    onChange?.(player);
  }

  function frame(ms: number): void {
    const focused = view.surface.matches(":focus");
    if (focused && gamepad.poll(held)) player.resume();
    if (paused || ended) return;
    pointer?.flush();
    const { frames } = machine;
    speaker.play(machine.hardware, () => runWithinBudget(machine, ms));
    if (hasEnded(machine)) {
      ended = true;
      changed();
    } else if (machine.frames !== frames) view.draw(machine, false);
  }

  const player: Player = {
    get pc(): Pc {
      return machine;
    },
    get paused(): boolean {
      return paused;
    },
    get volume(): number {
      return speaker.volume;
    },
    set volume(level: number) {
      speaker.volume = level;
    },
    pause(): void {
      if (paused || signal.aborted) return;
      letGo();
      paused = true;
      changed();
    },
    resume(): void {
      if (!paused || signal.aborted) return;
      paused = false;
      machine.releaseHeld();
      changed();
    },
    reset(): void {
      if (signal.aborted) return;
      letGo();
      const { date, language, font } = machine.settings;
      machine = new Machine(machine.firmware, machine.program, {
        date,
        language,
        font,
        files: machine.files,
      });
      paused = ended = false;
      changed();
    },
    focus: () => view.surface.focus({ preventScroll: true }),
    remove(): void {
      listening.abort();
      speaker.close();
      view.remove();
    },
  };

  function resumeByKey(event: KeyboardEvent): void {
    if (!paused || event.repeat || !isProgramKey(event)) return;
    event.preventDefault();
    player.resume();
  }

  function click(): void {
    player.focus();
    // A drag over a text screen selects; only a plain click ends a pause.
    if (!view.text.isSelected()) player.resume();
  }

  view.surface.addEventListener("keydown", resumeByKey, { signal });
  view.root.addEventListener("click", click, { signal });
  document.addEventListener("visibilitychange", letGo, { signal });
  speaker.volume = volume;
  if (!startPaused) {
    paused = false;
    machine.releaseHeld();
    // The program's first picture, rather than a blank one for a frame.
    if (machine.reached < 0) machine.runMs(0);
  }
  element.append(view.root);
  show();
  everyFrame(frame, signal);
  return player;
}

export function hasEnded({ status }: Pc): boolean {
  return status === "exited" || status === "crashed";
}
