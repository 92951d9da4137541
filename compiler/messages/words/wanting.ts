/** What a running program asked for and did not get. */

import { type Entries, quoted, type Wording } from "./wording.ts";

const hex = (value: number): string => `${value.toString(16).toUpperCase().padStart(2, "0")}h`;

const PUT_ON_DRIVE: Wording = {
  en: "Put it on the drive: drop it on the editor, or name its folder with --drive",
  zh: "请把它放到磁盘上：拖进编辑器，或者用 --drive 指定它所在的文件夹",
};

/** Why `initgraph` failed. A driver is negative if it is the error of an earlier call. */
function refusal(lacks: "driver" | "mode", driver: number, mode: number): Wording {
  if (lacks === "mode") {
    return {
      en: `driver ${driver} has no mode ${mode}. Use DETECT, or VGA with VGAHI`,
      zh: `驱动程序 ${driver} 没有模式 ${mode}。请用 DETECT，或者 VGA 和 VGAHI`,
    };
  }
  const which: Wording =
    driver < 0
      ? { en: "its driver could not be installed", zh: "它要的驱动程序没能安装" }
      : { en: `there is no driver ${driver} here`, zh: `这里没有 ${driver} 号驱动程序` };
  return {
    en: `${which.en}. Set the driver to DETECT or VGA`,
    zh: `${which.zh}。请把驱动程序设为 DETECT 或 VGA`,
  };
}

export const WANTING = {
  "missing-file": (name: string) => ({
    en: `The program needs the file ${quoted(name)}, and could not open it. ${PUT_ON_DRIVE.en}`,
    zh: `程序需要文件 ${quoted(name)}，但没能打开。${PUT_ON_DRIVE.zh}`,
  }),
  "missing-driver": (name: string) => ({
    en: `The graphics driver ${quoted(name)} cannot be installed: a .BGI file is x86 code, which does not run here. Use the driver VGA or DETECT`,
    zh: `无法安装图形驱动程序 ${quoted(name)}：.BGI 文件是 x86 代码，不能在这里运行。请改用 VGA 或 DETECT`,
  }),
  "initgraph-failed": (lacks: "driver" | "mode", driver: number, mode: number) => ({
    en: `initgraph failed: ${refusal(lacks, driver, mode).en}`,
    zh: `initgraph 失败了：${refusal(lacks, driver, mode).zh}`,
  }),
  "graphics-after-failure": (call: string, lacks: "driver" | "mode", driver: number, mode: number) => ({
    en: `${call} needs graphics, but initgraph failed: ${refusal(lacks, driver, mode).en}`,
    zh: `${call} 需要图形模式，但 initgraph 失败了：${refusal(lacks, driver, mode).zh}`,
  }),
  "missing-video-mode": (mode: number) => ({
    en: `The VGA has no video mode ${hex(mode)}, so the screen stays as it was. Use 12h (640x480) or 13h (256 colours)`,
    zh: `VGA 没有 ${hex(mode)} 号显示模式，屏幕保持原样。请用 12h（640x480）或 13h（256 色）`,
  }),
  "missing-vesa-mode": (mode: number) => ({
    en: `There is no VESA mode ${hex(mode)} here, so the screen stays as it was. The modes are 101h, 103h and 105h (256 colours), 110h, 113h and 116h (15 bits), and 111h, 114h and 117h (16 bits)`,
    zh: `这里没有 VESA 模式 ${hex(mode)}，屏幕保持原样。可用的模式有 101h、103h、105h（256 色），110h、113h、116h（15 位色）和 111h、114h、117h（16 位色）`,
  }),
  "missing-vesa": (call: number) => ({
    en: `There is no VESA function ${hex(call)} here, so the call does nothing. A new run has those of VBE 1.2, from 4F00h to 4F07h`,
    zh: `这里没有 VESA 功能 ${hex(call)}，这次调用不起作用。新的运行支持 VBE 1.2 的 4F00h 到 4F07h`,
  }),
  "missing-vesa-linear": () => ({
    en: "The program asks for the linear frame buffer of a VESA mode, which a real-mode program cannot reach, so the screen stays as it was. Leave out bit 14 of the mode, and switch banks with 4F05h",
    zh: "程序要用 VESA 模式的线性帧缓冲区，但实模式程序访问不到它，屏幕保持原样。请去掉模式号的第 14 位，并用 4F05h 切换页面",
  }),
  "slow-raster": () => ({
    en: "The program waits for each scan line, but at this speed C misses some, so its bars will be too tall or will shake. Set Speed to 5 in the editor, or give --pace 5",
    zh: "程序在等待每一条扫描线，但在这个速度下 C 代码会漏掉一些，彩条会变高或抖动。请在编辑器里把“速度”设为 5，或加上 --pace 5",
  }),
  "missing-font": (file: string) => ({
    en: `The font file ${quoted(file)} was not found, so the text is in the default font. ${PUT_ON_DRIVE.en}`,
    zh: `找不到字体文件 ${quoted(file)}，文字改用默认字体。${PUT_ON_DRIVE.zh}`,
  }),
  "damaged-font": (file: string) => ({
    en: `The font file ${quoted(file)} is damaged or holds another font, so the text is in the default font. Replace it, or take it off the drive`,
    zh: `字体文件 ${quoted(file)} 已损坏，或者里面是别的字体，文字改用默认字体。请换一份，或者把它从磁盘上删掉`,
  }),
  "missing-font-number": (font: number) => ({
    en: `There is no font ${font}, so the text is in the default font at size 1. The fonts are 0 to 10`,
    zh: `没有 ${font} 号字体，文字改用 1 号大小的默认字体。字体编号是 0 到 10`,
  }),
  "null-given-memory": () => ({
    en: "This uses a null pointer. It was given memory so that the program can go on: point it at an array, or at memory from malloc",
    zh: "这里用到了空指针。为了让程序继续运行，已经给它分配了内存：请让它指向数组，或者 malloc 得到的内存",
  }),
} satisfies Entries;
