/** The editor, for the other views. Its code loads when it is first needed. docs/editor.md describes it. */

import type { Machine } from "../../machine/index.ts";

export type { CompactOptions, Controls, DebugRequest } from "./compact/options.ts";
export { CompactEditor, EditorView } from "./view.tsx";

/** Takes the C program that a machine runs to the editor. */
export async function openInEditor(machine: Machine): Promise<void> {
  (await import("./from-run.ts")).openInEditor(machine);
}

export async function openListing(name: string, text: string, pace?: number): Promise<void> {
  (await import("./from-run.ts")).openListing({ name, text }, pace);
}
