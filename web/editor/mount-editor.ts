/** Opens the editor at `#/edit`. It loads on demand. */

import "./styles/editor.css";
import { effect, untracked } from "@preact/signals";
import { h, render } from "preact";
import { quote } from "../../machine/index.ts";
import { isDebugging, withDebug } from "../shared/address.ts";
import { type Arrival, arrivals } from "../shared/arrivals.ts";
import { because, notify } from "../shared/notices.ts";
import { addressUnderManual, EDITOR_ADDRESS, isReading, rename, route } from "../shared/route.ts";
import { SHARED_WORDS } from "../shared/words.ts";
import { Debugging } from "./debugging.ts";
import { currentDraft, library, otherTabs } from "./drafts/browser.ts";
import { DRAFT_WORDS } from "./drafts/words.ts";
import { Editor } from "./editor.tsx";
import { EXAMPLES } from "./examples/index.ts";
import { saveAllDrafts, saveProject } from "./exchange.ts";
import { openArrivals, openLink } from "./files/open.ts";
import { Lights } from "./pixels/lights.ts";
import { projectFromLink } from "./project.ts";
import { ProjectRunner } from "./runner.ts";
import { type Place, Workspace } from "./workspace.ts";

export interface EditorOptions {
  /** What follows `#/edit/`: nothing, an example's id, or a link's data. */
  rest: string;
}

const isFunctionKey = ({ key }: KeyboardEvent): boolean => ["F7", "F8", "F9"].includes(key);

/** The last changes are stored as the editor closes, when the address may be another view's already. */
function setAddress(address: string): void {
  const shown = isReading() ? addressUnderManual() : location.hash;
  if (shown.startsWith(EDITOR_ADDRESS)) rename(withDebug(address, isDebugging(route.peek())));
}

const place: Place = {
  draft: currentDraft.get,
  setDraft(id: string): void {
    currentDraft.set(id);
    setAddress(EDITOR_ADDRESS);
  },
  setExample: (id) => setAddress(id ? `${EDITOR_ADDRESS}/${id}` : EDITOR_ADDRESS),
};

async function openAddress(workspace: Workspace, rest: string): Promise<void> {
  const tidied = library.tidy();
  const example = EXAMPLES.find(({ id }) => id === rest);
  if (example) return workspace.openExample(example);
  try {
    if (rest !== "") return await openLink(workspace, projectFromLink(rest));
  } catch (error) {
    notify(because(SHARED_WORDS.badLink, error), { kind: "problem" });
  }
  await tidied;
  await workspace.openDraft();
}

/** iOS gives no chance to ask before a tab closes, so the warning comes as soon as work is at risk. */
function warnOfFailure(): (() => void) | undefined {
  if (!library.failing.value) return undefined;
  const action = { label: DRAFT_WORDS.saveAll, run: () => saveAllDrafts(library) };
  return untracked(() => notify(DRAFT_WORDS.notKept, { kind: "problem", action }));
}

export function mountEditor(element: HTMLElement, options: EditorOptions): { close(): void } {
  const workspace = new Workspace(library, place);
  const runner = new ProjectRunner(workspace);
  const debugging = new Debugging(workspace, runner);
  const listening = new AbortController();
  const { signal } = listening;

  async function open(files: Arrival[]): Promise<void> {
    try {
      const isNewer = await openArrivals(workspace, files);
      if (isNewer && !signal.aborted) await runner.start(true, { byUser: false });
    } catch (error) {
      notify(because(SHARED_WORDS.cannotOpen(quote(files[0].path)), error), { kind: "problem" });
    }
  }

  let opening = Promise.resolve();
  function takeArrivals(): void {
    if (arrivals.value.length === 0) return;
    for (const files of arrivals.value) {
      opening = opening.then(() => open(files));
    }
    arrivals.value = [];
  }

  function onKey(event: KeyboardEvent): void {
    const { key, altKey, shiftKey } = event;
    const command = event.ctrlKey || event.metaKey;
    if (altKey || shiftKey || event.repeat || debugging.run.peek() || isReading()) return;
    // A program that has the keyboard gets the function keys itself.
    if (isFunctionKey(event) && event.defaultPrevented) return;
    if (key === "F9" || (key === "Enter" && command)) void debugging.launch();
    else if (isFunctionKey(event) && !command) void debugging.launch("main");
    else if (/^s$/i.test(key) && command) saveProject(workspace.current(), workspace.draftName);
    else return;
    event.preventDefault();
  }

  function keep(): void {
    workspace.current();
    library.secure();
  }

  void openAddress(workspace, options.rest).then(() => {
    if (signal.aborted) return;
    // The editor's chords come before the program's keys, and its function keys after them.
    document.addEventListener("keydown", (event) => !isFunctionKey(event) && onKey(event), {
      signal,
      capture: true,
    });
    document.addEventListener("keydown", (event) => isFunctionKey(event) && onKey(event), { signal });
    document.addEventListener("visibilitychange", keep, { signal });
    window.addEventListener("beforeunload", keep, { signal, capture: true });
    window.addEventListener("pagehide", keep, { signal });
    otherTabs.addEventListener("message", ({ data }) => workspace.onOtherTab(data), { signal });
    for (const stop of [effect(takeArrivals), effect(warnOfFailure)]) signal.addEventListener("abort", stop);
    debugging.follow(signal);
    render(h(Editor, { workspace, runner, debugging, lights: new Lights(workspace) }), element);
  });

  return {
    close(): void {
      listening.abort();
      render(null, element);
      workspace.current();
      runner.stop();
      workspace.close();
    },
  };
}
