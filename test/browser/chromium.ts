/** How the tests start Chromium. */

export { CHROMIUM } from "./installed.ts";

/** Each new window loads its address bar's pop-ups as web pages, which costs a second of every test. */
const ADDRESS_BAR = ["WebUIOmniboxPopup", "WebUIOmniboxAimPopup"];
/** Chromium heeds only the last `--disable-features`, so Playwright's own list has to be given again. */
const OFF_IN_PLAYWRIGHT = `AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose HttpsUpgrades
  HttpsFirstBalancedModeAutoEnable LensOverlay MediaRouter PaintHolding SuppressFullscreenFromUnfocusedView
  ThirdPartyStoragePartitioning AvoidCorsURLLoaderRestartOnRedirect TcpPortRandomizationWin OptimizationHints
  NetworkTimeServiceQuerying AimEnabled PreconnectToSearch`.split(/\s+/);

export const CHROMIUM_FLAGS = [
  `--disable-features=${[...ADDRESS_BAR, ...OFF_IN_PLAYWRIGHT].join(",")}`,
  "--disable-gpu",
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
];
