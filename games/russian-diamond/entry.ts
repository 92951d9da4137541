import type { CatalogueEntry } from "../entry.ts";
import { LAUNCHERS } from "../launch.ts";

export const entry: CatalogueEntry = {
  ...LAUNCHERS["russian-diamond"],
  kind: "game",
  steeredByKeys: true,
  summary: {
    en: "Fit falling pieces into full rows. Points earn erasers, and Hard deals four awkward shapes more.",
    zh: "把落下的方块拼成整行。得分可换橡皮，困难模式还有四种怪形状。",
  },
  keys: [
    { keys: "← →", does: { en: "Move", zh: "左右移动" } },
    { keys: "↑ ↓", does: { en: "Turn, one row down", zh: "旋转、下移一行" } },
    { keys: "Enter", does: { en: "Start / drop", zh: "开始/落下" } },
    { keys: "W", does: { en: "Use an eraser", zh: "使用橡皮" } },
    { keys: "S D", does: { en: "Faster, slower", zh: "加速、减速" } },
    { keys: "Space", does: { en: "Pause", zh: "暂停" } },
    { keys: "Esc", does: { en: "Menu", zh: "菜单" } },
  ],
};
