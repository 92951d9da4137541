import type { JSX } from "preact";
import { picked } from "../shared/arrivals.ts";
import { Icon } from "../shared/icons.tsx";
import { keepFocus } from "../shared/keep-focus.ts";
import { pickFiles } from "../shared/pick-files.ts";
import { EDITOR_ADDRESS, MANUAL_ADDRESS, MENU_ADDRESS, manualAt, route } from "../shared/route.ts";
import { language, setLanguage, t } from "../shared/settings.ts";
import { openFiles } from "./files.ts";
import { Lettering } from "./lettering.tsx";
import { NoticeList, useRoomForNotices } from "./notice-list.tsx";
import { stage } from "./session.ts";
import { WORDS } from "./words.ts";

export function Header(): JSX.Element {
  const other = language.value === "en" ? "zh" : "en";
  function switchLanguage(): void {
    setLanguage(other);
    stage.followLanguage();
  }
  const view: string = manualAt.value === undefined ? route.value.view : "manual";
  const current = (name: string): "page" | undefined => (view === name ? "page" : undefined);
  const { masthead, hasNotices } = useRoomForNotices();
  return (
    <header class={hasNotices ? "masthead with-notices" : "masthead"} ref={masthead}>
      <a class="brand" href={MENU_ADDRESS} onMouseDown={keepFocus}>
        <Lettering text="mode12h" />
      </a>
      <p class="tagline">{t(WORDS.tagline)}</p>
      <NoticeList />
      <nav>
        <a class="to-menu" href={MENU_ADDRESS} onMouseDown={keepFocus}>
          <Icon name="menu" />
          <span>{t(stage.hosted.value ? WORDS.program : WORDS.menu)}</span>
        </a>
        <a href={EDITOR_ADDRESS} aria-current={current("edit")} title={t(WORDS.editor)}>
          <Icon name="code" />
          <span>{t(WORDS.editor)}</span>
        </a>
        <a href="#/learn" aria-current={current("learn")} title={t(WORDS.learn)}>
          <Icon name="learn" />
          <span>{t(WORDS.learn)}</span>
        </a>
        <a
          href={MANUAL_ADDRESS}
          aria-current={current("manual")}
          title={t(WORDS.manual)}
          onMouseDown={keepFocus}
        >
          <Icon name="book" />
          <span>{t(WORDS.manual)}</span>
        </a>
        <button
          type="button"
          title={t(WORDS.openHint)}
          onMouseDown={keepFocus}
          onClick={() => pickFiles((files) => openFiles(picked(files)))}
        >
          <Icon name="open" />
          <span>{t(WORDS.open)}</span>
        </button>
        <button type="button" lang={other} onMouseDown={keepFocus} onClick={switchLanguage}>
          {other === "zh" ? "中文" : "English"}
        </button>
      </nav>
    </header>
  );
}
