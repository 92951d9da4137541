import { COMMON_WORDS, type Translations } from "../kit/index.ts";
import { HINT_SECONDS, type Level, MISS_SECONDS, secondsFor } from "./rules.ts";

export const WORDS = {
  ...COMMON_WORDS,
  logo: { en: "CROSS CLEAR", zh: "十字消除" },
  motto: { en: "Look four ways. Find two alike.", zh: "上下左右看一看，同色方块消一消" },
  newGame: { en: "New game", zh: "开始游戏" },
  bestLevel: { en: "Best level", zh: "最高关卡" },

  rule: {
    en: "Pick an EMPTY cell. It sees the first tile in each of four directions: up, down, left and right. Every colour that it sees twice or more goes, and each tile scores a point.",
    zh: "点一个空格，它会看到上、下、左、右最近的方块。其中至少出现两次的颜色都会消去，每块得一分。",
  },
  pair: { en: "A pair: 2 points", zh: "一对：得 2 分" },
  twoPairs: { en: "Two pairs: 4 points", zh: "两对：得 4 分" },
  noPair: { en: `No pair: -${MISS_SECONDS} seconds`, zh: `没有同色：扣 ${MISS_SECONDS} 秒` },
  goal: {
    en: `Clear nine tiles in ten before the red bar runs out. Each level gives less time. A hint costs ${HINT_SECONDS} seconds; if no move is left, the tiles are shuffled for free.`,
    zh: `在红色时间条走完之前消去九成方块即可过关，越往后时间越短。提示一次扣 ${HINT_SECONDS} 秒；无处可消时会自动重排，不扣时间。`,
  },

  level: { en: "Level", zh: "关卡" },
  target: { en: "Target", zh: "目标" },
  time: { en: "Time", zh: "时间" },
  pick: { en: "pick", zh: "消除" },
  hint: { en: `Hint -${HINT_SECONDS} s`, zh: `提示 -${HINT_SECONDS}秒` },

  three: { en: "Three of a kind!", zh: "一次三块！" },
  four: { en: "Four at once!", zh: "一次四块！" },
  hinted: { en: "Try the bullseye", zh: "试试有红圈的格子" },
  tooLateForHint: { en: "Too little time for a hint", zh: "时间不够，不能提示" },
  noMoves: { en: "No moves left", zh: "无处可消" },
  shuffling: { en: "Shuffling the tiles...", zh: "正在重排方块……" },

  newBoard: { en: "New board", zh: "重玩本关" },
  nextLevel: { en: "Next level", zh: "下一关" },
  tryAgain: { en: "Try again", zh: "再试一次" },
  timeUp: { en: "Time is up", zh: "时间到" },
  record: { en: "A new best level!", zh: "新的最高关卡！" },
} satisfies Record<string, Translations>;

export function continueAt(level: number): Translations {
  return { en: `Go on at level ${level}`, zh: `从第 ${level} 关继续` };
}

export function task({ number, target, seconds }: Level): Translations {
  return {
    en: `Level ${number}: clear ${target} tiles in ${seconds} seconds`,
    zh: `第 ${number} 关：在 ${seconds} 秒内消去 ${target} 块`,
  };
}

export function cleared({ number }: Level): Translations {
  return { en: `Level ${number} cleared!`, zh: `第 ${number} 关过关！` };
}

export function afterWin(spare: number, next: number): Translations {
  return {
    en: `You had ${spare} s to spare.\nLevel ${next} gives ${secondsFor(next)} seconds.`,
    zh: `还剩 ${spare} 秒。\n第 ${next} 关限时 ${secondsFor(next)} 秒。`,
  };
}

export function afterLoss({ number, score, target }: Level): Translations {
  return {
    en: `You cleared ${score} of ${target} tiles.\nLevel ${number} starts on a new board.`,
    zh: `目标 ${target} 块，消去了 ${score} 块。\n第 ${number} 关将换一盘重新开始。`,
  };
}
