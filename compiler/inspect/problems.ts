/** Why an expression has no value, and what is wrong with a pointer, in English and Chinese. */

export interface Words {
  en: string;
  zh: string;
}

const say = (en: string, zh: string): Words => ({ en, zh });

export const PROBLEMS = {
  unknownName: (name: string) => say(`there is no ${name} here`, `这里没有 ${name}`),
  noMember: (type: string, name: string) => say(`${type} has no member ${name}`, `${type} 没有成员 ${name}`),
  unexpected: (text: string) => say(`${text} is out of place`, `这里不应出现 ${text}`),
  wrongType: (operator: string, type: string) =>
    say(`${operator} does not apply to ${type}`, `${operator} 不能用于 ${type}`),
  changes: (operator: string) =>
    say(
      `${operator} would change the program, and a watch only looks`,
      `${operator} 会改变程序，而监视只能查看`,
    ),
  tooLong: (most: number) => say(`an expression has ${most} tokens at most`, `表达式最多 ${most} 个记号`),
  badCount: (most: number) => say(`a count is from 1 to ${most}`, `个数应在 1 到 ${most} 之间`),
  unfinished: say("the expression is not finished", "表达式不完整"),
  call: say("a watch cannot call a function", "监视不能调用函数"),
  noAddress: say("only a variable has an address", "只有变量才有地址"),
  byZero: say("division by zero", "除数为零"),
  null: say("null pointer", "空指针"),
  wild: say("wild pointer", "野指针"),
  freed: say("points to freed memory", "指向已释放的内存"),
  dangling: say("points into a call that has returned", "指向已返回的函数的变量"),
  cycle: say("a cycle: shown above", "成环：上面已经显示"),
  pagedOut: say("too far up the stack to be in memory", "在栈中太靠外层，已不在内存中"),
} satisfies Record<string, Words | ((...subjects: never[]) => Words)>;

export class WatchError extends Error {
  readonly wording: Words;

  constructor(wording: Words) {
    super(wording.en);
    this.wording = wording;
  }
}

export function refuse(wording: Words): never {
  throw new WatchError(wording);
}
