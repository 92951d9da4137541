/** What the editor says of drafts and their history, in English and Chinese. */

import type { Phrase } from "../../shared/settings.ts";
import { DELETED_DAYS, HISTORY_MEGABYTES, STATES_OF_A_KIND } from "./limits.ts";
import type { Reason } from "./state.ts";

export const DRAFT_WORDS = {
  name: { en: "Draft name", zh: "草稿名称" },
  moreFiles: (count: number): Phrase => ({
    en: `${count} more file${count === 1 ? "" : "s"}`,
    zh: `另有 ${count} 个文件`,
  }),
  saveAll: { en: "Save all drafts", zh: "保存全部草稿" },
  inParts: (count: number): Phrase => ({
    en: `The drafts are more than one Open takes, so they are in ${count} ZIPs. Check that the browser has saved them all, and open them one at a time.`,
    zh: `草稿超过了一次能打开的上限，因此分成了 ${count} 个 ZIP 文件。请确认浏览器已全部保存，打开时请逐个打开。`,
  }),
  openFolder: { en: "Open a folder", zh: "打开文件夹" },
  deleted: (count: number): Phrase => ({
    en: `Deleted in the last ${DELETED_DAYS} days (${count})`,
    zh: `最近 ${DELETED_DAYS} 天删除的草稿（${count}）`,
  }),
  bringBack: (name: string): Phrase => ({ en: `Bring back ${name}`, zh: `找回 ${name}` }),
  erase: (name: string): Phrase => ({ en: `Erase ${name} for good`, zh: `彻底删除 ${name}` }),
  reallyErase: (name: string): Phrase => ({
    en: `Erase ${name} and its history? This cannot be undone.`,
    zh: `要彻底删除 ${name} 及其历史吗？此操作无法撤销。`,
  }),
  persistent: {
    en: "Drafts stay in this browser until you delete them or clear its data.",
    zh: "草稿会一直留在本浏览器中，除非你删除它们或清除浏览器数据。",
  },
  mayBeCleared: {
    en: "The browser may clear drafts when it is short of room, and Safari does after a week without a visit. Save those that matter.",
    zh: "空间不足时浏览器可能清除草稿；Safari 在一周未访问后也会清除。重要的草稿请保存为文件。",
  },
  notKept: {
    en: "The browser's storage is full or blocked, so your latest work may be gone when this tab closes.",
    zh: "浏览器的存储已满或被禁用，关闭此标签页后，最近的修改可能会丢失。",
  },
  unreadable: {
    en: "Part of this draft could not be read from the browser's storage. It is left as it is.",
    zh: "无法从浏览器的存储中读出这份草稿的部分内容，草稿已原样保留。",
  },
  damaged: {
    en: "A draft or an earlier state could not be read: it is damaged, or from a newer version of this page. It is left as it is, and is not listed.",
    zh: "有草稿或历史版本无法读取：它已损坏，或来自更新版本的页面。它已原样保留，但不会列出。",
  },
  shut: {
    en: "The drafts could not be read: the browser's storage is blocked, or a newer version of this page has it. Try a reload.",
    zh: "无法读取草稿：浏览器的存储被禁用，或已由更新版本的页面接管。请试着刷新页面。",
  },

  history: { en: "History", zh: "历史" },
  historyHint: { en: "Look at earlier states, and restore one", zh: "查看并恢复以前的版本" },
  states: { en: "Earlier states", zh: "以前的版本" },
  noHistory: {
    en: "Nothing yet. Before source or a data file is replaced or deleted, the program as it was is kept here.",
    zh: "暂无历史。替换或删除源代码、数据文件之前，程序原来的样子会保留在这里。",
  },
  limit: {
    en: `A draft keeps its last ${STATES_OF_A_KIND} edits, ${STATES_OF_A_KIND} runs and ${STATES_OF_A_KIND} other changes, up to ${HISTORY_MEGABYTES} MB.`,
    zh: `每份草稿保留最近 ${STATES_OF_A_KIND} 次编辑、${STATES_OF_A_KIND} 次运行和 ${STATES_OF_A_KIND} 次其他修改，最多 ${HISTORY_MEGABYTES} MB。`,
  },
  restore: { en: "Restore", zh: "恢复" },
  restored: { en: "Restored. What it replaced is in History.", zh: "已恢复，被替换的内容保留在“历史”里。" },
  openAsDraft: { en: "Open as a new draft", zh: "作为新草稿打开" },
  close: { en: "Close", zh: "关闭" },
  filesThen: { en: "Its files", zh: "该版本的文件" },
  binary: { en: "This is not a text file.", zh: "这不是文本文件。" },
  differs: { en: "differs", zh: "有改动" },
  gone: { en: "since deleted", zh: "现已删除" },
  inHistory: { en: "What was here before is in History.", zh: "原来的内容已保留在“历史”里。" },
  keepAsDraft: { en: "Make it a draft too", zh: "另存为草稿" },

  trial: {
    en: "This run started by itself.",
    zh: "这次运行是自动开始的。",
  },
  keepFiles: { en: "Keep what it writes", zh: "保留写出的内容" },
  trialFile: { en: "not kept", zh: "未保留" },
  wiped: {
    en: "Waiting for a key on a blank screen. This was its last picture.",
    zh: "屏幕已清空，程序正在等待按键。这是它最后的画面。",
  },
};

export const REASONS: Record<Reason, Phrase> = {
  typing: { en: "Before typing", zh: "输入之前" },
  cut: { en: "Before text was removed", zh: "删改文字之前" },
  paste: { en: "Before a paste", zh: "粘贴之前" },
  open: { en: "Before files were added or replaced", zh: "加入或替换文件之前" },
  delete: { en: "Before a file or the input was deleted", zh: "删除文件或输入内容之前" },
  restore: { en: "Before a restore", zh: "恢复之前" },
  run: { en: "Before a run wrote files", zh: "程序写文件之前" },
  trial: { en: "Written by a run that started by itself", zh: "自动运行写出的内容" },
  "old-tab": { en: "Before a change in an older tab", zh: "旧版标签页修改之前" },
};
