/** The Super VGA's registers, which the VESA modes use. */

import type { Entry } from "./entry.ts";

export const EXTENSION: Entry[] = [
  [
    "Extended Mode",
    "Chooses the pixels and the dot clock of the VESA modes.",
    "选择 VESA 模式的像素格式和点时钟。",
    [
      "Pixel Format",
      "Gives a plain VGA (0), or packed pixels of 8 (1), 15 (2) or 16 bits (3).",
      "普通 VGA（0），或每像素 8 位（1）、15 位（2）、16 位（3）。",
    ],
    [
      "Extended Clock",
      "Chooses the VGA's own clock (0), 40 MHz (1) or 65 MHz (2).",
      "选择 VGA 自己的时钟（0）、40 MHz（1）或 65 MHz（2）。",
    ],
  ],
  [
    "Bank",
    "Chooses which 64 KB of the 2 MB the CPU finds at A0000h.",
    "选择 CPU 在 A0000h 看到的是 2 MB 显存中的哪 64 KB。",
    [
      "Bank",
      "Is the bank's number, from 0 to 31, and applies while Chain 4 is set.",
      "存储体的编号（0 到 31），Chain 4 为 1 时有效。",
    ],
  ],
  [
    "Start Address Top",
    "Lets the picture start anywhere in the 2 MB.",
    "使画面可以从 2 MB 显存中的任何位置开始。",
    [
      "Bits 18-16",
      "Are the highest bits of the start address, which counts 4 bytes here.",
      "起始地址的最高三位，这里以 4 字节为单位。",
    ],
  ],
  [
    "Offset Top",
    "Allows longer rows than the Offset register alone does.",
    "允许比单用 Offset 寄存器时更长的行。",
    [
      "Bits 9-8",
      "Are the highest bits of Offset, which counts 8 bytes here.",
      "Offset 的最高两位，这里以 8 字节为单位。",
    ],
  ],
];
