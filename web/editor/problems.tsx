/** The list of what the compiler and the checked run have to say. */

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type Diagnostic, wordingOf } from "../../compiler/index.ts";
import type { Start } from "../debugger/index.ts";
import { language, t } from "../shared/settings.ts";
import { WORDS } from "./words.ts";

interface ProblemsProps {
  problems: Diagnostic[];
  /** Where choosing a problem opens the debugger, if it does. */
  momentOf(problem: Diagnostic): Start | undefined;
  onChoose(problem: Diagnostic): void;
}

export function Problems({ problems, momentOf, onChoose }: ProblemsProps): JSX.Element | null {
  const rows = useMemo(
    () =>
      problems.map((problem) => (
        <li key={problem}>
          <button type="button" onClick={() => onChoose(problem)}>
            <b class={problem.severity}>{t(WORDS[problem.severity])}</b>{" "}
            <code>{`${problem.file}:${problem.line}:${problem.column}`}</code>{" "}
            <span>{t(wordingOf(problem))}</span>
            {momentOf(problem) && <span class="editor-moment">{t(WORDS.showMoment)}</span>}
          </button>
          <a href={`#/manual/messages/${problem.code}`} title={t(WORDS.explain)}>
            {problem.code}
          </a>
        </li>
      )),
    [problems, language.value],
  );
  if (rows.length === 0) return null;
  return (
    <ul class="editor-problems" aria-label={t(WORDS.problems)}>
      {rows}
    </ul>
  );
}
