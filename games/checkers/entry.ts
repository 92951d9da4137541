import type { CatalogueEntry } from "../entry.ts";
import { LAUNCHERS } from "../launch.ts";

export const entry: CatalogueEntry = {
  ...LAUNCHERS.checkers,
  kind: "game",
  summary: {
    en: "Leap your marbles across the board first. Two to four play, and any of them can be the computer.",
    zh: "搭桥连跳，抢先走进对面的营地。二至四人对局，每一方都可以交给电脑。",
  },
  keys: [
    { keys: "N B", does: { en: "Next screen, back", zh: "下一页、返回" } },
    { keys: "1 2 3 4", does: { en: "Start (1: against the PC)", zh: "开始对局（1：人机对战）" } },
    { keys: "W A S D", does: { en: "Cursor (arrows, Tab too)", zh: "光标（或方向键、Tab）" } },
    { keys: "Space", does: { en: "Pick a piece, put it", zh: "选子、落子" } },
    { keys: "U", does: { en: "Take a move back", zh: "悔棋" } },
    { keys: "P", does: { en: "Pause", zh: "暂停" } },
    { keys: "0", does: { en: "Quit", zh: "退出" } },
  ],
  bestIsLowest: true,
};
