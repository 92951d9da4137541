/** A browser's storage and its tabs, in Node. */

import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { vi } from "vitest";
import { Library } from "../../../web/editor/drafts/library.ts";
import { Workspace } from "../../../web/editor/workspace.ts";
import { notices } from "../../../web/shared/notices.ts";

export const bytes = (text: string) => new TextEncoder().encode(text);
export const says = (words: string) => `#include <stdio.h>\nmain() { puts("${words}"); }`;
export const told = () => notices.value.map(({ text }) => text.en).join("\n");

class WebStorage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, value) {
    this[key] = value;
  }
  removeItem(key) {
    delete this[key];
  }
}

export function newBrowser({ localStorage = {}, sessionStorage = {} } = {}) {
  // These tabs are quicker than a person, so on the host's clock two of them could act in one millisecond.
  let time = Date.UTC(2030, 0, 1);
  vi.spyOn(Date, "now").mockImplementation(() => ++time);
  vi.stubGlobal("indexedDB", new IDBFactory());
  vi.stubGlobal("localStorage", Object.assign(new WebStorage(), localStorage));
  vi.stubGlobal("sessionStorage", Object.assign(new WebStorage(), sessionStorage));
  notices.value = [];
}

/** A tab that is given the `session` of another is that one, reloaded. */
export async function openTab(session: { draft?: string } = {}) {
  const library = new Library();
  const workspace = new Workspace(library, {
    draft: () => session.draft,
    setDraft: (id) => Object.assign(session, { draft: id }),
    setExample() {},
  });
  await library.tidy();
  await workspace.openDraft();
  /** As the page does, it has only a moment, and no transaction starts afterwards. */
  function close() {
    workspace.current();
    library.secure();
    Object.assign(library, { database: () => new Promise(() => {}) });
  }
  return { library, workspace, session, close };
}

/** Each draft as it is now, and its history. */
export async function everything(library: Library) {
  const drafts = (await library.list()).map(async (draft) => ({
    ...draft,
    project: await library.projectOf(draft.state),
    history: await Promise.all(
      (await library.history(draft.id)).map(({ state }) => library.projectOf(state)),
    ),
  }));
  return Promise.all(drafts);
}
