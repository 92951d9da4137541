/** The sizes that a program must keep to. */

import type { Entries } from "./wording.ts";

export const LIMITS = {
  "source-too-long": (limit: number) => ({
    en: `The source has more than ${limit} characters`,
    zh: `源代码超过了 ${limit} 个字符`,
  }),
  "too-many-tokens": (limit: number) => ({
    en: `The program has more than ${limit} tokens once its macros are expanded`,
    zh: `展开宏之后，程序超过了 ${limit} 个单词`,
  }),
  "token-too-long": (limit: number) => ({
    en: `A macro makes a token of over ${limit} characters`,
    zh: `宏生成的单词超过了 ${limit} 个字符`,
  }),
  "macros-too-deep": (limit: number) => ({
    en: `Macro calls are nested more than ${limit} deep`,
    zh: `宏调用嵌套超过了 ${limit} 层`,
  }),
  "condition-too-deep": (limit: number) => ({
    en: `This condition is nested more than ${limit} deep`,
    zh: `这个条件嵌套超过了 ${limit} 层`,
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
    en: `This type is nested more than ${limit} deep`,
    zh: `这个类型嵌套超过了 ${limit} 层`,
  }),
  "structures-too-deep": (limit: number) => ({
    en: `Structures lie inside each other more than ${limit} deep`,
    zh: `结构体嵌套超过了 ${limit} 层`,
  }),
  "program-too-deep": () => ({
    en: "The program is nested too deeply: split up its longest expression",
    zh: "程序嵌套太深：请拆开最长的表达式",
  }),
  "too-many-bases": (limit: number) => ({
    en: `The class has more than ${limit} bases`,
    zh: `这个类的基类超过了 ${limit} 个`,
  }),
  "too-many-parameters": (limit: number) => ({
    en: `There are over ${limit} parameters`,
    zh: `形参超过了 ${limit} 个`,
  }),
  "too-many-arguments": (limit: number) => ({
    en: `There are over ${limit} arguments`,
    zh: `实参超过了 ${limit} 个`,
  }),
  "too-many-operations": (limit: number) => ({
    en: `The program has more than ${limit} operations`,
    zh: `程序的运算超过了 ${limit} 个`,
  }),
  "too-many-errors": (limit: number) => ({
    en: `Only the first ${limit} errors are shown`,
    zh: `只显示前 ${limit} 个错误`,
  }),
  "object-too-large": (size: number, limit: number) => ({
    en: `This takes ${size} bytes, and a program has only ${limit}`,
    zh: `这需要 ${size} 字节，而程序只有 ${limit} 字节可用`,
  }),
  "globals-too-large": () => ({
    en: "The program's variables and strings do not fit in DOS's 640 KB of memory",
    zh: "程序的变量和字符串超出了 DOS 的 640 KB 内存",
  }),
  "locals-too-large": () => ({
    en: "This function's variables do not fit in DOS's 640 KB of memory",
    zh: "这个函数的变量超出了 DOS 的 640 KB 内存",
  }),
} satisfies Entries;
