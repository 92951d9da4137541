/** The courses, as the build finds them in courses/. */

import { type Course, coursesOf } from "./format/course.ts";
import type { Check } from "./format/trial.ts";

export const COURSES: Course[] = coursesOf(
  import.meta.glob<string>(["./**/*.{md,svg}", "./*/*/{listing,solution}.c"], {
    base: "./courses",
    query: "?raw",
    import: "default",
    eager: true,
  }),
  import.meta.glob<Check>("./*/*/check.ts", { base: "./courses", import: "default", eager: true }),
);
