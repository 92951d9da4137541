/** What a checked run finds. */

import { type Entries, quoted, type Wording } from "./wording.ts";

/** A piece of memory: a variable by its declaration, a string literal, or a block from `malloc` or `new`. */
export type Subject =
  | [kind: "variable", declaration: string]
  | [kind: "literal", line: number]
  | [kind: "block", bytes: number, line: number];

function named(subject: Subject): Wording {
  if (subject[0] === "variable") return { en: quoted(subject[1]), zh: ` ${quoted(subject[1])} ` };
  if (subject[0] === "literal")
    return { en: `the string in quotes on line ${subject[1]}`, zh: `第 ${subject[1]} 行引号里的字符串` };
  const [, bytes, line] = subject;
  return { en: `the ${bytes}-byte block from line ${line}`, zh: `第 ${line} 行分配的 ${bytes} 字节内存块` };
}

function enlarge([kind]: Subject): Wording {
  if (kind === "literal")
    return { en: "Use an array of char that is large enough", zh: "请改用足够大的 char 数组" };
  if (kind === "variable")
    return { en: "Make it larger, or use less", zh: "请把它定义得大一些，或者少用一些" };
  return {
    en: "Allocate more: the count times sizeof, and for a string one more for its final 0",
    zh: "请多分配一些：个数要乘以 sizeof，字符串还要为结尾的 0 多留一个字节",
  };
}

const shown = (value: number): string => (value < 0 ? `(${value})` : String(value));

