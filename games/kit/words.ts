/** What more than one game says. */
import type { Hint } from "./draw.ts";
import type { Translations } from "./language.ts";

export const COMMON_WORDS = {
  anyKey: { en: "Any key", zh: "任意键" },
  howToPlay: { en: "How to play", zh: "玩法说明" },
  score: { en: "Score", zh: "得分" },
  pause: { en: "Pause", zh: "暂停" },
  menu: { en: "Menu", zh: "菜单" },
  paused: { en: "Paused", zh: "暂停" },
  resume: { en: "Resume", zh: "继续游戏" },
  toTitle: { en: "Title screen", zh: "返回标题" },
  endGame: { en: "End this game?", zh: "要结束本局吗？" },
  keepPlaying: { en: "Keep playing", zh: "继续游戏" },
  exit: { en: "Exit", zh: "退出" },
} satisfies Record<string, Translations>;

export const DIFFICULTY_NAMES: readonly Translations[] = [
  { en: "Easy", zh: "简单" },
  { en: "Normal", zh: "普通" },
  { en: "Hard", zh: "困难" },
];

export const KeyHint = {
  CHOOSE: ["↑↓", { en: "choose", zh: "选择" }],
  CHANGE: ["←→", { en: "change", zh: "调整" }],
  MOVE: ["←↑↓→", { en: "move", zh: "移动" }],
  CONFIRM: ["Enter", { en: "OK", zh: "确定" }],
  BACK: ["Esc", { en: "back", zh: "返回" }],
  EXIT: ["Esc", { en: "exit", zh: "退出" }],
  TO_EXIT: ["Esc", { en: "to Exit", zh: "转到退出" }],
  TO_TITLE: ["Esc", { en: "title", zh: "回标题" }],
  GOES_ON: [COMMON_WORDS.anyKey, { en: "goes on", zh: "继续" }],
  GOES_BACK: [COMMON_WORDS.anyKey, { en: "goes back", zh: "返回" }],
} satisfies Record<string, Hint>;
