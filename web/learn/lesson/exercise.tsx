/** The exercise, its check and its hints. */

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { wordingOf } from "../../../compiler/index.ts";
import type { Controls } from "../../editor/index.ts";
import { Icon } from "../../shared/icons.tsx";
import { language, t } from "../../shared/settings.ts";
import { addressOf, LEARN_ADDRESS } from "../addresses.ts";
import type { Lesson } from "../format/course.ts";
import type { Verdict } from "../format/judge.ts";
import type { CommonHint } from "../format/trial.ts";
import { COMMON_HINT_WORDS, WORDS } from "../words.ts";
import { Tick } from "./parts.tsx";
import { Prose } from "./prose.tsx";
import { Solution } from "./solution.tsx";
import type { Study } from "./study.ts";

interface ExerciseProps extends Pick<Controls, "run"> {
  study: Study;
  next: Lesson | undefined;
}

function Hint({ study, verdict: { hint, problems } }: { study: Study; verdict: Verdict }): JSX.Element {
  const own = study.words.value.hints.get(hint);
  const error = problems.find(({ severity }) => severity === "error");
  return (
    <>
      {own ? <Prose study={study} blocks={own} /> : <p>{t(COMMON_HINT_WORDS[hint as CommonHint])}</p>}
      {error && <p class="learn-error">{t(WORDS.atLine(error.line)) + t(wordingOf(error))}</p>}
    </>
  );
}

function Outcome({ study, next }: ExerciseProps): JSX.Element | null {
  const verdict = study.verdict.value;
  if (!verdict) return null;
  if (verdict === "checking") return <p class="learn-verdict">{t(WORDS.checking)}</p>;
  const isPass = verdict.hint === "pass";
  return (
    <div class={isPass ? "learn-verdict right" : "learn-verdict wrong"}>
      <p>
        <b>{t(isPass ? WORDS.right : WORDS.notYet)}</b>{" "}
        {verdict.of !== study.text.value && <small>{t(WORDS.outdated)}</small>}
      </p>
      {isPass ? (
        <Prose study={study} blocks={study.words.value.pass} />
      ) : (
        <Hint study={study} verdict={verdict} />
      )}
      {isPass && (
        <a class="button primary" href={next ? addressOf(next) : LEARN_ADDRESS}>
          {next ? next.text(language.value).title : t(WORDS.allCourses)}
          <Icon name="Right" />
        </a>
      )}
    </div>
  );
}

export function Exercise(props: ExerciseProps): JSX.Element {
  const { study, run } = props;
  const { lesson, notebook } = study;
  const showsSolution = useSignal(false);
  const outcome = useRef<HTMLDivElement>(null);
  const verdict = study.verdict.value;
  useLayoutEffect(() => {
    if (verdict) outcome.current?.scrollIntoView({ block: "nearest" });
  }, [verdict]);

  function check(): void {
    run();
    void study.check();
  }
  function useSolution(): void {
    notebook.replace(lesson, lesson.solution);
    run();
  }
  const toggleSolution = (): void => {
    showsSolution.value = !showsSolution.value;
  };

  return (
    <section class="learn-exercise" aria-labelledby="learn-exercise">
      <h2 id="learn-exercise">
        {t(WORDS.exercise)}
        {notebook.page(lesson).passed && (
          <small class="learn-done">
            <Tick />
            {t(WORDS.passed)}
          </small>
        )}
      </h2>
      <Prose study={study} blocks={study.words.value.exercise} />
      <p class="learn-buttons">
        <button type="button" class="button primary" onClick={check}>
          <Tick />
          {t(WORDS.check)}
        </button>
        <button type="button" class="button" aria-haspopup="dialog" onClick={toggleSolution}>
          {t(WORDS.solution)}
        </button>
      </p>
      <div class="learn-outcome" role="status" ref={outcome}>
        <Outcome {...props} />
      </div>
      {showsSolution.value && <Solution lesson={lesson} onUse={useSolution} onClose={toggleSolution} />}
    </section>
  );
}
