/** What an embedded editor or player says, in English and Chinese. */

import type { Phrase } from "../shared/settings.ts";

export const WORDS = {
  fullEditor: { en: "Full editor", zh: "完整编辑器" },
  fullEditorHint: {
    en: "Open this text in the full editor, in a new tab",
    zh: "在新标签页的完整编辑器中打开这段代码",
  },
  original: { en: "Start over", zh: "恢复原样" },
  originalHint: {
    en: "Put the page's listing back. Ctrl+Z undoes this.",
    zh: "恢复页面原来的代码，可用 Ctrl+Z 撤销",
  },
  invitation: { en: "Change the code, then press Run.", zh: "修改代码，然后点击“运行”。" },
  notKept: {
    en: "Your changes go when this tab closes. To keep them, go on in the full editor.",
    zh: "关闭此标签页后，你的修改会丢失。如需保留，请在完整编辑器中继续。",
  },
  cannotOpen: { en: "The full editor cannot be opened", zh: "无法打开完整编辑器" },
  cannotRun: { en: "The program cannot be started", zh: "程序无法启动" },
  notCompiled: (place: string, { en, zh }: Phrase): Phrase => ({
    en: `The listing has an error.\n${place}\n${en}`,
    zh: `程序有错误。\n${place}\n${zh}`,
  }),

  noListing: (view: string): Phrase => ({
    en: `This <mode12h-${view}> has no listing. Put one in a <script type="text/x-c"> inside it, or give it src="prog.c" or program="link-up".`,
    zh: `这个 <mode12h-${view}> 没有程序。请把代码放进它内部的 <script type="text/x-c">，或加上 src="prog.c" 或 program="link-up"。`,
  }),
  severalListings: {
    en: 'This element names more than one program. Give it only one of src, program and a <script type="text/x-c">.',
    zh: '这个元素指定了不止一个程序。src、program 和 <script type="text/x-c"> 只能选一个。',
  },
  unknownProgram: (id: string, known: string[]): Phrase => ({
    en: `There is no program "${id}". The programs are ${known.join(", ")}.`,
    zh: `没有名为“${id}”的程序。可用的程序：${known.join("、")}。`,
  }),
  refused: (src: string, status: number): Phrase => ({
    en: `${src} cannot be loaded: its server answered ${status}${status === 404 ? ", not found" : ""}.`,
    zh: `无法加载 ${src}：服务器返回 ${status}${status === 404 ? "，文件不存在" : ""}。`,
  }),
  unreachable: (src: string): Phrase => ({
    en: `${src} cannot be loaded. The network may be down. A page that was opened from a disk cannot load files, and a file on another site needs CORS headers.`,
    zh: `无法加载 ${src}。可能是网络不通；从磁盘直接打开的页面不能加载文件，其他网站上的文件需要 CORS 响应头。`,
  }),
  html: (src: string): Phrase => ({
    en: `${src} is a web page, not a C listing. Give src the address of the file itself.`,
    zh: `${src} 是网页，不是 C 程序。请在 src 中填写文件本身的地址。`,
  }),
  badNumber: (name: string, value: string, least: number): Phrase => ({
    en: `${name} must be a number from ${least} to 100, not "${value}".`,
    zh: `${name} 必须是 ${least} 到 100 之间的数，不能是“${value}”。`,
  }),
};
