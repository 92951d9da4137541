import { BEATS_PER_SECOND, COMMON_WORDS, type Translations } from "../kit/index.ts";

export const WORDS = {
  ...COMMON_WORDS,
  logo: { en: "LINK UP", zh: "连连看" },
  play: { en: "Play", zh: "开始游戏" },
  difficulty: { en: "Level:", zh: "难度" },
  music: { en: "Music:", zh: "音乐" },
  on: { en: "On", zh: "开" },
  off: { en: "Off", zh: "关" },
  timeLimit: { en: "Time", zh: "限时" },
  hints: { en: "Hints", zh: "提示" },
  best: { en: "Best", zh: "最佳" },

  rule: {
    en: "Pick two tiles with the same picture. They go if a line with at most two turns can join them through empty cells.",
    zh: "选两张图案相同的牌。如果能用一条线穿过空格把它们连起来，而且拐弯不超过两次，这一对就会消去。",
  },
  straight: { en: "Straight", zh: "直线相连" },
  oneTurn: { en: "One turn", zh: "拐一个弯" },
  twoTurns: { en: "Two turns", zh: "拐两个弯" },
  goal: {
    en: "The line may run round the outside of the board. Clear all 30 pairs before the time is up. If no move is left, the tiles are shuffled for you.",
    zh: "连线可以从牌阵外面绕过去。在时间用完之前消去全部 30 对就算获胜。无牌可连时会自动洗牌。",
  },
  controls: {
    en: "Click a tile, or move with the arrows and press Enter or Space.",
    zh: "用鼠标点牌，或用方向键移动、按回车或空格选牌。",
  },

  pick: { en: "pick", zh: "选牌" },
  hint: { en: "Hint", zh: "提示" },
  musicOn: { en: "Music on", zh: "音乐开" },
  musicOff: { en: "Music off", zh: "音乐关" },

  clockStopped: { en: "The clock has stopped.", zh: "计时已停止。" },
  gameMenu: { en: "Game menu", zh: "游戏菜单" },
  again: { en: "New game", zh: "再来一局" },
  backToTitle: { en: "to the title", zh: "返回标题" },
  noMoves: { en: "No moves left", zh: "无牌可连" },
  shuffling: { en: "Shuffling the tiles...", zh: "正在洗牌……" },

  won: { en: "YOU WIN!", zh: "大获全胜" },
  lost: { en: "TIME'S UP", zh: "时间到" },
  cleared: { en: "Board cleared", zh: "全部消去" },
  newRecord: { en: "A new best time!", zh: "刷新纪录！" },
  nextTime: { en: "Better luck next time", zh: "下次加油" },
  yourTime: { en: "Your time", zh: "用时" },
  pairsLeft: { en: "Pairs left", zh: "剩余对数" },
} satisfies Record<string, Translations>;

export function minutesAndSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}

/** Beats as a stopwatch shows them. 0 is no time at all. */
export function stopwatch(beats: number): string {
  if (beats === 0) return "-:--.--";
  const hundredths = `${beats % BEATS_PER_SECOND}`.padStart(2, "0");
  return `${minutesAndSeconds(Math.floor(beats / BEATS_PER_SECOND))}.${hundredths}`;
}
