/** What the page says, in English and Chinese. */

import type { Phrase } from "../shared/settings.ts";

export const WORDS = {
  tagline: { en: "A virtual DOS PC for Turbo C programs", zh: "运行 Turbo C 程序的虚拟 DOS 电脑" },
  about: {
    en: "A VGA, a timer and a keyboard controller, modelled at their registers. Every run can be rewound, replayed and sent as a link. It all happens in this browser, and works offline.",
    zh: "VGA、定时器和键盘控制器都按寄存器模拟。每一次运行都能倒带、回放，也能变成链接发给别人。一切都在这个浏览器里完成，离线也能用。",
  },
  menu: { en: "Menu", zh: "菜单" },
  program: { en: "Program", zh: "程序" },
  editor: { en: "Write C", zh: "写 C 程序" },
  learn: { en: "Learn", zh: "学习" },
  manual: { en: "Manual", zh: "手册" },
  doors: { en: "What you can do here", zh: "在这里可以做什么" },
  play: { en: "Play", zh: "玩游戏" },
  playSays: { en: "Five games, by keys, mouse or touch.", zh: "五个游戏，键盘、鼠标、触屏都能玩。" },
  writeSays: {
    en: "Run and debug your Turbo C listings.",
    zh: "运行和调试你自己的 Turbo C 程序。",
  },
  learnSays: {
    en: "Two courses: the PC's ports, and a game of your own.",
    zh: "两门课程：PC 的端口，和亲手写一个游戏。",
  },
  open: { en: "Open", zh: "打开" },
  openHint: { en: "Open source, data, a ZIP or a recording", zh: "打开源文件、数据文件、ZIP 或录像" },
  drop: {
    en: "Drop a recording, files, a folder or a ZIP to open it",
    zh: "松开即可打开录像、文件、文件夹或 ZIP",
  },
  unreadableFiles: { en: "The files could not be read.", zh: "无法读取这些文件。" },
  oneRecording: (name: string): Phrase => ({
    en: `One recording plays at a time. This is ${name}.`,
    zh: `一次只能播放一个录像，现在播放的是 ${name}。`,
  }),
  games: { en: "Games", zh: "游戏" },
  lessons: { en: "Turbo C lessons", zh: "Turbo C 课程" },
  yourProgram: { en: "Your program", zh: "你的程序" },
  yourProgramSummary: {
    en: "Write or paste a Turbo C listing, and see it run beside its source.",
    zh: "写一段或粘贴一段 Turbo C 程序，在源代码旁边看它运行。",
  },
  licence: { en: "Licence and fonts", zh: "许可证与字体" },
  libraries: { en: "Libraries", zh: "第三方库" },
  inProgress: { en: "Continue", zh: "继续" },
  waiting: { en: "Waiting where you left off", zh: "上次的进度还在" },
  keys: { en: "Keys", zh: "按键" },
  mouse: { en: "Mouse", zh: "鼠标" },
  pointAndClick: { en: "Point and click, or tap", zh: "单击或轻触" },
  leaveScreen: { en: "Leave the screen", zh: "离开屏幕" },
  shared: {
    en: "This run came from a link or a file. Play on if you like: your own games and scores are not touched.",
    zh: "这一局来自链接或文件。可以接着玩，不会影响你自己的进度和成绩。",
  },
  editSource: { en: "Open the source in the editor", zh: "在编辑器里打开源代码" },

  close: { en: "Close", zh: "关闭" },
  cancel: { en: "Cancel", zh: "取消" },
  newVersion: {
    en: "A new version is ready. Your game will be kept.",
    zh: "新版本已就绪，刷新不会丢失进度。",
  },
  newGame: { en: "This is a new game.", zh: "已开始新的一局。" },
  ended: { en: "The program has ended.", zh: "程序已结束。" },
  startAgain: { en: "Start it again", zh: "重新运行" },
  changedSinceSaved: {
    en: "The program has changed since this game was saved, so it may not be as you left it. Reset starts a new one.",
    zh: "保存这一局之后程序有改动，进度可能与离开时不同。按“重启”可以开始新的一局。",
  },
  backToOld: { en: "Back to the one before", zh: "回到上一局" },
  earlierGame: { en: "Continue the earlier game", zh: "继续之前的一局" },
  earlierGames: (count: number): Phrase => ({
    en: `Continue one of ${count} earlier games`,
    zh: `继续之前的一局（共 ${count} 局）`,
  }),
  earlierRun: { en: "Go back to the earlier run", zh: "回到之前的运行" },
  earlierRuns: (count: number): Phrase => ({
    en: `Go back to one of ${count} earlier runs`,
    zh: `回到之前的运行（共 ${count} 次）`,
  }),
  keepsLanguage: {
    en: "The game in progress keeps its language until it is reset.",
    zh: "进行中的游戏保持原来的语言，重启后才会切换。",
  },

  brokenLink: {
    en: "This link cannot be opened: it is cut short or damaged. Ask for it again, or for the recording as a file.",
    zh: "无法打开这个链接：它不完整或已损坏。请对方重新发送，或改发录像文件。",
  },
  oversizedLink: {
    en: "This link cannot be opened: it is larger than the limit of 1 MB, or 32 MB unpacked.",
    zh: "无法打开这个链接：它超过了 1 MB（解压后 32 MB）的上限。",
  },
  cannotStart: { en: "The program could not be started", zh: "程序无法启动" },
  cancelled: { en: "The replay was cancelled. Nothing has been lost.", zh: "回放已取消，数据没有丢失。" },
  differs: { en: "This may not be what was recorded", zh: "回放结果可能与录制时不同" },
  nothingShared: {
    en: "No link or recording has been opened in this tab.",
    zh: "这个标签页里还没有打开过链接或录像。",
  },
  noSuchProgram: (id: string): Phrase => ({
    en: `There is no program called ${id}.`,
    zh: `没有名为 ${id} 的程序。`,
  }),
};

export const STORAGE_TROUBLES = {
  blocked: {
    en: "This browser blocks storage, so scores, games and drafts will be gone when the page closes.",
    zh: "浏览器禁止了本地存储，关闭页面后，成绩、进度和草稿都不会保留。",
  },
  full: {
    en: "The browser's storage is full, so scores, games and drafts are not being kept. Save a recording to keep this run.",
    zh: "浏览器的存储空间已满，成绩、进度和草稿都无法保留。可以保存录像来留住这一局。",
  },
  damaged: {
    en: "Some saved data is damaged and could not be read. It has been kept aside.",
    zh: "部分存档已损坏，无法读取，原数据已另行保留。",
  },
  newer: {
    en: "Some saved data is from a newer version of this page. It has been left as it is: reload to update.",
    zh: "部分存档来自更新的版本，已原样保留。请刷新页面以更新。",
  },
};
