import { COMMON_WORDS, type Hint, type Translations } from "../kit/index.ts";

export const WORDS = {
  ...COMMON_WORDS,
  name: { en: "RUSSIAN DIAMOND", zh: "俄罗斯方块" },
  start: { en: "START", zh: "开始游戏" },
  speedRow: { en: "SPEED", zh: "速度" },
  difficultyRow: { en: "DIFFICULTY", zh: "难度" },
  end: { en: "END", zh: "结束" },
  bestScore: { en: "Best score", zh: "最高分" },
  toEnd: { en: "to END", zh: "跳到结束" },
  keys: { en: "KEYS", zh: "按键" },
  next: { en: "NEXT", zh: "下一个" },
  best: { en: "BEST SCORES", zh: "最高分" },
  score: { en: "SCORE", zh: "得分" },
  speed: { en: "Speed", zh: "速度" },
  erasers: { en: "Erasers", zh: "橡皮" },
  paused: { en: "PAUSED", zh: "暂停" },
  pressAnyKey: { en: "Press any key", zh: "按任意键继续" },
  demo: { en: "DEMO", zh: "演示" },
  gameOver: { en: "GAME OVER", zh: "游戏结束" },
  newRecord: { en: "A new best score!", zh: "刷新了最高分！" },
  wellFull: { en: "The well is full.", zh: "方块堆到顶了。" },
  eraserEarned: { en: "An eraser! Press W", zh: "得到橡皮！按 W 使用" },
  faster: { en: "Faster now!", zh: "速度加快了！" },
  noEraser: { en: "No eraser", zh: "没有橡皮" },
  eraserPrice: { en: "500 points earn one", zh: "每 500 分得一块" },
  gameMenu: { en: "GAME MENU", zh: "游戏菜单" },
  tryAgain: { en: "Try again", zh: "再来一局" },
  leaves: { en: "leaves the game", zh: "离开游戏" },
  thanks: { en: "THANK YOU", zh: "谢谢" },
  forPlaying: { en: "FOR PLAYING", zh: "欢迎再来" },
} satisfies Record<string, Translations>;

/** For one, two, three and four rows. */
export const CHEERS: readonly Translations[] = [
  { en: "SINGLE", zh: "消一行" },
  { en: "DOUBLE", zh: "消两行" },
  { en: "TRIPLE!", zh: "消三行！" },
  { en: "DIAMOND!", zh: "消四行！" },
];

export const KEY_LIST: readonly Hint[] = [
  ["← →", { en: "Move", zh: "左右移动" }],
  ["↑", { en: "Turn", zh: "旋转" }],
  ["↓", { en: "Down", zh: "下移一行" }],
  ["Enter", { en: "Drop", zh: "直接落下" }],
  ["W", { en: "Eraser", zh: "使用橡皮" }],
  ["S", { en: "Faster", zh: "加速" }],
  ["D", { en: "Slower", zh: "减速" }],
  ["Space", { en: "Pause", zh: "暂停" }],
  ["Esc", { en: "Menu", zh: "菜单" }],
];
