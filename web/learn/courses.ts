/** Finds the courses and their lessons in courses/. docs/learn.md describes a lesson's files. */

import type { Language } from "../../machine/index.ts";
import { type LessonText, readLesson } from "./format/text.ts";
import type { Check } from "./format/trial.ts";

const FILES = import.meta.glob<string>(["./courses/**/*.{md,svg}", "./courses/*/*/{listing,solution}.c"], {
  query: "?raw",
  import: "default",
  eager: true,
});
const CHECKS = import.meta.glob<Check>("./courses/*/*/check.ts", { import: "default", eager: true });

export interface Lesson {
  /** Its address after `#/learn/`, such as "ports/planes". */
  id: string;
  /** What its listing is called in the editor and the debugger. */
  fileName: string;
  folder: string;
  listing: string;
  solution: string;
  check: Check;
  text(language: Language): LessonText;
}

export interface Course {
  id: string;
  lessons: Lesson[];
  text(language: Language): LessonText;
}

function file(folder: string, name: string): string {
  const text = FILES[`./courses/${folder}/${name}`];
  if (text === undefined) throw new Error(`web/learn/courses/${folder} has no ${name}`);
  return text;
}

function textsIn(folder: string, listing?: string): (language: Language) => LessonText {
  const read: Partial<Record<Language, LessonText>> = {};
  return (language) => {
    read[language] ??= readLesson(file(folder, `${language}.md`), (name) => file(folder, name), listing);
    return read[language];
  };
}

function lessonAt(path: string): Lesson {
  const [, , course, numbered] = path.split("/");
  const folder = `${course}/${numbered}`;
  const name = numbered.replace(/^\d+-/, "");
  const listing = file(folder, "listing.c");
  return {
    id: `${course}/${name}`,
    fileName: `${name}.c`,
    folder,
    listing,
    solution: file(folder, "solution.c"),
    check: CHECKS[path],
    text: textsIn(folder, listing),
  };
}

export const LESSONS: Lesson[] = Object.keys(CHECKS).sort().map(lessonAt);

/** A course that is not named here comes after these. */
const FIRST = ["ports", "blocks"];
const courseOf = ({ id }: Lesson): string => id.split("/")[0];

export const COURSES: Course[] = [...new Set([...FIRST, ...LESSONS.map(courseOf)])]
  .map((id) => ({ id, lessons: LESSONS.filter((lesson) => courseOf(lesson) === id), text: textsIn(id) }))
  .filter(({ lessons }) => lessons.length > 0);
