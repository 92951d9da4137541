/** The CRT controller: the beam's timing, and the addresses that it shows. */

import type { Entry, Field } from "./entry.ts";

function highBit(name: string, bit: number, register: string): Field {
  return [`${name} Bit ${bit}`, `Is bit ${bit} of ${register}.`, `${register} 的第 ${bit} 位。`];
}

export const CRTC: Entry[] = [
  [
    "Horizontal Total",
    "Is the length of a scan line in characters, less 5.",
    "一条扫描线的总长度（字符数）减 5。",
  ],
  [
    "Horizontal Display End",
    "Is the number of characters shown on a line, less 1.",
    "每行显示的字符数减 1。",
  ],
  [
    "Start Horizontal Blanking",
    "Is the character at which the beam goes dark on each line.",
    "每行中电子束开始消隐的字符位置。",
  ],
  [
    "End Horizontal Blanking",
    "Sets where the beam lights again for the next line.",
    "设置电子束为下一行结束消隐的位置。",
    [
      "End Blanking",
      "Holds the low five bits of the character at which blanking ends.",
      "消隐结束处字符位置的低五位。",
    ],
    [
      "Display Enable Skew",
      "Delays the start of the picture by this many characters.",
      "把画面的开始推迟这么多个字符。",
    ],
    [
      "Compatible Read",
      "Lets the vertical retrace registers be read, in place of a light pen's.",
      "允许读取垂直回扫寄存器，而不是光笔寄存器。",
    ],
  ],
  [
    "Start Horizontal Retrace",
    "Is the character at which the beam starts back to the left.",
    "电子束开始返回左端的字符位置。",
  ],
  [
    "End Horizontal Retrace",
    "Sets where the horizontal sync pulse ends.",
    "设置水平同步脉冲结束的位置。",
    [
      "End Retrace",
      "Holds the low five bits of the character at which the pulse ends.",
      "脉冲结束处字符位置的低五位。",
    ],
    ["Retrace Delay", "Delays the pulse by this many characters.", "把脉冲推迟这么多个字符。"],
    highBit("End Blanking", 5, "End Horizontal Blanking"),
  ],
  [
    "Vertical Total",
    "Holds the low byte of the number of scan lines in a frame, less 2.",
    "一帧的扫描线总数减 2 后的低字节。",
  ],
  [
    "Overflow",
    "Holds the high bits of the vertical counts that do not fit in a byte.",
    "存放各垂直计数值中一个字节放不下的高位。",
    ...[8, 9].flatMap((bit) => [
      highBit("Total", bit, "Vertical Total"),
      highBit("Display End", bit, "Vertical Display End"),
      highBit("Retrace Start", bit, "Vertical Retrace Start"),
    ]),
    highBit("Blanking Start", 8, "Start Vertical Blanking"),
    highBit("Line Compare", 8, "Line Compare"),
  ],
  [
    "Preset Row Scan",
    "Scrolls the picture by less than a row of characters.",
    "使画面滚动不足一个字符行的距离。",
    [
      "Starting Row Scan",
      "Is the scan line of the top row at which the picture begins.",
      "画面从第一个字符行的这条扫描线开始。",
    ],
    ["Byte Panning", "Moves the picture left by this many characters.", "把画面左移这么多个字符。"],
  ],
  [
    "Maximum Scan Line",
    "Sets how many scan lines a row has.",
    "设置每个字符行有多少条扫描线。",
    ["Maximum Scan Line", "Is the height of a row in scan lines, less 1.", "字符行的高度（扫描线数）减 1。"],
    highBit("Blanking Start", 9, "Start Vertical Blanking"),
    highBit("Line Compare", 9, "Line Compare"),
    [
      "Double Scan",
      "Shows each line twice, so that 200 lines fill 400.",
      "每条线显示两次，使 200 行占满 400 行。",
    ],
  ],
  [
    "Cursor Start",
    "Sets the top of the text cursor, or hides it.",
    "设置文本光标的顶端，或隐藏光标。",
    ["First Line", "Is the cell's scan line at which the cursor begins.", "光标从字符格的这条扫描线开始。"],
    ["Cursor Off", "Hides the text cursor.", "隐藏文本光标。"],
  ],
  [
    "Cursor End",
    "Sets the bottom of the text cursor.",
    "设置文本光标的底端。",
    ["Last Line", "Is the cell's scan line at which the cursor ends.", "光标到字符格的这条扫描线结束。"],
    ["Cursor Skew", "Moves the cursor right by this many characters.", "把光标右移这么多个字符。"],
  ],
  [
    "Start Address High",
    "Is the high byte of the address shown at the top left, which flips pages and scrolls.",
    "屏幕左上角所显示地址的高字节，用于翻页和滚屏。",
  ],
  [
    "Start Address Low",
    "Is the low byte of the address shown at the top left.",
    "屏幕左上角所显示地址的低字节。",
  ],
  [
    "Cursor Location High",
    "Is the high byte of the address of the text cursor's cell.",
    "文本光标所在字符格地址的高字节。",
  ],
  [
    "Cursor Location Low",
    "Is the low byte of the address of the text cursor's cell.",
    "文本光标所在字符格地址的低字节。",
  ],
  [
    "Vertical Retrace Start",
    "Holds the low byte of the line at which the beam starts back to the top.",
    "电子束开始返回顶端的扫描线号的低字节。",
  ],
  [
    "Vertical Retrace End",
    "Sets where the vertical sync pulse ends, and guards the timing registers.",
    "设置垂直同步脉冲结束的位置，并保护定时寄存器。",
    [
      "End Retrace",
      "Holds the low four bits of the line at which the pulse ends.",
      "脉冲结束处扫描线号的低四位。",
    ],
    [
      "Clear Interrupt",
      "At 0 it clears a pending vertical retrace interrupt.",
      "为 0 时清除等待处理的垂直回扫中断。",
    ],
    ["Disable Interrupt", "Keeps the vertical retrace from raising an interrupt.", "禁止垂直回扫产生中断。"],
    [
      "Five Refresh Cycles",
      "Refreshes memory five times a line rather than three, for slow monitors.",
      "每行刷新显存五次而不是三次，用于低速显示器。",
    ],
    [
      "Protect Registers 0-7",
      "Makes the CRTC ignore writes to its registers 0 to 7, but for Line Compare's bit.",
      "使 CRTC 忽略对 0 到 7 号寄存器的写入，Line Compare 的那一位除外。",
    ],
  ],
  [
    "Vertical Display End",
    "Holds the low byte of the number of scan lines shown, less 1.",
    "显示的扫描线数减 1 后的低字节。",
  ],
  [
    "Offset",
    "Sets the distance in memory from one row to the next, in pairs of addresses.",
    "设置相邻两行在显存中的距离，以两个地址为单位。",
  ],
  [
    "Underline Location",
    "Places the underline, and sets addressing by four bytes.",
    "设置下划线的位置，以及按四字节寻址。",
    [
      "Underline Line",
      "Is the cell's scan line on which an underline is drawn.",
      "下划线画在字符格的这条扫描线上。",
    ],
    ["Count By 4", "Moves to the next address at every fourth character.", "每四个字符地址才加一。"],
    [
      "Doubleword Mode",
      "Steps through memory four bytes at a time, as in mode 13h.",
      "以四个字节为步长读取显存，如 13h 模式。",
    ],
  ],
  [
    "Start Vertical Blanking",
    "Holds the low byte of the line at which the beam goes dark below the picture.",
    "电子束在画面下方开始消隐的扫描线号的低字节。",
  ],
  [
    "End Vertical Blanking",
    "Holds the low bits of the line at which the beam lights again.",
    "电子束结束垂直消隐的扫描线号的低位。",
  ],
  [
    "CRTC Mode Control",
    "Sets how the CRTC's counters become addresses in the planes.",
    "设置 CRTC 的计数器如何变成位面中的地址。",
    [
      "Keep Address Bit 13",
      "At 0, odd scan lines come from 8 KB further on, as on a CGA.",
      "为 0 时奇数扫描线取自 8 KB 之后，与 CGA 相同。",
    ],
    [
      "Keep Address Bit 14",
      "At 0, bit 1 of the row's scan line is the address's bit 14, as on a Hercules card.",
      "为 0 时用行内扫描线号的第 1 位作地址的第 14 位，与 Hercules 卡相同。",
    ],
    [
      "Horizontal Retrace Select",
      "Counts every second scan line, which doubles the vertical counts.",
      "每两条扫描线计数一次，使垂直计数值加倍。",
    ],
    ["Count By 2", "Moves to the next address at every second character.", "每两个字符地址才加一。"],
    [
      "Address Wrap",
      "In word mode, makes the counter's bit 15 the address's lowest, rather than bit 13.",
      "字方式下，用计数器的第 15 位而不是第 13 位作地址的最低位。",
    ],
    ["Byte Mode", "Steps through memory by bytes rather than words.", "按字节而不是按字读取显存。"],
    ["Sync Enable", "Lets the sync pulses go to the monitor.", "允许向显示器送出同步脉冲。"],
  ],
  [
    "Line Compare",
    "Holds the low byte of the line below which the picture starts again from address 0, for a split screen.",
    "分屏扫描线号的低字节，此线以下的画面从地址 0 重新开始。",
  ],
];
