import type { JSX } from "preact";
import { Icon } from "../shared/icons.tsx";
import { keepFocus } from "../shared/keep-focus.ts";
import { dismiss, type Notice, notices, progress } from "../shared/notices.ts";
import { t } from "../shared/settings.ts";
import { WORDS } from "./words.ts";

function NoticeBox({ notice }: { notice: Notice }): JSX.Element {
  const { text, kind = "news", action, value } = notice;
  function act(): void {
    dismiss(notice);
    action?.run();
  }
  return (
    <div class={`notice ${kind}`} role={kind === "problem" ? "alert" : undefined}>
      <p>{t(text)}</p>
      {value !== undefined && (
        <textarea
          readOnly
          value={value}
          aria-label={t(text)}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
      {action && (
        <button type="button" class="notice-action" onMouseDown={keepFocus} onClick={act}>
          {t(action.label)}
        </button>
      )}
      <button
        type="button"
        class="notice-close"
        aria-label={t(WORDS.close)}
        onMouseDown={keepFocus}
        onClick={() => dismiss(notice)}
      >
        <Icon name="close" />
      </button>
    </div>
  );
}

export function NoticeList(): JSX.Element {
  const work = progress.value;
  return (
    <div class="notices" aria-live="polite">
      {work && (
        <div class="notice news">
          <p>{t(work.label)}</p>
          <progress value={work.done} aria-label={t(work.label)} />
          <button type="button" class="notice-action" onClick={work.cancel}>
            {t(WORDS.cancel)}
          </button>
        </div>
      )}
      {notices.value.map((notice) => (
        <NoticeBox key={notice.text.en} notice={notice} />
      ))}
    </div>
  );
}
