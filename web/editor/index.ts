/** The editor, for the other views. Its code loads when it is first needed. docs/editor.md describes it. */

import type { Machine } from "../../machine/index.ts";
import type { addressOf } from "./address.ts";
import type { ExampleKind } from "./from-manual.ts";

export type { CompactOptions, Controls, DebugRequest } from "./compact/options.ts";
export { CompactEditor, EditorView } from "./view.tsx";

export type { ExampleKind };
export type AddressOf = typeof addressOf;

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

/** Gives a function that tells, with no further wait, the address that opens a file in the editor. */
export async function loadAddressOf(): Promise<AddressOf> {
  return (await import("./address.ts")).addressOf;
}
