/** The page's one library, and its ties to the browser. It outlasts the editor, as unwritten work has to. */

import { signal } from "@preact/signals";
import * as v from "valibot";
import { tabStore } from "../../shared/store.ts";
import { Library } from "./library.ts";

const CURRENT = "current-draft";

export const library = new Library();
/** Whether the browser has promised not to clear the drafts by itself. */
export const isPersistent = signal(false);
/** Its messages are the ids of drafts that another tab has written. */
export const otherTabs = new BroadcastChannel("mode12h:drafts");

// A page that is served without TLS has no `navigator.storage`.
const storage: StorageManager | undefined = navigator.storage;
let hasAsked = false;

function notePersistence(answer: Promise<boolean> | undefined): void {
  answer?.then(
    (granted) => {
      isPersistent.value ||= granted;
    },
    () => undefined,
  );
}

notePersistence(storage?.persisted());

library.onWritten = (id) => {
  otherTabs.postMessage(id);
  // Firefox puts the question to the user, so it waits until there is something to keep.
  if (!hasAsked) notePersistence(storage?.persist());
  hasAsked = true;
};

// iOS never sends `beforeunload`, and may end a hidden tab without `pagehide`.
document.addEventListener("visibilitychange", () => library.secure());
window.addEventListener("pagehide", () => library.secure());
window.addEventListener("beforeunload", (event) => {
  if (!library.secure()) event.preventDefault();
});

/** The draft that this tab has open. */
export const currentDraft = {
  get: (): string | undefined => tabStore.read(CURRENT, (data) => v.parse(v.string(), data)),
  set: (id: string): void => void tabStore.write(CURRENT, id),
};
