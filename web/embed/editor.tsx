/** `<mode12h-editor>`: the compact editor. The reader's changes last as long as the tab, unless they are taken to the full editor. */

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { sha256 } from "../../tools/formats/index.ts";
import {
  type AddressOf,
  CompactEditor,
  type CompactOptions,
  type Controls,
  loadAddressOf,
} from "../editor/index.ts";
import { because, notify } from "../shared/notices.ts";
import { t } from "../shared/settings.ts";
import { tabStore } from "../shared/store.ts";
import { ScreenText } from "./screen-text.tsx";
import type { Listing } from "./subject.ts";
import { WORDS } from "./words.ts";

const askBeforeLeaving = (event: Event): void => event.preventDefault();

function cannotOpen(error: unknown): void {
  notify(because(WORDS.cannotOpen, error), { kind: "problem" });
}

function editing({ name, text: original, options }: Listing, place: string): CompactOptions {
  const item = `embed:${sha256(new TextEncoder().encode(`${place}\n${name}\n${original}`)).slice(0, 16)}`;
  const text = signal(tabStore.read(item, String) ?? original);

  function onEdit(edited: string): void {
    text.value = edited;
    if (edited === original) tabStore.remove(item);
    // Some browsers deny a frame its storage. Then even a reload would lose the changes.
    if (edited === original || tabStore.write(item, edited))
      removeEventListener("beforeunload", askBeforeLeaving);
    else addEventListener("beforeunload", askBeforeLeaving);
  }

  // Safari lets only the click itself open a tab, so what makes the address is loaded beforehand.
  const addressOf = signal<AddressOf | undefined>(undefined);
  loadAddressOf().then((loaded) => {
    addressOf.value = loaded;
  }, cannotOpen);

  function openFullEditor(): void {
    try {
      const keep = text.peek() !== original;
      window.open(
        addressOf.peek()?.({ name, text: text.peek() }, { ...options, keep }),
        "_blank",
        "noopener",
      );
    } catch (error) {
      cannotOpen(error);
    }
  }

  function Tools({ run }: Controls): JSX.Element {
    function startOver(): void {
      onEdit(original);
      run();
    }
    return (
      <>
        {text.value !== original && (
          <button type="button" class="button" title={t(WORDS.originalHint)} onClick={startOver}>
            {t(WORDS.original)}
          </button>
        )}
        <button
          type="button"
          class="button embed-leave"
          title={t(WORDS.fullEditorHint)}
          disabled={!addressOf.value}
          onClick={openFullEditor}
        >
          {t(WORDS.fullEditor)} <span aria-hidden="true">↗</span>
        </button>
      </>
    );
  }

  function Aside({ rows }: Controls): JSX.Element {
    return (
      <div class="embed-aside">
        <ScreenText rows={rows} />
        <p class="embed-note" aria-live="polite">
          {t(text.value === original ? WORDS.invitation : WORDS.notKept)}
        </p>
      </div>
    );
  }

  const { pace, ...running } = options;
  return { name, text, onEdit, paceOf: () => pace, running, Tools, Aside };
}

export function EmbeddedEditor({ listing, place }: { listing: Listing; place: string }): JSX.Element {
  return <CompactEditor {...useMemo(() => editing(listing, place), [])} />;
}
