/** Operators, conversions and calls. */

import { type Entries, quoted, type Wording } from "./wording.ts";

/** Which argument of a call a value is, counted from 1. A call through a pointer has no `callee`. */
export type Argument = { position: number; callee: string };

function callee(name: string): Wording {
  return name ? { en: quoted(name), zh: `${quoted(name)} ` } : { en: "The function", zh: "这个函数" };
}

function forArgument(argument?: Argument): Wording {
  if (!argument) return { en: "", zh: "" };
  const { en, zh } = callee(argument.callee);
  return {
    en: ` for argument ${argument.position} of ${en}`,
    zh: `（${zh}的第 ${argument.position} 个参数）`,
  };
}

function misuse(operator: string, left: string, right?: string): Wording {
  return {
    en: `${operator} cannot be used on ${left}${right ? ` and ${right}` : ""}`,
    zh: `${operator} 不能用于 ${left}${right ? ` 和 ${right}` : ""}`,
  };
}

export const EXPRESSIONS = {
  "type-as-value": (name: string) => ({
    en: `${quoted(name)} is a type, and a value is needed here: declare a variable of it, and use that`,
    zh: `${quoted(name)} 是类型，而这里需要一个值：请声明一个这种类型的变量来使用`,
  }),
  "unknown-size": (type: string) => ({
    en: `The size of ${type} is unknown: define it above`,
    zh: `${type} 的大小未知：请在前面定义它`,
  }),
  "not-a-structure": (operator: string, type: string, isPointer: boolean) => ({
    en: `${operator} needs a structure on its left, not ${type}${isPointer ? ": use -> with a pointer" : ": check its declaration"}`,
    zh: `${operator} 的左边必须是结构体，而不是 ${type}${isPointer ? "：指针要用 ->" : "：请检查它的声明"}`,
  }),
  "arrow-without-pointer": (type: string, isStructure: boolean) => ({
    en: `-> needs a pointer on its left, not ${type}${isStructure ? ": use a . instead" : ": check its declaration"}`,
    zh: `-> 的左边必须是指针，而不是 ${type}${isStructure ? "：请改用 ." : "：请检查它的声明"}`,
  }),
  "not-a-member": (name: string, type: string) => ({
    en: `${quoted(name)} is not a member of ${type}: check its spelling against the definition`,
    zh: `${quoted(name)} 不是 ${type} 的成员：请对照定义检查拼写`,
  }),
  "bad-operands": (operator: string, left: string, right?: string) => {
    const { en, zh } = misuse(operator, left, right);
    return {
      en: `${en}: apply it to numbers, such as members or elements`,
      zh: `${zh}：请把它用于数，比如成员或数组元素`,
    };
  },
  "remainder-of-real": (left: string, right: string) => {
    const { en, zh } = misuse("%", left, right);
    return { en: `${en}: use fmod, or cast to int`, zh: `${zh}：请用 fmod，或先转换为 int` };
  },
  "stream-direction": (operator: string, left: string, right: string) => {
    const { en, zh } = misuse(operator, left, right);
    return { en: `${en}: output takes <<, and input takes >>`, zh: `${zh}：输出用 <<，输入用 >>` };
  },
  "stream-compared": (operator: string) => ({
    en: `A single ${operator} compares the stream: write ${operator}${operator}, or put a comparison in brackets`,
    zh: `单个 ${operator} 是拿流作比较：请写 ${operator}${operator}，或者给比较加上括号`,
  }),
  "pointer-compared-with-number": (left: string, right: string) => ({
    en: `${left} is compared with ${right}: look for a missing * or [ ], or for a character in double quotes`,
    zh: `把 ${left} 和 ${right} 作了比较：请看看是否少了 * 或 [ ]，或者把字符写在了双引号里`,
  }),
  "dereference-without-pointer": (type: string) => ({
    en: `* needs a pointer, not ${type}: remove it, or declare a pointer`,
    zh: `* 只能用于指针，而不是 ${type}：请去掉它，或者声明为指针`,
  }),
  "no-address": () => ({
    en: "& needs a variable, which has an address: store the value in one first",
    zh: "& 只能用于变量，变量才有地址：请先把值存进变量",
  }),
  "subscript-without-array": (type: string) => ({
    en: `[ ] needs an array or a pointer, not ${type}: declare it with a size, or remove the [ ]`,
    zh: `[ ] 只能用于数组或指针，而不是 ${type}：请在声明时写上长度，或者去掉 [ ]`,
  }),
  "subscript-not-integer": (type: string) => ({
    en: `A subscript must be a whole number, not ${type}: use an int, or a character in single quotes`,
    zh: `下标必须是整数，而不是 ${type}：请用 int，或者单引号里的字符`,
  }),
  "array-assigned": () => ({
    en: "An array cannot be assigned to: copy it with strcpy or a loop",
    zh: "不能给数组赋值：请用 strcpy 或循环来复制",
  }),
  "not-assignable": (operator: string) => ({
    en: `${operator} needs a variable to change${operator === "=" ? ": to compare, write ==" : ": store the value in one first"}`,
    zh: `${operator} 只能修改变量${operator === "=" ? "：比较要写 ==" : "：请先把值存进变量"}`,
  }),
  "const-changed": (name: string) => ({
    en: `${name ? quoted(name) : "This object"} is const, so it cannot be changed. Remove the const, or change a copy`,
    zh: `${name ? `${quoted(name)} ` : "这个对象"}是 const，不能修改：请去掉 const，或者修改它的副本`,
  }),
  "switch-not-integer": () => ({
    en: "A switch needs an integer or a character: cast the value to int, or use if",
    zh: "switch 只能用于整数或字符：请把值转换为 int，或者改用 if",
  }),
  "not-scalar": (type: string) => ({
    en: `A number or a pointer is needed here, not ${type}: name one of its members`,
    zh: `这里需要数或指针，而不是 ${type}：请写出它的某个成员`,
  }),
  "void-value": (argument?: Argument) => ({
    en: `This has no value${forArgument(argument).en}: it is void. Call it in a statement of its own, or make the function return a value`,
    zh: `这里没有值${forArgument(argument).zh}：它是 void。请单独调用它，或者让函数返回一个值`,
  }),
  "cannot-convert": (from: string, to: string, argument?: Argument) => ({
    en: `${from} cannot be converted to ${to}${forArgument(argument).en}: give a value of that type, or change the declaration`,
    zh: `${from} 不能转换为 ${to}${forArgument(argument).zh}：请给出这种类型的值，或者修改声明`,
  }),
  "pointer-number-mix": (from: string, to: string, argument?: Argument) => ({
    en: `${from} is used as ${to}${forArgument(argument).en}: look for a missing & or *, or for the wrong quotes`,
    zh: `把 ${from} 当作 ${to} 使用了${forArgument(argument).zh}：请看看是否少了 & 或 *，或者用错了引号`,
  }),
  "cast-argument-count": (type: string) => ({
    en: `${type}(...) takes one value: remove the others`,
    zh: `${type}(...) 只接受一个值：请去掉多余的`,
  }),
  "not-a-function": (name: string, type: string) => ({
    en: `${name ? quoted(name) : "This"} is ${type}, not a function: is a * or another operator missing before the (?`,
    zh: `${name ? `${quoted(name)} ` : "这"}是 ${type}，不是函数：( 前面是不是少了 * 或别的运算符？`,
  }),
  "argument-count": (name: string, wanted: number, parameters: string, given: number) => ({
    en: `${callee(name).en} takes ${wanted} argument${wanted === 1 ? "" : "s"}${parameters && ` (${parameters})`}, but is given ${given}. Compare the call with its declaration`,
    zh: `${callee(name).zh}需要 ${wanted} 个参数${parameters && `（${parameters}）`}，却给了 ${given} 个：请对照它的声明`,
  }),
  "void-argument": () => ({
    en: "This argument has no value: it is void. Call it in a statement of its own, or make the function return a value",
    zh: "这个参数没有值：它是 void。请单独调用它，或者让函数返回一个值",
  }),
  "function-not-called": (name: string) => ({
    en: `${quoted(name)} is not called: it needs ( ) after it`,
    zh: `${quoted(name)} 没有被调用：后面要加 ( )`,
  }),
  "void-returns-value": (name: string) => ({
    en: `${quoted(name)} is void, so it cannot return a value: give it a result type, or remove the value`,
    zh: `${quoted(name)} 是 void 函数，不能返回值：请给它写上返回类型，或者去掉这个值`,
  }),
  "void-elsewhere": () => ({
    en: "This function is void where it is defined, so its value is taken as 0: make it return a value, or do not use one",
    zh: "这个函数定义为 void，它的值按 0 处理：请让它返回一个值，或者不要使用它的值",
  }),
  "stray-pointer": (name: string) => ({
    en: `${quoted(name)} points nowhere: give it memory, or declare it without the *`,
    zh: `${quoted(name)} 没有指向任何地方：请给它分配内存，或去掉声明里的 *`,
  }),
} satisfies Entries;
