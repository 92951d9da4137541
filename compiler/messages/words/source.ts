/** Characters, literals, macros and directives. */

import { type Entries, quoted } from "./wording.ts";

const LOOK_ALIKES = {
  quote: { en: "typographic quote", zh: "中文引号" },
  dash: { en: "typographic dash", zh: "破折号" },
  times: { en: "multiplication sign", zh: "乘号" },
  ellipsis: { en: "ellipsis", zh: "省略号" },
  sign: { en: "typographic sign", zh: "排版符号" },
  fullWidth: { en: "full-width character", zh: "全角字符" },
};
export type LookAlike = keyof typeof LOOK_ALIKES;

const DAMAGES = {
  fence: { en: "a Markdown fence (```)", zh: "Markdown 代码块标记（```）" },
  numbers: { en: "line numbers", zh: "行号" },
  entities: {
    en: "HTML entities (such as &lt; for <, or ® for &reg)",
    zh: "HTML 实体（如 < 成了 &lt;，&reg 成了 ®）",
  },
  lookAlikes: { en: "typographic quotes or other look-alike characters", zh: "中文引号等形似的字符" },
  runTogether: {
    en: "code that follows an #include on the same line",
    zh: "紧跟在 #include 同一行后面的代码",
  },
};
export type Damage = keyof typeof DAMAGES;

function character(code: number): string {
  const hex = `U+${code.toString(16).toUpperCase().padStart(4, "0")}`;
  return code < 0x20 ? hex : `${String.fromCodePoint(code)} (${hex})`;
}

