/** Where this computer's browsers are. */

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

function find(names: string[], setting?: string) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = setting ? [setting] : names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return paths.find((path) => existsSync(path));
}

/** The first is the same engine with no window around it, and takes a quarter less time. */
const CHROMIUMS = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "chrome.exe",
];

export const CHROMIUM = find(CHROMIUMS, process.env.CHROME_PATH);
export const FIREFOX = find(["firefox-esr", "firefox", "firefox.exe"], process.env.FIREFOX_PATH);
export const WEBKIT_DRIVER = find(["xvfb-run"]) && find(["WebKitWebDriver"]);

export const HOW_TO_GET = {
  Chromium: "Install Chromium (on Debian: apt install chromium), or set CHROME_PATH to a Chrome or Chromium.",
  Firefox: "Install Firefox (on Debian: apt install firefox-esr), or set FIREFOX_PATH to one.",
  WebKit: "Install WebKitGTK's driver and Xvfb (on Debian: apt install webkit2gtk-driver xvfb xauth).",
};

export const MISSING = Object.entries({ Chromium: CHROMIUM, Firefox: FIREFOX, WebKit: WEBKIT_DRIVER })
  .filter(([, path]) => !path)
  .map(([name]) => name);
