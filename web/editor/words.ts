/** What the editor says, in English and Chinese. The compiler's messages have a table of their own. */

import type { Phrase } from "../shared/settings.ts";
import { MAX_SOURCE_FILES } from "./project.ts";

function counted(count: number, noun: string): string {
  return count === 0 ? "" : `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export const WORDS = {
  title: { en: "Turbo C editor", zh: "Turbo C 编辑器" },
  run: { en: "Run", zh: "运行" },
  runHint: { en: "Compile and run (Ctrl+Enter or F9)", zh: "编译并运行（Ctrl+Enter 或 F9）" },
  examples: { en: "Examples", zh: "示例" },
  drafts: { en: "Drafts", zh: "草稿" },
  noDrafts: {
    en: "Whatever you write, paste or open is kept here, in this browser.",
    zh: "你编写、粘贴或打开的程序都会留在这里，保存在本浏览器中。",
  },
  new: { en: "New", zh: "新建" },
  newHint: { en: "Start a new program from a short one that draws", zh: "从一个简短的绘图程序开始新建" },
  save: { en: "Save", zh: "保存" },
  saveHint: { en: "Save as a file (Ctrl+S)", zh: "保存为文件（Ctrl+S）" },
  link: { en: "Link", zh: "链接" },
  linkHint: { en: "Copy a link to this program", zh: "复制这个程序的链接" },
  undo: { en: "Undo", zh: "撤销" },

  files: { en: "Source files", zh: "源文件" },
  addFile: { en: "Add a source file or header", zh: "添加源文件或头文件" },
  fileName: { en: "File name", zh: "文件名" },
  badName: {
    en: "A name ends in .c, .cpp or .h, and has no slash or colon.",
    zh: "文件名须以 .c、.cpp 或 .h 结尾，且不能含有斜杠或冒号。",
  },
  source: (name: string): Phrase => ({ en: `Source of ${name}`, zh: `${name} 的源代码` }),
  leaveSource: { en: "Tab indents. Esc, then Tab, leaves.", zh: "Tab 用于缩进；先按 Esc 再按 Tab 可离开。" },
  placeholder: {
    en: "Paste a Turbo C listing here, or drop its files.",
    zh: "把 Turbo C 程序粘贴到这里，或把文件拖进来。",
  },
  rename: (name: string): Phrase => ({ en: `Rename ${name}`, zh: `重命名 ${name}` }),
  remove: (name: string): Phrase => ({ en: `Delete ${name}`, zh: `删除 ${name}` }),
  removed: (name: string): Phrase => ({ en: `${name} has been deleted.`, zh: `已删除 ${name}。` }),
  saveFile: (name: string): Phrase => ({ en: `Save ${name}`, zh: `保存 ${name}` }),

  explain: { en: "The manual has a wrong and a right example", zh: "手册里有错误和正确的写法" },
  showMoment: { en: "Show in the debugger", zh: "在调试器中查看" },
  problems: { en: "Problems", zh: "问题" },
  error: { en: "Error", zh: "错误" },
  warning: { en: "Warning", zh: "警告" },
  note: { en: "Note", zh: "提示" },
  count: (errors: number, warnings: number): Phrase => ({
    en: [counted(errors, "error"), counted(warnings, "warning")].filter(Boolean).join(", "),
    zh: [errors && `${errors} 个错误`, warnings && `${warnings} 个警告`].filter(Boolean).join("，"),
  }),
  cursor: (line: number, column: number): Phrase => ({
    en: `Line ${line}, column ${column}`,
    zh: `第 ${line} 行，第 ${column} 列`,
  }),

  screen: { en: "The running program", zh: "运行中的程序" },
  notCompiled: { en: "The program has an error", zh: "程序有错误" },
  ready: { en: "Run shows your program here.", zh: "点击“运行”，程序就会显示在这里。" },
  changed: { en: "The source has changed since this run.", zh: "源代码已修改，请重新运行。" },
  crashed: { en: "Stopped by an error.", zh: "因出错而停止。" },
  ended: (code: number, wiped: boolean): Phrase => ({
    en: `Ended${code === 0 ? "" : ` with code ${code}`}.${wiped ? " This was its last picture." : ""}`,
    zh: `已结束${code === 0 ? "" : `，返回值 ${code}`}。${wiped ? "这是它最后的画面。" : ""}`,
  }),
  pace: { en: "Speed", zh: "速度" },
  paceHint: {
    en: "How fast it computes and draws, next to a 486. Auto is × 1, or × 20 for a Super VGA program",
    zh: "计算和绘图的速度，以 486 为基准。“自动”是 × 1，Super VGA 程序则是 × 20",
  },
  autoPace: { en: "Auto", zh: "自动" },
  delayScale: { en: "delay()", zh: "delay()" },
  delayHint: { en: "What each delay() is multiplied by", zh: "每次 delay() 的时长乘以这个倍数" },
  longDelays: {
    en: "Its delays are very long, as if written for Turbo C 2.0's fast delay().",
    zh: "程序的延时很长，像是按 Turbo C 2.0 偏快的 delay() 写的。",
  },
  shorten: { en: "Shorten them", zh: "缩短延时" },
  typeAhead: { en: "Typed into each run:", zh: "每次运行时自动输入：" },
  input: { en: "The input", zh: "输入内容" },
  removeInput: { en: "Delete the input", zh: "删除输入内容" },
  inputRemoved: { en: "The input has been deleted.", zh: "已删除输入内容。" },
  args: { en: "Arguments", zh: "参数" },
  argsHint: {
    en: "What follows the program's name on its command line, for argv",
    zh: "命令行上程序名之后的内容，即 argv",
  },
  fileCount: (count: number): Phrase => ({
    en: `${count.toLocaleString("en")} file${count === 1 ? "" : "s"}`,
    zh: `${count} 个文件`,
  }),
  showFolder: (name: string): Phrase => ({ en: `Show what is in ${name}`, zh: `查看 ${name} 的内容` }),
  folderAbove: { en: "Back to the folder above", zh: "返回上一级文件夹" },
  showAll: (count: number): Phrase => ({
    en: `Show all ${count.toLocaleString("en")}`,
    zh: `显示全部 ${count} 项`,
  }),
  drive: { en: "Drive C:", zh: "C 盘" },
  emptyDrive: {
    en: "Drop data files here. Files that the program writes show here too.",
    zh: "可把数据文件拖到这里；程序写出的文件也会列在这里。",
  },

  linkCopied: { en: "Link copied. It holds the whole program.", zh: "链接已复制，其中包含整个程序。" },
  tooLargeForLink: {
    en: "This program is too large for a link, which holds at most 1 MB.",
    zh: "这个程序太大，超过了链接 1 MB 的上限。",
  },
  forked: {
    en: "Another tab changed this draft. Both versions are kept under Drafts.",
    zh: "另一个标签页修改了这份草稿，两个版本都已保留在“草稿”里。",
  },
  onDrive: { en: "Put on the drive, for the next run.", zh: "已放到 C 盘，下次运行时可用。" },
  tooManyFiles: {
    en: `A program can have at most ${MAX_SOURCE_FILES} source files.`,
    zh: `一个程序最多只能有 ${MAX_SOURCE_FILES} 个源文件。`,
  },
  notText: (name: string): Phrase => ({ en: `${name} is not a text file.`, zh: `${name} 不是文本文件。` }),
  nameTaken: (name: string): Phrase => ({
    en: `There is already a file called ${name}.`,
    zh: `已经有名为 ${name} 的文件。`,
  }),
  cannotRun: { en: "The program could not be started", zh: "程序无法启动" },
  noFont: { en: "The Chinese font could not be loaded", zh: "中文字库无法加载" },
};

export const STANDINGS = {
  example: { en: "An example: edit it to make it yours", zh: "示例：修改后会存为你的草稿" },
  link: { en: "From a link: edit it to keep a copy", zh: "来自链接：修改后会另存为草稿" },
  blank: { en: "Kept as you type", zh: "输入的内容会自动保存" },
  saved: { en: "Kept in this browser", zh: "已保存在本浏览器中" },
  clearable: { en: "Kept only in this browser", zh: "仅保存在本浏览器中" },
  deleted: {
    en: "Deleted in another tab: edit it to keep it",
    zh: "已在另一个标签页中删除：修改后会重新保存",
  },
  unsaved: { en: "Not kept: save it as a file", zh: "未能保存，请保存为文件" },
};

/** CodeMirror's own words. */
export const CHINESE_PHRASES = {
  Find: "查找",
  Replace: "替换为",
  next: "下一个",
  previous: "上一个",
  all: "全部",
  "match case": "区分大小写",
  regexp: "正则表达式",
  "by word": "全字匹配",
  replace: "替换",
  "replace all": "全部替换",
  close: "关闭",
  "Go to line": "跳转到行",
  go: "跳转",
  "Fold line": "折叠",
  "Unfold line": "展开",
  "folded code": "已折叠的代码",
  unfold: "展开",
  Completions: "补全",
  Diagnostics: "问题",
  "No diagnostics": "没有问题",
  "Control character": "控制字符",
};
