/** A group of panels of which one shows. The others are not drawn at all. */

import { type Signal, useSignal } from "@preact/signals";
import type { FunctionComponent, JSX, TargetedKeyboardEvent } from "preact";
import { useId } from "preact/hooks";
import { ManualLink } from "../../shared/manual-link.tsx";
import { type Phrase, t } from "../../shared/settings.ts";
import type { Controller } from "../controller.ts";
import { WORDS } from "../words.ts";

export interface PanelProps {
  control: Controller;
}

export interface Tab {
  title: Phrase;
  Panel: FunctionComponent<PanelProps>;
  /** The address of the manual's section on it. */
  manual: string;
}

export function Tabs({
  control,
  tabs,
  chosen,
}: PanelProps & { tabs: Tab[]; chosen?: Signal<Tab> }): JSX.Element {
  const wanted = tabs.find(({ title }) => control.spot && title === WORDS[control.spot.panel]);
  const own = useSignal(wanted ?? tabs[0]);
  const choice = chosen ?? own;
  const shown = tabs.includes(choice.value) ? choice.value : tabs[0];
  const id = useId();

  function keyDown(event: TargetedKeyboardEvent<HTMLElement>): void {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    const index = (tabs.indexOf(shown) + step + tabs.length) % tabs.length;
    choice.value = tabs[index];
    event.currentTarget.querySelectorAll("button")[index].focus();
  }

  return (
    <div class={shown === wanted ? "dbg-panel dbg-wanted" : "dbg-panel"}>
      <div class="dbg-head" role="tablist" onKeyDown={keyDown}>
        {tabs.map((tab) => (
          <button
            key={tab.title.en}
            type="button"
            role="tab"
            aria-selected={tab === shown}
            aria-controls={id}
            tabIndex={tab === shown ? 0 : -1}
            onClick={() => {
              choice.value = tab;
            }}
          >
            {t(tab.title)}
          </button>
        ))}
      </div>
      <ManualLink href={shown.manual} about={t(shown.title)} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div id={id} class="dbg-content" role="tabpanel" aria-label={t(shown.title)} tabIndex={0}>
        <shown.Panel control={control} />
      </div>
    </div>
  );
}
