/** Run, and the ways to open a program and to take one away. */

import type { ComponentChildren, ComponentProps, JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../shared/icons.tsx";
import { Menu } from "../shared/menu.tsx";
import { type Phrase, t } from "../shared/settings.ts";
import { HistoryDialog } from "./drafts/history.tsx";
import { DraftList } from "./drafts/list.tsx";
import { DRAFT_WORDS } from "./drafts/words.ts";
import { EXAMPLES } from "./examples/index.ts";
import { copyProjectLink, saveProject } from "./exchange.ts";
import { EditorIcon } from "./icons.tsx";
import { STARTER } from "./project.ts";
import type { PaneProps } from "./props.ts";
import { WORDS } from "./words.ts";

type ToolbarButtonProps = Omit<ComponentProps<"button">, "icon" | "label"> & {
  icon: JSX.Element;
  label: Phrase;
  hint?: Phrase;
};

function ToolbarButton({ icon, label, hint = label, ...button }: ToolbarButtonProps): JSX.Element {
  return (
    <button type="button" class="editor-tool" title={t(hint)} {...button}>
      {icon}
      <span>{t(label)}</span>
    </button>
  );
}

function ToolbarMenu(props: {
  icon: JSX.Element;
  label: Phrase;
  children(close: () => void): ComponentChildren;
}): JSX.Element {
  const { icon, label, children } = props;
  return (
    <Menu
      label={label}
      class="editor-menu"
      button={(opener) => <ToolbarButton icon={icon} label={label} {...opener} />}
    >
      {children}
    </Menu>
  );
}

export function Toolbar({ workspace, debugging }: PaneProps): JSX.Element {
  const [showsHistory, setShowsHistory] = useState(false);

  function examples(close: () => void): JSX.Element[] {
    return EXAMPLES.map((example) => {
      function open(): void {
        close();
        workspace.openExample(example, true);
      }
      return (
        <li key={example.id}>
          <button type="button" class="editor-choice" onClick={open}>
            <span>{t(example.title)}</span> <small>{example.uses}</small>
          </button>
        </li>
      );
    });
  }

  return (
    <div class="editor-toolbar">
      <button
        type="button"
        class="button primary"
        title={t(WORDS.runHint)}
        onClick={() => debugging.launch()}
      >
        <Icon name="play" />
        {t(WORDS.run)}
      </button>
      <ToolbarMenu icon={<EditorIcon name="examples" />} label={WORDS.examples}>
        {examples}
      </ToolbarMenu>
      <ToolbarMenu icon={<EditorIcon name="drafts" />} label={WORDS.drafts}>
        {(close) => <DraftList workspace={workspace} close={close} />}
      </ToolbarMenu>
      <ToolbarButton
        icon={<EditorIcon name="history" />}
        label={DRAFT_WORDS.history}
        hint={DRAFT_WORDS.historyHint}
        onClick={() => setShowsHistory(true)}
      />
      {showsHistory && <HistoryDialog workspace={workspace} onClose={() => setShowsHistory(false)} />}
      <span class="editor-gap" />
      <ToolbarButton
        icon={<EditorIcon name="new" />}
        label={WORDS.new}
        hint={WORDS.newHint}
        onClick={() => workspace.openBlank(STARTER)}
      />
      <ToolbarButton
        icon={<EditorIcon name="save" />}
        label={WORDS.save}
        hint={WORDS.saveHint}
        onClick={() => saveProject(workspace.current(), workspace.draftName)}
      />
      <ToolbarButton
        icon={<EditorIcon name="link" />}
        label={WORDS.link}
        hint={WORDS.linkHint}
        onClick={() => copyProjectLink(workspace.current())}
      />
    </div>
  );
}
