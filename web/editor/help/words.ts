/** What the help says, apart from the table's entries. */

import type { Phrase } from "../../shared/settings.ts";

export const HELP_WORDS = {
  title: { en: "Library help", zh: "库函数帮助" },
  close: { en: "Close", zh: "关闭" },
  search: { en: "Search names and meanings", zh: "搜索名字或说明" },
  index: { en: "Names", zh: "名字" },
  header: { en: "Header", zh: "头文件" },
  nothing: { en: "The library has nothing like that.", zh: "库里没有相关的内容。" },
  example: { en: "Example", zh: "示例" },
  prints: (typed?: string): Phrase =>
    typed
      ? { en: `Given “${typed}”, it prints`, zh: `输入“${typed}”后输出` }
      : { en: "It prints", zh: "输出" },
  copy: { en: "Copy", zh: "复制" },
  copied: { en: "The example has been copied.", zh: "示例已复制。" },
  run: { en: "Run in a new tab", zh: "在新标签页中运行" },
  inManual: { en: "In the manual", zh: "在手册里查看" },
  related: { en: "Related", zh: "相关" },
  more: { en: "More (F1)", zh: "详细（F1）" },
  definition: { en: "Go to the definition (F12)", zh: "转到定义（F12）" },
  noName: {
    en: "Put the cursor on a name, to go to its definition.",
    zh: "请先把光标放在一个名字上，再转到它的定义。",
  },
  undeclared: (name: string): Phrase => ({
    en: `No file of this program declares ${name}.`,
    zh: `这个程序的文件中没有 ${name} 的声明。`,
  }),
  indented: { en: "The indents are right already.", zh: "缩进已经是整齐的。" },
};
