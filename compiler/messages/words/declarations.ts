/** Names, and what they are declared as. */

import { type Entries, quoted } from "./wording.ts";

const CONSTANT_USES = {
  array: { en: "An array's size", zh: "数组的长度" },
  enumerator: { en: "An enumerator's value", zh: "枚举值" },
  bits: { en: "A bit-field's width", zh: "位域的宽度" },
  case: { en: "A case", zh: "case 的值" },
};
export type ConstantUse = keyof typeof CONSTANT_USES;

export const DECLARATIONS = {
  /** `meant` is a name that is spelt nearly the same, or empty. */
  undeclared: (name: string, meant: string, isCalled: boolean) => {
    const advice = meant
      ? { en: `did you mean ${quoted(meant)}?`, zh: `是不是想写 ${quoted(meant)}？` }
      : isCalled
        ? { en: "no function has that name", zh: "没有叫这个名字的函数" }
        : { en: "check its spelling, or declare it above", zh: "请检查拼写，或在前面声明它" };
    return {
      en: `${quoted(name)} is not declared: ${advice.en}`,
      zh: `${quoted(name)} 没有声明：${advice.zh}`,
    };
  },
  "declared-twice": (name: string) => ({
    en: `${quoted(name)} is declared twice`,
    zh: `${quoted(name)} 声明了两次`,
  }),
  "defined-twice": (name: string) => ({
    en: `${quoted(name)} is defined twice`,
    zh: `${quoted(name)} 定义了两次`,
  }),
  "initialized-twice": (name: string) => ({
    en: `${quoted(name)} is given a value twice`,
    zh: `${quoted(name)} 被初始化了两次`,
  }),
  "conflicting-function": (name: string, line: number) => ({
    en: `${quoted(name)} does not match its declaration on line ${line}`,
    zh: `${quoted(name)} 与第 ${line} 行的声明不一致`,
  }),
  "conflicting-variable": (name: string, type: string) => ({
    en: `${quoted(name)} was declared as ${type} before`,
    zh: `${quoted(name)} 之前已声明为 ${type}`,
  }),
  "not-a-type": (words: string) => ({
    en: `${quoted(words)} is not a type`,
    zh: `${quoted(words)} 不是一种类型`,
  }),
  "pointer-to-reference": () => ({
    en: "Nothing can point or refer to a reference",
    zh: "不能定义引用的指针或引用",
  }),
  "bad-result-type": (type: string) => ({
    en: `A function cannot return ${type}`,
    zh: `函数不能返回 ${type}`,
  }),
  "void-parameter": (name: string) => ({
    en: `The parameter ${quoted(name)} cannot be void`,
    zh: `参数 ${quoted(name)} 不能是 void`,
  }),
  "incomplete-parameter": (type: string) => ({
    en: `The size of this parameter is unknown: ${type} is not defined`,
    zh: `这个参数的大小未知：${type} 没有定义`,
  }),
  "void-variable": (name: string) => ({
    en: `The size of ${quoted(name)} is unknown: it is void`,
    zh: `${quoted(name)} 的大小未知：它是 void`,
  }),
  "array-without-size": (name: string) => ({
    en: `The size of ${quoted(name)} is unknown: put a number in its [ ]`,
    zh: `${quoted(name)} 的大小未知：请在 [ ] 里写上长度`,
  }),
  "incomplete-variable": (name: string, type: string) => ({
    en: `The size of ${quoted(name)} is unknown: ${type} is not defined`,
    zh: `${quoted(name)} 的大小未知：${type} 没有定义`,
  }),
  "incomplete-member": (name: string, type: string) => ({
    en: `The size of ${quoted(name)} is unknown: ${type} is not defined yet`,
    zh: `${quoted(name)} 的大小未知：${type} 还没有定义`,
  }),
  "undefined-type": (type: string) => ({ en: `${type} is not defined`, zh: `${type} 没有定义` }),
  "not-constant": (use: ConstantUse) => ({
    en: `${CONSTANT_USES[use].en} must be a whole number that is known before the program runs`,
    zh: `${CONSTANT_USES[use].zh}必须是整型常量`,
  }),
  "array-size-not-integer": () => ({
    en: "An array's size must be a whole number",
    zh: "数组的长度必须是整数",
  }),
  "array-size-not-constant": () => ({
    en: "This array's size must be known before the program runs",
    zh: "这个数组的长度必须是常量",
  }),
  "incomplete-element": (type: string) => ({
    en: `An array cannot be made of ${type}, whose size is unknown`,
    zh: `${type} 的大小未知，不能作数组的元素`,
  }),
  "negative-array-size": (length: number) => ({
    en: `An array cannot have ${length} elements (an int ends at 32767)`,
    zh: `数组不能有 ${length} 个元素（int 最大为 32767）`,
  }),
  "bad-bit-field": () => ({
    en: "A bit-field must be an integer of 16 bits at most",
    zh: "位域必须是不超过 16 位的整数",
  }),
  "function-in-structure": () => ({
    en: "A structure cannot hold a function in C",
    zh: "C 语言的结构体里不能有函数",
  }),
  "member-initializer": () => ({
    en: "A member cannot be given a value here: set it in a constructor or a function",
    zh: "不能在这里给成员赋值：请在构造函数或其他函数里赋值",
  }),
  "unbound-reference": (name: string) => ({
    en: `The reference ${quoted(name)} needs something to refer to`,
    zh: `引用 ${quoted(name)} 必须初始化`,
  }),
  "array-needs-braces": () => ({
    en: "An array's values must be listed between { and }",
    zh: "数组的初值必须写在 { 和 } 之间",
  }),
  "too-many-values": (type: string) => ({
    en: `There are too many values for ${type}`,
    zh: `${type} 的初值太多了`,
  }),
  "values-without-members": (type: string) => ({
    en: `${type} has no members to give values to`,
    zh: `${type} 没有可以赋初值的成员`,
  }),
  "string-too-long": (length: number, type: string) => ({
    en: `This string has ${length} characters, too many for ${type}`,
    zh: `这个字符串有 ${length} 个字符，${type} 放不下`,
  }),
  "no-main": () => ({ en: "The program has no main function", zh: "程序没有 main 函数" }),
  "undefined-variable": (name: string) => ({
    en: `${quoted(name)} is declared extern, but no file defines it`,
    zh: `${quoted(name)} 声明为 extern，但没有任何文件定义它`,
  }),
  "undefined-function": (name: string, line: number) => ({
    en: `${quoted(name)} is declared on line ${line}, but has no body with those parameters`,
    zh: `${quoted(name)} 在第 ${line} 行声明了，但没有参数与之相同的函数体`,
  }),
} satisfies Entries;
