/** Makes the courses out of their files. docs/learn.md describes a lesson's. */

import type { Language } from "../../../machine/index.ts";
import { type LessonText, readLesson } from "./text.ts";
import type { Check } from "./trial.ts";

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

/** A course that is not named here comes after these. */
const FIRST = ["ports", "blocks"];
const courseOf = ({ id }: Lesson): string => id.split("/")[0];

/** Both tables go by a file's path in courses/, such as "./ports/01-planes/en.md". */
export function coursesOf(files: Record<string, string>, checks: Record<string, Check>): Course[] {
  function file(folder: string, name: string): string {
    const text = files[`./${folder}/${name}`];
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
    const [, course, numbered] = path.split("/");
    const folder = `${course}/${numbered}`;
    const name = numbered.replace(/^\d+-/, "");
    const listing = file(folder, "listing.c");
    return {
      id: `${course}/${name}`,
      fileName: `${name}.c`,
      folder,
      listing,
      solution: file(folder, "solution.c"),
      check: checks[path],
      text: textsIn(folder, listing),
    };
  }

  const all = Object.keys(checks).sort().map(lessonAt);
  return [...new Set([...FIRST, ...all.map(courseOf)])].map((id) => ({
    id,
    lessons: all.filter((lesson) => courseOf(lesson) === id),
    text: textsIn(id),
  }));
}
