import { COMMON_WORDS, type Translations } from "../kit/index.ts";
import { REWARDS } from "./journey.ts";
import { HINT_SECONDS, type Level, MISS_SECONDS } from "./rules.ts";

export const WORDS = {
  ...COMMON_WORDS,
  logo: { en: "CROSS CLEAR", zh: "十字消除" },
  motto: { en: "Look four ways. Find two alike.", zh: "上下左右看一看，同色方块消一消" },
  newGame: { en: "New game", zh: "开始游戏" },
  journey: { en: "Journey", zh: "过关游戏" },
  classic: { en: "Classic game", zh: "经典游戏" },
  fromStart: { en: "Start at level 1", zh: "从第 1 关开始" },
  back: { en: "Back", zh: "返回" },
  bestScore: { en: "Best score", zh: "最高分" },
  bestLevel: { en: "Best level", zh: "最高关卡" },

  rule: {
    en: "Pick an EMPTY cell. It sees the first tile in each of four directions: up, down, left and right. Every colour that it sees twice or more goes.",
    zh: "点一个空格，它会看到上、下、左、右最近的方块。其中至少出现两次的颜色都会消去。",
  },
  pair: { en: "A pair: 2 tiles go", zh: "一对：消去 2 块" },
  twoPairs: { en: "Two pairs: 4 tiles go", zh: "两对：消去 4 块" },
  noPair: { en: `No pair: -${MISS_SECONDS} seconds`, zh: `没有同色：扣 ${MISS_SECONDS} 秒` },
  goal: {
    en: `Clear nine tiles in ten before time runs out. Each level gives less time. A hint costs ${HINT_SECONDS} seconds; if no move is left, the tiles are shuffled for free.`,
    zh: `在时间用完之前消去九成方块即可过关，越往后时间越短。提示一次扣 ${HINT_SECONDS} 秒；无处可消时会自动重排，不扣时间。`,
  },
  journeyRule: {
    en: "On the journey, walls block the view, and three or four at once win extra points and time.",
    zh: "过关游戏中，墙会挡住视线；一次消去三四块可以加分、加时间。",
  },

  level: { en: "Level", zh: "关卡" },
  target: { en: "Target", zh: "目标" },
  toGo: { en: "To go", zh: "还剩" },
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
  newBestScore: { en: "A new best score!", zh: "新的最高分！" },
  record: { en: "A new best level!", zh: "新的最高关卡！" },
} satisfies Record<string, Translations>;

export function classicAt(level: number): Translations {
  return { en: `Classic, level ${level}`, zh: `经典游戏  第 ${level} 关` };
}

export function continueAt(level: number): Translations {
  return { en: `Go on at level ${level}`, zh: `从第 ${level} 关继续` };
}

export function reward(tiles: number): Translations {
  const { points, seconds } = REWARDS[tiles];
  return { en: `+${points} points, +${seconds} s`, zh: `+${points} 分，+${seconds} 秒` };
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

export function afterWin(spare: number, next: number, seconds: number): Translations {
  return {
    en: `You had ${spare} s to spare.\nLevel ${next} gives ${seconds} seconds.`,
    zh: `还剩 ${spare} 秒。\n第 ${next} 关限时 ${seconds} 秒。`,
  };
}

export function afterLoss({ number, score, target }: Level): Translations {
  return {
    en: `You cleared ${score} of ${target} tiles.\nLevel ${number} starts on a new board.`,
    zh: `目标 ${target} 块，消去了 ${score} 块。\n第 ${number} 关将换一盘重新开始。`,
  };
}
