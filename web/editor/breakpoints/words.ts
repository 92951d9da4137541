/** What the editor says of breakpoints, in English and Chinese. */

import type { Phrase } from "../../shared/settings.ts";

export const BREAKPOINT_WORDS = {
  set: { en: "Set a breakpoint (Ctrl+B)", zh: "设置断点（Ctrl+B）" },
  stops: {
    en: "Run stops here. Click to take it away (Ctrl+B).",
    zh: "运行时会停在这里。点击可取消断点（Ctrl+B）。",
  },
  off: { en: "Turned off in the debugger. Click to turn it on.", zh: "已在调试器中停用。点击可重新启用。" },
  unreachable: { en: "no statement to stop at", zh: "这里没有可以停下的语句" },
  addCondition: { en: "if…", zh: "条件…" },
  condition: (text: string): Phrase => ({ en: `if ${text}`, zh: `当 ${text}` }),
  conditionHint: { en: "The breakpoint's condition (Ctrl+Shift+B)", zh: "断点的条件（Ctrl+Shift+B）" },
  ask: (line: number): Phrase => ({ en: `Stop at line ${line} if`, zh: `第 ${line} 行的停止条件` }),
  example: { en: "i == 5, or empty for always", zh: "如 i == 5；留空则每次都停" },
  done: { en: "Set", zh: "确定" },
};
