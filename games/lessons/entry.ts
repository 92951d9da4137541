import type { CatalogueEntry } from "../entry.ts";
import type { lessons } from "./main.ts";

type About = Pick<CatalogueEntry, "title" | "summary" | "keys" | "touchKeys">;

function lesson(id: keyof typeof lessons, about: About): CatalogueEntry {
  return {
    id,
    kind: "lesson",
    mouse: false,
    ...about,
    load: async () => (await import("./main.ts")).lessons[id],
  };
}

const ESC_ENDS = { keys: "Esc", does: { en: "End", zh: "结束" } };

export const entries = [
  lesson("lesson-animation", {
    title: { en: "Animation", zh: "动画" },
    summary: {
      en: "A red square steps across the screen: draw, wait, erase.",
      zh: "红色方块走过屏幕：先画，再等，后擦。",
    },
    keys: [],
    touchKeys: [],
  }),
  lesson("lesson-keycodes", {
    title: { en: "Key codes", zh: "键盘码" },
    summary: {
      en: "Press any key to see the word that bioskey returns for it.",
      zh: "按任意键，看看 bioskey 返回的键盘码。",
    },
    keys: [{ keys: "A-Z", does: { en: "Any key prints its code", zh: "任意键显示键盘码" } }, ESC_ENDS],
    touchKeys: ["Left", "Right", "Up", "Down", "Space", "Enter", "Esc"],
  }),
  lesson("lesson-control", {
    title: { en: "Control", zh: "键盘控制" },
    summary: { en: "Steer a red square with the arrow keys.", zh: "用方向键移动红色方块。" },
    keys: [{ keys: "← → ↑ ↓", does: { en: "Move", zh: "移动" } }, ESC_ENDS],
    touchKeys: ["Left", "Right", "Up", "Down", "Esc"],
  }),
  lesson("lesson-itoa", {
    title: { en: "Numbers", zh: "显示数字" },
    summary: {
      en: "Turn a number into text with itoa, and draw it in a stroke font.",
      zh: "用 itoa 把数字变成文字，再用笔画字体画出来。",
    },
    keys: [{ keys: "Enter", does: { en: "Add 100", zh: "加 100" } }, ESC_ENDS],
    touchKeys: ["Enter", "Esc"],
  }),
];
