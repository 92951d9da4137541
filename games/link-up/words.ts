import { COMMON_WORDS, DIFFICULTY_NAMES, type Translations } from "../kit/index.ts";
import { BEATS_PER_SECOND } from "../kit/public.ts";
import { type Game, NORMAL, type Slide } from "./rules.ts";

export const WORDS = {
  ...COMMON_WORDS,
  logo: { en: "LINK UP", zh: "连连看" },
  back: { en: "Back", zh: "返回" },
  play: { en: "Play", zh: "开始游戏" },
  journey: { en: "Journey", zh: "过关游戏" },
  chooseStage: { en: "Choose a stage", zh: "选择关卡" },
  classic: { en: "Classic game", zh: "经典游戏" },
  locked: { en: "Locked", zh: "未开放" },
  total: { en: "Total", zh: "总分" },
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
    en: "The line may run round the outside of the board. Clear the board before the time is up. If no move is left, the tiles are shuffled for you.",
    zh: "连线可以从牌阵外面绕过去。在时间用完之前消去所有的牌就算获胜。无牌可连时会自动洗牌。",
  },
  journeyRule: {
    en: "On the journey, tiles may slide after each pair. A pair within 3 seconds of the last scores more, and so does time left.",
    zh: "过关游戏中，有的关每消一对，牌就会移动。3 秒内连消可以加分，剩余时间也会加分。",
  },
  controls: {
    en: "Click a tile, or move with the arrows and press Enter or Space.",
    zh: "用鼠标点牌，或用方向键移动、按回车或空格选牌。",
  },

  pick: { en: "pick", zh: "选牌" },
  quick: { en: "Quick pair!", zh: "连消！" },
  hint: { en: "Hint", zh: "提示" },
  musicOn: { en: "Music on", zh: "音乐开" },
  musicOff: { en: "Music off", zh: "音乐关" },

  clockStopped: { en: "The clock has stopped.", zh: "计时已停止。" },
  again: { en: "New game", zh: "再来一局" },
  backToTitle: { en: "to the title", zh: "返回标题" },
  noMoves: { en: "No moves left", zh: "无牌可连" },
  shuffling: { en: "Shuffling the tiles...", zh: "正在洗牌……" },

  won: { en: "YOU WIN!", zh: "大获全胜" },
  lost: { en: "TIME'S UP", zh: "时间到" },
  cleared: { en: "Board cleared", zh: "全部消去" },
  newRecord: { en: "A new best time!", zh: "刷新纪录！" },
  nextTime: { en: "Better luck next time", zh: "下次加油" },
  newBestScore: { en: "A new best score!", zh: "刷新纪录！" },
  journeyDone: { en: "The journey is complete!", zh: "全部过关！" },
  nextStage: { en: "Next stage", zh: "下一关" },
  tryAgain: { en: "Try again", zh: "再试一次" },
  timeBonus: { en: "For time left", zh: "时间加分" },
  yourTime: { en: "Your time", zh: "用时" },
  pairsLeft: { en: "Pairs left", zh: "剩余对数" },
} satisfies Record<string, Translations>;

export const SLIDE_ARROWS: Record<Slide, string> = { down: "↓ ↓", left: "← ←", right: "→ →", inwards: "→ ←" };
export const SLIDE_WORDS: Record<Slide, Translations> = {
  down: { en: "↓ Tiles slide down", zh: "↓ 牌向下移动" },
  left: { en: "← Tiles slide left", zh: "← 牌向左移动" },
  right: { en: "→ Tiles slide right", zh: "→ 牌向右移动" },
  inwards: { en: "→ Tiles slide inwards ←", zh: "→ 牌向中间移动 ←" },
};

export function stageName(stage: number): Translations {
  return { en: `Stage ${stage + 1}`, zh: `第 ${stage + 1} 关` };
}

export function nameOf({ stage, difficulty = NORMAL }: Game): Translations {
  return stage === undefined ? DIFFICULTY_NAMES[difficulty] : stageName(stage);
}

export function minutesAndSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}

/** Beats as a stopwatch shows them. 0 is no time at all. */
export function stopwatch(beats: number): string {
  if (beats === 0) return "-:--.--";
  const hundredths = `${beats % BEATS_PER_SECOND}`.padStart(2, "0");
  return `${minutesAndSeconds(Math.floor(beats / BEATS_PER_SECOND))}.${hundredths}`;
}
