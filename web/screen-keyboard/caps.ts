/** The caps of a 101-key keyboard, block by block. */

export interface Cap {
  /** As `keyboard.down` takes it. */
  key: string;
  face: string;
  /** The face while Shift is down. */
  shifted?: string;
  /** On the keypad: the face while it is a cursor key. */
  cursor?: string;
  /** In letter keys. */
  width: number;
}

const cap = (key: string, face = key, width = 1): Cap => ({ key, face, width });

function characters(plain: string, shifted: string): Cap[] {
  return [...plain].map((key, i) => ({ ...cap(key), shifted: shifted[i] }));
}

const CURSOR_OF_DIGIT = ["Ins", "End", "↓", "PgDn", "←", "·", "→", "Home", "↑", "PgUp"];

function digits(row: string, width = 1): Cap[] {
  return [...row].map((digit) => ({
    ...cap(`Keypad${digit}`, digit, width),
    cursor: CURSOR_OF_DIGIT[Number(digit)],
  }));
}

export const BLOCKS: Record<"main" | "cursor" | "keypad", Cap[][]> = {
  main: [
    [cap("Esc", "Esc", 1.3), ...Array.from({ length: 12 }, (_, i) => cap(`F${i + 1}`))],
    [...characters("`1234567890-=", "~!@#$%^&*()_+"), cap("Backspace", "⌫", 2)],
    [
      cap("Tab", "Tab", 1.5),
      ...characters("qwertyuiop[]", "QWERTYUIOP{}"),
      { ...cap("\\", "\\", 1.5), shifted: "|" },
    ],
    [cap("CapsLock", "Caps", 1.75), ...characters("asdfghjkl;'", 'ASDFGHJKL:"'), cap("Enter", "Enter", 2.25)],
    [
      cap("Shift", "Shift", 2.25),
      ...characters("zxcvbnm,./", "ZXCVBNM<>?"),
      cap("RightShift", "Shift", 2.75),
    ],
    [
      cap("Ctrl", "Ctrl", 2),
      cap("Alt", "Alt", 2),
      cap("Space", "", 7),
      cap("RightAlt", "Alt", 2),
      cap("RightCtrl", "Ctrl", 2),
    ],
  ],
  cursor: [
    [cap("PrintScreen", "PrtSc"), cap("ScrollLock", "Scroll"), cap("Pause")],
    [cap("Insert", "Ins"), cap("Home"), cap("PageUp", "PgUp")],
    [cap("Delete", "Del"), cap("End"), cap("PageDown", "PgDn")],
    [],
    [cap("Up", "↑")],
    [cap("Left", "←"), cap("Down", "↓"), cap("Right", "→")],
  ],
  keypad: [
    [],
    [cap("NumLock", "Num"), cap("KeypadDivide", "/"), cap("KeypadMultiply", "*"), cap("KeypadMinus", "-")],
    [...digits("789"), cap("KeypadPlus", "+")],
    digits("456"),
    [...digits("123"), cap("KeypadEnter", "↵")],
    [...digits("0", 2), { ...cap("KeypadPeriod", "."), cursor: "Del" }],
  ],
};
