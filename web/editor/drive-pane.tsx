/** Drive C: as it is now, with what the running program has written. */

import type { JSX } from "preact";
import { saveFile } from "../shared/download.ts";
import { Icon } from "../shared/icons.tsx";
import { t } from "../shared/settings.ts";
import { DRAFT_WORDS } from "./drafts/words.ts";
import { IconButton } from "./icon-button.tsx";
import type { EditorProps } from "./props.ts";
import { WORDS } from "./words.ts";

export function sizeInWords(bytes: number): string {
  return `${bytes.toLocaleString("en")} B`;
}

/** The project's own files come first. What a run may not keep is listed after them. */
export function DrivePane({ workspace, runner }: EditorProps): JSX.Element {
  const { drive } = workspace.project.value;
  const run = runner.run.value;
  const withheld = [...(run?.drive.withheld.value ?? [])];

  function file(name: string, bytes: Uint8Array, isKept: boolean): JSX.Element {
    function save(): void {
      const { drive } = workspace.current();
      saveFile(name, (isKept ? drive : run?.drive.withheld.peek())?.get(name) ?? bytes);
    }
    return (
      <li key={`${isKept} ${name}`} class={isKept ? undefined : "editor-withheld"}>
        <button type="button" title={t(WORDS.saveFile(name))} onClick={save}>
          {name} <small>{sizeInWords(bytes.length) + (isKept ? "" : `, ${t(DRAFT_WORDS.trialFile)}`)}</small>
        </button>
        {isKept && (
          <IconButton label={WORDS.remove(name)} onClick={() => workspace.removeData(name)}>
            <Icon name="close" />
          </IconButton>
        )}
      </li>
    );
  }

  const files = [
    ...[...drive].map(([name, bytes]) => file(name, bytes, true)),
    ...withheld.flatMap(([name, bytes]) => (bytes ? file(name, bytes, false) : [])),
  ];
  return (
    <div class="editor-drive">
      <h2>{t(WORDS.drive)}</h2>
      <div>
        {files.length > 0 && <ul aria-label={t(WORDS.drive)}>{files}</ul>}
        {withheld.length > 0 ? (
          <p class="editor-trial">
            <span role="status">{t(DRAFT_WORDS.trial)}</span>{" "}
            <button type="button" onClick={() => run?.drive.keep()}>
              {t(DRAFT_WORDS.keepFiles)}
            </button>
          </p>
        ) : (
          files.length === 0 && <p>{t(WORDS.emptyDrive)}</p>
        )}
      </div>
    </div>
  );
}
