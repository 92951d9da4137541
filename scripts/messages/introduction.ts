/** What the manual's list of messages begins with. */

import type { Wording } from "../../compiler/messages/words/wording.ts";

export const INTRODUCTION: Wording = {
  en: `<!-- Made by scripts/make-message-pages.ts. -->

# The compiler's messages

[中文](messages.zh.md)

This page lists every message by its code, with a wrong and a right example. An **error** stops the compile or the run.
A **warning** points at what is almost surely a mistake. A **note** points at what may be meant.
Most examples are the inside of \`main\`, or the lines above it, and leave out the usual \`#include\`s, which the line numbers
in messages count.

To turn off a warning or a note, at compile time or while the program runs, name its code in any of these ways.
It then holds for the whole program. Errors cannot be turned off.

| Where | How |
| --- | --- |
| In the source, which also serves the editor and links | \`#pragma nowarn late-declaration, missing-include\` |
| On \`run\` and \`batch\` | \`--nowarn late-declaration,missing-include\` |
| In [\`compile\`](c.md#interface) | \`{ nowarn: ["late-declaration", "missing-include"] }\` |`,
  zh: `<!-- Made by scripts/make-message-pages.ts. -->

# 编译器的消息

[English](messages.md)

本页按代号列出所有消息，各附一个错误写法和一个正确写法。**错误**会中止编译或运行。**警告**指出几乎肯定写错了的地方。
**提示**指出的地方也可能是有意的。多数示例是 \`main\` 里面或上面的几行，省略了常用的 \`#include\`（消息里的行号把它们算在内）。

要关掉某个警告或提示（编译时和运行时的都可以），用下面任一种方法写出它的代号，对整个程序有效。错误不能关掉。

| 位置 | 写法 |
| --- | --- |
| 源代码里（编辑器和链接也适用） | \`#pragma nowarn late-declaration, missing-include\` |
| \`run\` 和 \`batch\` 命令 | \`--nowarn late-declaration,missing-include\` |
| [\`compile\`](c.md#interface) 函数 | \`{ nowarn: ["late-declaration", "missing-include"] }\` |`,
};
