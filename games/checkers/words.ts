/** Everything that the game says. */
import type { Translations } from "../kit/index.ts";
import type { Words } from "../kit/public.ts";

export const WORDS = {
  logoTop: "CHINESE",
  logo: { en: "CHECKERS", zh: "跳棋" },
  tagline: { en: "A race of leaps and ladders", zh: "搭桥连跳，先到为胜" },
  fewestMoves: { en: "Fewest moves", zh: "最少步数" },
  rules: { en: "Rules", zh: "规则" },
  step: { en: "A step", zh: "走一步" },
  chain: { en: "Two jumps", zh: "连跳" },
  thanks: { en: "Thanks for playing!", zh: "谢谢，再见！" },
  farewell: { en: "May all your ladders hold.", zh: "愿你步步有桥，一跳到家。" },

  next: { en: "Next", zh: "下一页" },
  back: { en: "Back", zh: "返回" },
  quit: { en: "Quit", zh: "退出" },
  start: { en: "Start", zh: "开始" },
  alone: { en: "Play the PC", zh: "人机对战" },
  resume: { en: "Resume", zh: "继续对局" },
  newGame: { en: "New game", zh: "新对局" },
  nobody: { en: "Nobody", zh: "无人" },
  chooseGame: { en: "Board and players", zh: "棋盘和玩家" },
  players: { en: "Players", zh: "人数" },
  takeBack: { en: "Take back", zh: "悔棋" },
  pause: { en: "Pause", zh: "暂停" },
  paused: { en: "Paused", zh: "暂停" },

  pickPiece: { en: "Pick a piece", zh: "请选棋子" },
  pickHole: { en: "Pick a hole", zh: "请选落点" },
  thinking: { en: "Thinking...", zh: "思考中..." },
  moving: { en: "Moving", zh: "走子" },
  passes: { en: "No move: pass", zh: "无棋可走，跳过" },
  finished: { en: "Finished!", zh: "到齐了！" },
  gameOver: { en: "Game over", zh: "对局结束" },
  round: { en: "Round", zh: "回合" },
  best: { en: "Best", zh: "纪录" },
  endsIn: { en: "Ends in", zh: "僵局倒数" },

  newRecord: { en: "A new record!", zh: "新纪录！" },
  stalled: { en: "No progress: distance decides.", zh: "久无进展，按剩余距离排名。" },
  again: { en: "Play again?", zh: "再来一局？" },
  yes: { en: "Yes, the same game", zh: "好，照旧再来" },
  otherGame: { en: "Yes, with changes", zh: "好，换个设置" },
  no: { en: "No, quit", zh: "不了，退出" },
} satisfies Record<string, Words>;

/** A person, then the computer's strengths. */
export const PLAYER_NAMES: readonly Translations[] = [
  { en: "Human", zh: "玩家" },
  { en: "PC easy", zh: "初级电脑" },
  { en: "PC fair", zh: "中级电脑" },
  { en: "PC hard", zh: "高级电脑" },
];

export const RANK_NAMES: readonly Translations[] = [
  { en: "1st", zh: "第一名" },
  { en: "2nd", zh: "第二名" },
  { en: "3rd", zh: "第三名" },
  { en: "4th", zh: "第四名" },
  { en: "5th", zh: "第五名" },
  { en: "6th", zh: "第六名" },
];

export const BOARD_NAMES: readonly Translations[] = [
  { en: "Classic 6", zh: "四方6子" },
  { en: "Classic 10", zh: "四方10子" },
  { en: "Star", zh: "六角星" },
];

export const playerCount = (count: number): Translations => ({
  en: `${count} players`,
  zh: `${count}人对局`,
});
export const movesTaken = (moves: number): Translations => ({ en: `${moves} moves`, zh: `${moves}步` });
export const stepsLeft = (steps: number): Translations => ({ en: `${steps} to go`, zh: `还差${steps}格` });

export const RULES: readonly Translations[] = [
  { en: "Race your pieces into the opposite camp.", zh: "把自己的棋子全部走进对面的营地，先到为胜。" },
  {
    en: "Step to an empty hole next door, or jump over one piece of any colour into the empty hole behind it, again and again. Nothing is captured.",
    zh: "每次可走到相邻的空位，也可跳过一枚相邻的棋子（不论颜色），落在它正后方的空位，还可以连跳。跳过的棋子不会被吃掉。",
  },
  { en: "Pick a piece and its end: the game finds the way.", zh: "只需选定棋子和落点，路线由程序寻找。" },
  { en: "If you have no move, your turn passes.", zh: "无棋可走时，轮到下一家。" },
  {
    en: "After 50 rounds in which nobody gets nearer than before, the distance left decides the ranks.",
    zh: "如果连续50回合谁都没有比以前更接近终点，就按各方剩余的距离排定名次。",
  },
];

/** Why a piece that stays at home blocks nobody: on the star, and on the classic boards. */
export const STAYING_HOME: readonly Translations[] = [
  {
    en: "Star: step or jump once onto a rival's piece in your goal, and the two change places.",
    zh: "六角星：别人的棋子占着你的终点时，可以走一步或跳一次，和它换位。",
  },
  {
    en: "Classic: a goal is filled when all its holes are taken and at least one holds a piece of yours.",
    zh: "四方：对面营地没有空位，且其中至少有一枚是你的棋子，就算到齐。",
  },
];

export const TIPS: readonly { title: Translations; text: Translations }[] = [
  {
    title: { en: "Opening", zh: "开局" },
    text: {
      en: "Head for the middle and leave gaps that your own can jump.",
      zh: "抢占中路，棋子之间留出空位，为后面的棋子搭桥。",
    },
  },
  {
    title: { en: "Middle", zh: "中局" },
    text: {
      en: "Ride your rivals' ladders, and block the ones they need.",
      zh: "借对手的桥前进，同时堵住对手想要的落点。",
    },
  },
  {
    title: { en: "End", zh: "残局" },
    text: {
      en: "Fill the far corner first, and leave no straggler behind.",
      zh: "先填营地深处，别让最后一枚棋子掉队。",
    },
  },
];
