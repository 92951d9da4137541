/** What more than one view says, in English and Chinese. */

import type { Phrase } from "./settings.ts";

export const SHARED_WORDS = {
  noFiles: { en: "There are no files in it to open.", zh: "其中没有可以打开的文件。" },
  reload: { en: "Reload", zh: "刷新" },
  toMenu: { en: "Go to the menu", zh: "回到菜单" },
  clickToType: { en: "Click the screen for keys", zh: "点击屏幕以使用键盘" },
  copyByHand: {
    en: "The browser would not copy it. Copy it from here:",
    zh: "浏览器不允许复制，请从这里手动复制：",
  },
  loading: { en: "Loading…", zh: "正在加载…" },
  cannotLoad: { en: "This part of the page could not be loaded", zh: "页面的这一部分无法加载" },
  badLink: { en: "This link cannot be opened", zh: "无法打开这个链接" },
  cannotOpen: (name: string): Phrase => ({ en: `${name} cannot be opened`, zh: `无法打开 ${name}` }),
};
