/** What the page says under `mode12h serve`. */

import type { Phrase } from "../../shared/settings.ts";

export const WORDS = {
  watching: (name: string): Phrase => ({ en: `Restarts when ${name} changes`, zh: `${name} 改动后自动重启` }),
  stopped: {
    en: "mode12h serve has stopped, so changes are not seen",
    zh: "mode12h serve 已停止，改动不会生效",
  },
  replays: { en: "Replay my inputs after each change", zh: "每次改动后回放我的输入" },
  replayNow: { en: "Replay the inputs from before the change", zh: "回放改动之前的输入" },
  ownCopies: (names: string[]): Phrase => ({
    en: `The program has rewritten or deleted ${names.join(", ")} in this browser, which hides what is on disk`,
    zh: `程序在此浏览器中改写或删除了 ${names.join("、")}，盖住了磁盘上的文件`,
  }),
  dropOwnCopies: { en: "Undo that, and restart from disk", zh: "撤销改动，用磁盘上的文件重启" },
  compile: (name: string): Phrase => ({ en: `${name} does not compile`, zh: `${name} 无法编译` }),
  load: (name: string): Phrase => ({ en: `${name} could not be loaded`, zh: `${name} 无法加载` }),
  crash: (name: string): Phrase => ({ en: `${name} crashed`, zh: `${name} 崩溃了` }),
};
