/** Starts what every game needs, and holds the one loop in which games wait. */
import type { Io, Task } from "../../machine/io.ts";
import { stdlib } from "../../turboc/index.ts";
import { startClock } from "./clock.ts";
import {
  ARROWS,
  dropKeys,
  type KeyPress,
  type KeyReader,
  keyPress,
  keyWaiting,
  readWithBioskey,
  setRepeat,
} from "./keys.ts";
import { type Language, machineLanguage, type Words } from "./language.ts";
import { createPointer, type PointerInput } from "./pointer.ts";
import { createSound, type Sound } from "./sound.ts";

export type Input = KeyPress | PointerInput | { type: "time" };

export interface Kit {
  /** @internal */
  readonly io: Io;
  readonly language: Language;
  readonly sound: Sound;
  /** @internal The height of a row of `listMenu` and `ask`. */
  readonly rowHeight: number;
  /** Starts listening to the mouse. Call it once the video mode is set. */
  startMouse(): void;
  /** @internal Lets the next input be a double click's second click: for a place that is clicked again and again. */
  allowSecondClick(): void;
  /** @internal Waits until no double click can be under way, so that the next program does not get half of one. */
  outwaitDoubleClick(): Task;
  /** Beats (hundredths of a second) since the start. */
  now(): number;
  /** The words in the machine's language. */
  say(words: Words): string;
  /** 0 to `count` - 1, from Turbo C's `rand`. */
  random(count: number): number;
  /**
   * Waits for a key, a click or a move of the mouse, or gives `"time"` once `now()` has reached `until`.
   * Input is taken on the beat, one event a beat, so how long drawing takes never changes a game.
   */
  next(until?: number): Task<Input>;
  /** Waits for a key or a click, and gives it. Undefined if `until` came first. */
  anyKey(until?: number): Task<Input | undefined>;
  /** Lets so many beats pass. Keys and clicks keep for later. */
  pause(beats: number): Task;
  /** Forgets the keys and clicks that are waiting. */
  flush(): void;
  /** @internal Calls `step` every `period` beats during any wait, until the returned function is called. */
  animate(period: number, step: () => void, options?: { draws: boolean }): () => void;
}

export interface KitOptions {
  /** The words of the keys that repeat when held. By default, the arrows. A game may change the list as it runs. */
  repeating?: readonly number[];
  /** @internal */
  readKey?: KeyReader;
  /**
   * Rows are tall enough for a finger, and a double click is one click: its second never acts on what its first
   * brought up. It is on, unless a game's revision 1 turns it off.
   * @internal
   */
  fingers?: boolean;
}

interface Animation {
  period: number;
  due: number;
  /** One that only changes the palette need not hide the pointer. */
  draws: boolean;
  step(): void;
}

const TIME: Input = { type: "time" };

export const ROW_HEIGHT = 24;
/** This is 25 CSS pixels on a phone 360 wide. WCAG 2.2 asks for 24. */
export const FINGER_ROW_HEIGHT = 44;

/** For a text-mode game. Call it first: the seed and the beat then depend on nothing but the boot. */
export function startKit(io: Io, options: KitOptions = {}): Kit {
  const { repeating = ARROWS, readKey = readWithBioskey, fingers = true } = options;
  const { randomize, random } = stdlib(io);
  const sound = createSound(io);
  const clock = startClock(io, sound.step);
  const pointer = createPointer(io, () => clock.now);
  randomize();
  setRepeat(io, repeating);
  const language = machineLanguage(io);
  let animations: Animation[] = [];
  let polledAt = 0;
  let movedAt = -Infinity;
  /** The pointer stays out of sight for someone who plays by keys. */
  let mouseInUse = false;
  let secondAllowed = false;

  function stepAnimations(): void {
    for (const animation of animations) {
      if (clock.now < animation.due) continue;
      animation.due = clock.now + animation.period;
      if (animation.draws) pointer.setShown(false);
      animation.step();
    }
  }

  /** A mouse that keeps moving has an event for every beat, and must not shut out the keys. */
  function mouseComesFirst(): boolean {
    const oldest = pointer.events.at(0);
    return oldest !== undefined && (oldest.type === "click" || movedAt < clock.now - 1);
  }

  function takeMouse(): Input | undefined {
    const event = pointer.events.shift();
    if (!event) return undefined;
    const { second, ...input } = event;
    return second && fingers && !secondAllowed ? undefined : input;
  }

  function* wait(until: number, listening: boolean): Task<Input> {
    const halt = until === Infinity ? "key" : "halt";
    let input: Input | undefined;
    for (;;) {
      if (animations.length > 0) stepAnimations();
      if (listening && polledAt !== clock.now) {
        polledAt = clock.now;
        if (keyWaiting(io) && !mouseComesFirst()) input = keyPress(yield* readKey(io));
        else if (pointer.events.length > 0) input = takeMouse();
        if (input?.type === "move") movedAt = clock.now;
      }
      if (input || clock.now >= until) break;
      if (mouseInUse) pointer.setShown(true);
      yield halt;
    }
    pointer.setShown(false);
    if (input) mouseInUse = input.type !== "key";
    if (input && input.type !== "move") secondAllowed = false;
    return input ?? TIME;
  }

  function* anyKey(until: number): Task<Input | undefined> {
    for (;;) {
      const input = yield* wait(until, true);
      if (input.type !== "move") return input === TIME ? undefined : input;
    }
  }

  function* pause(beats: number): Task {
    yield* wait(clock.now + beats, false);
  }

  return {
    io,
    language,
    sound,
    random,
    rowHeight: fingers ? FINGER_ROW_HEIGHT : ROW_HEIGHT,
    startMouse: pointer.start,
    outwaitDoubleClick: () => io.wait("outwaitDoubleClick", [], pause(pointer.secondUntil() - clock.now)),
    allowSecondClick(): void {
      secondAllowed = true;
    },
    now: () => clock.now,
    say: (words) => (typeof words === "string" ? words : words[language]),
    next: (until = Infinity) => io.wait("next", [], wait(until, true)),
    anyKey: (until = Infinity) => io.wait("anyKey", [], anyKey(until)),
    pause: (beats) => io.wait("pause", [beats], pause(beats)),
    flush(): void {
      dropKeys(io);
      pointer.events.length = 0;
    },
    animate(period: number, step: () => void, { draws } = { draws: true }): () => void {
      const animation = { period, due: clock.now + period, draws, step };
      animations = [...animations, animation];
      return () => {
        animations = animations.filter((other) => other !== animation);
      };
    },
  };
}
