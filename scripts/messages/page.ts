/** The manual's list of messages. Each is quoted as its wrong example really gives it. */

import { wordingOf } from "../../compiler/index.ts";
import { type Example, messagesOf } from "./example.ts";
import { INTRODUCTION } from "./introduction.ts";
import { SECTIONS, WITHOUT_EXAMPLE } from "./sections.ts";

type Language = "en" | "zh";

export const PAGES: Record<Language, URL> = {
  en: new URL("../../docs/messages.md", import.meta.url),
  zh: new URL("../../docs/messages.zh.md", import.meta.url),
};

const WORDS = {
  en: {
    error: "Error",
    warning: "Warning",
    note: "Note",
    wrong: "Wrong",
    right: "Right",
    keys: "Typed",
    others: "Without an example",
    colon: ": ",
  },
  zh: {
    error: "错误",
    warning: "警告",
    note: "提示",
    wrong: "错误写法",
    right: "正确写法",
    keys: "输入",
    others: "没有示例的消息",
    colon: "：",
  },
};

const escaped = (text: string): string => text.replace(/[\\`*_<[&|]/g, "\\$&");

function entry(code: string, example: Example, language: Language): string {
  const words = WORDS[language];
  const said = messagesOf(example, "wrong").find((each) => each.code === code);
  if (!said) throw new Error(`the wrong example of ${code} does not give it`);
  const { cpp, files = {}, above, keys, wrong, right } = example;
  const parts = [
    ...Object.entries(files).map(([name, text]) => `/* ${name} */\n${text}`),
    above,
    `/* ${words.wrong} */\n${wrong}`,
    `/* ${words.right} */\n${right}`,
  ];
  const listing = parts.filter(Boolean).join("\n\n");
  return [
    `### ${code}`,
    `${words[said.severity]}${words.colon}${escaped(wordingOf(said)[language])}`,
    `\`\`\`${cpp ? "cpp" : "c"}\n${listing}\n\`\`\``,
    ...(keys ? [`${words.keys}${words.colon}\`${keys.trim().replaceAll("\r", " ⏎ ")} ⏎\``] : []),
  ].join("\n\n");
}

export function page(language: Language): string {
  const sections = SECTIONS.flatMap(([title, examples]) => [
    `## ${title[language]}`,
    ...Object.entries(examples).map(([code, example]) => entry(code, example, language)),
  ]);
  const others = WITHOUT_EXAMPLE.flatMap(([reason, specimens]) => [
    reason[language],
    specimens
      .map(([code, ...subjects]) => `- \`${code}\`: ${escaped(wordingOf({ code, subjects })[language])}`)
      .join("\n"),
  ]);
  return `${[INTRODUCTION[language], ...sections, `## ${WORDS[language].others}`, ...others].join("\n\n")}\n`;
}
