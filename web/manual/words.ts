/** What the manual says, apart from its pages. */

import type { Phrase } from "../shared/settings.ts";

export const WORDS = {
  manual: { en: "Manual", zh: "手册" },
  welcome: {
    en: "How to play, write and debug on this PC, and what each of its functions, ports and messages does.",
    zh: "怎样在这台电脑上玩游戏、写程序和调试，以及每个函数、端口和消息的含义。消息和库函数参考有中文版，其余页面是英文的。",
  },
  contents: { en: "Contents", zh: "目录" },
  onThisPage: { en: "On this page", zh: "本页内容" },
  neighbours: { en: "The pages before and after", zh: "上一页和下一页" },
  previous: { en: "Previous", zh: "上一页" },
  next: { en: "Next", zh: "下一页" },
  search: { en: "Search the manual", zh: "搜索手册" },
  searchHint: { en: "Search: floodfill, 3C4h, a message…", zh: "搜索：floodfill、3C4h、数组越界…" },
  searching: { en: "Searching…", zh: "正在搜索…" },
  found: (count: number): Phrase =>
    count === 0
      ? { en: "The manual has none of those words.", zh: "手册里没有这些词。" }
      : { en: "↑ ↓ choose, Enter opens, Esc closes", zh: "↑ ↓ 选择，Enter 打开，Esc 关闭" },
  open: { en: "Open in the editor", zh: "在编辑器中打开" },
  /** Each reader is told of the other's language. */
  notTranslated: { en: "This page is in Chinese only.", zh: "本页只有英文版。" },
  noSuchPage: (id: string): Phrase => ({
    en: `The manual has no page called ${id}. These are its pages.`,
    zh: `手册里没有名为 ${id} 的页面。下面是全部页面。`,
  }),
  noSuchHeading: (anchor: string): Phrase => ({
    en: `This page has no heading called ${anchor}.`,
    zh: `本页没有名为 ${anchor} 的标题。`,
  }),
  backToEditor: { en: "Back to the editor", zh: "回到编辑器" },
  backToDebugger: { en: "Back to the debugger", zh: "回到调试器" },
  backToCourse: { en: "Back to the course", zh: "回到课程" },
  backToScreen: { en: "Back to the screen", zh: "回到屏幕" },
};

/** The heads of the README's tables in Chinese. */
export const CHINESE_GROUPS = new Map([
  ["Playing, learning and teaching", "玩游戏、学习和教学"],
  ["Turbo C on this PC", "这台电脑上的 Turbo C"],
  ["The machine", "这台机器"],
  ["For developers", "写给开发者"],
]);

/** The README's tables in Chinese: a page's title, and what it covers. A page that is not here keeps its English. */
export const CHINESE_CONTENTS = new Map([
  ["readme", ["概览", "这是什么、怎样安装，以及它的限制"]],
  ["page", ["网页", "玩游戏、按键和触屏、存档和分享"]],
  ["games", ["游戏", "每个游戏的按键和规则"]],
  ["editor", ["编辑器", "在网页里运行 C 程序"]],
  ["learn", ["课程", "两门课程，以及怎样添加一课"]],
  ["debugger", ["调试器", "单步、像素历史、断点和监控命令"]],
  ["cli", ["命令行", "在终端里运行、批量处理和调试"]],
  ["marking", ["批改作业", "从课程系统下载的压缩包，到判定、报告和发还学生的页面"]],
  ["writing-a-program", ["编写程序", "从空文件到你自己的游戏：调试、测试，再生成网站"]],
  ["kit", ["游戏工具包", "给你自己的游戏用的按键、节拍、菜单、最高分和曲调"]],
  ["testing", ["测试", "boot、机器的成员、toMatchScreen"]],
  ["embedding", ["嵌入网页", "把机器放进你自己的网页"]],
  ["recordings", ["录像", "录像文件、链接和保存的数据"]],
  ["c", ["C 编译器", "语言、宽容之处、计时和限制"]],
  ["assembly", ["内嵌汇编", "asm 的写法、指令和耗时"]],
  ["messages", ["编译器的消息", "每个错误和警告，各附错误和正确的写法"]],
  ["checks", ["运行时检查", "在运行中发现越界、未赋值等错误"]],
  ["console", ["Windows 控制台程序", "小游戏常用的 windows.h 函数"]],
  ["turbo-c", ["Turbo C 函数库", "各个函数，以及与 Borland 的差别"]],
  ["graphics", ["graphics.h 绘图库", "绘图函数，以及与 Borland 的差别"]],
  ["reference", ["库函数参考", "C 函数库的每个名字，附中文说明和示例"]],
  ["hardware", ["硬件", "端口、内存、中断和时间"]],
  ["vga", ["VGA", "显示卡的端口、显存和显示模式"]],
  ["glossary", ["术语表", "手册和 PC 硬件里用到的名词"]],
  ["architecture", ["架构", "分层，以及一个按键和一个像素经过的路"]],
  ["performance", ["性能", "有多快，以及怎样测量"]],
]);
