/** Reads the text given to `keyboard.type`. */

import { cp437FromUnicode } from "../cp437.ts";
import { ticksFromMs } from "../io.ts";
import { quote } from "../suggest.ts";
import { KEYPAD_DIGITS, keyNamed, keystrokeFor, LEFT_ALT, LEFT_SHIFT } from "./keys.ts";

export interface Stroke {
  key: number;
  down: boolean;
}

export type TypingStep =
  | { kind: "keys"; press: Stroke[]; release: Stroke[] }
  | { kind: "release"; release: Stroke[] }
  | { kind: "hold"; keys: number[]; ticks: number }
  | { kind: "wait"; ticks: number }
  | { kind: "move"; x: number; y: number }
  | { kind: "button"; down: boolean };

/** As long as a quick real click or keystroke, so that a program that polls sees it. */
export const MOMENT: TypingStep = { kind: "wait", ticks: ticksFromMs(60) };
const CTRL = keyNamed("Ctrl");

const down = (key: number): Stroke => ({ key, down: true });
const up = (key: number): Stroke => ({ key, down: false });
const keysNamed = (names: string): number[] => names.split(/\+(?=.)/).map(keyNamed);

/** Presses the keys in order and lets them go in reverse. */
function chord(keys: number[]): TypingStep {
  return { kind: "keys", press: keys.map(down), release: keys.toReversed().map(up) };
}

function characterStep(character: string): TypingStep {
  const stroke = keystrokeFor(character);
  if (stroke) return chord(stroke.shift ? [LEFT_SHIFT, stroke.key] : [stroke.key]);
  const unicode = character.codePointAt(0) ?? 0;
  if (unicode >= 1 && unicode <= 26) return chord([CTRL, keyNamed(String.fromCharCode(0x60 + unicode))]);
  const code = cp437FromUnicode(unicode);
  if (!code) throw new Error(`cannot type ${quote(character)}: the keyboard has only code page 437`);
  // The BIOS takes any other character as Alt and its number on the keypad.
  const digits = [...String(code)].map((digit) => KEYPAD_DIGITS[Number(digit)]);
  const press = [down(LEFT_ALT), ...digits.flatMap((key) => [down(key), up(key)])];
  return { kind: "keys", press, release: [up(LEFT_ALT)] };
}

function braceSteps(inside: string): TypingStep[] {
  // "{+}" types a plus. Looked up as a key's name, it would press that key without Shift and type "=".
  if (inside.length === 1) return [characterStep(inside)];
  const [word, ...rest] = inside.trim().split(/[\s,]+/);
  const numbers = rest.map((text) => (/^\d{1,9}(\.\d+)?$/.test(text) ? Number(text) : Number.NaN));
  const misread = (example: string): Error =>
    new Error(`cannot read ${quote(`{${inside}}`)}: write it like ${example}`);
  const expect = (count: number, example: string): void => {
    if (numbers.length !== count || numbers.some(Number.isNaN)) throw misread(example);
  };
  switch (word.toLowerCase()) {
    case "wait":
      expect(1, "{Wait 500}");
      return [{ kind: "wait", ticks: ticksFromMs(numbers[0]) }];
    case "hold": {
      const [, keys, ms] = /^\S+\s+(\S+)\s+(\d{1,9}(?:\.\d+)?)$/.exec(inside.trim()) ?? [];
      if (!keys) throw misread("{Hold Left 500}");
      return [{ kind: "hold", keys: keysNamed(keys), ticks: ticksFromMs(Number(ms)) }];
    }
    case "click":
      expect(2, "{Click 320 240}");
      return [
        { kind: "move", x: coordinate(numbers[0]), y: coordinate(numbers[1]) },
        { kind: "button", down: true },
        MOMENT,
        { kind: "button", down: false },
        MOMENT,
      ];
    default:
      return [chord(keysNamed(inside.trim()))];
  }
}

/** A pointer coordinate as the mouse card can hold it. */
export function coordinate(value: number): number {
  if (!Number.isFinite(value)) throw new TypeError(`a mouse position must be a number, not ${String(value)}`);
  return Math.min(Math.max(Math.round(value), 0), 0x7fff);
}

/** Scripts use the same few keys over and over, and steps are never changed. */
const known = new Map<string, TypingStep[]>();
const MAX_KNOWN = 1024;

export function parseScript(text: string): TypingStep[] {
  if (typeof text !== "string") throw new TypeError("the keys to type must be a string");
  const steps: TypingStep[] = [];
  for (const token of text.match(/\{\{|\{[^{}]*\}|\r\n|./gsu) ?? []) {
    let found = known.get(token);
    if (!found) {
      found = tokenSteps(token);
      if (known.size >= MAX_KNOWN) known.clear();
      known.set(token, found);
    }
    steps.push(...found);
  }
  return steps;
}

function tokenSteps(token: string): TypingStep[] {
  if (token === "{") throw new Error('a "{" in the keys has no "}": write "{{" to type a brace');
  if (token[0] === "{" && token !== "{{") return braceSteps(token.slice(1, -1));
  const character = token === "{{" ? "{" : token === "\n" || token === "\r\n" ? "\r" : token;
  return [characterStep(character)];
}
