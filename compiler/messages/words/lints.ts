/** Likely mistakes in a program that compiles. */

import { type Entries, quoted, type Wording } from "./wording.ts";

/** A value that may have no name. */
function value(name: string): Wording {
  return name ? { en: quoted(name), zh: `${quoted(name)} ` } : { en: "this value", zh: "这个值" };
}

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const LINTS = {
  /** `suited` is the conversion for the type, or empty if there is none. */
  "format-type": (conversion: string, name: string, type: string, suited: string) => ({
    en: `${conversion} does not suit ${value(name).en}, which is ${type}: ${suited ? `write ${suited}, or change the type` : "give it the kind of value that it stands for"}`,
    zh: `${value(name).zh}是 ${type}，与 ${conversion} 不匹配：${suited ? `请写 ${suited}，或者改变它的类型` : "请传入与它相符的值"}`,
  }),
  "format-count": (callee: string, wanted: number, given: number) => ({
    en: `This format takes ${counted(wanted, "value")}, but ${callee} is given ${given}: write one conversion, such as %d, for each value`,
    zh: `这个格式需要 ${wanted} 个值，却给了 ${callee} ${given} 个：每个值要对应一个格式符，如 %d`,
  }),
  "format-unknown": (conversion: string, callee: string) => ({
    en: `${quoted(conversion)} is not a conversion of ${callee}: write %d, %ld, %f, %c or %s, or %% for a percent sign`,
    zh: `${quoted(conversion)} 不是 ${callee} 的格式符：请写 %d、%ld、%f、%c 或 %s，百分号要写成 %%`,
  }),
  "address-printed": (conversion: string, name: string) => ({
    en: `${conversion} prints the address of ${value(name).en} here: to print its value, remove the &`,
    zh: `这里的 ${conversion} 输出的是${name && " "}${value(name).zh}的地址：要输出它的值，请去掉 &`,
  }),
  "missing-ampersand": (name: string) => ({
    en: `Reading into ${name ? quoted(name) : "a variable"} needs its address: write &${name || " before its name"}`,
    zh: `要把输入存进${name ? ` ${quoted(name)}` : "变量"}，必须给出它的地址：请${name ? `写 &${name}` : "在变量名前加 &"}`,
  }),
  "scanf-waits": () => ({
    en: "A space or \\n at the end of this format makes it wait until something more is typed: remove it",
    zh: "格式末尾的空格或 \\n 会让程序一直等到再输入别的内容：请去掉它",
  }),
  "assignment-in-test": (name: string) => ({
    en: `This test assigns to ${quoted(name)}: to compare, write ==. If the assignment is meant, put it in brackets of its own`,
    zh: `这个条件在给 ${quoted(name)} 赋值：比较要写 ==。如果确实要赋值，请给赋值单独加一层括号`,
  }),
  "constant-in-test": (name: string, operator: string) => ({
    en: `This constant is compared with nothing: write '${name} ${operator}' before it too`,
    zh: `这个常量没有和任何值比较：请在它前面也写上 '${name} ${operator}'`,
  }),
  "stray-semicolon": (keyword: string) => ({
    en: `This ; ends the ${keyword}, so what follows does not belong to it: remove the ;. For an empty body, write { }`,
    zh: `这个 ; 结束了 ${keyword}，后面的语句不再属于它：请去掉 ;。如果确实不需要语句，请写 { }`,
  }),
  "chained-comparison": (first: string, second: string) => ({
    en: `a ${first} b ${second} c compares c with the 0 or 1 that a ${first} b gives: write a ${first} b && b ${second} c`,
    zh: `a ${first} b ${second} c 是拿 a ${first} b 的结果（0 或 1）和 c 比较：请写 a ${first} b && b ${second} c`,
  }),
  "slash-for-backslash": (letter: string) => ({
    en: `'/${letter}' is two characters: write '\\${letter}', with a backslash`,
    zh: `'/${letter}' 是两个字符：请用反斜杠，写成 '\\${letter}'`,
  }),
  "string-comparison": (operator: string) => ({
    en: `${operator} compares where two strings are, and not their letters: write strcmp(a, b) ${operator} 0`,
    zh: `${operator} 比较的是两个字符串的地址，而不是内容：请写 strcmp(a, b) ${operator} 0`,
  }),
  "no-effect": (operator: string, name: string) => {
    const meant = operator === "==" ? "=" : /^([-+*/%&|^]|<<|>>)$/.test(operator) ? `${operator}=` : "";
    const advice =
      meant && name
        ? { en: `to change ${quoted(name)}, write ${meant}`, zh: `要改变 ${quoted(name)}，请写 ${meant}` }
        : { en: "use it, or remove it", zh: "请使用它，或者把它删掉" };
    return { en: `This value is thrown away: ${advice.en}`, zh: `这个值算出来就被丢掉了：${advice.zh}` };
  },
  "pointer-stepped": (name: string) => ({
    en: `This moves the pointer ${quoted(name)}, and does not change what it points at: for that, put *${name} in brackets`,
    zh: `这里移动的是指针 ${quoted(name)}，它指向的值没有变：要改变那个值，请给 *${name} 加上括号`,
  }),
  "missing-return": (name: string, type: string) => ({
    en: `${quoted(name)} can end here without giving its ${type}: return a value on every path`,
    zh: `${quoted(name)} 可能在这里结束，却没有给出 ${type} 类型的结果：请在每条路径上都用 return 返回一个值`,
  }),
  "unreachable-code": (after: string) =>
    after === "switch"
      ? {
          en: "This never runs, since it comes before the first case: move it above the switch, or into a case",
          zh: "这里在第一个 case 之前，永远不会执行：请把它移到 switch 前面，或者某个 case 里",
        }
      : {
          en: `This never runs, since it comes after ${quoted(after)}: move it above that, or look for missing { }`,
          zh: `这里在 ${quoted(after)} 之后，永远不会执行：请把它移到前面，或者看看是否少了 { }`,
        },
  "used-before-set": (name: string, hasParts: boolean) => ({
    en: `${quoted(name)} is used before it has a value: give it one first, such as with = ${hasParts ? "{0}" : "0"} where it is declared`,
    zh: `${quoted(name)} 还没有值就被使用了：请先给它赋值，比如在声明处写 = ${hasParts ? "{0}" : "0"}`,
  }),
  "already-freed": (name: string, isFreedAgain: boolean) => ({
    en: `The memory of ${quoted(name)} has been freed already: ${isFreedAgain ? "free it only once" : "free it after its last use"}`,
    zh: `${quoted(name)} 的内存已经释放了：${isFreedAgain ? "只能释放一次" : "请在最后一次使用之后再释放"}`,
  }),
  "constant-overflow": (exact: number, type: string, kept: number, isComputed: boolean) => {
    const advice = /long/.test(type)
      ? { en: "use double", zh: "请用 double" }
      : isComputed
        ? {
            en: "put an L after the first number, to work it out as a long",
            zh: "请在第一个数后面加 L，按 long 来计算",
          }
        : {
            en: "use a smaller number, or a larger type such as long",
            zh: "请用小一些的数，或者 long 这样更大的类型",
          };
    return {
      en: `${exact} does not fit in ${type}, and becomes ${kept}: ${advice.en}`,
      zh: `${type} 放不下 ${exact}，它会变成 ${kept}：${advice.zh}`,
    };
  },
  "comparison-out-of-range": (name: string, type: string, constant: number, result: boolean) => ({
    en: `This is always ${result}, since ${value(name).en} is ${type}, which cannot hold ${constant}: use a type that can`,
    zh: `这个条件永远为${result ? "真" : "假"}，因为${name && " "}${value(name).zh}是 ${type}，放不下 ${constant}：请换一个放得下的类型`,
  }),
  "image-size-in-int": (name: string, bytes: number) => ({
    en: `This image takes ${bytes} bytes, and an int ends at 32767: ${bytes < 0xffff ? `declare ${quoted(name)} as unsigned` : "take it in parts of less than 64 KB, and keep their sizes in an unsigned"}`,
    zh: `这幅图像需要 ${bytes} 字节，而 int 最大为 32767：${bytes < 0xffff ? `请把 ${quoted(name)} 声明为 unsigned` : "请把它分成小于 64 KB 的几块，并用 unsigned 保存大小"}`,
  }),
  "integer-division": () => ({
    en: "This divides two integers, so the fraction is lost before the result becomes a real number: make one side real, as in 2.0 or (float)n",
    zh: "这里是两个整数相除，结果变成实数之前小数部分就已经丢掉了：请把其中一个写成实数，如 2.0 或 (float)n",
  }),
  "local-address": (name: string) => ({
    en: `${quoted(name)} ends with this function, so its address is of no use afterwards: declare it static, or let the caller provide it`,
    zh: `${quoted(name)} 在函数返回时就不存在了，它的地址不能再用：请把它声明为 static，或者由调用者提供`,
  }),
  "flat-address": (given: string, meant: string) => ({
    en: `${given} is not video memory in Turbo C, where a far pointer is a segment and an offset: write ${meant}`,
    zh: `在 Turbo C 里，远指针由段和偏移组成，${given} 并不指向显存：请写 ${meant}`,
  }),
  "index-out-of-range": (name: string, index: number, length: number) => ({
    en: `${name}[${index}] is outside the array, whose subscripts go from 0 to ${length - 1}: keep within them, or make it larger`,
    zh: `${name}[${index}] 越界了，这个数组的下标是 0 到 ${length - 1}：请不要超出这个范围，或者加大数组`,
  }),
  "text-too-long": (name: string, size: number, needed: number) => ({
    en: `This text needs at least ${needed} bytes with its final 0, and ${quoted(name)} has ${size}: make the array larger`,
    zh: `这段文字连同结尾的 0 至少需要 ${needed} 字节，而 ${quoted(name)} 只有 ${size} 字节：请加大数组`,
  }),
  "too-many-points": (name: string, held: number, count: number) => ({
    en: `${quoted(name)} holds ${counted(held, "point")}, not ${count}: count each pair of x and y as one`,
    zh: `${quoted(name)} 里只有 ${held} 个点，而不是 ${count} 个：每一对 x 和 y 算一个点`,
  }),
} satisfies Entries;