export const CHECKS = {
  "array-overrun": (array: string, index: number, declaration: string, length: number) => ({
    en: `${quoted(`${array}[${index}]`)} is ${index < 0 ? "before the start" : "past the end"} of ${quoted(declaration)}. Keep the subscript from 0 to ${length - 1}`,
    zh: `${quoted(`${array}[${index}]`)} 超出了 ${quoted(declaration)} 的范围。下标只能从 0 到 ${length - 1}`,
  }),
  "pointer-overrun": (text: string, subject: Subject, offset: number) => ({
    en: `${quoted(text)} is ${offset < 0 ? "before the start" : "past the end"} of ${named(subject).en}. ${subject[0] === "block" && offset >= 0 ? `${enlarge(subject).en}. Or stop sooner` : "Check the subscript, or where the loop stops"}`,
    zh: `${quoted(text)} 超出了${named(subject).zh}的范围。请检查下标和循环的终点${subject[0] === "block" ? "，以及分配时个数是否乘了 sizeof" : ""}`,
  }),
  "library-overrun": (call: string, subject: Subject, writes: boolean, used: number, room: number) => ({
    en: `${call} ${writes ? "writes" : "reads"} ${used} bytes where ${named(subject).en} has room for ${room}. ${enlarge(subject).en}`,
    zh: `${call} ${writes ? "写入" : "读取"}了 ${used} 个字节，而${named(subject).zh}只容得下 ${room} 个。${enlarge(subject).zh}`,
  }),
  "image-overrun": (subject: Subject, needed: number, room: number) => ({
    en: `getimage needs ${needed} bytes where ${named(subject).en} has room for ${room}. Allocate imagesize of the same four corners`,
    zh: `getimage 需要 ${needed} 个字节，而${named(subject).zh}只容得下 ${room} 个。请用同样的四个坐标调用 imagesize 来分配`,
  }),
  "polygon-overrun": (call: string, subject: Subject, count: number, room: number) => ({
    en: `${call} is told of ${count} points, but ${named(subject).en} holds ${room}. Give the number of points, each of which is two ints`,
    zh: `${call} 要画 ${count} 个点，而${named(subject).zh}只有 ${room} 个。请给出点的个数，每个点占两个 int`,
  }),
  "unended-string": (call: string, subject: Subject) => ({
    en: `${call} reads past the end of ${named(subject).en}, which has no final 0. Leave room for a '\\0' after the last character`,
    zh: `${call} 读到了${named(subject).zh}之外，因为它没有结尾的 0。请在最后一个字符后面留出 '\\0' 的位置`,
  }),
  "unset-read": (text: string) => ({
    en: `${quoted(text)} is used before it has been given a value. It may hold anything in Turbo C, so set it first`,
    zh: `${quoted(text)} 还没有赋值就被使用了。在 Turbo C 里它可能是任何值，请先给它赋值`,
  }),
  "unset-string": (call: string, subject: Subject, index: number) => ({
    en: `${call} reads character ${index} of a string in ${named(subject).en}, which was never set. Fill the string first, and end it with '\\0'`,
    zh: `${call} 读取了${named(subject).zh}里字符串下标为 ${index} 的字符，而它从未赋值。请先填好字符串，并以 '\\0' 结尾`,
  }),
  "unset-points": (call: string, subject: Subject, offset: number) => ({
    en: `${call} reads int ${offset >> 1} of ${named(subject).en}, which was never set. Set an x and a y for each point, or give fewer points`,
    zh: `${call} 读取了${named(subject).zh}下标为 ${offset >> 1} 的元素，而它从未赋值。请给每个点都设好 x 和 y，或者减少点数`,
  }),
  "use-after-free": (text: string, subject: Subject, line: number) => ({
    en: `${quoted(text)} uses ${named(subject).en}, which was freed on line ${line}. Free a block only after its last use`,
    zh: `${quoted(text)} 用到了${named(subject).zh}，而它已在第 ${line} 行释放。请在最后一次使用之后再释放`,
  }),
  "use-after-return": (text: string, subject: Subject) => ({
    en: `${quoted(text)} uses ${named(subject).en}, a local of a function that has returned. Make it static, or let the caller supply it`,
    zh: `${quoted(text)} 用到了局部变量${named(subject).zh}，而它所在的函数已经返回。请把它定义为 static，或者由调用者提供`,
  }),
  "double-free": (subject: Subject, line: number) => ({
    en: `This frees ${named(subject).en}, which was already freed on line ${line}. Free each block once`,
    zh: `${named(subject).zh}已在第 ${line} 行释放，这里又释放了一次。每个内存块只能释放一次`,
  }),
  "free-of-variable": (subject: Subject) => ({
    en: `This frees ${named(subject).en}, which did not come from malloc or new. Leave it out`,
    zh: `这里释放的${named(subject).zh}不是由 malloc 或 new 分配的。请不要释放它`,
  }),
  "free-inside-block": (subject: Subject, offset: number) => ({
    en: `This frees a pointer ${offset} bytes into ${named(subject).en}. Keep the pointer to its start, and free that`,
    zh: `这里释放的指针指向${named(subject).zh}开头之后 ${offset} 个字节处。请保留指向开头的指针，并释放那个指针`,
  }),
  "signed-overflow": (left: number, operator: string, right: number, type: string) => {
    const sum = `${shown(left)} ${operator} ${shown(right)}`;
    const [range, wider] = type === "int" ? ["-32768..32767", "long"] : ["-2147483648..2147483647", "double"];
    return {
      en: `${sum} does not fit in ${type === "int" ? "an" : "a"} ${type} (${range}). Use ${wider}, or cast an operand to it`,
      zh: `${sum} 的结果超出了 ${type} 的范围（${range}）。请改用 ${wider}，或者把一个操作数转换成 ${wider}`,
    };
  },
  "value-too-large": (target: string, value: number) => ({
    en: `${Math.trunc(value)} does not fit in ${quoted(target)}, which is an int (-32768..32767). Declare it long`,
    zh: `${quoted(target)} 是 int（-32768..32767），放不下 ${Math.trunc(value)}。请把它定义为 long`,
  }),
  "no-value-returned": (name: string) => ({
    en: `The value of ${quoted(name)} is used, but it ended without a return. Return a value on every path`,
    zh: `这里用到了 ${quoted(name)} 的返回值，但它没有执行 return 就结束了。请在每条路径上都返回一个值`,
  }),
  "null-file-read": () => ({
    en: "This FILE pointer is NULL, so the file seems empty. Test what fopen gives before you use it",
    zh: "这个 FILE 指针是 NULL，所以文件像是空的。请先检查 fopen 的返回值再使用",
  }),
  "null-text": () => ({
    en: "The text to print is a null pointer. Point it at a string first",
    zh: "要输出的文本是空指针。请先让它指向一个字符串",
  }),
  "scanf-failed": (call: string, stored: number, wanted: number, conversion: string) => ({
    en: `${call} read ${stored} of ${wanted} values: the input did not fit the format at ${quoted(conversion)}, and the rest were left as they were. Match the input to the format, and test that ${call} returns ${wanted}`,
    zh: `${call} 应读 ${wanted} 个值，只读到 ${stored} 个：输入在 ${quoted(conversion)} 处与格式不符，其余变量没有改变。请让输入与格式一致，并检查 ${call} 是否返回 ${wanted}`,
  }),
  "cin-failed": () => ({
    en: "The input is not a number of this type, so >> fails here and from now on. Test the stream, as in if (!cin)",
    zh: "输入的不是这种类型的数，所以这里和以后的 >> 都会失败。请检查流的状态，例如 if (!cin)",
  }),
  "flood-leak": (x: number, y: number, border: number, wall: number | undefined) => ({
    en: `The fill from (${x}, ${y}) leaked to the edges of the screen. ${wall === undefined ? "Close the gap in its outline" : `It stops only at colour ${border}, and its outline has colour ${wall}: give floodfill the outline's colour`}`,
    zh: `从 (${x}, ${y}) 开始的填充漏到了屏幕边缘。${wall === undefined ? "请把轮廓的缺口封上" : `它只在颜色 ${border} 处停下，而轮廓的颜色是 ${wall}：请把轮廓的颜色传给 floodfill`}`,
  }),
  "off-screen": (call: string, [left, top, right, bottom]: number[], [maxX, maxY]: number[]) => {
    const where = `(${left}, ${top})${left === right && top === bottom ? "" : `-(${right}, ${bottom})`}`;
    return {
      en: `Nothing of this ${call} shows: it lies at ${where}. Keep x from 0 to ${maxX} and y from 0 to ${maxY}; y grows downwards`,
      zh: `这个 ${call} 完全在屏幕之外：它位于 ${where}。x 应在 0 到 ${maxX} 之间，y 应在 0 到 ${maxY} 之间，y 向下增大`,
    };
  },
} satisfies Entries;
