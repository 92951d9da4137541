/** The programs that the editor comes with. Each opens at `#/edit/<id>`. */

import type { Phrase } from "../../shared/settings.ts";
import type { SourceFile } from "../project.ts";
import bounce from "./bounce.c?raw";
import flood from "./flood.c?raw";
import guess from "./guess.c?raw";
import house from "./house.c?raw";
import line from "./line.c?raw";
import paint from "./paint.c?raw";
import poem from "./poem.c?raw";
import ports from "./ports.c?raw";
import turtle from "./turtle.cpp?raw";
import turtleHeader from "./turtle.h?raw";

export interface Example {
  id: string;
  title: Phrase;
  /** What it teaches, in C's own words. */
  uses: string;
  files: SourceFile[];
}

export const EXAMPLES: Example[] = [
  {
    id: "house",
    title: { en: "A first drawing", zh: "第一幅画" },
    uses: "bar, fillpoly, outtextxy",
    files: [{ name: "house.c", text: house }],
  },
  {
    id: "line",
    title: { en: "Bresenham's line", zh: "Bresenham 画线算法" },
    uses: "printf, scanf",
    files: [{ name: "line.c", text: line }],
  },
  {
    id: "bounce",
    title: { en: "Bouncing balls", zh: "弹跳的小球" },
    uses: "kbhit, delay, struct",
    files: [{ name: "bounce.c", text: bounce }],
  },
  {
    id: "flood",
    title: { en: "A recursive flood fill", zh: "递归种子填充" },
    uses: "getpixel, putpixel",
    files: [{ name: "flood.c", text: flood }],
  },
  {
    id: "paint",
    title: { en: "Painting with the mouse", zh: "用鼠标画画" },
    uses: "int86, union REGS",
    files: [{ name: "paint.c", text: paint }],
  },
  {
    id: "ports",
    title: { en: "The VGA's own ports", zh: "直接操作 VGA 端口" },
    uses: "outportb, MK_FP",
    files: [{ name: "ports.c", text: ports }],
  },
  {
    id: "guess",
    title: { en: "Guess the number", zh: "猜数字" },
    uses: "window, cprintf, sound",
    files: [{ name: "guess.c", text: guess }],
  },
  {
    id: "turtle",
    title: { en: "A turtle in C++", zh: "C++ 海龟绘图" },
    uses: "class, #include",
    files: [
      { name: "turtle.cpp", text: turtle },
      { name: "turtle.h", text: turtleHeader },
    ],
  },
  {
    id: "poem",
    title: { en: "Chinese text", zh: "显示汉字" },
    uses: "outtextxy",
    files: [{ name: "poem.c", text: poem }],
  },
];
