/** Gives the stage the program that index.html names. It loads on demand. */

import type { JSX } from "preact";
import type { HostedManifest } from "../../../tools/formats/index.ts";
import type { Stage } from "../stage.ts";
import { brokenEntry, loadEntry } from "./load.ts";

/** What `mode12h serve` adds to the page. */
export interface LiveParts {
  card: JSX.Element;
  problems: JSX.Element;
}

export async function hostProgram(stage: Stage, manifest: HostedManifest): Promise<LiveParts | undefined> {
  if (!manifest.live) {
    const script = manifest.script && new URL(manifest.script, location.href).href;
    stage.hosted.value = await loadEntry(manifest, script).catch((error) => brokenEntry(manifest, error));
    return undefined;
  }
  const [{ Live }, { LiveCard, LiveProblems }] = await Promise.all([
    import("./live.ts"),
    import("./live-view.tsx"),
  ]);
  const live = new Live(stage, manifest);
  await live.start(manifest.live.events);
  return { card: <LiveCard live={live} />, problems: <LiveProblems live={live} /> };
}
