/** What stands on the monitor when no program does. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Diagnostic, wordingOf } from "../../compiler/index.ts";
import type { Screen } from "../../machine/index.ts";
import { Display, sourceOf } from "../player/display.ts";
import { t } from "../shared/settings.ts";
import { WORDS } from "./words.ts";

export function LastPicture({ picture }: { picture: Screen }): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const display = new Display();
    display.draw(sourceOf(picture));
    host.current?.append(display.canvas);
    return () => display.remove();
  }, [picture]);
  return <div class="editor-picture" role="img" aria-label={t(WORDS.lastPicture)} ref={host} />;
}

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
