/** What the diagram of the write path says. The registers keep the data sheet's names in both languages. */

import type { Phrase } from "../../shared/settings.ts";

export const WORDS = {
  title: { en: "One write, stage by stage", zh: "一次写入的每一步" },
  invitation: { en: "Change anything: the VGA works it out.", zh: "随意改动，结果由 VGA 算出。" },
  reset: { en: "Reset", zh: "复原" },
  mode: { en: "Write mode", zh: "写模式" },
  cpu: { en: "CPU byte", zh: "CPU 字节" },
  rotate: { en: "Rotate right", zh: "循环右移" },
  enable: { en: "Enable", zh: "Enable" },
  latches: { en: "Latches", zh: "锁存器" },
  load: { en: "Read to load them", zh: "读一次来装入" },
  function: { en: "Function", zh: "逻辑运算" },
  replace: { en: "none", zh: "无" },
  keptBits: { en: "Where it has a 0, the latch's bit goes on.", zh: "它为 0 的位，改用锁存器里的位。" },
  andCpu: {
    en: "The CPU's byte masks too: both must have a 1.",
    zh: "CPU 字节也是掩码：两者都为 1 才写入。",
  },
  memory: { en: "Video memory", zh: "显存" },
  before: { en: "before", zh: "写之前" },
  after: { en: "after", zh: "写之后" },
  pixels: { en: "The eight pixels", zh: "八个像素" },
  unused: { en: "not used in this mode", zh: "此模式不使用" },
  plane: (plane: number): Phrase => ({ en: `Plane ${plane}`, zh: `位面 ${plane}` }),
  bit: (bit: number): Phrase => ({ en: `bit ${bit}`, zh: `第 ${bit} 位` }),
  hex: { en: "in hex", zh: "十六进制" },
};

export const MODES: Phrase[] = [
  {
    en: "Each plane gets the CPU's byte, or its bit of Set/Reset.",
    zh: "各位面得到 CPU 字节，或 Set/Reset 里它的那一位。",
  },
  {
    en: "Each plane gets its latch. The CPU's byte is ignored.",
    zh: "各位面得到自己的锁存器，CPU 字节被忽略。",
  },
  {
    en: "The CPU's low four bits are a colour, a bit for each plane.",
    zh: "CPU 字节的低四位是颜色，每个位面一位。",
  },
  { en: "Set/Reset is the colour, and the CPU's byte is a mask.", zh: "Set/Reset 是颜色，CPU 字节是掩码。" },
];

/** Where a plane's byte comes from. */
export const ORIGINS: Record<string, Phrase> = {
  cpu: { en: "CPU byte", zh: "CPU 字节" },
  "set/reset": { en: "Set/Reset", zh: "Set/Reset" },
  colour: { en: "CPU bit", zh: "CPU 的一位" },
  latch: { en: "latch", zh: "锁存器" },
};
