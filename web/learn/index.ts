/** The courses, for the page. Their code loads when it is first needed. docs/learn.md describes them. */

export { LearnView, LessonSource } from "./view.tsx";
