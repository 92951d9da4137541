/** The source files as tabs, the one being edited, and what the compiler says of them. */

import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { hasMain } from "../../compiler/index.ts";
import { ManualLink } from "../shared/manual-link.tsx";
import { language, t } from "../shared/settings.ts";
import { breakpointGutter } from "./breakpoints/gutter.ts";
import { CodeView } from "./code/code-view.ts";
import { isPersistent } from "./drafts/browser.ts";
import { DRAFT_WORDS } from "./drafts/words.ts";
import { EncodingChoice } from "./encoding-choice.tsx";
import { KeyBar } from "./key-bar.tsx";
import { MendOffer } from "./mend-offer.tsx";
import { litLines } from "./pixels/lit-lines.ts";
import { Problems } from "./problems.tsx";
import { type SourceFile, STARTER } from "./project.ts";
import type { EditorProps, PaneProps } from "./props.ts";
import { FileTabs } from "./tabs.tsx";
import { STANDINGS, WORDS } from "./words.ts";

type Cursor = Signal<[line: number, column: number]>;

function Code({ cursor, ...props }: PaneProps & { cursor: Cursor }): JSX.Element {
  const { workspace, runner } = props;
  const host = useRef<HTMLDivElement>(null);
  const code = useRef<CodeView | undefined>(undefined);
  const file = workspace.shownFile;
  const problems = runner.shownProblems.value;
  const stopper = runner.stopper.value;
  const sought = runner.sought.value;

  useLayoutEffect(() => {
    if (!host.current) return;
    const events = {
      onEdit(edited: SourceFile, pastedOver: boolean): void {
        if (!pastedOver || !hasMain(edited.text)) workspace.edit(edited.name, edited.text);
        else if (!workspace.paste(edited.name, edited.text)) void runner.start(true, { byUser: false });
      },
      onCursor(line: number, column: number): void {
        cursor.value = [line, column];
      },
      files: () => workspace.project.peek().files,
      onShow(name: string): void {
        workspace.shown.value = name;
      },
    };
    const view = new CodeView(host.current, events, [litLines(props), breakpointGutter(props)]);
    code.current = view;
    return () => view.destroy();
  }, []);

  useLayoutEffect(() => code.current?.show(file), [file]);
  useLayoutEffect(() => code.current?.followLanguage(), [language.value]);
  useLayoutEffect(() => code.current?.mark(problems), [file.name, problems, language.value]);
  useLayoutEffect(() => code.current?.explain(stopper), [file.name, stopper, language.value]);
  useLayoutEffect(() => {
    if (sought) code.current?.goTo(sought.problem);
    if (sought?.focus) code.current?.focus();
  }, [sought]);
  // A new file is there to be typed in.
  useLayoutEffect(() => {
    if (file.text === "" || file.text === STARTER) code.current?.focus();
  }, [file.name]);

  return (
    <>
      <div class="editor-code" ref={host} />
      <KeyBar onChoose={(command) => code.current?.ask(command)} />
    </>
  );
}

function standingOf({ standing, library }: EditorProps["workspace"]): keyof typeof STANDINGS {
  if (standing.value !== "draft") return standing.value;
  if (library.failing.value) return "unsaved";
  return isPersistent.value ? "saved" : "clearable";
}

function StatusLine({ workspace, runner, cursor }: EditorProps & { cursor: Cursor }): JSX.Element {
  const standing = standingOf(workspace);
  const problems = runner.shownProblems.value;
  const [errors, warnings] = ["error", "warning"].map(
    (kind) => problems.filter(({ severity }) => severity === kind).length,
  );
  return (
    <p class="editor-status">
      <span
        data-standing={standing}
        title={standing === "clearable" ? t(DRAFT_WORDS.mayBeCleared) : undefined}
      >
        {t(STANDINGS[standing])}
      </span>
      <span role="status">{problems.length > 0 && t(WORDS.count(errors, warnings))}</span>
      <EncodingChoice workspace={workspace} runner={runner} />
      <span class="editor-cursor">{t(WORDS.cursor(...cursor.value))}</span>
      <ManualLink href="#/manual/editor" about={t({ en: "the editor", zh: "编辑器" })} />
    </p>
  );
}

export function SourcePane(props: PaneProps): JSX.Element {
  const cursor: Cursor = useSignal([1, 1]);
  return (
    <div class="editor-source">
      <FileTabs {...props} />
      <Code key={props.workspace.opened.value} {...props} cursor={cursor} />
      <Problems
        problems={props.runner.shownProblems.value}
        momentOf={(problem) => props.runner.momentOf(problem)}
        onChoose={(problem) => props.debugging.show(problem)}
      />
      <MendOffer {...props} />
      <StatusLine {...props} cursor={cursor} />
    </div>
  );
}
