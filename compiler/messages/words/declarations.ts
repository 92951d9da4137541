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
    en: `${quoted(name)} is declared twice: remove one, or rename it`,
    zh: `${quoted(name)} 声明了两次：请删掉一个，或者改名`,
  }),
  "defined-twice": (name: string) => ({
    en: `${quoted(name)} is defined twice: remove one, or rename it`,
    zh: `${quoted(name)} 定义了两次：请删掉一个，或者改名`,
  }),
  "initialized-twice": (name: string) => ({
    en: `${quoted(name)} is given a value twice: remove one`,
    zh: `${quoted(name)} 被初始化了两次：请删掉一个`,
  }),
  "conflicting-function": (name: string, line: number) => ({
    en: `${quoted(name)} does not match its declaration on line ${line}: give both the same result and parameters`,
    zh: `${quoted(name)} 与第 ${line} 行的声明不一致：请让两处的返回类型和参数一致`,
  }),
  "conflicting-variable": (name: string, type: string) => ({
    en: `${quoted(name)} was declared as ${type} before: give both the same type, or rename one`,
    zh: `${quoted(name)} 之前已声明为 ${type}：请让两处的类型一致，或者改名`,
  }),
  "not-a-type": (words: string) => ({
    en: `${quoted(words)} is not a type: keep one type, or look for a missing ;`,
    zh: `${quoted(words)} 不是一种类型：请只保留一种类型，或者看看是否少了 ;`,
  }),
  "pointer-to-reference": () => ({
    en: "Nothing can point or refer to a reference: remove the &, or write *& for a reference to a pointer",
    zh: "不能定义引用的指针或引用：请去掉 &，指针的引用要写成 *&",
  }),
  "bad-result-type": (type: string) => ({
    en: `A function cannot return ${type}: return a pointer`,
    zh: `函数不能返回 ${type}：请改为返回指针`,
  }),
  "void-parameter": (name: string) => ({
    en: `The parameter ${quoted(name)} cannot be void: give it a type, or make it a pointer`,
    zh: `参数 ${quoted(name)} 不能是 void：请给它一个类型，或者改成指针`,
  }),
  "incomplete-parameter": (type: string) => ({
    en: `The size of this parameter is unknown: ${type} is not defined. Define it above`,
    zh: `这个参数的大小未知：${type} 没有定义。请在前面定义它`,
  }),
  "void-variable": (name: string) => ({
    en: `The size of ${quoted(name)} is unknown: it is void. Give it a type, or make it a pointer`,
    zh: `${quoted(name)} 的大小未知：它是 void。请给它一个类型，或者改成指针`,
  }),
  "array-without-size": (name: string) => ({
    en: `The size of ${quoted(name)} is unknown: put a number in its [ ]`,
    zh: `${quoted(name)} 的大小未知：请在 [ ] 里写上长度`,
  }),
  "incomplete-variable": (name: string, type: string) => ({
    en: `The size of ${quoted(name)} is unknown: ${type} is not defined. Define it above`,
    zh: `${quoted(name)} 的大小未知：${type} 没有定义。请在前面定义它`,
  }),
  "incomplete-member": (name: string, type: string) => ({
    en: `The size of ${quoted(name)} is unknown: ${type} is not defined yet. Define it above, or use a pointer`,
    zh: `${quoted(name)} 的大小未知：${type} 还没有定义。请在前面定义它，或者改用指针`,
  }),
  "undefined-type": (type: string) => ({
    en: `${type} is not defined: define it above`,
    zh: `${type} 没有定义：请在前面定义它`,
  }),
  "not-constant": (use: ConstantUse) => ({
    en: `${CONSTANT_USES[use].en} must be a whole number that is known before the program runs: write a number, or a name from a #define`,
    zh: `${CONSTANT_USES[use].zh}必须是整型常量：请写一个数，或者用 #define 定义的名字`,
  }),
  "array-size-not-integer": () => ({
    en: "An array's size must be a whole number: write one, or cast it to int",
    zh: "数组的长度必须是整数：请写整数，或者转换为 int",
  }),
  "array-size-not-constant": () => ({
    en: "This array's size must be known before the program runs: write a number, or a name from a #define",
    zh: "这个数组的长度必须是常量：请写一个数，或者用 #define 定义的名字",
  }),
  "incomplete-element": (type: string) => ({
    en: `An array cannot be made of ${type}, whose size is unknown: define it above, or give every size but the first`,
    zh: `${type} 的大小未知，不能作数组的元素：请在前面定义它，或者写出第一维以外的各维长度`,
  }),
  "negative-array-size": (length: number) => ({
    en: `An array cannot have ${length} elements (an int ends at 32767): make it smaller, or put an L after a factor`,
    zh: `数组不能有 ${length} 个元素（int 最大为 32767）：请把它改小，或者在一个因数后面加 L`,
  }),
  "bad-bit-field": () => ({
    en: "A bit-field must be an integer of 16 bits at most: make it narrower, or remove its width",
    zh: "位域必须是不超过 16 位的整数：请减小宽度，或者去掉宽度",
  }),
  "function-in-structure": () => ({
    en: "A structure cannot hold a function in C: declare it outside, or make it a pointer to a function",
    zh: "C 语言的结构体里不能有函数：请在结构体外面声明它，或者改成函数指针",
  }),
  "member-initializer": () => ({
    en: "A member cannot be given a value here: set it in a constructor or a function",
    zh: "不能在这里给成员赋值：请在构造函数或其他函数里赋值",
  }),
  "unbound-reference": (name: string) => ({
    en: `The reference ${quoted(name)} needs something to refer to: add = and a variable`,
    zh: `引用 ${quoted(name)} 必须初始化：请加上 = 和一个变量`,
  }),
  "array-needs-braces": () => ({
    en: "An array's values must be listed between { and }: add the braces",
    zh: "数组的初值必须写在 { 和 } 之间：请加上花括号",
  }),
  "too-many-values": (type: string) => ({
    en: `There are too many values for ${type}: remove some, or make room for them`,
    zh: `${type} 的初值太多了：请删掉一些，或者留出足够的位置`,
  }),
  "values-without-members": (type: string) => ({
    en: `${type} has no members to give values to: remove the values`,
    zh: `${type} 没有可以赋初值的成员：请去掉这些初值`,
  }),
  "string-too-long": (length: number, type: string) => ({
    en: `This string has ${length} characters, too many for ${type}: make the array larger, or leave its [ ] empty`,
    zh: `这个字符串有 ${length} 个字符，${type} 放不下：请加大数组，或者让 [ ] 空着`,
  }),
  "no-main": () => ({
    en: "The program has no main function: add one, or check its spelling",
    zh: "程序没有 main 函数：请添加一个，或者检查拼写",
  }),
  "undefined-variable": (name: string) => ({
    en: `${quoted(name)} is declared extern, but no file defines it: declare it once without extern`,
    zh: `${quoted(name)} 声明为 extern，但没有任何文件定义它：请在某一处去掉 extern 来定义它`,
  }),
  "undefined-function": (name: string, line: number) => ({
    en: `${quoted(name)} is declared on line ${line}, but has no body with those parameters: write one, or add the file that has it`,
    zh: `${quoted(name)} 在第 ${line} 行声明了，但没有参数与之相同的函数体：请写出函数体，或者加入含有它的文件`,
  }),
} satisfies Entries;
