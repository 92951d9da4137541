/** Run, and the ways to open a program and to take one away. */

import type { ComponentChildren, ComponentProps, JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { Icon } from "../shared/icons.tsx";
import { pickFiles } from "../shared/pick-files.ts";
import { language, type Phrase, t } from "../shared/settings.ts";
import { type DraftSummary, listDrafts } from "./drafts.ts";
import { EXAMPLES } from "./examples/index.ts";
import { copyProjectLink, saveProject } from "./exchange.ts";
import { IconButton } from "./icon-button.tsx";
import { EditorIcon } from "./icons.tsx";
import { mainFile } from "./main-file.ts";
import { projectOf } from "./project.ts";
import type { EditorProps } from "./props.ts";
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

/** The browser closes a popover at Esc or a click outside it, and gives the focus back. */
function Menu(props: {
  icon: JSX.Element;
  label: Phrase;
  children(close: () => void): ComponentChildren;
}): JSX.Element {
  const id = useId();
  const list = useRef<HTMLUListElement>(null);
  const [open, setOpen] = useState(false);
  function place({ currentTarget }: MouseEvent): void {
    const { left, bottom } = (currentTarget as Element).getBoundingClientRect();
    list.current?.style.setProperty("--left", `${left}px`);
    list.current?.style.setProperty("--top", `${bottom + 6}px`);
  }
  return (
    <>
      <ToolbarButton icon={props.icon} label={props.label} popovertarget={id} onClick={place} />
      <ul
        id={id}
        ref={list}
        popover="auto"
        class="editor-menu"
        aria-label={t(props.label)}
        onBeforeToggle={({ newState }) => setOpen(newState === "open")}
      >
        {open && props.children(() => list.current?.hidePopover())}
      </ul>
    </>
  );
}

/** Pasted listings often share a name, so each shows its first line that is not a directive. */
function firstWords({ text }: { text: string }): string {
  const line = text
    .slice(0, 2000)
    .split("\n")
    .find((line) => !/^\s*#/.test(line) && /\p{L}/u.test(line));
  return line?.replace(/^[\s/*]+|[\s/*]+$/g, "") ?? "";
}

function DraftList({
  workspace,
  close,
}: Pick<EditorProps, "workspace"> & { close(): void }): ComponentChildren {
  const [drafts, setDrafts] = useState(() => {
    workspace.current();
    return listDrafts();
  });
  const time = new Intl.DateTimeFormat(language.value, { dateStyle: "medium", timeStyle: "short" });

  function row({ id, files, savedAt }: DraftSummary): JSX.Element {
    const main = mainFile(projectOf(files));
    function open(): void {
      close();
      workspace.openDraft(id);
    }
    function discard(): void {
      workspace.discardDraft(id);
      setDrafts(listDrafts());
    }
    return (
      <li key={id}>
        <button type="button" class="editor-choice" aria-current={id === workspace.draftId} onClick={open}>
          <span>{main.name}</span> <small>{time.format(savedAt)}</small> <code>{firstWords(main)}</code>
        </button>
        <IconButton label={WORDS.remove(main.name)} onClick={discard}>
          <Icon name="close" />
        </IconButton>
      </li>
    );
  }

  return drafts.length > 0 ? drafts.map(row) : <li class="editor-none">{t(WORDS.noDrafts)}</li>;
}

export function Toolbar({ workspace, runner, openFiles }: EditorProps): JSX.Element {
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
        onClick={() => runner.start(true)}
      >
        <Icon name="play" />
        {t(WORDS.run)}
      </button>
      <Menu icon={<EditorIcon name="examples" />} label={WORDS.examples}>
        {examples}
      </Menu>
      <Menu icon={<EditorIcon name="drafts" />} label={WORDS.drafts}>
        {(close) => <DraftList workspace={workspace} close={close} />}
      </Menu>
      <span class="editor-gap" />
      <ToolbarButton
        icon={<EditorIcon name="new" />}
        label={WORDS.new}
        hint={WORDS.newHint}
        onClick={() => workspace.openBlank()}
      />
      <ToolbarButton
        icon={<Icon name="open" />}
        label={WORDS.open}
        hint={WORDS.openHint}
        onClick={() => pickFiles(openFiles)}
      />
      <ToolbarButton
        icon={<EditorIcon name="save" />}
        label={WORDS.save}
        hint={WORDS.saveHint}
        onClick={() => saveProject(workspace.current())}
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
