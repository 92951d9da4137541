import type { CatalogueEntry } from "../entry.ts";
import { LAUNCHERS } from "../launch.ts";

export const entry: CatalogueEntry = {
  ...LAUNCHERS.checkers,
  kind: "game",
  summary: {
    en: "Leap your marbles across the star first. Two to six play, and any of them can be the computer.",
    zh: "搭桥连跳，抢先走进对面的营地。二至六人对局，每一方都可以交给电脑。",
  },
  keys: [
    { keys: "Enter", does: { en: "Play the computer", zh: "人机对战" } },
    { keys: "←↑↓→", does: { en: "Cursor (W A S D too)", zh: "光标（或 W A S D）" } },
    { keys: "Tab", does: { en: "Next choice", zh: "下一个" } },
    { keys: "Space", does: { en: "Pick a piece, put it", zh: "选子、落子" } },
    { keys: "U", does: { en: "Take back", zh: "悔棋" } },
    { keys: "Esc", does: { en: "Menu", zh: "菜单" } },
  ],
  bestIsLowest: true,
};
