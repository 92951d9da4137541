/** The Drafts menu: the drafts, those that were deleted, and the ways to take them all out and in. */

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { arrivals, picked } from "../../shared/arrivals.ts";
import { Icon } from "../../shared/icons.tsx";
import { pickFiles } from "../../shared/pick-files.ts";
import { language, t } from "../../shared/settings.ts";
import { saveAllDrafts } from "../exchange.ts";
import { IconButton } from "../icon-button.tsx";
import { EditorIcon } from "../icons.tsx";
import { mainFile } from "../main-file.ts";
import { projectOf } from "../project.ts";
import { WORDS } from "../words.ts";
import type { Workspace } from "../workspace.ts";
import { isPersistent } from "./browser.ts";
import type { DraftRecord } from "./database.ts";
import { gistOf, namesOf } from "./names.ts";
import { DRAFT_WORDS } from "./words.ts";

const MAX_NAME_LENGTH = 80;

function NameField({ name, onDone }: { name: string; onDone(name?: string): void }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const cancelled = useRef(false);
  useLayoutEffect(() => {
    const input = field.current;
    if (!input) return;
    input.value = name;
    input.focus();
    input.select();
    // Keep the typed name however the field closes, even when the whole menu does, unless it was cancelled.
    return () => onDone(cancelled.current || input.value === name ? undefined : input.value);
  }, []);
  function onKey(event: KeyboardEvent): void {
    if (event.isComposing || (event.key !== "Enter" && event.key !== "Escape")) return;
    event.preventDefault();
    event.stopPropagation();
    cancelled.current = event.key === "Escape";
    field.current?.closest("ul")?.focus();
    onDone();
  }
  return (
    <input
      ref={field}
      class="editor-name"
      aria-label={t(DRAFT_WORDS.name)}
      maxLength={MAX_NAME_LENGTH}
      onKeyDown={onKey}
      onBlur={() => onDone()}
    />
  );
}

/** What the name does not say already. */
function detailsOf({ state }: DraftRecord, name: string): string[] {
  const main = mainFile(projectOf(state.files));
  const more = state.files.length + state.drive.length - 1;
  const parts = [main.name, gistOf(main.text)].filter((part) => !name.startsWith(part));
  return [...parts, ...(more > 0 ? [t(DRAFT_WORDS.moreFiles(more))] : [])];
}

export function DraftList({ workspace, close }: { workspace: Workspace; close(): void }): ComponentChildren {
  const { library } = workspace;
  const [drafts, setDrafts] = useState<DraftRecord[] | undefined>(undefined);
  const [naming, setNaming] = useState<string | undefined>(undefined);
  const [showsDeleted, setShowsDeleted] = useState(false);
  const refresh = async (): Promise<void> => setDrafts(await library.list());
  useEffect(() => {
    workspace.current();
    void library.tidy().then(refresh);
  }, []);
  if (!drafts) return null;

  const live = drafts.filter(({ deletedAt }) => deletedAt === undefined);
  const deleted = drafts.filter(({ deletedAt }) => deletedAt !== undefined);
  const names = new Map([...namesOf(live), ...namesOf(deleted)]);
  const time = new Intl.DateTimeFormat(language.value, { dateStyle: "short", timeStyle: "short" });
  const thenClose = (run: () => unknown) => (): void => {
    close();
    run();
  };

  function row(draft: DraftRecord): JSX.Element {
    const { id } = draft;
    const name = names.get(id) ?? "";
    const isLive = draft.deletedAt === undefined;
    function named(typed?: string): void {
      setNaming((now) => (now === id ? undefined : now));
      if (typed !== undefined) void workspace.renameDraft(id, typed).then(refresh);
    }
    async function remove(): Promise<void> {
      if (isLive) await workspace.discardDraft(id, name);
      else if (confirm(t(DRAFT_WORDS.reallyErase(name)))) await library.erase(id);
      await refresh();
    }
    if (naming === id) {
      return (
        <li key={id}>
          <NameField name={name} onDone={named} />
        </li>
      );
    }
    return (
      <li key={id}>
        <button
          type="button"
          class="editor-choice"
          aria-current={id === workspace.draftId}
          aria-label={isLive ? undefined : t(DRAFT_WORDS.bringBack(name))}
          onClick={thenClose(() => (isLive ? workspace.openDraft(id) : workspace.reviveDraft(id, true)))}
        >
          <span>{name}</span>{" "}
          <code>{[time.format(draft.savedAt), ...detailsOf(draft, name)].join(" · ")}</code>
        </button>
        {isLive && (
          <IconButton label={WORDS.rename(name)} onClick={() => setNaming(id)}>
            <EditorIcon name="rename" />
          </IconButton>
        )}
        <IconButton label={isLive ? WORDS.remove(name) : DRAFT_WORDS.erase(name)} onClick={remove}>
          <Icon name="close" />
        </IconButton>
      </li>
    );
  }

  function openFolder(): void {
    const take = (files: File[]): void => {
      arrivals.value = [...arrivals.peek(), picked(files)];
    };
    pickFiles(take, { folder: true });
  }

  return (
    <>
      <li class="editor-menu-top">
        {live.length > 0 && (
          <button type="button" class="editor-tool" onClick={thenClose(() => saveAllDrafts(library))}>
            <EditorIcon name="save" />
            {t(DRAFT_WORDS.saveAll)}
          </button>
        )}
        <button type="button" class="editor-tool" onClick={thenClose(openFolder)}>
          <Icon name="open" />
          {t(DRAFT_WORDS.openFolder)}
        </button>
      </li>
      {live.length > 0 ? live.map(row) : <li class="editor-none">{t(WORDS.noDrafts)}</li>}
      {deleted.length > 0 && (
        <li>
          <button
            type="button"
            class="editor-tool"
            aria-expanded={showsDeleted}
            onClick={() => setShowsDeleted(!showsDeleted)}
          >
            {t(DRAFT_WORDS.deleted(deleted.length))}
          </button>
        </li>
      )}
      {showsDeleted && deleted.map(row)}
      <li class="editor-none editor-menu-part">
        <small>
          {t(
            DRAFT_WORDS[
              library.failing.value ? "notKept" : isPersistent.value ? "persistent" : "mayBeCleared"
            ],
          )}
        </small>
      </li>
    </>
  );
}
