/** What the controls of the monitor say, in English and Chinese. */

import type { Phrase } from "../shared/settings.ts";

const some = (names: string[]): string => names.slice(0, 4).join(", ") + (names.length > 4 ? ", …" : "");

export const WORDS = {
  controls: { en: "Controls", zh: "控制" },
  pause: { en: "Pause", zh: "暂停" },
  resume: { en: "Resume", zh: "继续" },
  reset: { en: "Reset", zh: "重启" },
  mute: { en: "Mute", zh: "静音" },
  volume: { en: "Volume", zh: "音量" },
  debug: { en: "Debug", zh: "调试" },
  share: { en: "Share", zh: "分享" },
  fullScreen: { en: "Full screen", zh: "全屏" },
  touchKeys: { en: "Keys on the screen", zh: "屏幕按键" },
  type: { en: "Type text", zh: "输入文字" },
  typeHere: { en: "Type here", zh: "在这里输入" },

  copyLink: { en: "Copy a link to this frame", zh: "复制这一帧的链接" },
  savePicture: { en: "Save a picture", zh: "保存截图" },
  saveFilm: { en: "Save the last ten seconds", zh: "保存最近十秒" },
  saveRecording: { en: "Save the recording", zh: "保存录像" },
  copyText: { en: "Copy the screen's text", zh: "复制屏幕文字" },
  linkCopied: {
    en: "Link copied. It opens this run at this frame.",
    zh: "链接已复制，打开后就是这一局的这一帧。",
  },
  lastPicture: { en: "The program's last picture", zh: "程序最后的画面" },
  textCopied: { en: "Text copied.", zh: "文字已复制。" },
  copySnippet: { en: "Copy a snippet for your page", zh: "复制嵌入网页的代码" },
  snippetCopied: {
    en: "Snippet copied. Paste it into your page's HTML.",
    zh: "代码已复制，请粘贴到网页的 HTML 中。",
  },
  localSnippetCopied: {
    en: "Snippet copied. Its embed.js is on this computer: for other readers, give it the address of a public copy of this site.",
    zh: "代码已复制。其中的 embed.js 在本机上；要让别人看到，请改成本站公开副本的地址。",
  },
  dataLeftOut: (names: string[]): Phrase => ({
    en: `A snippet cannot carry data files, so the program will not find ${some(names)} there. A link carries them.`,
    zh: `嵌入代码不能携带数据文件，程序在那里找不到 ${some(names)}。链接可以携带这些文件。`,
  }),
  tooManyForSnippet: (names: string[]): Phrase => ({
    en: `Nothing was copied. A snippet holds one source file, and this program has ${names.length}: ${some(names)}.`,
    zh: `未复制。嵌入代码只能包含一个源文件，而这个程序有 ${names.length} 个：${some(names)}。`,
  }),
  tooLongForLink: {
    en: "This run is too long for a link, which holds at most 1 MB with the drive's files.",
    zh: "这一局太长，连同 C 盘上的文件超过了链接 1 MB 的上限。",
  },
  tooLargeForRecording: {
    en: "This run is too large for a recording, which holds at most 32 MB with the drive's files. The editor can save its project as a ZIP.",
    zh: "这一局太大，连同 C 盘上的文件超过了录像 32 MB 的上限。编辑器可以把它的项目保存为 ZIP。",
  },
  saveProject: { en: "Save the project as a ZIP", zh: "把项目保存为 ZIP" },
  filming: { en: "Making the GIF", zh: "正在生成 GIF" },
  cannotShare: { en: "That did not work", zh: "操作失败" },
};
