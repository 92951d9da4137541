/** The VGA's general registers, sequencer and graphics controller: the CPU's way into the planes. */

import { type Entry, forPlanes } from "./entry.ts";

export const MEMORY: Entry[] = [
  [
    "Miscellaneous Output",
    "Chooses the dot clock, the CRTC's ports and the sync signals' polarity.",
    "选择点时钟、CRTC 的端口和同步信号的极性。",
    [
      "I/O Address Select",
      "Puts the CRTC's ports at 3Dxh for colour or 3Bxh for monochrome.",
      "把 CRTC 的端口放在 3Dxh（彩色）或 3Bxh（单色）。",
    ],
    ["Enable RAM", "Lets the CPU reach video memory.", "允许 CPU 访问显存。"],
    [
      "Clock Select",
      "Chooses 25 MHz for 640 dots a line, or 28 MHz for 720.",
      "选择 25 MHz（每行 640 点）或 28 MHz（每行 720 点）。",
    ],
    [
      "Odd/Even Page",
      "Chooses which half of the planes odd/even addressing reaches.",
      "选择奇偶寻址时访问位面的哪一半。",
    ],
    [
      "Sync Polarity",
      "Tells the monitor whether the picture has 350, 400 or 480 lines.",
      "告诉显示器画面是 350、400 还是 480 行。",
    ],
  ],
  [
    "Video Subsystem Enable",
    "Switches the whole VGA on or off.",
    "打开或关闭整个 VGA。",
    ["Enable", "Lets the VGA answer at its ports and its memory.", "让 VGA 响应对其端口和显存的访问。"],
  ],
  [
    "Feature Control",
    "Drove the EGA's feature connector, and is reserved on a VGA.",
    "在 EGA 上控制扩展接口，在 VGA 上保留不用。",
  ],
  [
    "Reset",
    "Halts the sequencer while a program changes its clock.",
    "在程序更改时钟期间暂停定序器。",
    [
      "Asynchronous Reset",
      "At 0 it stops the sequencer at once, which may lose video memory.",
      "为 0 时立即停止定序器，显存内容可能丢失。",
    ],
    [
      "Synchronous Reset",
      "At 0 it stops the sequencer safely, keeping video memory.",
      "为 0 时安全地停止定序器，显存内容保留。",
    ],
  ],
  [
    "Clocking Mode",
    "Sets how wide a character is and how fast dots are sent out.",
    "设置字符的宽度和送出像点的速度。",
    ["8/9 Dot Clocks", "Makes a character 8 or 9 dots wide.", "使每个字符宽 8 点或 9 点。"],
    [
      "Shift Load",
      "Loads the shift registers at every second character.",
      "每两个字符才装载一次移位寄存器。",
    ],
    [
      "Dot Clock",
      "Halves the dot clock, for 320 dots or 40 columns a line.",
      "把点时钟减半，用于每行 320 点或 40 列。",
    ],
    ["Shift 4", "Loads the shift registers at every fourth character.", "每四个字符才装载一次移位寄存器。"],
    ["Screen Off", "Blanks the screen, and leaves video memory as it is.", "关闭显示，显存内容不变。"],
  ],
  [
    "Map Mask",
    "Chooses which of the four planes a write may change.",
    "选择一次写入可以改变四个位面中的哪些。",
    ...forPlanes(
      (n) => `Lets writes reach plane ${n}.`,
      (n) => `允许写入位面 ${n}。`,
    ),
  ],
  [
    "Character Map Select",
    "Chooses the two fonts in plane 2 that text is drawn with.",
    "选择位面 2 中用来显示文本的两套字体。",
    [
      "Map B",
      "Chooses the font of characters whose attribute has bit 3 clear.",
      "选择属性第 3 位为 0 的字符所用的字体。",
    ],
    [
      "Map A",
      "Chooses the font of characters whose attribute has bit 3 set.",
      "选择属性第 3 位为 1 的字符所用的字体。",
    ],
    ["Map B High", "Moves font B on by 8 KB.", "把字体 B 的位置后移 8 KB。"],
    ["Map A High", "Moves font A on by 8 KB.", "把字体 A 的位置后移 8 KB。"],
  ],
  [
    "Memory Mode",
    "Sets how the CPU's addresses are shared among the planes.",
    "设置 CPU 的地址如何分配到各个位面。",
    [
      "Extended Memory",
      "Makes all 256 KB usable, rather than 64 KB.",
      "启用全部 256 KB 显存，而不只是 64 KB。",
    ],
    [
      "Odd/Even Disable",
      "At 0, even addresses write to planes 0 and 2, and odd ones to 1 and 3.",
      "为 0 时，偶地址写位面 0 和 2，奇地址写位面 1 和 3。",
    ],
    [
      "Chain 4",
      "Lets an address's two low bits choose the plane, as in mode 13h.",
      "用地址的低两位选择位面，如 13h 模式。",
    ],
  ],
  [
    "Set/Reset",
    "Holds a colour that a write can use in place of the CPU's byte.",
    "存放一个颜色，写入时可以用它代替 CPU 的字节。",
    [
      "Colour",
      "Gives each plane all ones or all zeros, by its bit of this colour.",
      "按这个颜色的各位，给每个位面全 1 或全 0。",
    ],
  ],
  [
    "Enable Set/Reset",
    "Chooses the planes that take Set/Reset's colour in write mode 0.",
    "选择写模式 0 下哪些位面使用 Set/Reset 的颜色。",
    ...forPlanes(
      (n) => `Gives plane ${n} Set/Reset's bit in place of the CPU's byte.`,
      (n) => `位面 ${n} 使用 Set/Reset 的对应位，而不用 CPU 的字节。`,
    ),
  ],
  [
    "Colour Compare",
    "Holds the colour that read mode 1 looks for.",
    "存放读模式 1 要查找的颜色。",
    [
      "Colour",
      "A read gives a 1 for each pixel that has this colour.",
      "读取时，颜色与此相同的像素对应的位为 1。",
    ],
  ],
  [
    "Data Rotate",
    "Rotates the CPU's byte, and chooses how it is combined with the latches.",
    "循环移动 CPU 的字节，并选择它与锁存器的运算方式。",
    ["Rotate Count", "Rotates the CPU's byte right by this many bits.", "把 CPU 的字节循环右移这么多位。"],
    [
      "Function Select",
      "Writes the data as it is, or ANDs, ORs or XORs it with the latches.",
      "直接写入数据，或先与锁存器做与、或、异或运算。",
    ],
  ],
  [
    "Read Map Select",
    "Chooses the plane that read mode 0 reads.",
    "选择读模式 0 读取的位面。",
    [
      "Map Select",
      "Is the number of the plane whose byte the CPU gets.",
      "CPU 读到的字节来自这个编号的位面。",
    ],
  ],
  [
    "Graphics Mode",
    "Chooses the write mode, the read mode and how bytes become pixels.",
    "选择写模式、读模式，以及字节如何变成像素。",
    [
      "Write Mode",
      "Writes the CPU's byte (0), the latches (1), the CPU's colour (2) or Set/Reset through the CPU's mask (3).",
      "写入 CPU 的字节（0）、锁存器（1）、CPU 给的颜色（2），或以 CPU 的字节为掩码写入 Set/Reset（3）。",
    ],
    [
      "Read Mode",
      "At 0 a read gives one plane's byte, and at 1 the pixels that match Colour Compare.",
      "为 0 时读出一个位面的字节，为 1 时读出与 Colour Compare 相同的像素。",
    ],
    [
      "Odd/Even",
      "Reads even addresses from an even plane, and odd ones from an odd plane.",
      "偶地址读偶数位面，奇地址读奇数位面。",
    ],
    [
      "Shift Register Mode",
      "Takes two neighbouring bits for each pixel, as the CGA's four-colour modes do.",
      "每个像素取相邻的两位，如 CGA 的四色模式。",
    ],
    ["256-Colour Mode", "Takes a whole byte for each pixel.", "每个像素取一整个字节。"],
  ],
  [
    "Miscellaneous",
    "Chooses text or graphics, and where the CPU finds video memory.",
    "选择文本或图形方式，以及显存在 CPU 地址中的位置。",
    ["Graphics Mode", "Turns the character generator off, for graphics.", "关闭字符发生器，以显示图形。"],
    [
      "Chain Odd/Even",
      "Uses an address's lowest bit to choose between odd and even planes.",
      "用地址的最低位在奇偶位面之间选择。",
    ],
    [
      "Memory Map",
      "Sets the address and the size of the CPU's window on video memory.",
      "设置 CPU 访问显存的窗口的地址和大小。",
    ],
  ],
  [
    "Colour Don't Care",
    "Chooses the planes that count in read mode 1's comparison.",
    "选择读模式 1 比较颜色时考虑哪些位面。",
    ...forPlanes(
      (n) => `Includes plane ${n} in the comparison.`,
      (n) => `比较时考虑位面 ${n}。`,
    ),
  ],
  [
    "Bit Mask",
    "Chooses which of a byte's eight pixels a write changes; the others come from the latches.",
    "选择一次写入改变字节中八个像素的哪些，其余的取自锁存器。",
  ],
  [
    "Latches",
    "Hold a byte of each plane from the last read, for the next write to use.",
    "保存上一次读取时每个位面的一个字节，供下一次写入使用。",
  ],
];
