/** What stops a program while it runs. */

import type { Entries } from "./wording.ts";

export const RUNNING = {
  "division-by-zero": () => ({
    en: "Division by zero: test the divisor first",
    zh: "除数为零：请先检查除数",
  }),
  "null-pointer": () => ({
    en: "Null pointer: this pointer points nowhere. Give it a value, or test it for NULL first",
    zh: "空指针：这个指针没有指向任何地方。请先给它赋值，或者先检查它是否为 NULL",
  }),
  "console-too-small": (columns: number, rows: number) => ({
    en: `This program wants a console larger than the VGA's ${columns} columns and ${rows} rows. What lies beyond them is not shown`,
    zh: `这个程序需要的控制台超过了 VGA 的 ${columns} 列、${rows} 行，超出的部分不会显示`,
  }),
  "null-function-pointer": () => ({
    en: "Null pointer: this function pointer points nowhere. Give it a function first",
    zh: "空指针：这个函数指针没有指向任何函数。请先让它指向一个函数",
  }),
  "null-argument": () => ({
    en: "Null pointer: an argument points nowhere (is a & missing?)",
    zh: "空指针：有一个参数没有指向任何地方（是不是少了 &？）",
  }),
  "null-file": () => ({
    en: "The FILE pointer is a null pointer: fopen could not open the file. Test its result for NULL",
    zh: "FILE 指针是空指针：fopen 没能打开文件。请检查它的结果是否为 NULL",
  }),
  "scanf-needs-address": () => ({
    en: "scanf needs the address of each variable: is an & missing?",
    zh: "scanf 需要每个变量的地址：是不是少了 &？",
  }),
  "stack-overflow": () => ({
    en: "Stack overflow: the calls go too deep. Does a function call itself without end? A fill does, if it leaks out of its outline and off the screen",
    zh: "栈溢出：调用层次太深。是不是有函数在无休止地调用自己？递归填充一旦漏出轮廓、跑到屏幕之外，就会这样",
  }),
  "endless-interrupt": (seconds: number) => ({
    en: `This interrupt function has not returned after ${seconds} seconds: move its long work into the main program`,
    zh: `这个中断函数过了 ${seconds} 秒还没有返回：请把耗时的工作移到主程序里`,
  }),
  "busy-interrupt": () => ({
    en: "This interrupt function goes on and on without returning. Move its long work into the main program",
    zh: "这个中断函数一直在运行，没有返回。请把耗时的工作移到主程序里",
  }),
  "recursive-interrupt": (depth: number) => ({
    en: `Interrupt functions are nested more than ${depth} deep. Does one raise its own interrupt?`,
    zh: `中断函数嵌套超过了 ${depth} 层。是不是有中断函数又触发了它自己的中断？`,
  }),
  "wait-in-interrupt": () => ({
    en: "An interrupt function cannot wait for a key. Set a flag here, and read the key in the main program",
    zh: "中断函数里不能等待按键。请在这里设一个标志，再到主程序里读按键",
  }),
  "pure-virtual-called": () => ({
    en: "A pure virtual function was called. In a constructor or destructor, the derived class's is out of reach: call it once the object is made",
    zh: "调用了纯虚函数。在构造函数或析构函数里，调用不到派生类的版本：请在对象构造完成之后再调用",
  }),
  "longjmp-without-setjmp": () => ({
    en: "longjmp has no setjmp to return to: call setjmp first, in a function that has not returned yet",
    zh: "longjmp 没有可以返回的 setjmp：请先在尚未返回的函数里调用 setjmp",
  }),
  "graphics-not-initialized": (call: string) => ({
    en: `${call}: graphics not initialized (call initgraph first)`,
    zh: `调用 ${call} 时图形模式还没有初始化：请先调用 initgraph`,
  }),
  "missing-library-function": (name: string) => ({
    en: `The library has no ${name}: please report this as a fault of mode12h`,
    zh: `库里没有 ${name}：请把这个问题报告给 mode12h`,
  }),
  "missing-library-variable": (name: string) => ({
    en: `The library's variable ${name} is missing: please report this as a fault of mode12h`,
    zh: `缺少库变量 ${name}：请把这个问题报告给 mode12h`,
  }),
  /** A JavaScript error that nothing here foresees. Its own text is shown as it is. */
  "library-failure": (text: string) => ({ en: text, zh: `库函数出错：${text}` }),
} satisfies Entries;
