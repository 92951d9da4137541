/** A lesson: its text beside its listing, or the debugger in place of both. */

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { DebugView } from "../../debugger/index.ts";
import { CompactEditor, type Controls } from "../../editor/index.ts";
import { Icon } from "../../shared/icons.tsx";
import { language, t } from "../../shared/settings.ts";
import { addressOf, LEARN_ADDRESS } from "../addresses.ts";
import { commentIn } from "../format/comments.ts";
import type { Course, Lesson } from "../format/course.ts";
import { lineOfExercise } from "../format/functions.ts";
import { paceOf } from "../format/pace.ts";
import { withPlainNames } from "../format/text.ts";
import type { Notebook } from "../notebook.ts";
import { OpenButton } from "../open-button.tsx";
import { WORDS } from "../words.ts";
import { Exercise } from "./exercise.tsx";
import { hasShow, Prose } from "./prose.tsx";
import { Study, type Trip } from "./study.ts";

interface LessonProps {
  course: Course;
  lesson: Lesson;
  notebook: Notebook;
}

const titleOf = ({ text }: Course | Lesson): string => text(language.value).title;

function Steps({ course, lesson, notebook }: LessonProps): JSX.Element {
  return (
    <nav class="learn-steps" aria-label={t(WORDS.lessons)}>
      <p>
        <a href={LEARN_ADDRESS}>{t(WORDS.learn)}</a> / {titleOf(course)}
      </p>
      <ol>
        {course.lessons.map((each, i) => {
          const { passed } = notebook.page(each);
          const name = t(WORDS.lesson(i + 1, titleOf(each), passed));
          return (
            <li key={each.id}>
              <a
                class={passed ? "learn-number passed" : "learn-number"}
                href={addressOf(each)}
                title={name}
                aria-label={name}
                aria-current={each === lesson ? "page" : undefined}
              >
                {i + 1}
              </a>
            </li>
          );
        })}
      </ol>
    </nav>
  );
}

const PARTS = [
  [WORDS.text, ".learn-text"],
  [WORDS.picture, ".compact-screen"],
  [WORDS.code, ".editor-source"],
  [WORDS.exercise, ".learn-exercise"],
] as const;

/** For a window in which the parts are one under the other. */
function Jumps(): JSX.Element {
  return (
    <nav class="learn-jumps" aria-label={t(WORDS.parts)}>
      {PARTS.map(([name, part]) => (
        <button key={part} type="button" onClick={() => document.querySelector(part)?.scrollIntoView()}>
          {t(name)}
        </button>
      ))}
    </nav>
  );
}

function Neighbours({ previous, next }: { previous?: Lesson; next?: Lesson }): JSX.Element {
  return (
    <nav class="learn-neighbours" aria-label={t(WORDS.neighbours)}>
      {previous && (
        <a href={addressOf(previous)} rel="prev">
          <small>{t(WORDS.previous)}</small> {titleOf(previous)}
        </a>
      )}
      <a href={next ? addressOf(next) : LEARN_ADDRESS} rel="next">
        {next && <small>{t(WORDS.next)}</small>} {next ? titleOf(next) : t(WORDS.allCourses)}
      </a>
    </nav>
  );
}

function Tools({ study: { lesson, notebook, text }, run }: Controls & { study: Study }): JSX.Element {
  const { edit, earlier } = notebook.page(lesson);
  function startOver(): void {
    notebook.replace(lesson, lesson.listing);
    run();
  }
  function bringBack(): void {
    notebook.bringBack(lesson);
    run();
  }
  return (
    <>
      <button
        type="button"
        class="button"
        title={t(WORDS.startOverHint)}
        aria-disabled={edit === undefined}
        onClick={startOver}
      >
        {t(WORDS.startOver)}
      </button>
      {earlier.length > 0 && (
        <button type="button" class="button learn-undo" onClick={bringBack}>
          {t(WORDS.bringBack(earlier.length))}
        </button>
      )}
      <OpenButton name={lesson.fileName} text={text.value} />
    </>
  );
}

/** Above the debugger stand the way back and the paragraph that led here. */
function Debugger({ study, trip }: { study: Study; trip: Trip }): JSX.Element {
  const { body, exercise, pass, hints, shows } = study.words.value;
  const paragraph = [body, exercise, pass, ...hints.values()]
    .flat()
    .find((block) => hasShow(block, trip.show));
  const marked = paragraph?.replace(` data-show="${trip.show}"`, '$& aria-current="true"');
  const watches = trip.show === undefined ? [] : shows[trip.show].watches;
  const { fileName } = study.lesson;
  const bar = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    bar.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "center" });
    bar.current?.querySelector("button")?.focus();
    window.scrollTo(0, 0);
  }, [trip]);
  return (
    <div class="learn-debugger">
      <div class="learn-way-back" ref={bar}>
        <button type="button" class="button primary" onClick={() => study.back()}>
          <Icon name="Left" />
          {t(WORDS.back)}
        </button>
        {marked && <Prose study={study} blocks={[withPlainNames(marked)]} />}
      </div>
      <DebugView
        key={trip}
        machine={trip.machine}
        start={trip.start}
        onMachine={trip.onMachine}
        title={trip.isOriginal ? `${fileName} (${t(WORDS.original)})` : fileName}
        setup={{ breakpoints: [], watches }}
        onClose={() => study.back()}
      />
    </div>
  );
}

export function LessonPage(props: LessonProps): JSX.Element {
  const { course, lesson, notebook } = props;
  const study = useMemo(() => new Study(lesson, notebook), []);
  const index = course.lessons.indexOf(lesson);
  const [previous, next] = [course.lessons[index - 1], course.lessons[index + 1]];
  const trip = study.trip.value;
  useLayoutEffect(() => study.follow(), []);
  useLayoutEffect(() => {
    if (!trip) study.returned();
  }, [trip]);
  return (
    <>
      {/* It is only hidden, so that the cursor and the undo history are there on the way back. */}
      <div class="learn-lesson" hidden={trip !== undefined}>
        <Jumps />
        <article class="learn-text">
          <Steps {...props} />
          <h1 tabIndex={-1}>{titleOf(lesson)}</h1>
          <Prose study={study} blocks={study.words.value.body} />
        </article>
        <div class="learn-bench">
          <CompactEditor
            name={lesson.fileName}
            text={study.text}
            onEdit={(text) => notebook.edit(lesson, text)}
            paceOf={paceOf}
            startLine={lineOfExercise(lesson.listing)}
            translate={(comment) => commentIn(language.value, comment)}
            Tools={(controls) => <Tools study={study} {...controls} />}
            Aside={(controls) => <Exercise study={study} next={next} {...controls} />}
            onDebug={(request) => study.debug(request)}
            away={study.away}
            sought={study.sought}
          />
        </div>
        <Neighbours previous={previous} next={next} />
      </div>
      {trip && <Debugger study={study} trip={trip} />}
    </>
  );
}
