/** The editor, for the other views. Its code loads when it is first needed. docs/editor.md describes it. */

import type { Machine } from "../../machine/index.ts";
import type { ExampleKind } from "./from-manual.ts";

export type { CompactOptions, Controls, DebugRequest } from "./compact/options.ts";
export { CompactEditor, EditorView } from "./view.tsx";

export type { ExampleKind };

/** Takes an example of the manual to the editor. */
export async function openExample(text: string, kind: ExampleKind): Promise<void> {
  (await import("./from-manual.ts")).openExample(text, kind);
}

/** Takes the C program that a machine runs to the editor. */
export async function openInEditor(machine: Machine): Promise<void> {
  (await import("./from-run.ts")).openInEditor(machine);
}

export async function openListing(name: string, text: string, pace?: number): Promise<void> {
  (await import("./from-run.ts")).openListing({ name, text }, pace);
}

/** The address that opens a file in the editor. It throws if the file is too large for a link. */
export async function addressInEditor(
  file: { name: string; text: string },
  options: { pace?: number; delayScale?: number; args?: string },
): Promise<string> {
  return (await import("./from-run.ts")).addressOf(file, options);
}
