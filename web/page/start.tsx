/** Brings up the whole page, in place of the bare monitor of index.html. */

import "../styles/page.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { firmware } from "../../bios/index.ts";
import { findEntry } from "../../games/index.ts";
import type { Machine } from "../../machine/index.ts";
import { notify } from "../shared/notices.ts";
import { manualAt, manualTitle } from "../shared/route.ts";
import { language, t } from "../shared/settings.ts";
import { onStorageTrouble } from "../shared/store.ts";
import { App } from "./app.tsx";
import { ownRun } from "./boot-run.ts";
import { acceptDrops } from "./files.ts";
import { completeFont } from "./first-boot.ts";
import { isHosted } from "./hosted/entry.ts";
import { NoticeList } from "./notice-list.tsx";
import { keepOffline } from "./offline.ts";
import { titleOf } from "./runs.ts";
import { liveParts, stage, startSession } from "./session.ts";
import { STORAGE_TROUBLES, WORDS } from "./words.ts";

function nameDocument(): void {
  document.documentElement.lang = language.value === "zh" ? "zh-Hans" : "en";
  if (manualAt.value !== undefined) {
    document.title = `${manualTitle.value || t(WORDS.manual)} · mode12h`;
    return;
  }
  const current = stage.run.value;
  const named = current && current.entry?.kind !== "menu";
  const hosted = stage.hosted.value;
  if (hosted && (!current || isHosted(current.entry))) document.title = t(hosted.title);
  else
    document.title = named
      ? `${titleOf(current, language.value)} · mode12h`
      : `mode12h · ${t(WORDS.tagline)}`;
}

/** `first` is the machine that the first frame has started, if it has. */
export async function startPage(first: Machine | undefined): Promise<void> {
  completeFont(firmware.font());
  if (location.hash === "#/embed" && window !== parent)
    return (await import("../embed/index.tsx")).startEmbedded(NoticeList);
  const manifest = document.getElementById("program")?.textContent;
  if (manifest)
    liveParts.value = await (await import("./hosted/start.tsx")).hostProgram(stage, JSON.parse(manifest));
  onStorageTrouble((trouble) => notify(STORAGE_TROUBLES[trouble], { kind: "problem", everywhere: true }));
  startSession(first && ownRun(first, findEntry(first.program?.id ?? "")));
  acceptDrops();
  effect(nameDocument);
  document.body.replaceChildren();
  render(<App />, document.body);
  void keepOffline();
}
