/** What stands on the monitor when no program does. */

import type { JSX } from "preact";
import { type Diagnostic, wordingOf } from "../../compiler/index.ts";
import { t } from "../shared/settings.ts";
import { WORDS } from "./words.ts";

export function Idle({ error }: { error: Diagnostic | undefined }): JSX.Element {
  if (!error) return <p class="editor-idle">{t(WORDS.ready)}</p>;
  return (
    <div class="editor-idle" role="alert">
      <p class="editor-dialog">
        <b>{t(WORDS.notCompiled)}</b>
        <span>{`${error.file} · ${t(WORDS.cursor(error.line, error.column))}`}</span>
        <span>{t(wordingOf(error))}</span>
      </p>
    </div>
  );
}
