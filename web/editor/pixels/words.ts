/** What the editor says of the picture's pixels, in English and Chinese. */

import type { Phrase } from "../../shared/settings.ts";

/** The sixteen colours by number: the library's constant, and the colour in Chinese. */
const COLOURS = [
  ["BLACK", "黑"],
  ["BLUE", "蓝"],
  ["GREEN", "绿"],
  ["CYAN", "青"],
  ["RED", "红"],
  ["MAGENTA", "洋红"],
  ["BROWN", "棕"],
  ["LIGHTGRAY", "浅灰"],
  ["DARKGRAY", "深灰"],
  ["LIGHTBLUE", "亮蓝"],
  ["LIGHTGREEN", "亮绿"],
  ["LIGHTCYAN", "亮青"],
  ["LIGHTRED", "亮红"],
  ["LIGHTMAGENTA", "亮洋红"],
  ["YELLOW", "黄"],
  ["WHITE", "白"],
];

export const PIXEL_WORDS = {
  colour: (number: number): Phrase => ({ en: COLOURS[number][0], zh: COLOURS[number].join(" ") }),
  shownAs: (number: number): Phrase => ({
    en: `shown as ${COLOURS[number][0]}`,
    zh: `显示为${COLOURS[number][1]}色`,
  }),
  cell: (column: number, row: number): Phrase => ({
    en: `column ${column}, row ${row}`,
    zh: `第 ${column} 列，第 ${row} 行`,
  }),

  title: { en: "Who drew what", zh: "像素与代码" },
  click: {
    en: "Click the picture to find the line that drew it, or a line to see what it drew.",
    zh: "点击画面，找出画它的那一行；点击代码，看它画了什么。",
  },
  paused: {
    en: "Paused. Click the picture to find the line that drew it. A key goes on.",
    zh: "已暂停。点击画面，找出画它的那一行；按任意键继续。",
  },
  pauseFirst: {
    en: "Pause, then click the picture to find the line that drew it.",
    zh: "暂停后点击画面，可以找出画它的那一行。",
  },
  tracing: { en: "Finding who drew what", zh: "正在查找每个像素的来历" },
  cannotTrace: { en: "The picture could not be traced", zh: "无法查出画面的来历" },
  nobody: { en: "No line has drawn here.", zh: "没有哪一行在这里画过。" },
  drew: { en: "drawn by", zh: "绘制于" },
  called: { en: "called from", zh: "调用自" },
  copied: { en: "copied to the screen by", zh: "复制到屏幕于" },
  line: (line: number): Phrase => ({ en: `line ${line}`, zh: `第 ${line} 行` }),
  gone: { en: "changed since this run", zh: "运行后已修改" },
  drewPixels: (first: number, last: number, count: number, isText: boolean): Phrase => {
    const number = count.toLocaleString("en");
    const lines = first === last ? `Line ${first}` : `Lines ${first} to ${last}`;
    const range = first === last ? first : `${first}–${last}`;
    return {
      en: `${lines} ${isText ? "wrote" : "drew"} ${number} ${isText ? "character" : "pixel"}${count === 1 ? "" : "s"} of this screen.`,
      zh: `画面上有 ${number} 个${isText ? "字符" : "像素"}出自第 ${range} 行。`,
    };
  },
  clear: { en: "Put the lights out", zh: "取消高亮" },
};
