/** What the on-screen keyboard says, in English and Chinese. */

export const WORDS = {
  keyboard: { en: "PC keyboard", zh: "PC 键盘" },
  hint: { en: "Shift, Ctrl and Alt wait for the next key.", zh: "Shift、Ctrl 和 Alt 会保持到下一个键。" },
  byKeyboard: {
    en: "The arrow keys choose a key, Enter presses it and Esc closes the keyboard.",
    zh: "用方向键选择，按 Enter 按下，按 Esc 关闭键盘。",
  },
  keypad: { en: "Keypad", zh: "小键盘" },
  close: { en: "Close the keyboard", zh: "关闭键盘" },
};
