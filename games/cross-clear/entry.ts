import type { CatalogueEntry } from "../entry.ts";
import { LAUNCHERS } from "../launch.ts";

export const entry: CatalogueEntry = {
  ...LAUNCHERS["cross-clear"],
  kind: "game",
  summary: {
    en: "Pick an empty cell that sees two tiles of one colour, and they go. Three or four at once win time.",
    zh: "点一个空格，上下左右最近的方块中同色的就会消去。一次消去三四块还能加时间。",
  },
  keys: [
    { keys: "← ↑ ↓ →", does: { en: "Move the cursor", zh: "移动光标" } },
    { keys: "Enter", does: { en: "Pick a cell (or click it)", zh: "消除（也可用鼠标点）" } },
    { keys: "H", does: { en: "Hint (costs 5 seconds)", zh: "提示（扣 5 秒）" } },
    { keys: "P", does: { en: "Pause", zh: "暂停" } },
    { keys: "Esc", does: { en: "Menu", zh: "菜单" } },
  ],
};
