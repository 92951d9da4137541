/** Follows the host's keys as they go down and up, and works the machine's. It needs no DOM. */

import { keystrokeFor, type Machine } from "../../machine/index.ts";
import { accentOf, withAccent } from "./dead-keys.ts";
import { HeldKeys, type InputTarget } from "./held-keys.ts";
import { type Host, type HostKey, isTypable, meaningOf } from "./key-map.ts";

const MODIFIER_OF_CODE: Record<string, string> = {
  ShiftLeft: "Shift",
  ShiftRight: "RightShift",
  ControlLeft: "Ctrl",
  ControlRight: "RightCtrl",
  AltLeft: "Alt",
  AltRight: "RightAlt",
};

const SHIFT_FLAGS = 0x417;
const LOCK_BITS: Record<string, number> = { ScrollLock: 0x10, NumLock: 0x20, CapsLock: 0x40 };

/** The lock keys that the BIOS has as on. */
export function locksOf(machine: Machine): string[] {
  return Object.keys(LOCK_BITS).filter((key) => machine.hardware.ram[SHIFT_FLAGS] & LOCK_BITS[key]);
}

/** Types the characters that the machine has, and leaves out the rest. */
export function typeText(machine: Machine, text: string): void {
  const typable = [...text].filter(isTypable).join("");
  if (typable) machine.keyboard.type(typable.replaceAll("{", "{{"));
}

/** `down`, `character` and `up` each say whether the event has been taken from the browser. */
export class HostKeyboard {
  readonly held: HeldKeys;
  private readonly target: InputTarget;
  /** From a dead key until the character after it. */
  private accent: string | undefined;
  /** The key after a dead key. It is left to the browser, which then tells what the two have made. */
  private composing: HostKey | undefined;

  constructor(target: InputTarget) {
    this.target = target;
    this.held = new HeldKeys(target);
  }

  down(event: HostKey, host: Host = {}): boolean {
    const { code, key } = event;
    this.releaseLostModifiers(event);
    const machine = this.target();
    if (!machine) return false;
    if (key === "AltGraph" || event.metaKey) {
      // Windows sends a Ctrl ahead of AltGr, and macOS sends no releases while Command is down.
      this.held.releaseAll();
      return false;
    }
    if (code in MODIFIER_OF_CODE) {
      this.held.hold(code, MODIFIER_OF_CODE[code]);
      // Alt would open the browser's menu bar.
      return key === "Alt";
    }
    this.finishComposing();
    const meaning = meaningOf(event, host);
    if (meaning.kind === "browser") return false;
    // The machine's own keyboard repeats a held key, so the host's repeats are dropped.
    if (event.repeat && (meaning.kind !== "character" || keystrokeFor(key))) return true;
    if (this.accent !== undefined && meaning.kind === "character" && key <= "~") {
      this.composing = event;
      return false;
    }
    this.accent = meaning.kind === "dead" ? accentOf(event) : undefined;
    const holder = holderOf(event);
    switch (meaning.kind) {
      case "dead":
        return false;
      case "key":
        this.holdMissedModifiers(event);
        this.held.hold(holder, meaning.name);
        break;
      case "keypad": {
        // Shift makes up for a Num Lock that is not as the host's is.
        const shift = meaning.digit !== locksOf(machine).includes("NumLock");
        this.held.holdStroke(holder, { name: meaning.name, shift });
        break;
      }
      case "character": {
        const stroke = keystrokeFor(key);
        if (stroke) this.held.holdStroke(holder, stroke);
        else this.type(key);
      }
    }
    return true;
  }

  /** A `keypress`. A dead key and a letter that takes no accent make two. */
  character({ key }: Pick<HostKey, "key">): boolean {
    if (this.accent === undefined && !this.composing) return false;
    this.type(withAccent(this.accent ?? "", key));
    this.accent = undefined;
    return true;
  }

  up(event: HostKey): boolean {
    if (this.composing?.code === event.code) this.finishComposing();
    this.held.release(holderOf(event));
    this.releaseLostModifiers(event);
    // Firefox opens its menu bar when Alt comes up.
    return event.key === "Alt" && this.target() !== undefined;
  }

  releaseAll(): void {
    this.accent = this.composing = undefined;
    this.held.releaseAll();
  }

  type(text: string): void {
    const machine = this.target();
    if (!machine) return;
    // Option may be down, and would make a chord of the character.
    for (const code in MODIFIER_OF_CODE) this.held.release(code);
    typeText(machine, text);
  }

  /** If the browser has told of no character, the key's own will do. */
  private finishComposing(): void {
    if (this.composing && this.accent !== undefined) this.character(this.composing);
    this.composing = undefined;
  }

  /** A shortcut of the system can swallow a modifier's release, and Windows sends one for both Shifts. */
  private releaseLostModifiers(event: HostKey): void {
    for (const code in MODIFIER_OF_CODE) {
      if (!event.getModifierState(code.replace(/Left|Right/, ""))) this.held.release(code);
    }
  }

  /** A modifier may have gone down before the screen had the focus. */
  private holdMissedModifiers(event: HostKey): void {
    if (event.ctrlKey && event.altKey) return; // AltGr
    for (const name of ["Shift", "Control", "Alt"]) {
      if (event.getModifierState(name) && !this.held.has(`${name}Right`))
        this.held.hold(`${name}Left`, MODIFIER_OF_CODE[`${name}Left`]);
    }
  }
}

function holderOf({ code, key }: HostKey): string {
  return code || key.toLowerCase(); // a phone's keyboard gives no code
}
