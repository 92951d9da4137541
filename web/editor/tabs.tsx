/** A tab for each source file, and the ways to add, rename and delete one. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../shared/icons.tsx";
import { type Phrase, t } from "../shared/settings.ts";
import { IconButton } from "./icon-button.tsx";
import { EditorIcon } from "./icons.tsx";
import { isSourceName, MAX_NAME_LENGTH, MAX_SOURCE_FILES, type SourceFile, sameName } from "./project.ts";
import type { EditorProps } from "./props.ts";
import { WORDS } from "./words.ts";

interface NameFieldProps {
  name: string;
  others: SourceFile[];
  /** With no name, the user has thought better of it. */
  onDone(name?: string): void;
}

function faultOf(name: string, others: SourceFile[]): Phrase | undefined {
  if (!isSourceName(name) || /[\\/:]/.test(name)) return WORDS.badName;
  return others.some((other) => sameName(other.name, name)) ? WORDS.nameTaken(name) : undefined;
}

function NameField({ name, others, onDone }: NameFieldProps): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const done = useRef(false);

  useLayoutEffect(() => {
    if (!field.current) return;
    field.current.value = name;
    field.current.focus();
    field.current.setSelectionRange(0, name.lastIndexOf("."));
  }, []);

  /** The field loses the focus as it goes, which must not count as a second answer. */
  function finish(chosen?: string): void {
    if (done.current) return;
    done.current = true;
    onDone(chosen);
  }

  function submit(input: HTMLInputElement, insist: boolean): void {
    const typed = input.value.trim();
    const fault = faultOf(typed, others);
    if (!fault) finish(typed);
    else if (!insist) finish();
    else {
      input.setCustomValidity(t(fault));
      input.reportValidity();
    }
  }

  return (
    <input
      ref={field}
      class="editor-name"
      aria-label={t(WORDS.fileName)}
      maxLength={MAX_NAME_LENGTH}
      autocapitalize="off"
      spellcheck={false}
      onInput={({ currentTarget }) => currentTarget.setCustomValidity("")}
      onBlur={({ currentTarget }) => submit(currentTarget, false)}
      onKeyDown={(event) => {
        if (event.isComposing || (event.key !== "Enter" && event.key !== "Escape")) return;
        event.preventDefault();
        if (event.key === "Enter") submit(event.currentTarget, true);
        else finish();
      }}
    />
  );
}

export function FileTabs({ workspace }: EditorProps): JSX.Element {
  const { files } = workspace.project.value;
  const shown = workspace.shownFile;
  const [naming, setNaming] = useState<"new" | "shown" | undefined>(undefined);

  function named(name?: string): void {
    setNaming(undefined);
    if (name === undefined || name === shown.name) return;
    if (naming === "new") workspace.addSources([{ name, text: "" }]);
    else workspace.rename(shown.name, name);
  }

  function tab(file: SourceFile): JSX.Element {
    const current = file === shown;
    if (current && naming === "shown") {
      return <NameField name={file.name} others={files.filter((other) => other !== file)} onDone={named} />;
    }
    function choose(): void {
      workspace.shown.value = file.name;
    }
    return (
      <>
        <button type="button" class="editor-tab" aria-current={current} onClick={choose}>
          {file.name}
        </button>
        {current && (
          <IconButton label={WORDS.rename(file.name)} onClick={() => setNaming("shown")}>
            <EditorIcon name="rename" />
          </IconButton>
        )}
        {current && files.length > 1 && (
          <IconButton label={WORDS.remove(file.name)} onClick={() => workspace.removeSource(shown)}>
            <Icon name="close" />
          </IconButton>
        )}
      </>
    );
  }

  return (
    <ul class="editor-tabs" aria-label={t(WORDS.files)}>
      {files.map((file) => (
        <li key={file.name} class={file === shown ? "current" : undefined}>
          {tab(file)}
        </li>
      ))}
      {files.length < MAX_SOURCE_FILES && (
        <li>
          {naming === "new" ? (
            <NameField name=".h" others={files} onDone={named} />
          ) : (
            <IconButton label={WORDS.addFile} onClick={() => setNaming("new")}>
              <EditorIcon name="add" />
            </IconButton>
          )}
        </li>
      )}
    </ul>
  );
}
