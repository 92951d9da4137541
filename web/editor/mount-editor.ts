/** Opens the editor at `#/edit`. It loads on demand. */

import "./styles/editor.css";
import { h, render } from "preact";
import { because, notify } from "../shared/notices.ts";
import { SHARED_WORDS } from "../shared/words.ts";
import { Editor } from "./editor.tsx";
import { EXAMPLES } from "./examples/index.ts";
import { isRecording, saveProject, takeFiles } from "./exchange.ts";
import { projectFromLink } from "./project.ts";
import { ProjectRunner } from "./runner.ts";
import { Workspace } from "./workspace.ts";

export interface EditorOptions {
  /** What follows `#/edit/`: nothing, an example's id, or a link's data. */
  rest: string;
  /** Hands over the files that were opened elsewhere on the page. */
  takeFiles(): File[];
  /** The user has opened a recording, which is for the page to play. */
  onRecording(file: File): void;
}

function openAddress(workspace: Workspace, rest: string): void {
  const example = EXAMPLES.find(({ id }) => id === rest);
  if (example) workspace.openExample(example);
  else if (rest === "") workspace.openDraft();
  else {
    try {
      workspace.openLinked(projectFromLink(rest));
    } catch (error) {
      notify(because(SHARED_WORDS.badLink, error), { kind: "problem" });
      workspace.openDraft();
    }
  }
}

export function mountEditor(element: HTMLElement, options: EditorOptions): { close(): void } {
  const workspace = new Workspace();
  const runner = new ProjectRunner(workspace);
  const listening = new AbortController();
  const { signal } = listening;

  async function openFiles(files: File[]): Promise<void> {
    if (files.length === 1 && (await isRecording(files[0]).catch(() => false))) options.onRecording(files[0]);
    else await takeFiles(workspace, files);
  }

  function onKey(event: KeyboardEvent): void {
    const { key, altKey, shiftKey } = event;
    const command = event.ctrlKey || event.metaKey;
    const isDebugging = element.querySelector(".editor[hidden]") !== null;
    if (altKey || shiftKey || event.repeat || isDebugging) return;
    // A program that has the keyboard gets F9 itself.
    if ((key === "F9" && !event.defaultPrevented) || (key === "Enter" && command)) void runner.start(true);
    else if (/^s$/i.test(key) && command) saveProject(workspace.current());
    else return;
    event.preventDefault();
  }

  function onDrop(event: DragEvent): void {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    void openFiles([...event.dataTransfer.files]);
  }

  const keep = (): void => void workspace.current();
  // The editor's chords come before the program's keys, and its F9 after them.
  document.addEventListener("keydown", (event) => event.key !== "F9" && onKey(event), {
    signal,
    capture: true,
  });
  document.addEventListener("keydown", (event) => event.key === "F9" && onKey(event), { signal });
  document.addEventListener("drop", onDrop, { signal });
  document.addEventListener("visibilitychange", keep, { signal });
  window.addEventListener("beforeunload", keep, { signal, capture: true });
  window.addEventListener("pagehide", keep, { signal });
  window.addEventListener("storage", (event) => workspace.onStorage(event), { signal });

  openAddress(workspace, options.rest);
  render(h(Editor, { workspace, runner, openFiles }), element);
  const files = options.takeFiles();
  if (files.length > 0) void openFiles(files);

  return {
    close(): void {
      listening.abort();
      render(null, element);
      keep();
      runner.stop();
    },
  };
}
