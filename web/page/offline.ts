/** The page's side of working offline. The other side is web/service-worker.ts. */

import { notify } from "../shared/notices.ts";
import { SHARED_WORDS } from "../shared/words.ts";
import { WORDS } from "./words.ts";

/** The worker fetches the whole site, which can wait until the program is well under way. */
const START_AFTER_MS = 500;

function versionOf(page: Document): string | undefined {
  return page.querySelector<HTMLMetaElement>("meta[name=version]")?.content;
}

export async function keepOffline(): Promise<void> {
  // Only the built site has a worker, and only it names its version.
  const version = versionOf(document);
  if (!version) return;
  await new Promise((resolve) => setTimeout(resolve, START_AFTER_MS));
  try {
    navigator.serviceWorker.onmessage = ({ data }) => {
      if (data.version === version) return;
      notify(WORDS.newVersion, { action: { label: SHARED_WORDS.reload, run: () => location.reload() } });
    };
    await register(version);
    document.addEventListener("visibilitychange", lookForUpdate);
  } catch {
    // An insecure address, or blocked storage: the page works, but only online.
  }
}

/** Each version has its own address: a browser installs that at once, but may put off `update()` for minutes. */
function register(version: string): Promise<unknown> {
  return navigator.serviceWorker.register(`service-worker.js?${encodeURIComponent(version)}`);
}

async function lookForUpdate(): Promise<void> {
  if (document.hidden) return;
  try {
    // The query keeps the worker from answering with its own copy.
    const html = await (await fetch("index.html?latest", { cache: "no-store" })).text();
    const latest = versionOf(new DOMParser().parseFromString(html, "text/html"));
    if (latest) await register(latest);
  } catch {
    // Offline: it is tried again next time.
  }
}