export const SOURCE = {
  "encoding-guessed": (encoding: string) => ({
    en: `This file is not UTF-8, and was read as ${encoding === "gbk" ? "GBK (Chinese)" : "code page 437 (DOS)"}. If its text looks wrong, name its encoding with --encoding or in the editor, such as ${encoding === "gbk" ? "cp437" : "gbk"}, big5, shift_jis, windows-1251 or windows-1252`,
    zh: `这个文件不是 UTF-8，已按${encoding === "gbk" ? " GBK（中文）" : "代码页 437（DOS）"}读取。如果文字不对，请用 --encoding 或在编辑器里指定编码，如 ${encoding === "gbk" ? "cp437" : "gbk"}、big5、shift_jis、windows-1251 或 windows-1252`,
  }),
  "unicode-data": (name: string, isChinese: boolean) => ({
    en: `${quoted(name)} is saved as UTF-8, so ${isChinese ? "its Chinese reads as other characters" : "the program reads a byte order mark before its text"}. A DOS program needs it saved as ${isChinese ? "GBK" : "plain text"} (Notepad's "ANSI")`,
    zh: `${quoted(name)} 是按 UTF-8 保存的，${isChinese ? "其中的中文会读成乱码" : "程序会在正文之前读到字节顺序标记（BOM）"}。DOS 程序需要把它存为${isChinese ? " GBK" : "纯文本"}（记事本里的“ANSI”）`,
  }),
  "zero-bytes": (encoding: string) => ({
    en: `This file has zero bytes between its letters. If it is UTF-16, save it as UTF-8 or give --encoding ${encoding}`,
    zh: `这个文件的字母之间有零字节。如果它是 UTF-16，请另存为 UTF-8，或使用 --encoding ${encoding}`,
  }),
  "unshowable-character": (code: number) => ({
    en: `The PC has no character ${character(code)}, and shows ? for it and its like: write it with plain letters`,
    zh: `这台 PC 没有字符 ${character(code)}，这类字符会显示为 ?：请改用普通字符`,
  }),
  "damaged-listing": (...kinds: Damage[]) => ({
    en: `This listing was damaged in copying: it has ${new Intl.ListFormat("en").format(kinds.map((kind) => DAMAGES[kind].en))}. The editor can mend it`,
    zh: `这份代码在复制时损坏了：里面有${kinds.map((kind) => DAMAGES[kind].zh).join("、")}。编辑器可以修复它`,
  }),
  "unclosed-comment": () => ({
    en: "This comment never ends: its */ is missing",
    zh: "这段注释没有结束：缺少 */",
  }),
  "unclosed-quote": (quote: string, curly: string, isEscaped: boolean) => ({
    en: `The closing ${quote} is missing on this line${curly ? `: ${curly} is a typographic quote` : isEscaped ? `: \\${quote} does not close it, so write \\\\ for a backslash` : ""}`,
    zh: `这一行缺少结尾的 ${quote}${curly ? `：${curly} 是中文引号` : isEscaped ? `：\\${quote} 不能作结尾，反斜杠要写成 \\\\` : ""}`,
  }),
  "unopened-quote": (quote: string) => ({
    en: `This ${quote} closes a text whose opening ${quote} is missing: add it where the text starts`,
    zh: `这个 ${quote} 是结尾的引号，但缺少开头的 ${quote}：请在文字开始的地方补上`,
  }),
  "look-alike-character": (text: string, kind: LookAlike, plain: string, moreLines: number) => ({
    en: `${text} is a ${LOOK_ALIKES[kind].en}: type a plain ${plain} instead${moreLines ? `. Look-alikes are on ${moreLines} more line${moreLines > 1 ? "s" : ""}, and the editor can mend them all` : ""}`,
    zh: `${text} 是${LOOK_ALIKES[kind].zh}：请改用英文半角的 ${plain}${moreLines ? `。另有 ${moreLines} 行也有这类字符，编辑器可以一并修复` : ""}`,
  }),
  "stray-character": (code: number) => ({
    en: `The character ${character(code)} can appear only in a string or a comment: remove it`,
    zh: `字符 ${character(code)} 只能出现在字符串或注释里：请把它删掉`,
  }),
  "not-a-number": (text: string) => ({
    en: `${quoted(text)} is not a number: a name cannot begin with a digit, and a product needs its *`,
    zh: `${quoted(text)} 不是合法的数：名字不能以数字开头，乘法要写 *`,
  }),
  "bad-octal": (digits: string) => ({
    en: `${quoted(digits)} starts with 0, so it is octal and cannot have an 8 or a 9: remove the 0 in front`,
    zh: `${quoted(digits)} 以 0 开头，是八进制数，不能含有 8 或 9：请去掉开头的 0`,
  }),
  "number-too-large": () => ({
    en: "This number is too large: write it as a real number, such as 1e70",
    zh: "这个数太大了：请写成实数，如 1e70",
  }),
  "long-character": () => ({
    en: 'Single quotes hold one character: a string needs double quotes, as in "text"',
    zh: '单引号里只能放一个字符：字符串要用双引号，如 "text"',
  }),
  "condition-missing-symbol": (symbol: string) => ({
    en: `This condition is missing a ${symbol}: add it`,
    zh: `这个条件缺少 ${symbol}：请补上`,
  }),
  "condition-incomplete": () => ({
    en: "This condition ends too soon: add the value that is missing",
    zh: "这个条件没有写完：请补上缺少的值",
  }),
  "condition-bad-token": (text: string) => ({
    en: `${quoted(text)} cannot appear in a condition: use only whole numbers and macros`,
    zh: `${quoted(text)} 不能出现在条件里：请只用整数和宏`,
  }),
  "condition-extra-token": (text: string) => ({
    en: `${quoted(text)} cannot appear here in a condition: remove it, or write == to compare`,
    zh: `${quoted(text)} 不能出现在条件的这个位置：请把它删掉，比较要写 ==`,
  }),
  "macro-bad-parameters": (name: string) => ({
    en: `The parameters of the macro ${quoted(name)} must be names between ( and ): if it has none, put a space before the (`,
    zh: `宏 ${quoted(name)} 的参数必须是写在 ( 和 ) 之间的名字：如果没有参数，请在 ( 前面加一个空格`,
  }),
  "macro-unclosed-call": (name: string) => ({
    en: `The call of the macro ${quoted(name)} is missing its ): add it`,
    zh: `调用宏 ${quoted(name)} 时缺少 )：请补上`,
  }),
  "macro-argument-count": (name: string, wanted: number, given: number) => ({
    en: `The macro ${quoted(name)} takes ${wanted} arguments, not ${given}: compare the call with its #define`,
    zh: `宏 ${quoted(name)} 需要 ${wanted} 个参数，而不是 ${given} 个：请对照它的 #define`,
  }),
  "missing-endif": (directive: string) => ({
    en: `This #${directive} has no #endif: add one where its lines end`,
    zh: `这个 #${directive} 没有对应的 #endif：请在它结束的地方补上`,
  }),
  "missing-if": (directive: string) => ({
    en: `This #${directive} has no #if: add one above, or remove this line`,
    zh: `这个 #${directive} 没有对应的 #if：请在前面补上，或者删掉这一行`,
  }),
  "unknown-directive": (directive: string) => ({
    en: `${quoted(directive)} is not a preprocessor directive: check its spelling`,
    zh: `${quoted(directive)} 不是预处理指令：请检查拼写`,
  }),
  "line-without-number": () => ({
    en: "A line number must follow #line: write one, as in #line 100",
    zh: "#line 后面必须是行号：请写成 #line 100 这样",
  }),
  "directive-without-name": (directive: string) => ({
    en: `A name must follow ${directive}: write one that begins with a letter`,
    zh: `${directive} 后面必须是一个名字：请写一个以字母开头的名字`,
  }),
  "error-directive": (text: string) => ({ en: `#error ${text}`, zh: `#error ${text}` }),
  "include-without-name": (isCurly: boolean) => ({
    en: `#include needs a file name, as in <stdio.h> or "mine.h"${isCurly ? ", with plain quotes and not typographic ones" : ""}`,
    zh: `#include 后面要写文件名，如 <stdio.h> 或 "mine.h"${isCurly ? "，引号要用英文半角的" : ""}`,
  }),
  "include-not-found": (name: string) => ({
    en: `The file ${quoted(name)} is not there, and is not a header of Turbo C's: check its spelling, or put it beside the program`,
    zh: `找不到文件 ${quoted(name)}，它也不是 Turbo C 的头文件：请检查拼写，或者把它和程序放在一起`,
  }),
  "unknown-warning": (code: string) => ({
    en: `No warning has the code ${quoted(code)}: look up its code in docs/messages.md`,
    zh: `没有代号为 ${quoted(code)} 的警告：请在 docs/messages.zh.md 里查它的代号`,
  }),
  "header-needs-cpp": (name: string) => ({
    en: `${quoted(name)} is for C++: end the file's name in .CPP, or use <stdio.h>`,
    zh: `${quoted(name)} 只能用于 C++：请把文件名改为以 .CPP 结尾，或者改用 <stdio.h>`,
  }),
} satisfies Entries;
