import { COMMON_WORDS, type Hint, KeyHint, type Translations } from "../kit/index.ts";

export const WORDS = {
  ...COMMON_WORDS,
  overLogo: { en: "C   O   N   S   O   L   E", zh: "趣 味" },
  logo: { en: "TETRIS", zh: "俄罗斯" },
  classic: { en: "classic", zh: "经典" },
  stay: { en: "Stay", zh: "留下" },
  newGame: { en: "New game", zh: "再来一局" },
  faster: { en: "Faster now!", zh: "速度加快了！" },
  name: { en: "CONSOLE TETRIS", zh: "趣味俄罗斯" },
  play: { en: "Play", zh: "开始游戏" },
  instructions: { en: "Instructions", zh: "游戏说明" },
  best: { en: "Best score", zh: "最高分" },
  quit: { en: "Quit", zh: "退出" },
  reallyQuit: { en: "Really quit? (Y/N)", zh: "真的要退出吗？(Y/N)" },
  next: { en: "Next", zh: "下一个" },
  speed: { en: "Speed", zh: "速度" },
  keys: { en: "Keys", zh: "按键" },
  paused: { en: "PAUSED", zh: "暂停" },
  gameOver: { en: "GAME OVER", zh: "游戏结束" },
  newRecord: { en: "A new best score!", zh: "刷新了最高分！" },
  rules: {
    en: "Steer the falling pieces into full rows. Each row scores 100, and every 300 points the pieces fall faster. The game ends when a new piece has no room to enter.",
    zh: "移动落下的方块，把它们拼成整行。每消一行得一百分，每得三百分，方块就落得更快。新方块进不来时，游戏结束。",
  },
} satisfies Record<string, Translations>;

const DROP = { en: "Drop", zh: "直接落下" };

export function gameKeys(has: { softDrop: boolean; menus: boolean }, downDrops: boolean): Hint[] {
  const down: Hint[] = [["↓ S", downDrops ? DROP : { en: "Down", zh: "下移一行" }]];
  if (has.softDrop) down.push(["Enter", DROP]);
  return [
    ["← A", { en: "Left", zh: "左移" }],
    ["→ D", { en: "Right", zh: "右移" }],
    ["↑ W", { en: "Turn", zh: "旋转" }],
    ...down,
    ["Space", WORDS.pause],
    ["Esc", has.menus ? WORDS.menu : { en: "End the game", zh: "结束本局" }],
  ];
}

export const HINTS = {
  title: [
    ["1-4", { en: "by number", zh: "按编号" }],
    KeyHint.CHOOSE,
    KeyHint.CHANGE,
    KeyHint.CONFIRM,
    ["Esc", { en: "quit", zh: "退出" }],
  ],
  quit: [
    ["Y", { en: "quit", zh: "退出" }],
    ["N", { en: "stay", zh: "留下" }],
  ],
  over: [
    ["Enter", { en: "play again", zh: "再来一局" }],
    ["Esc", { en: "menu", zh: "返回菜单" }],
  ],
} satisfies Record<string, Hint[]>;
