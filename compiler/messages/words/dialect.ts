/** What Turbo C would refuse and we let pass, and what we do not have. */

import { type Entries, quoted } from "./wording.ts";

const OWNERS = {
  windows: {
    en: "the Windows API (#include <windows.h> gives only a few console calls here)",
    zh: "Windows API（这里的 #include <windows.h> 只提供少数控制台函数）",
  },
  easyx: { en: "EasyX", zh: "EasyX" },
  winbgim: { en: "WinBGIm's picture files", zh: "WinBGIm 的图片文件功能" },
  flat: {
    en: "Watcom C or DJGPP (their 32-bit programs also need an int of 32 bits and flat addresses)",
    zh: "Watcom C 或 DJGPP（它们的 32 位程序还需要 32 位的 int 和平坦地址）",
  },
  opengl: { en: "OpenGL", zh: "OpenGL" },
  strings: {
    en: "the C++ standard library's strings (use char arrays)",
    zh: "C++ 标准库的字符串（请用 char 数组）",
  },
  containers: {
    en: "the C++ standard library's containers (use arrays)",
    zh: "C++ 标准库的容器（请用数组）",
  },
};
export type ForeignOwner = keyof typeof OWNERS;

export const DIALECT = {
  "cpp-in-c-file": () => ({
    en: "This is C++, so Turbo C needs the file's name to end in .CPP",
    zh: "这是 C++ 代码，Turbo C 要求文件名以 .CPP 结尾",
  }),
  "missing-include": (name: string, header: string) => ({
    en: `${quoted(name)} needs #include <${header}>`,
    zh: `${quoted(name)} 需要 #include <${header}>`,
  }),
  "windows-int": (number: string) => ({
    en: `An int ends at 32767 here, unlike on Windows. A variable that has to reach ${number} must be a long, printed with %ld`,
    zh: `这里的 int 最大只有 32767，与 Windows 不同。要达到 ${number} 的变量必须用 long，并用 %ld 输出`,
  }),
  "missing-include-for-tag": (type: string) => ({
    en: `The #include for ${quoted(type)} is missing: add it at the top`,
    zh: `缺少 ${quoted(type)} 所需的 #include：请在文件开头补上`,
  }),
  "later-header-name": (header: string) => ({
    en: `Turbo C calls this header <${header}>: write that`,
    zh: `在 Turbo C 里，这个头文件叫 <${header}>：请改用这个名字`,
  }),
  "std-ignored": () => ({
    en: "Turbo C has no namespaces: std is ignored. Remove it",
    zh: "Turbo C 没有命名空间：std 已被忽略。请把它删掉",
  }),
  "not-in-turbo-c": (name: string) => ({
    en: `${quoted(name)} is not in Turbo C: do without it if the program must build there too`,
    zh: `Turbo C 里没有 ${quoted(name)}：如果程序还要在 Turbo C 里编译，请不要用它`,
  }),
  "spelled-operator": (word: string, symbol: string) => ({
    en: `Turbo C writes ${quoted(word)} as ${symbol}`,
    zh: `在 Turbo C 里，${quoted(word)} 要写成 ${symbol}`,
  }),
  "nested-comments": () => ({
    en: "This ends a comment that has another inside it, which Turbo C allows only with its option Nested comments: use #if 0 and #endif to leave code out",
    zh: "这里结束的注释里还套着另一个注释，Turbo C 只有打开 Nested comments 选项才允许这样写：要去掉一段代码，请用 #if 0 和 #endif",
  }),
  "long-long": () => ({
    en: "Turbo C's long long is a 32-bit long: write long, or use double for larger numbers",
    zh: "Turbo C 的 long long 就是 32 位的 long：请写 long，更大的数请用 double",
  }),
  "used-before-declared": (name: string) => ({
    en: `${quoted(name)} is used before it is declared, which Turbo C refuses: move its declaration up`,
    zh: `${quoted(name)} 在声明之前就使用了，Turbo C 不允许这样：请把声明移到前面`,
  }),
  "called-before-declared": (name: string) => ({
    en: `${quoted(name)} is called before it is declared: Turbo C++ needs a prototype above`,
    zh: `${quoted(name)} 在声明之前就调用了：Turbo C++ 要求前面有函数原型`,
  }),
  "argument-without-prototype": (name: string, position: number, passed: string, taken: string) => ({
    en: `No prototype of ${quoted(name)} is above, so Turbo C passes argument ${position} as ${passed} where ${taken} is expected, and the value is garbled: add a prototype, or #include its header`,
    zh: `前面没有 ${quoted(name)} 的函数原型，Turbo C 会把第 ${position} 个参数按 ${passed} 传递，而函数要的是 ${taken}，值会出错：请加上函数原型，或者 #include 它的头文件`,
  }),
  "late-declaration": () => ({
    en: "Turbo C wants declarations before the first statement of a block: move this one up",
    zh: "Turbo C 要求声明写在语句块的第一条语句之前：请把它移到前面",
  }),
  "declaration-in-for": () => ({
    en: "Turbo C allows a declaration in a for only in C++: declare the variable at the top of the block",
    zh: "Turbo C 只在 C++ 里允许在 for 中声明变量：请在语句块开头声明这个变量",
  }),
  "loop-variable-redeclared": (name: string) => ({
    en: `${quoted(name)} is declared twice: in Turbo C++ a for loop's variable outlives the loop. Leave out the type the second time`,
    zh: `${quoted(name)} 声明了两次：在 Turbo C++ 里，for 的变量在循环结束后仍然存在。第二次请不要再写类型`,
  }),
  "variable-length-array": (name: string) => ({
    en: `Turbo C needs the size of ${quoted(name)} to be a constant: give the largest size that it may need, or use malloc`,
    zh: `Turbo C 要求 ${quoted(name)} 的长度是常量：请写出可能用到的最大长度，或者使用 malloc`,
  }),
  "designated-value": () => ({
    en: "Turbo C cannot name a member or an element in a list of values: give only the values, in their order",
    zh: "Turbo C 不能在初值表里指定成员或元素：请只按顺序写出各个值",
  }),
  "cast-needed": (from: string, to: string) => ({
    en: `Turbo C++ needs a cast from ${from} to ${to}: put the type in brackets before the value`,
    zh: `Turbo C++ 要求从 ${from} 到 ${to} 作强制类型转换：请在值的前面加上带括号的类型`,
  }),
  "foreign-name": (name: string, owner: ForeignOwner) => ({
    en: `${quoted(name)} belongs to ${OWNERS[owner].en}, which Turbo C does not have and which is not supported: use Turbo C's own library`,
    zh: `${quoted(name)} 属于 ${OWNERS[owner].zh}，Turbo C 里没有，这里也不支持：请改用 Turbo C 自己的库`,
  }),
  "easyx-initgraph": () => ({
    en: 'initgraph(width, height) belongs to EasyX, which is not supported: write initgraph(&driver, &mode, "")',
    zh: 'initgraph(width, height) 是 EasyX 的写法，这里不支持：请写 initgraph(&driver, &mode, "")',
  }),
  "unsupported-asm": () => ({
    en: "Only Borland's form of asm is supported, inside a function: asm { mov ax, 13h }",
    zh: "只支持写在函数里的 Borland 式内嵌汇编：asm { mov ax, 13h }",
  }),
  "unsupported-template": () => ({
    en: "Templates are not supported: write the function or class for each type",
    zh: "不支持模板：请为每种类型分别写出函数或类",
  }),
  "unsupported-namespace": () => ({
    en: "Namespaces are not supported: declare the names outside it",
    zh: "不支持命名空间：请把这些名字声明在命名空间之外",
  }),
  "unsupported-exception": () => ({
    en: "Exceptions (try, throw, catch) are not supported: return a value that tells of the failure",
    zh: "不支持异常（try、throw、catch）：请用返回值表示失败",
  }),
  "unsupported-member-pointer": () => ({
    en: "Pointers to members are not supported: point at the member of one object",
    zh: "不支持成员指针：请改用指向某个对象的成员的普通指针",
  }),
  "unsupported-operator-new": () => ({
    en: "Overloading new and delete is not supported: use an ordinary function",
    zh: "不支持重载 new 和 delete：请改用普通函数",
  }),
  "unsupported-shared-base": (name: string) => ({
    en: `Sharing the virtual base ${quoted(name)} between two bases is not supported: make one of the two a member`,
    zh: `不支持两个基类共用虚基类 ${quoted(name)}：请把其中一个改成成员`,
  }),
} satisfies Entries;
