/** Opens the list of courses or a lesson, at `#/learn`. It loads on demand. */

import "./styles/index.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { notify } from "../shared/notices.ts";
import { manualAt } from "../shared/route.ts";
import { language, t } from "../shared/settings.ts";
import { Contents } from "./contents.tsx";
import { COURSES } from "./courses.ts";
import { LessonPage } from "./lesson/lesson-page.tsx";
import { Notebook } from "./notebook.ts";
import { WORDS } from "./words.ts";

const notebook = new Notebook(() => localStorage);
window.addEventListener("storage", () => notebook.refresh());
window.addEventListener("beforeunload", (event) => {
  if (notebook.hasUnkeptEdit) event.preventDefault();
});

export function mountLearn(element: HTMLElement, rest: string): () => void {
  const place = rest.replace(/\/$/, "");
  const course = COURSES.find(({ id }) => id === place.split("/")[0]);
  const lesson = course?.lessons.find(({ id }) => id === place);
  if (place !== "" && place !== course?.id && !lesson) notify(WORDS.noSuchLesson, { kind: "problem" });
  notebook.refresh();
  const page =
    course && lesson ? (
      <LessonPage course={course} lesson={lesson} notebook={notebook} />
    ) : (
      <Contents notebook={notebook} />
    );
  render(page, element);
  window.scrollTo(0, 0);
  // A screen reader starts at the title, and the arrow keys scroll the text.
  element.querySelector<HTMLElement>(course && !lesson ? `#course-${course.id}` : "h1")?.focus();
  const stopNaming = effect(() => {
    if (manualAt.value !== undefined) return;
    const title = lesson ? lesson.text(language.value).title : t(WORDS.learn);
    // After the page has given its own name, as it does for a new language and after the manual.
    queueMicrotask(() => {
      document.title = `${title} · mode12h`;
    });
  });
  return () => {
    stopNaming();
    render(null, element);
  };
}
