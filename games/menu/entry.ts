import type { CatalogueEntry } from "../entry.ts";

export const entry: CatalogueEntry = {
  id: "menu",
  kind: "menu",
  title: { en: "Menu", zh: "菜单" },
  summary: { en: "Choose a game or a lesson.", zh: "选择游戏或课程。" },
  keys: [
    { keys: "↑ ↓", does: { en: "Choose", zh: "选择" } },
    { keys: "Enter", does: { en: "Start", zh: "开始" } },
    { keys: "1-9", does: { en: "Start by number", zh: "按编号开始" } },
  ],
  touchKeys: ["Up", "Down", "Enter"],
  mouse: true,
  load: async () => (await import("./main.ts")).program,
};
