/**
 * Full screen is a layout of the whole page, so that notices still show and it lasts from one program to the
 * next. Where the browser has no full screen, as on an iPhone, the layout alone fills the window.
 */

import { effect, signal } from "@preact/signals";

export const fullScreen = signal(false);

effect(() => {
  document.documentElement.classList.toggle("full-screen", fullScreen.value);
});

document.addEventListener("fullscreenchange", () => {
  if (!document.fullscreenElement) fullScreen.value = false;
});

export async function setFullScreen(on: boolean): Promise<void> {
  fullScreen.value = on;
  try {
    if (on) {
      await document.documentElement.requestFullscreen();
      // The games use Esc. With this lock, the browser leaves full screen only when Esc is held.
      await (navigator as { keyboard?: { lock(keys: string[]): Promise<void> } }).keyboard?.lock(["Escape"]);
    } else if (document.fullscreenElement) await document.exitFullscreen();
  } catch {
    // The layout stands without the browser's help.
  }
}
