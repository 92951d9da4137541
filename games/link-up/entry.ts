import { defineEntry } from "../entry.ts";

export const entry = defineEntry(
  {
    id: "link-up",
    kind: "game",
    title: { en: "Link Up", zh: "连连看" },
    summary: {
      en: "Join matching pictures with a line of at most two turns, and clear the board before time runs out.",
      zh: "用拐弯不超过两次的线连起相同的图案，在时间用完之前消去所有的牌。",
    },
    keys: [
      { keys: "← ↑ ↓ →", does: { en: "Move the cursor", zh: "移动光标" } },
      { keys: "Enter", does: { en: "Pick a tile (or click it)", zh: "选牌（也可用鼠标点）" } },
      { keys: "H", does: { en: "Hint", zh: "提示" } },
      { keys: "P", does: { en: "Pause", zh: "暂停" } },
      { keys: "M", does: { en: "Music on or off", zh: "开关音乐" } },
      { keys: "Esc", does: { en: "Menu", zh: "菜单" } },
    ],
    touchKeys: ["Left", "Right", "Up", "Down", "Enter", "H", "P", "M", "Esc"],
    mouse: true,
    bestIsLowest: true,
  },
  () => import("./main.ts"),
);
