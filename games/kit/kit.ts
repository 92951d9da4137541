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
import { createPointer, type Pointer, type PointerInput } from "./pointer.ts";
import { createSound, type Sound } from "./sound.ts";

export type Input = KeyPress | PointerInput | { type: "time" };

export interface Kit {
  readonly io: Io;
  readonly language: Language;
  readonly sound: Sound;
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
  /** Waits for a key or a click. False if `until` came first. */
  anyKey(until?: number): Task<boolean>;
  /** Lets so many beats pass. Keys and clicks keep for later. */
  pause(beats: number): Task;
  /** Forgets the keys and clicks that are waiting. */
  flush(): void;
  /** Calls `step` every `period` beats during any wait, until the returned function is called. */
  animate(period: number, step: () => void, options?: { draws: boolean }): () => void;
}

export interface KitOptions {
  /** The words of the keys that repeat when held. By default, the arrows. */
  repeating?: readonly number[];
  readKey?: KeyReader;
}

interface Animation {
  period: number;
  due: number;
  /** One that only changes the palette need not hide the pointer. */
  draws: boolean;
  step(): void;
}

const TIME: Input = { type: "time" };

/** For a text-mode game. Call it first: the seed and the beat then depend on nothing but the boot. */
export function startKit(io: Io, options: KitOptions = {}): Kit {
  return createKit(io, createPointer(io), options);
}

export function createKit(
  io: Io,
  pointer: Pointer,
  { repeating = ARROWS, readKey = readWithBioskey }: KitOptions,
): Kit {
  const { randomize, random } = stdlib(io);
  const sound = createSound(io);
  const clock = startClock(io, sound.step);
  randomize();
  setRepeat(io, repeating);
  const language = machineLanguage(io);
  let animations: Animation[] = [];
  let polledAt = 0;
  let movedAt = -Infinity;
  /** The pointer stays out of sight for someone who plays by keys. */
  let mouseInUse = false;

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

  function* wait(until: number, listening: boolean): Task<Input> {
    const halt = until === Infinity ? "key" : "halt";
    let input: Input | undefined;
    for (;;) {
      if (animations.length > 0) stepAnimations();
      if (listening && polledAt !== clock.now) {
        polledAt = clock.now;
        if (keyWaiting(io) && !mouseComesFirst()) input = keyPress(yield* readKey(io));
        else if (pointer.events.length > 0) input = pointer.events.shift();
        if (input?.type === "move") movedAt = clock.now;
      }
      if (input || clock.now >= until) break;
      if (mouseInUse) pointer.setShown(true);
      yield halt;
    }
    pointer.setShown(false);
    if (input) mouseInUse = input.type !== "key";
    return input ?? TIME;
  }

  function* anyKey(until: number): Task<boolean> {
    for (;;) {
      const { type } = yield* wait(until, true);
      if (type !== "move") return type !== "time";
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
