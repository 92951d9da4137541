import type { CatalogueEntry } from "../entry.ts";
import { LAUNCHERS } from "../launch.ts";

export const entry: CatalogueEntry = {
  ...LAUNCHERS["console-tetris"],
  kind: "game",
  steeredByKeys: true,
  summary: {
    en: "A wide, quick Tetris made of characters, in real text mode. It speeds up every third row.",
    zh: "在真正的文本模式里用字符拼成的方块游戏，每消三行就快一点。",
  },
  keys: [
    { keys: "← → A D", does: { en: "Move", zh: "左右移动" } },
    { keys: "↑ W", does: { en: "Turn", zh: "旋转" } },
    { keys: "↓ S", does: { en: "Drop (classic) / one row", zh: "落下(经典)/下移一行" } },
    { keys: "Enter", does: { en: "Start / drop", zh: "开始/落下" } },
    { keys: "Space", does: { en: "Pause", zh: "暂停" } },
    { keys: "Esc", does: { en: "Menu", zh: "菜单" } },
  ],
};
