/**
 * The page's entry point. It gets the program in the address running, playable, on the bare monitor of
 * index.html, and only then loads the rest of the page, which takes the machine over. So this file
 * imports no preact, and as little else as it can.
 */

import "./fallbacks.ts";
import { findLauncher } from "../../games/index.ts";
import type { Machine } from "../../machine/index.ts";
import { attach, type Player } from "../player/attach.ts";
import { parseAddress } from "../shared/address.ts";
import { loadLanguage, loadVolume } from "../shared/preferences.ts";
import { browserStore, tabStore } from "../shared/store.ts";
import { bootFirst } from "./first-boot.ts";

/** Only a fresh boot is started here: a lesson, a saved game, a link, the debugger and the editor need the whole page. */
async function startProgram(): Promise<{ machine: Machine; player: Player } | undefined> {
  const at = parseAddress(location.hash);
  const entry = at.view === "program" && !at.debug ? findLauncher(at.id) : undefined;
  const glass = document.querySelector(".glass");
  if (!entry || !glass || [tabStore, browserStore].some((store) => store.has(`run:${entry.id}`)))
    return undefined;
  const language = loadLanguage();
  const machine = await bootFirst(entry, language);
  const { title, touchKeys: keys, mouse } = entry;
  const player = attach(glass, machine, { title: title[language], keys, mouse, volume: loadVolume() });
  player.focus();
  await painted();
  performance.mark("first frame");
  return { machine, player };
}

function painted(): Promise<void> {
  return new Promise((resolve) =>
    document.hidden ? resolve() : requestAnimationFrame(() => setTimeout(resolve)),
  );
}

async function main(): Promise<void> {
  // Somebody's own program needs the whole page. If one of ours fails, the page tries again and shows the cause.
  const first = document.getElementById("program") ? undefined : await startProgram().catch(() => undefined);
  const { startPage } = await import("./start.tsx");
  first?.player.remove();
  await startPage(first?.machine);
}

// index.html has told a browser that is too old.
if (document.querySelector<HTMLElement>(".too-old")?.hidden) void main();
