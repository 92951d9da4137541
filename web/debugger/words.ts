/** What the debugger says, in English and Chinese. The data sheets' names and the monitor stay in English. */

import { NOT_REPEATABLE } from "../../tools/debug/index.ts";
import type { Beam } from "../../vga/index.ts";
import type { Phrase } from "../shared/settings.ts";

const say = (en: string, zh: string): Phrase => ({ en, zh });
const number = (count: number): string => count.toLocaleString("en");

const BEAM_PHASES = {
  picture: "显示区",
  "horizontal blank": "行消隐",
  "vertical blank": "场消隐",
  retrace: "场回扫",
};

export const WORDS = {
  debugger: say("Debugger", "调试器"),
  leave: say("Leave the debugger", "退出调试器"),
  transport: say("Transport", "运行控制"),
  run: say("Run", "运行"),
  runFromHere: say("Run from here, on a new branch", "从这里运行，开始新的分支"),
  pause: say("Pause", "暂停"),
  replay: say("Replay", "回放"),
  replayHint: say("Follow the run as it was, to a breakpoint", "按原来的输入回放，遇断点停下"),
  rewind: say("Back to the last breakpoint", "回到上一个断点"),
  toStart: say("Go to the start", "跳到开头"),
  toMain: say("Go to the start of main", "跳到 main 的开头"),
  hardware: say("Hardware", "硬件"),
  hardwareHint: say("Show the registers, the memory and the devices", "显示寄存器、内存和各个设备"),
  toEnd: say("Go to the end", "跳到末尾"),
  speed: say("Speed", "速度"),
  flatOut: say("Flat out", "全速"),
  branch: say("Branch", "分支"),
  frame: say("Frame", "帧"),
  call: say("Call", "调用"),
  access: say("Access", "访问"),
  line: say("Over", "单步"),
  out: say("Out", "跳出"),
  statement: say("Into", "进入"),
  forward: {
    frame: say("Forward a frame", "前进一帧"),
    call: say("Forward a library call", "前进一次库调用"),
    access: say("Forward a bus access", "前进一次总线访问"),
    line: say("Forward a line", "前进一行"),
    statement: say("Forward a statement, into calls", "前进一条语句，进入函数"),
    out: say("Forward out of this function", "前进，跳出当前函数"),
  },
  back: {
    frame: say("Back a frame", "后退一帧"),
    call: say("Back a library call", "后退一次库调用"),
    access: say("Back a bus access", "后退一次总线访问"),
    line: say("Back a line", "后退一行"),
    statement: say("Back a statement, into calls", "后退一条语句，进入函数"),
    out: say("Back to this function's call", "后退到调用当前函数的地方"),
  },
  position: say("Position in the run", "运行位置"),
  running: say("Running", "运行中"),
  replaying: say("Replaying", "回放中"),
  paused: say("Paused", "已暂停"),
  inThePast: say("In the past", "回看中"),

  opening: say("Replaying the run so far", "正在重放之前的运行"),
  backAtMain: say(
    "The run was at its end or its last key, so this is the start of main. End returns there.",
    "程序已结束或只差最后一次按键，所以从 main 的开头看起。按 End 回到刚才的位置。",
  ),
  seeking: say("Going there", "正在跳转"),
  branching: say("Starting a new branch", "正在开始新的分支"),
  reading: say("Reading the run", "正在读取运行记录"),
  working: say("Running the command", "正在执行命令"),
  failed: say("The debugger could not do that", "调试器无法完成这个操作"),
  notRepeatable: say(
    NOT_REPEATABLE,
    "重放得到的状态与原来不同，过去的画面可能不准确。程序可能用到了宿主的时钟或随机数。",
  ),

  screen: say("Screen", "屏幕"),
  screenHint: say(
    "While the program runs, keys and the mouse go to it. In a pause, a click or the arrow keys pick a pixel.",
    "运行时按键和鼠标传给程序；暂停时可以点击或用方向键选择像素。",
  ),
  show: say("Show", "显示"),
  picture: say("Picture", "画面"),
  changes: say("Changes", "变化"),
  plane: (n: number): Phrase => say(`Plane ${n}`, `位面 ${n}`),
  changed: (count: number): Phrase => say(`${number(count)} changed`, `${number(count)} 个像素有变化`),
  zoomIn: say("Zoom in", "放大"),
  zoomOut: say("Zoom out", "缩小"),
  zoomFit: say("Fit the picture", "适合窗口"),
  resize: say("Resize the panels", "调整面板大小"),
  monitor: say("Monitor commands", "监控命令"),
  monitorHint: say(
    "Type help for the commands. Tab completes; Ctrl+C cancels.",
    "输入 help 查看命令。Tab 补全，Ctrl+C 取消。",
  ),

  trace: say("Trace", "跟踪"),
  filter: say("Filter: bar, 3CF, Bit Mask…", "筛选：bar、3CF、Bit Mask…"),
  traceCost: (accesses: number, ms: number, share: number): Phrase =>
    say(
      `${number(accesses)} ${accesses === 1 ? "access" : "accesses"} · ${ms.toFixed(2)} ms on ISA · ${share}% of a frame`,
      `${number(accesses)} 次访问 · ISA 总线上 ${ms.toFixed(2)} ms · 一帧的 ${share}%`,
    ),
  beam: ({ line, phase }: Beam): Phrase =>
    say(`beam at line ${line}, ${phase}`, `电子束在第 ${line} 条扫描线，${BEAM_PHASES[phase]}`),
  partOfTrace: say(
    "A busy frame: the part around the cursor is listed.",
    "这一帧事件太多，只列出光标附近的部分。",
  ),
  emptyTrace: say("Nothing happened on the bus in this frame.", "这一帧里总线上没有任何活动。"),
  notStarted: say(
    "The program has not begun. Run it (F9), or step a frame.",
    "程序还没有开始。请运行（F9）或前进一帧。",
  ),
  noMatch: say("Nothing in this frame has those words.", "这一帧里没有匹配的事件。"),

  pixel: say("Pixel history", "像素历史"),
  pickPixel: say(
    "Pause, then click a pixel to see every write that touched it. The wheel zooms in.",
    "暂停后点击一个像素，查看写过它的每一次访问。滚轮可以放大。",
  ),
  loupe: say("The pixels around it", "周围的像素"),
  breakOnPixel: say("Break on writes", "写入时中断"),
  writes: (count: number, dropped: number): Phrase =>
    dropped > 0
      ? say(
          `The last ${number(count)} of ${number(count + dropped)} writes`,
          `共 ${number(count + dropped)} 次写入，列出最后 ${number(count)} 次`,
        )
      : say(`${number(count)} ${count === 1 ? "write" : "writes"}`, `${number(count)} 次写入`),
  noWrites: say("Nothing has written to this pixel.", "还没有任何写入碰到这个像素。"),
  stages: say("The write, plane by plane", "逐位面解释这次写入"),
  theProgram: say("the program itself", "程序本身"),

  source: say("Source", "源代码"),
  file: say("File", "文件"),
  breakAtLine: (line: number): Phrase => say(`Break at line ${line}`, `在第 ${line} 行中断`),
  variables: say("Variables", "变量"),
  noVariables: say("No variables are in scope here.", "这里没有可见的变量。"),
  noStatement: (line: number): Phrase =>
    say(`Line ${line} has no statement to stop at.`, `第 ${line} 行没有可以停下的语句。`),
  breakSet: (line: number): Phrase =>
    say(
      `Line ${line}: F9 runs on to it, Ctrl+F9 goes back to it, and a right click gives it a condition.`,
      `第 ${line} 行：F9 运行到这里，Ctrl+F9 退回到这里，右键可以加条件。`,
    ),
  watches: say("Watches", "监视"),
  localsOf: (name: string): Phrase => say(`In ${name}`, `${name} 的变量`),
  globals: say("Globals", "全局变量"),
  addWatch: say("Add a watch", "添加监视"),
  watchHint: say("Add a watch: a[i], p->next, p,10", "添加监视：a[i]、p->next、p,10"),
  removeWatch: (name: string): Phrase => say(`Stop watching ${name}`, `不再监视 ${name}`),
  lastChange: (name: string): Phrase =>
    say(`Go back to where ${name} last changed`, `回到 ${name} 上一次改变的地方`),
  stack: say("Call stack", "调用栈"),
  notReplayed: say("Not known until the run has been replayed.", "重放完之前的运行后才能显示。"),
  noCalls: say("No function is running here.", "这里没有正在运行的函数。"),
  testOf: (line: number): Phrase => say(`Stop at line ${line} only if`, `第 ${line} 行的中断条件`),
  testHint: say("Only if, such as i == 3", "仅当条件成立，如 i == 3"),

  registers: say("Registers", "寄存器"),
  latches: say("Latches", "锁存器"),
  planes: say("Planes", "位面"),
  allPlanes: say("All four", "四个位面"),
  offScreen: say(
    "Blue is off-screen memory. Click a plane to enlarge it.",
    "蓝色是屏幕之外的显存。点击位面可以放大。",
  ),
  palette: say("Palette", "调色板"),
  keyboard: say("Keyboard", "键盘"),
  keyRing: say("BIOS key ring", "BIOS 键盘环形缓冲区"),
  shiftFlags: say("Shift flags", "换挡标志"),
  head: say("head", "头"),
  tail: say("tail", "尾"),
  timers: say("PIT and PIC", "PIT 与 PIC"),
  memory: say("Memory", "内存"),
  address: say("Address", "地址"),

  breakpoints: say("Breakpoints", "断点"),
  breakOn: say("Break on", "中断条件"),
  condition: say("Condition", "条件"),
  add: say("Add", "添加"),
  remove: say("Remove", "删除"),
  hits: (count: number): Phrase =>
    say(`${number(count)} ${count === 1 ? "hit" : "hits"}`, `命中 ${number(count)} 次`),
  noBreakpoints: say(
    "No breakpoints yet. Pixels, frames and lines are decimal; the rest is hex.",
    "还没有断点。像素、帧和行号用十进制，其余用十六进制。",
  ),
};
