/** What it takes to start each game. The page's first frame loads this, and not the whole catalogue. */

import type { Launcher } from "./entry.ts";

export const LAUNCHERS = {
  "russian-diamond": {
    id: "russian-diamond",
    title: { en: "Russian Diamond", zh: "俄罗斯方块" },
    touchKeys: ["Left", "Right", "Up", "Down", "Enter", "Space", "W", "S", "D", "Esc"],
    mouse: true,
    load: async () => (await import("./russian-diamond/main.ts")).program,
  },
  "console-tetris": {
    id: "console-tetris",
    title: { en: "Console Tetris", zh: "趣味俄罗斯" },
    touchKeys: ["Left", "Right", "Up", "Down", "Enter", "Space", "Esc"],
    mouse: true,
    load: async () => (await import("./console-tetris/main.ts")).program,
  },
  "cross-clear": {
    id: "cross-clear",
    title: { en: "Cross Clear", zh: "十字消除" },
    touchKeys: ["Left", "Right", "Up", "Down", "Enter", "H", "P", "Esc"],
    mouse: true,
    load: async () => (await import("./cross-clear/main.ts")).program,
  },
  "link-up": {
    id: "link-up",
    title: { en: "Link Up", zh: "连连看" },
    touchKeys: ["Left", "Right", "Up", "Down", "Enter", "H", "P", "M", "Esc"],
    mouse: true,
    load: async () => (await import("./link-up/main.ts")).program,
  },
  checkers: {
    id: "checkers",
    title: { en: "Chinese Checkers", zh: "跳棋" },
    touchKeys: ["Left", "Right", "Up", "Down", "Space", "Tab", "U", "Esc"],
    mouse: true,
    load: async () => (await import("./checkers/main.ts")).program,
  },
} satisfies Record<string, Launcher>;
