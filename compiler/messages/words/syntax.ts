/** What is missing or out of place. */

import { type Entries, quoted, type Wording } from "./wording.ts";

const PARTS = {
  name: { en: "A name", zh: "名字" },
  member: { en: "A member's name", zh: "成员名" },
  type: { en: "A type", zh: "类型" },
  value: { en: "A value", zh: "值" },
  expression: { en: "An expression", zh: "表达式" },
  parameter: { en: "A parameter", zh: "参数" },
  parameters: { en: "A parameter list", zh: "参数表" },
};
export type GrammarPart = keyof typeof PARTS;

function missing(what: Wording, before: string, macro: string): Wording {
  const where = before
    ? { en: `before ${quoted(before)}`, zh: `${quoted(before)} 前面` }
    : { en: "at the end of the file", zh: "文件末尾" };
  return {
    en: `${what.en} is missing ${where.en}${macro && `, which comes from the #define of ${quoted(macro)}`}`,
    zh: `${where.zh}缺少${what.zh}${macro && `，这里来自 ${quoted(macro)} 的 #define`}`,
  };
}

export const SYNTAX = {
  /** `before` is empty at the end of the file, and `line` is 0 unless the token before ends an earlier line. */
  "missing-symbol": (symbol: string, before: string, macro: string, line: number) => {
    const { en, zh } = missing({ en: `A ${symbol}`, zh: ` ${symbol}` }, before, line > 0 ? "" : macro);
    return line > 0
      ? { en: `${en}, probably at the end of line ${line}`, zh: `${zh}，可能应加在第 ${line} 行末尾` }
      : { en, zh };
  },
  "missing-part": (part: GrammarPart, before: string, macro: string) => missing(PARTS[part], before, macro),
  "backwards-comparison": (symbol: string) => ({
    en: `An expression is missing before '${symbol}': did you mean ${symbol}=?`,
    zh: `'${symbol}' 前面缺少表达式：是不是想写 ${symbol}=？`,
  }),
  "split-operator": (operator: string) => ({
    en: `${operator} is one operator: remove the space inside it`,
    zh: `${operator} 是一个运算符：请删掉中间的空格`,
  }),
  "keyword-as-name": (word: string, isOnlyCpp: boolean) => ({
    en: `${quoted(word)} is a keyword${isOnlyCpp ? " of C++" : ""}, so it cannot be a name: choose another`,
    zh: `${quoted(word)} 是${isOnlyCpp ? " C++ 的" : ""}关键字，不能用作名字：请换一个`,
  }),
  "name-in-type": (name: string) => ({
    en: `A ) is missing before ${quoted(name)}: a cast has only a type between its brackets`,
    zh: `${quoted(name)} 前面缺少 )：强制类型转换的括号里只能写类型`,
  }),
  "unclosed-brace": (line: number) => ({
    en: `A } is missing: the { on line ${line} is never closed. Add it where that block ends`,
    zh: `缺少 }：第 ${line} 行的 { 没有闭合。请在那个语句块结束的地方补上`,
  }),
  "extra-brace": () => ({
    en: "This } closes nothing: there is one too many, or a { is missing above",
    zh: "这个 } 没有对应的 {：是多写了一个，或者上面少了 {",
  }),
  "block-outside-function": () => ({
    en: "This { belongs to no function: is there a stray ; after the ) above?",
    zh: "这个 { 不属于任何函数：上面的 ) 后面是不是多了 ;？",
  }),
  "statement-outside-function": (text: string) => ({
    en: `${quoted(text)} is outside any function: is there a } too many above?`,
    zh: `${quoted(text)} 在函数之外：上面是不是多了一个 }？`,
  }),
  "stray-text": () => ({
    en: "This line is not C: remove it, or put it between /* and */ to make it a comment",
    zh: "这一行不是 C 代码：请删掉它，或者把它放在 /* 和 */ 之间，变成注释",
  }),
  "statement-needs-function": () => ({
    en: "A statement must be inside a function: move it into one",
    zh: "语句必须写在函数里：请把它移到函数里",
  }),
  "nested-function": (name: string) => ({
    en: `${quoted(name)} is defined inside another function: is a } missing above?`,
    zh: `${quoted(name)} 定义在另一个函数里面：上面是不是少了 }？`,
  }),
  "not-a-parameter": (name: string) => ({
    en: `${quoted(name)} is not a parameter: is a ; or a { missing above?`,
    zh: `${quoted(name)} 不是参数：上面是不是少了 ; 或 {？`,
  }),
  "for-needs-semicolons": () => ({
    en: "A ; is missing in this for: it has three parts, with a ; between them and not a comma",
    zh: "这个 for 里缺少 ;：它有三个部分，中间要用 ; 而不是逗号隔开",
  }),
  "do-without-while": (line: number) => ({
    en: `The do on line ${line} has no while: add while (...); here, or look above for a missing }`,
    zh: `第 ${line} 行的 do 没有对应的 while：请在这里加上 while (...);，或者看看上面是否少了 }`,
  }),
  "else-without-if": () => ({
    en: "This else has no if: look above for a stray ; or missing { }",
    zh: "这个 else 没有对应的 if：看看上面是否多了 ; 或少了 { }",
  }),
  "case-outside-switch": (keyword: string) => ({
    en: `This ${keyword} is outside any switch: look above for a } too many, or a ; after the switch`,
    zh: `这个 ${keyword} 不在任何 switch 里：请看看上面是否多了 }，或者 switch 后面多了 ;`,
  }),
  "case-with-or": () => ({
    en: "A case takes one value, and || makes that 0 or 1: give each value a case of its own, as in case 'y': case 'Y':",
    zh: "一个 case 只能有一个值，而 || 的结果是 0 或 1：请给每个值各写一个 case，如 case 'y': case 'Y':",
  }),
  "duplicate-case": (value?: number) => ({
    en: `This switch already has ${value === undefined ? "a default" : `a case ${value}`}. Remove one, or change its value`,
    zh: `这个 switch 里已经有 ${value === undefined ? "default" : `case ${value}`} 了：请删掉一个，或者改变它的值`,
  }),
  "break-outside-loop": () => ({
    en: "This break is outside any loop or switch: look above for missing { }, or use return",
    zh: "这个 break 不在任何循环或 switch 里：请看看上面是否少了 { }，或者改用 return",
  }),
  "continue-outside-loop": () => ({
    en: "This continue is outside any loop: look above for a stray ; or missing { }",
    zh: "这个 continue 不在任何循环里：请看看上面是否多了 ; 或少了 { }",
  }),
  "duplicate-label": (name: string) => ({
    en: `The label ${quoted(name)} is defined twice: rename one`,
    zh: `标号 ${quoted(name)} 定义了两次：请给其中一个改名`,
  }),
  "undefined-label": (name: string) => ({
    en: `This function has no label ${quoted(name)}: add it, or check its spelling`,
    zh: `这个函数里没有标号 ${quoted(name)}：请添加它，或者检查拼写`,
  }),
} satisfies Entries;
