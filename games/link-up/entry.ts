import type { CatalogueEntry } from "../entry.ts";
import { LAUNCHERS } from "../launch.ts";

export const entry: CatalogueEntry = {
  ...LAUNCHERS["link-up"],
  kind: "game",
  summary: {
    en: "Join matching pictures with a line of at most two turns, through twelve stages of sliding tiles.",
    zh: "用拐弯不超过两次的线连起相同的图案，在时间用完之前消去所有的牌，连过十二关。",
  },
  keys: [
    { keys: "← ↑ ↓ →", does: { en: "Move the cursor", zh: "移动光标" } },
    { keys: "Enter", does: { en: "Pick a tile (or click it)", zh: "选牌（也可用鼠标点）" } },
    { keys: "H", does: { en: "Hint", zh: "提示" } },
    { keys: "P", does: { en: "Pause", zh: "暂停" } },
    { keys: "M", does: { en: "Music on or off", zh: "开关音乐" } },
    { keys: "Esc", does: { en: "Menu", zh: "菜单" } },
  ],
  bestIsLowest: true,
  scoreFiles: ["JOURNEY.SCO"],
};
