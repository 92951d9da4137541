/** The open draft's earlier states: a list, a look at each, and the ways back to one. */

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { decodeSource } from "../../../compiler/index.ts";
import { saveFile } from "../../shared/download.ts";
import { Icon } from "../../shared/icons.tsx";
import { notify } from "../../shared/notices.ts";
import { sameBytes } from "../../shared/same-bytes.ts";
import { language, type Phrase, t } from "../../shared/settings.ts";
import { sizeInWords } from "../drive-pane.tsx";
import { IconButton } from "../icon-button.tsx";
import { mainFile } from "../main-file.ts";
import { type Project, projectOf } from "../project.ts";
import { WORDS } from "../words.ts";
import type { Workspace } from "../workspace.ts";
import { gistOf } from "./names.ts";
import type { PastState } from "./state.ts";
import { DRAFT_WORDS, REASONS } from "./words.ts";

/** A look shows this much of a file. Save gives all of it. */
const MAX_SHOWN = 200_000;

interface PastFile {
  name: string;
  content: string | Uint8Array;
  /** How it compares with the project as it is now. */
  mark: Phrase | undefined;
}

function filesOf(then: Project, now: Project): PastFile[] {
  const markOf = (isThere: unknown, isSame: boolean): Phrase | undefined =>
    isSame ? undefined : DRAFT_WORDS[isThere ? "differs" : "gone"];
  return [
    ...then.files.map(({ name, text }) => {
      const present = now.files.find((file) => file.name === name);
      return { name, content: text, mark: markOf(present, present?.text === text) };
    }),
    ...[...then.drive].map(([name, bytes]) => {
      const present = now.drive.get(name);
      return { name, content: bytes, mark: markOf(present, sameBytes(present, bytes)) };
    }),
  ];
}

/** Source lines that the file no longer has are marked. */
function Content({ file, now }: { file: PastFile; now: Project }): JSX.Element {
  const { name, content } = file;
  const isSource = typeof content === "string";
  const text = decodeSource(content.slice(0, MAX_SHOWN)) + (content.length > MAX_SHOWN ? "\n…" : "");
  const present = new Set(now.files.find((each) => each.name === name)?.text.split("\n"));
  const lines = text
    .split("\n")
    .map((line, i) =>
      isSource && line.trim() && !present.has(line) ? <mark key={i}>{`${line}\n`}</mark> : `${line}\n`,
    );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard has to reach it
    <pre tabIndex={0}>{!isSource && text.includes("\0") ? t(DRAFT_WORDS.binary) : lines}</pre>
  );
}

function Look({ project, now }: { project: Project; now: Project }): JSX.Element {
  const files = filesOf(project, now);
  const [chosen, setChosen] = useState<number | undefined>(undefined);
  const shown = files[chosen ?? files.findIndex(({ mark }) => mark)] ?? files[0];
  return (
    <>
      <ul class="editor-past-files" aria-label={t(DRAFT_WORDS.filesThen)}>
        {files.map((file, i) => (
          <li key={i}>
            <button type="button" aria-current={file === shown} onClick={() => setChosen(i)}>
              {file.name}{" "}
              {typeof file.content !== "string" && <small>{sizeInWords(file.content.length)}</small>}{" "}
              {file.mark && <em>{t(file.mark)}</em>}
            </button>
          </li>
        ))}
      </ul>
      <Content file={shown} now={now} />
      <button type="button" class="editor-tool" onClick={() => saveFile(shown.name, shown.content)}>
        {t(WORDS.saveFile(shown.name))}
      </button>
    </>
  );
}

export function HistoryDialog({
  workspace,
  onClose,
}: {
  workspace: Workspace;
  onClose(): void;
}): JSX.Element {
  const { library, draftId } = workspace;
  const dialog = useRef<HTMLDialogElement>(null);
  const [states, setStates] = useState<PastState[] | undefined>(undefined);
  const [look, setLook] = useState<{ id: string; project: Project } | undefined>(undefined);
  const time = new Intl.DateTimeFormat(language.value, { dateStyle: "short", timeStyle: "medium" });

  async function choose({ id, state }: PastState): Promise<void> {
    try {
      setLook({ id, project: await library.projectOf(state) });
    } catch {
      notify(DRAFT_WORDS.unreadable, { kind: "problem" });
    }
  }

  async function load(): Promise<void> {
    workspace.current();
    const history = draftId === undefined ? [] : await library.history(draftId);
    if (history.length > 0) await choose(history[0]);
    setStates(history);
  }

  useLayoutEffect(() => dialog.current?.showModal(), []);
  useEffect(() => void load(), [draftId]);

  const close = (): void => dialog.current?.close();
  function restore(project: Project): void {
    close();
    workspace.restore(project);
    notify(DRAFT_WORDS.restored);
  }
  function openApart(project: Project): void {
    close();
    workspace.openNew(project);
  }

  return (
    <dialog
      ref={dialog}
      class="editor-window editor-history"
      aria-label={t(DRAFT_WORDS.history)}
      onClose={onClose}
    >
      <header>
        <h2>{t(DRAFT_WORDS.history)}</h2>
        <IconButton label={DRAFT_WORDS.close} onClick={close}>
          <Icon name="close" />
        </IconButton>
      </header>
      {states?.length === 0 && <p class="editor-none">{t(DRAFT_WORDS.noHistory)}</p>}
      {states && states.length > 0 && (
        <ul class="editor-states" aria-label={t(DRAFT_WORDS.states)}>
          {states.map((past) => (
            <li key={past.id}>
              <button
                type="button"
                class="editor-choice"
                aria-current={past.id === look?.id}
                onClick={() => choose(past)}
              >
                <span>{t(REASONS[past.reason])}</span>{" "}
                <code>{`${time.format(past.at)} · ${gistOf(mainFile(projectOf(past.state.files)).text)}`}</code>
              </button>
            </li>
          ))}
        </ul>
      )}
      {look && (
        <div class="editor-look">
          <Look key={look.id} project={look.project} now={workspace.project.value} />
        </div>
      )}
      <footer>
        <small>{t(DRAFT_WORDS.limit)}</small>
        {look && (
          <>
            <button type="button" class="button" onClick={() => openApart(look.project)}>
              {t(DRAFT_WORDS.openAsDraft)}
            </button>
            <button type="button" class="button primary" onClick={() => restore(look.project)}>
              {t(DRAFT_WORDS.restore)}
            </button>
          </>
        )}
      </footer>
    </dialog>
  );
}
