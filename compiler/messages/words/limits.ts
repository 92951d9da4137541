/** The sizes that a program must keep to. */

import type { Entries } from "./wording.ts";

export const LIMITS = {
  "source-too-long": (limit: number) => ({
    en: `The source has more than ${limit} characters: leave out the files that it does not need, and keep data in files of its own`,
    zh: `源代码超过了 ${limit} 个字符：请去掉用不到的文件，把数据放进单独的文件`,
  }),
  "too-many-tokens": (limit: number) => ({
    en: `The program has more than ${limit} tokens once its macros are expanded: shorten it, or look for macros that multiply each other`,
    zh: `展开宏之后，程序超过了 ${limit} 个单词：请缩短程序，或者看看是否有宏在层层放大`,
  }),
  "token-too-long": (limit: number) => ({
    en: `A macro makes a token of over ${limit} characters: look for a # or ## that is applied again and again`,
    zh: `宏生成的单词超过了 ${limit} 个字符：请看看是否反复使用了 # 或 ##`,
  }),
  "macros-too-deep": (limit: number) => ({
    en: `Macro calls are nested more than ${limit} deep: keep the inner results in variables`,
    zh: `宏调用嵌套超过了 ${limit} 层：请把里层的结果先存进变量`,
  }),
  "condition-too-deep": (limit: number) => ({
    en: `This condition is nested more than ${limit} deep: split it into several #if lines`,
    zh: `这个条件嵌套超过了 ${limit} 层：请把它拆成几个 #if`,
  }),
  "includes-too-deep": (limit: number) => ({
    en: `Files include each other more than ${limit} deep: does one include itself?`,
    zh: `文件互相包含超过了 ${limit} 层：是不是有文件包含了自己？`,
  }),
  "nesting-too-deep": (limit: number) => ({
    en: `This is nested or chained more than ${limit} deep: split it up`,
    zh: `这里的嵌套或连写超过了 ${limit} 层：请把它拆开`,
  }),
  "type-too-deep": (limit: number) => ({
    en: `This type is nested more than ${limit} deep: use a simpler one`,
    zh: `这个类型嵌套超过了 ${limit} 层：请改用简单些的类型`,
  }),
  "structures-too-deep": (limit: number) => ({
    en: `Structures lie inside each other more than ${limit} deep: use pointers for the inner ones`,
    zh: `结构体嵌套超过了 ${limit} 层：请把里层的改成指针`,
  }),
  "program-too-deep": () => ({
    en: "The program is nested too deeply: split up its longest expression",
    zh: "程序嵌套太深：请拆开最长的表达式",
  }),
  "too-many-bases": (limit: number) => ({
    en: `The class has more than ${limit} bases: make some of them members`,
    zh: `这个类的基类超过了 ${limit} 个：请把其中一些改成成员`,
  }),
  "too-many-parameters": (limit: number) => ({
    en: `There are over ${limit} parameters: pass an array or a structure`,
    zh: `形参超过了 ${limit} 个：请改为传递数组或结构体`,
  }),
  "too-many-arguments": (limit: number) => ({
    en: `There are over ${limit} arguments: pass an array, or make several calls`,
    zh: `实参超过了 ${limit} 个：请改为传递数组，或者分几次调用`,
  }),
  "too-many-operations": (limit: number) => ({
    en: `The program has more than ${limit} operations: shorten it with loops and functions`,
    zh: `程序的运算超过了 ${limit} 个：请用循环和函数来缩短程序`,
  }),
  "too-many-errors": (limit: number) => ({
    en: `Only the first ${limit} errors are shown: mend them, and compile again`,
    zh: `只显示前 ${limit} 个错误：请先改正它们，再重新编译`,
  }),
  "object-too-large": (size: number, limit: number) => ({
    en: `This takes ${size} bytes, and a program has only ${limit}: make it smaller`,
    zh: `这需要 ${size} 字节，而程序只有 ${limit} 字节可用：请把它改小`,
  }),
  "globals-too-large": () => ({
    en: "The program's variables and strings do not fit in DOS's 640 KB of memory: make the largest arrays smaller",
    zh: "程序的变量和字符串超出了 DOS 的 640 KB 内存：请把最大的几个数组改小",
  }),
  "locals-too-large": () => ({
    en: "This function's variables do not fit in DOS's 640 KB of memory: make its arrays smaller",
    zh: "这个函数的变量超出了 DOS 的 640 KB 内存：请把其中的数组改小",
  }),
} satisfies Entries;
