/** Notices stand in the masthead and take room there, so that none lies over a control. */

import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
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

/** Tells the style sheets how high the masthead and its notices are, so that each view fits in what is left. */
export function useRoomForNotices(): { masthead: RefObject<HTMLElement | null>; hasNotices: boolean } {
  const masthead = useRef<HTMLElement>(null);
  function measure(): void {
    const { style } = document.documentElement;
    const list = masthead.current?.querySelector<HTMLElement>(".notices");
    style.setProperty("--header-height", `${masthead.current?.offsetHeight}px`);
    style.setProperty("--notices-height", `${list?.offsetHeight}px`);
  }
  useLayoutEffect(measure);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    for (const element of document.querySelectorAll(".masthead, .notices")) observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return { masthead, hasNotices: notices.value.length > 0 || progress.value !== undefined };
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
