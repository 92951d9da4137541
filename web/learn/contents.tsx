/** The courses, each with its lessons and how far the student has come. */

import type { JSX } from "preact";
import { language, t } from "../shared/settings.ts";
import { addressOf } from "./addresses.ts";
import { COURSES } from "./courses.ts";
import type { Course } from "./format/course.ts";
import { Html, Tick } from "./lesson/parts.tsx";
import type { Notebook } from "./notebook.ts";
import { WORDS } from "./words.ts";

function CourseCard({ course, notebook }: { course: Course; notebook: Notebook }): JSX.Element {
  const { id, lessons } = course;
  const { title, summary } = course.text(language.value);
  const pages = lessons.map((lesson) => notebook.page(lesson));
  const passed = pages.filter((page) => page.passed).length;
  const next = lessons.find((_, i) => !pages[i].passed);
  const isBegun = pages.some((page) => page.passed || page.edit !== undefined);
  const done = t(WORDS.done(passed, lessons.length));
  return (
    <section class="learn-course" aria-labelledby={`course-${id}`}>
      <h2 id={`course-${id}`} tabIndex={-1}>
        {title}
      </h2>
      <Html html={summary} />
      <p class="learn-progress">
        <a class="button primary" href={addressOf(next ?? lessons[0])}>
          {t(!next ? WORDS.again : isBegun ? WORDS.goOn : WORDS.begin)}
        </a>
        <progress value={passed} max={lessons.length} aria-label={done} />
        <span aria-hidden="true">{done}</span>
      </p>
      <ol>
        {lessons.map((lesson, i) => {
          const text = lesson.text(language.value);
          const { passed, edit } = pages[i];
          return (
            <li key={lesson.id}>
              <span class={passed ? "learn-number passed" : "learn-number"} aria-hidden="true">
                {passed ? <Tick /> : i + 1}
              </span>
              <a href={addressOf(lesson)}>{text.title}</a>
              <small>{passed ? t(WORDS.passed) : edit !== undefined && t(WORDS.edited)}</small>
              <Html html={text.summary} />
            </li>
          );
        })}
      </ol>
    </section>
  );
}

export function Contents({ notebook }: { notebook: Notebook }): JSX.Element {
  return (
    <div class="learn-contents">
      <div class="learn-welcome">
        <h1 tabIndex={-1}>{t(WORDS.learn)}</h1>
        <p>{t(WORDS.welcome)}</p>
      </div>
      {COURSES.map((course) => (
        <CourseCard key={course.id} course={course} notebook={notebook} />
      ))}
    </div>
  );
}
