/** The attribute controller and the DAC: a pixel's way to its colour. */

import { type Entry, forPlanes } from "./entry.ts";

export const COLOUR: Entry[] = [
  [
    "Palette",
    "Turns each of the 16 pixel values into the number of an entry of the DAC.",
    "把 16 种像素值分别变成 DAC 表项的编号。",
  ],
  ...Array.from(
    { length: 16 },
    (_, n): Entry => [
      `Palette ${n}`,
      `Chooses the DAC's entry for pixels of value ${n}.`,
      `为值为 ${n} 的像素选择 DAC 表项。`,
    ],
  ),
  [
    "Attribute Mode Control",
    "Sets how attributes and pixels become colours.",
    "设置属性和像素如何变成颜色。",
    [
      "Graphics",
      "Takes the data as pixels rather than as characters and attributes.",
      "把数据当作像素，而不是字符和属性。",
    ],
    ["Mono Emulation", "Reads attributes as a monochrome adapter does.", "按单色显示卡的方式解释属性。"],
    [
      "Line Graphics",
      "Repeats the eighth dot of characters C0h to DFh in the ninth, so that frames join up.",
      "把字符 C0h 到 DFh 的第八点复制到第九点，使制表线相连。",
    ],
    [
      "Blink",
      "Makes an attribute's bit 7 blink the character, rather than brighten its background.",
      "使属性的第 7 位表示闪烁，而不是高亮背景。",
    ],
    [
      "Pel Panning Compatibility",
      "Keeps the lower part of a split screen from panning.",
      "使分屏的下半部分不随之平移。",
    ],
    [
      "Pel Width",
      "Joins two dots of four bits into one pixel of 256 colours.",
      "把两个 4 位的像点合成一个 256 色像素。",
    ],
    [
      "P5/P4 Select",
      "Takes bits 5 and 4 of the DAC's index from Colour Select, rather than the palette.",
      "DAC 编号的第 5、4 位取自 Colour Select，而不是调色板。",
    ],
  ],
  [
    "Overscan Colour",
    "Chooses the DAC's entry for the border around the picture.",
    "为画面四周的边框选择 DAC 表项。",
  ],
  [
    "Colour Plane Enable",
    "Chooses the planes that are shown.",
    "选择显示哪些位面。",
    ...forPlanes(
      (n) => `Lets plane ${n}'s bit count in a pixel's value.`,
      (n) => `让位面 ${n} 的位参与组成像素值。`,
    ),
    [
      "Status Multiplexer",
      "Chooses two colour bits to show in Input Status 1, for tests.",
      "选择两个颜色位送到 Input Status 1，供测试用。",
    ],
  ],
  [
    "Horizontal Pel Panning",
    "Scrolls the picture sideways by single pixels.",
    "使画面按像素水平滚动。",
    ["Shift", "Sets how many dots the picture moves to the left.", "设置画面左移多少个像点。"],
  ],
  [
    "Colour Select",
    "Gives the high bits of the DAC's index, so that one write changes all 16 colours.",
    "提供 DAC 编号的高位，写一次就能换掉全部 16 种颜色。",
    [
      "DAC Index Bits 5-4",
      "Take the place of the palette's two high bits while P5/P4 Select is set.",
      "P5/P4 Select 为 1 时代替调色板的最高两位。",
    ],
    [
      "DAC Index Bits 7-6",
      "Choose one of the DAC's four blocks of 64 colours.",
      "在 DAC 的四组 64 色中选择一组。",
    ],
  ],
  ["Pel Mask", "Is ANDed with every index on its way to the DAC.", "每个颜色编号送到 DAC 之前都先和它相与。"],
  [
    "DAC Read Index",
    "Is the entry whose red, green and blue port 3C9h gives next.",
    "端口 3C9h 接下来读出这个表项的红、绿、蓝。",
  ],
  [
    "DAC Write Index",
    "Is the entry whose red, green and blue port 3C9h takes next.",
    "端口 3C9h 接下来写入这个表项的红、绿、蓝。",
  ],
  [
    "DAC",
    "Holds 256 colours, each with a red, a green and a blue from 0 to 63.",
    "存放 256 种颜色，每种的红、绿、蓝各为 0 到 63。",
  ],
];
