/** The keyboard's controller and the BIOS's variables for it, the timer and the interrupt controller. */

import type { Entry, Field } from "./entry.ts";

const held = (key: string, zh = key): Field => [
  key,
  `Is set while ${key} is held down.`,
  `按住 ${zh} 时为 1。`,
];
const locked = (key: string): Field => [key, `Is set while ${key} is on.`, `${key} 打开时为 1。`];

export const BOARD: Entry[] = [
  [
    "8042",
    "Takes scan codes from the keyboard, and raises IRQ 1 for each.",
    "从键盘接收扫描码，每收到一个就发出 IRQ 1。",
    [
      "60h",
      "Holds the latest scan code, with bit 7 set if the key came up.",
      "存放最新的扫描码，松开按键时第 7 位为 1。",
    ],
    [
      "Output Full",
      "Is set while port 60h has a byte that has not been read.",
      "端口 60h 有字节尚未被读走时为 1。",
    ],
  ],
  [
    "Key ring",
    "Keeps up to 15 keys, each a scan code and a character, until the program reads them.",
    "最多保存 15 个按键（扫描码和字符），等待程序读取。",
    [
      "Head",
      "Is the next key to be read; at the tail, the ring is empty.",
      "下一个要读的键；与尾重合时缓冲区为空。",
    ],
    ["Tail", "Is the slot that the next key will go into.", "下一个按键将存入的位置。"],
  ],
  [
    "Shift flags",
    "Are the BIOS's byte at 0040:0017, which says which shift keys are down and which locks are on.",
    "BIOS 在 0040:0017 的字节，记录哪些换挡键被按住、哪些锁定键已打开。",
    held("Right Shift", "右 Shift"),
    held("Left Shift", "左 Shift"),
    held("Ctrl"),
    held("Alt"),
    ...["Scroll Lock", "Num Lock", "Caps Lock", "Insert"].map(locked),
  ],
  [
    "8254 PIT",
    "Has three counters, which count down 1,193,182 times a second.",
    "有三个计数器，每秒递减 1,193,182 次。",
    [
      "Channel 0",
      "Raises IRQ 0, usually 18.2 times a second, for the BIOS's clock.",
      "发出 IRQ 0，通常每秒 18.2 次，驱动 BIOS 的时钟。",
    ],
    ["Channel 1", "Paces the refresh of a PC's memory.", "为 PC 的内存刷新定时。"],
    ["Channel 2", "Makes the speaker's tone.", "产生扬声器的音调。"],
    [
      "Mode",
      "Sets the shape of the counter's output, and whether it starts again at 0.",
      "设置计数器输出的波形，以及数到 0 后是否重新开始。",
    ],
    ["Count", "Is what the counter holds now.", "计数器当前的值。"],
    ["Period", "Is the number that the counter counts down from.", "计数器从这个数开始递减。"],
    [
      "Rate",
      "Is how often the count runs out: 1,193,182 divided by the period.",
      "每秒计满的次数，即 1,193,182 除以周期。",
    ],
    [
      "Gate",
      "Lets the counter count; channel 2's is bit 0 of port 61h.",
      "允许计数器计数；通道 2 的门控是端口 61h 的第 0 位。",
    ],
    ["Out", "Is the level of the counter's output now.", "计数器当前的输出电平。"],
  ],
  [
    "8259 PIC",
    "Passes eight devices' interrupts to the CPU, the lowest line first.",
    "把八条线上的设备中断交给 CPU，编号小的优先。",
    ["Vector", "Is the interrupt that the CPU runs for this line.", "CPU 为这条线执行的中断号。"],
    [
      "Requested",
      "Is set while the device asks and the CPU has not yet answered.",
      "设备已请求而 CPU 尚未响应时为 1。",
    ],
    [
      "In service",
      "Is set from the handler's start until it sends the end of interrupt to port 20h.",
      "从处理程序开始，到它向端口 20h 发出中断结束命令为止，一直为 1。",
    ],
    [
      "Masked",
      "Is the line's bit in port 21h, which holds its interrupts back.",
      "这条线在端口 21h 中的位，为 1 时屏蔽它的中断。",
    ],
  ],
];
