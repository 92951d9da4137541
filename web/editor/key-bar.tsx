/** The keys of the help, under the source as in Turbo C. Each is a button too. */

import type { JSX } from "preact";
import { keepFocus } from "../shared/keep-focus.ts";
import { type Phrase, t } from "../shared/settings.ts";
import type { HelpCommand } from "./code/on-demand-help.ts";

const COMMAND_KEY = /Mac|iP/.test(navigator.platform) ? "⌘" : "Ctrl+";

const KEYS: { command: HelpCommand; key: string; label: Phrase; hint: Phrase }[] = [
  {
    command: "explain",
    key: "F1",
    label: { en: "Help", zh: "帮助" },
    hint: { en: "Look up the library's name at the cursor, or search", zh: "查看光标处库函数的说明，或搜索" },
  },
  {
    command: "complete",
    key: "Ctrl+Space",
    label: { en: "Complete", zh: "补全" },
    hint: { en: "List the names that fit here (also Alt+/)", zh: "列出此处可用的名字（也可按 Alt+/）" },
  },
  {
    command: "goToDefinition",
    key: "F12",
    label: { en: "Definition", zh: "转到定义" },
    hint: {
      en: `Go to where the name at the cursor is defined (also ${COMMAND_KEY}click)`,
      zh: `转到光标处名字的定义（也可用 ${COMMAND_KEY}单击）`,
    },
  },
  {
    command: "tidyIndents",
    key: `${COMMAND_KEY}I`,
    label: { en: "Re-indent", zh: "整理缩进" },
    hint: { en: "Indent the selected lines, or the whole file", zh: "整理所选各行或整个文件的缩进" },
  },
];

export function KeyBar({ onChoose }: { onChoose(command: HelpCommand): void }): JSX.Element {
  return (
    <div class="editor-keys">
      {KEYS.map(({ command, key, label, hint }) => (
        <button
          key={command}
          type="button"
          title={t(hint)}
          onMouseDown={keepFocus}
          onClick={() => onChoose(command)}
        >
          <kbd>{key}</kbd> {t(label)}
        </button>
      ))}
    </div>
  );
}
