/** What the courses' view says, in English and Chinese. The lessons' own words are in their Markdown. */

import type { Phrase } from "../shared/settings.ts";
import type { CommonHint } from "./format/trial.ts";

export const WORDS = {
  learn: { en: "Learn", zh: "学习" },
  welcome: {
    en: "Each lesson is a few paragraphs, a C program that runs beside them, and an exercise that the machine checks. Your edits and progress are kept in this browser.",
    zh: "每一课都有几段讲解、一个在旁边运行的 C 程序，以及一道由机器检查的练习。你的修改和进度都保存在本浏览器中。",
  },
  done: (passed: number, all: number): Phrase => ({
    en: `${passed} of ${all} done`,
    zh: `已完成 ${passed}/${all}`,
  }),
  begin: { en: "Start", zh: "开始" },
  goOn: { en: "Continue", zh: "继续" },
  again: { en: "Read it again", zh: "再读一遍" },
  passed: { en: "Done", zh: "已完成" },
  edited: { en: "Begun", zh: "进行中" },
  noSuchLesson: {
    en: "There is no lesson at this address. Here are all of them.",
    zh: "这个地址没有对应的课。以下是全部课程。",
  },

  lessons: { en: "Lessons", zh: "各课" },
  lesson: (number: number, title: string, isPassed: boolean): Phrase => ({
    en: `Lesson ${number}: ${title}${isPassed ? " (done)" : ""}`,
    zh: `第 ${number} 课：${title}${isPassed ? "（已完成）" : ""}`,
  }),
  neighbours: { en: "Previous and next", zh: "上一课和下一课" },
  previous: { en: "Previous", zh: "上一课" },
  next: { en: "Next", zh: "下一课" },
  allCourses: { en: "All courses", zh: "全部课程" },

  startOver: { en: "Start over", zh: "重新开始" },
  startOverHint: {
    en: "Go back to the lesson's listing. Your edit is kept.",
    zh: "恢复为本课原来的程序，你的修改会保留。",
  },
  bringBack: (count: number): Phrase => ({
    en: count > 1 ? `Bring back an edit (${count})` : "Bring back my edit",
    zh: count > 1 ? `找回修改（${count}）` : "找回我的修改",
  }),
  openInEditor: { en: "Open in the editor", zh: "在编辑器中打开" },
  inC: { en: "The same program in C", zh: "同一个程序的 C 代码" },
  toCourses: { en: "More in the two courses", zh: "更多内容见两门课程" },

  exercise: { en: "Exercise", zh: "练习" },
  check: { en: "Check", zh: "检查" },
  checking: { en: "Running your program…", zh: "正在运行你的程序……" },
  right: { en: "That's it.", zh: "做对了。" },
  notYet: { en: "Not yet.", zh: "还不对。" },
  outdated: { en: "You have edited since: check again.", zh: "之后又有修改，请再检查一次。" },
  cannotCheck: { en: "The exercise could not be checked", zh: "无法检查这道练习" },
  atLine: (line: number): Phrase => ({ en: `Line ${line}: `, zh: `第 ${line} 行：` }),
  solution: { en: "See the solution", zh: "查看答案" },
  changes: { en: "What the solution changes in the lesson's listing", zh: "答案对本课原程序的改动" },
  useSolution: { en: "Put it in the editor", zh: "放进编辑器" },
  editKept: { en: "Your own edit is kept.", zh: "你自己的修改会保留。" },
  close: { en: "Close", zh: "关闭" },

  noFunction: (name: string): Phrase => ({
    en: `Your program no longer defines ${name}.`,
    zh: `你的程序里已经没有 ${name} 的定义了。`,
  }),
  parts: { en: "Parts of the lesson", zh: "本课的各部分" },
  text: { en: "Text", zh: "课文" },
  picture: { en: "Picture", zh: "画面" },
  code: { en: "Code", zh: "代码" },

  searching: { en: "Running the program to that point", zh: "正在把程序运行到那一处" },
  cannotShow: { en: "The debugger could not be opened", zh: "无法打开调试器" },
  gone: {
    en: "With your edits, the program does not get to that point.",
    zh: "经过你的修改，程序不会运行到那一处了。",
  },
  broken: {
    en: "Your program has an error, so it cannot run to that point.",
    zh: "你的程序有错误，无法运行到那一处。",
  },
  showOriginal: { en: "Show it in the lesson's own listing", zh: "在本课原来的程序里看" },
  original: { en: "the lesson's own listing", zh: "本课原来的程序" },
  back: { en: "Back to the lesson", zh: "回到课文" },
};

export const COMMON_HINT_WORDS: Record<CommonHint, Phrase> = {
  compile: { en: "The program does not compile.", zh: "程序没有通过编译。" },
  crash: { en: "The program stopped with an error.", zh: "程序因出错而停止了。" },
  endless: {
    en: "The program is still running, and never comes to wait for a key. Look for a loop that cannot end.",
    zh: "程序一直在运行，始终没有停下来等待按键。找一找有没有结束不了的循环。",
  },
  ended: {
    en: "The program ended before its picture could be looked at. Keep it waiting for a key, as the listing did.",
    zh: "还没来得及看画面，程序就结束了。请像原来的程序那样，让它等待按键。",
  },
  "no-picture": {
    en: "The screen is in text mode, so there is no picture to look at. Set the graphics mode first.",
    zh: "屏幕处于文本模式，没有图形可看。请先设置图形模式。",
  },
};
