/** Drive C: as it is now, a folder at a time, with what the running program has written. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { saveFile } from "../shared/download.ts";
import { Icon } from "../shared/icons.tsx";
import { t } from "../shared/settings.ts";
import { DRAFT_WORDS } from "./drafts/words.ts";
import { isFolder, parentOf } from "./files/drive-paths.ts";
import { IconButton } from "./icon-button.tsx";
import type { EditorProps } from "./props.ts";
import { WORDS } from "./words.ts";

/** A longer list waits to be asked for. */
const SHOWN_AT_FIRST = 60;

interface Entry {
  key: string;
  bytes: Uint8Array;
  isKept: boolean;
}

export function sizeInWords(bytes: number): string {
  return `${bytes.toLocaleString("en")} B`;
}

/** Folders come first, then the project's own files, then what a run may not keep. */
export function DrivePane({ workspace, runner }: EditorProps): JSX.Element {
  const { drive } = workspace.project.value;
  const run = runner.run.value;
  const withheld = run?.drive.differences.value ?? [];
  const [view, setView] = useState({ folder: "", isWhole: false });
  const all: Entry[] = [
    ...[...drive].map(([key, bytes]) => ({ key, bytes, isKept: true })),
    ...withheld.flatMap(([key, bytes]) => (bytes ? { key, bytes, isKept: false } : [])),
  ];
  const folders = new Set(all.map(({ key }) => key).filter(isFolder));
  const folder = folders.has(view.folder) ? view.folder : "";
  const open = (folder: string): void => setView({ folder, isWhole: false });

  function item({ key, bytes, isKept }: Entry): JSX.Element {
    const name = key.slice(folder.length);
    function save(): void {
      const { drive } = workspace.current();
      saveFile(name, (isKept ? drive : run?.drive.withheld.peek())?.get(key) ?? bytes);
    }
    const size = isFolder(key)
      ? t(WORDS.fileCount(all.filter((each) => each.key.startsWith(key) && !isFolder(each.key)).length))
      : sizeInWords(bytes.length);
    return (
      <li key={`${isKept} ${key}`} class={isKept ? undefined : "editor-withheld"}>
        <button
          type="button"
          title={t(isFolder(key) ? WORDS.showFolder(key) : WORDS.saveFile(name))}
          onClick={isFolder(key) ? () => open(key) : save}
        >
          {name} <small>{size + (isKept ? "" : `, ${t(DRAFT_WORDS.trialFile)}`)}</small>
        </button>
        {isKept && (
          <IconButton label={WORDS.remove(key)} onClick={() => workspace.removeData(key)}>
            <Icon name="close" />
          </IconButton>
        )}
      </li>
    );
  }

  // A name that came in a link may look like a path and have no folder. It is listed at the top.
  const here = all
    .filter(({ key }) => (folders.has(parentOf(key)) ? parentOf(key) : "") === folder)
    .sort((a, b) => Number(isFolder(b.key)) - Number(isFolder(a.key)));
  const shown = view.isWhole ? here : here.slice(0, SHOWN_AT_FIRST);
  return (
    <div class="editor-drive">
      <h2>{t(WORDS.drive)}</h2>
      <div>
        {all.length > 0 && (
          <ul aria-label={t(WORDS.drive)}>
            {folder !== "" && (
              <li class="editor-drive-step">
                <button type="button" title={t(WORDS.folderAbove)} onClick={() => open(parentOf(folder))}>
                  {`← ${folder}`}
                </button>
              </li>
            )}
            {shown.map(item)}
            {shown.length < here.length && (
              <li class="editor-drive-step">
                <button type="button" onClick={() => setView({ folder, isWhole: true })}>
                  {t(WORDS.showAll(here.length))}
                </button>
              </li>
            )}
          </ul>
        )}
        {withheld.length > 0 ? (
          <p class="editor-trial">
            <span role="status">{t(DRAFT_WORDS.trial)}</span>{" "}
            <button type="button" onClick={() => run?.drive.keep()}>
              {t(DRAFT_WORDS.keepFiles)}
            </button>
          </p>
        ) : (
          all.length === 0 && <p>{t(WORDS.emptyDrive)}</p>
        )}
      </div>
    </div>
  );
}
