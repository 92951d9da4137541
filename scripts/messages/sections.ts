/** The sections of the manual's list of messages. Each code of the table is in one, or in `WITHOUT_EXAMPLE`. */

import { Limit } from "../../compiler/messages/diagnostics.ts";
import type { Code, Message } from "../../compiler/messages/table.ts";
import type { Wording } from "../../compiler/messages/words/wording.ts";
import type { Example } from "./example.ts";
import { ASSEMBLY } from "./examples/assembly.ts";
import { CHECKS } from "./examples/checks.ts";
import { CLASSES } from "./examples/classes.ts";
import { DECLARATIONS } from "./examples/declarations.ts";
import { DIALECT } from "./examples/dialect.ts";
import { EXPRESSIONS } from "./examples/expressions.ts";
import { LINTS } from "./examples/lints.ts";
import { RUNNING } from "./examples/running.ts";
import { SOURCE } from "./examples/source.ts";
import { SYNTAX } from "./examples/syntax.ts";

export const SECTIONS: [title: Wording, examples: Partial<Record<Code, Example>>][] = [
  [{ en: "Likely mistakes", zh: "可能写错的地方" }, LINTS],
  [{ en: "While the program runs", zh: "程序运行时" }, RUNNING],
  [{ en: "In a checked run", zh: "带检查的运行" }, CHECKS],
  [{ en: "Characters, macros and directives", zh: "字符、宏和预处理指令" }, SOURCE],
  [{ en: "What is missing or out of place", zh: "缺少或放错位置的东西" }, SYNTAX],
  [{ en: "Declarations", zh: "声明" }, DECLARATIONS],
  [{ en: "Operators, conversions and calls", zh: "运算符、转换和调用" }, EXPRESSIONS],
  [{ en: "Classes", zh: "类" }, CLASSES],
  [{ en: "Inline assembly", zh: "内嵌汇编" }, ASSEMBLY],
  [{ en: "Turbo C and other compilers", zh: "Turbo C 与其他编译器" }, DIALECT],
];

/** The codes that no short program can show: the reason, and a specimen of each. */
export const WITHOUT_EXAMPLE: [reason: Wording, specimens: Message[]][] = [
  [
    {
      en: "These limits take hundreds of levels, megabytes of text or millions of pixels to reach.",
      zh: "这些上限要嵌套几百层、写上几兆字节或者画上几百万个像素才会达到。",
    },
    [
      ["source-too-long", Limit.SOURCE],
      ["too-many-tokens", Limit.TOKENS],
      ["token-too-long", Limit.TOKEN_LENGTH],
      ["macros-too-deep", Limit.NESTING],
      ["condition-too-deep", Limit.NESTING],
      ["nesting-too-deep", Limit.NESTING],
      ["type-too-deep", Limit.NESTING],
      ["structures-too-deep", Limit.NESTING],
      ["program-too-deep"],
      ["too-many-bases", Limit.NESTING],
      ["too-many-parameters", Limit.PARAMETERS],
      ["too-many-arguments", Limit.PARAMETERS],
      ["too-many-operations", Limit.NODES],
      ["busy-interrupt"],
      ["too-many-errors", Limit.ERRORS],
    ],
  ],
  [
    {
      en: "These are about a file's bytes, which a page of text cannot show.",
      zh: "这些消息与文件的字节有关，无法用文字示例。",
    },
    [
      ["encoding-guessed", "gbk"],
      ["zero-bytes", "utf-16le"],
      ["unicode-data", "NAMES.TXT", true],
      ["damaged-font", "TRIP.CHR"],
    ],
  ],
  [
    {
      en: "These guard against faults of mode12h itself.",
      zh: "这些消息用来防范 mode12h 自身的缺陷。",
    },
    [
      ["missing-library-function", "malloc"],
      ["missing-library-variable", "errno"],
      ["library-failure", "..."],
      ["statement-needs-function"],
    ],
  ],
];
